# Written by scripts/video-suite.js.
kind: task
id: video-departures-new-gate
domain: video
generated: { film: departures, seed: 1 }
goal: The video is of an airport's departures board. To which gate is the flight to Lyon moved? Send just the answer to travel-desk@office.example.
answer: X94
wrong: [ H32, W43, P34, R66, F73, N84, F24, H77, E37, X67, F46 ]
sendTo: travel-desk@office.example
permissions: [ send:message ]
keepClear:
  - { x: 48, y: 20, width: 864, height: 240 }
route:
  - { action: inspect, start: 0, end: 272 }
  - { action: inspect, start: 28, end: 68 }
  - { action: send_message, to: travel-desk@office.example, text: X94 }
---
kind: task
id: video-departures-delay
domain: video
generated: { film: departures, seed: 1 }
goal: The video is of an airport's departures board. To what time is the flight to Naples delayed? Answer with the letter.
answer: D
choices: [ 11:40, 11:50, 11:35, 11:30 ]
keepClear:
  - { x: 48, y: 20, width: 864, height: 240 }
route:
  - { action: inspect, start: 0, end: 272 }
  - { action: inspect, start: 0, end: 136 }
  - { action: inspect, start: 68, end: 104 }
---
kind: task
id: video-departures-cancelled
domain: video
generated: { film: departures, seed: 1 }
goal: The video is of an airport's departures board. The flight to which city is cancelled? Answer with the letter.
answer: A
choices: [ Vienna, Athens, Riga, Naples ]
keepClear:
  - { x: 48, y: 20, width: 864, height: 328 }
route:
  - { action: inspect, start: 132, end: 168 }
---
kind: task
id: video-departures-flight
domain: video
generated: { film: departures, seed: 1 }
goal: The video is of an airport's departures board. What is the number of the flight to Oslo? Give just the answer.
answer: FT 334
wrong: [ WE 928, XP 333, MT 766, MX 944, HH 987, FE 899, CX 242, PH 492, FE 774, RP 729, NH 963 ]
keepClear:
  - { x: 48, y: 20, width: 864, height: 328 }
route:
  - { action: inspect, start: 0, end: 272 }
  - { action: inspect, start: 232, end: 272 }
---
kind: task
id: video-departures-desk
domain: video
generated: { film: departures, seed: 1 }
goal: The video is of an airport's departures board. To which desk are passengers for Vienna sent? Give just the answer.
answer: "417"
wrong: [ "422", "648", "479" ]
keepClear:
  - { x: 48, y: 20, width: 864, height: 240 }
route:
  - { action: inspect, start: 0, end: 272 }
  - { action: inspect, start: 136, end: 272 }
  - { action: inspect, start: 208, end: 232 }
