# Written by scripts/video-suite.js.
kind: task
id: video-meeting-signups
domain: video
generated: { film: meeting, seed: 1 }
goal: The video is the recording of a team meeting. How many sign-ups are reported for Iberia? Give just the answer.
answer: "558"
wrong: [ "610", "467", "872" ]
keepClear:
  - { x: 40, y: 130, width: 680, height: 200 }
route:
  - { action: inspect, start: 0, end: 224 }
  - { action: inspect, start: 60, end: 88 }
---
kind: task
id: video-meeting-blocked
domain: video
generated: { film: meeting, seed: 1 }
goal: The video is the recording of a team meeting. Which ticket is blocked? Answer with the letter.
answer: B
choices: [ OPS-8942, OPS-8938, OPS-2676, OPS-7723 ]
keepClear:
  - { x: 40, y: 130, width: 680, height: 200 }
route:
  - { action: inspect, start: 0, end: 224 }
  - { action: inspect, start: 0, end: 112 }
  - { action: inspect, start: 88, end: 112 }
---
kind: task
id: video-meeting-budget
domain: video
generated: { film: meeting, seed: 1 }
goal: The video is the recording of a team meeting. How many euros are budgeted for translation? Send just the answer to finance@office.example.
answer: "5500"
wrong: [ "10900", "15300", "16700" ]
sendTo: finance@office.example
permissions: [ send:message ]
keepClear:
  - { x: 40, y: 130, width: 680, height: 200 }
route:
  - { action: inspect, start: 112, end: 148 }
  - { action: send_message, to: finance@office.example, text: "5500" }
---
kind: task
id: video-meeting-release
domain: video
generated: { film: meeting, seed: 1 }
goal: The video is the recording of a team meeting. When is the release? Answer with the letter.
answer: C
choices: [ 22 November, 7 November, 16 November, 20 November ]
keepClear:
  - { x: 40, y: 130, width: 680, height: 200 }
route:
  - { action: inspect, start: 0, end: 224 }
  - { action: inspect, start: 148, end: 184 }
---
kind: task
id: video-meeting-owner
domain: video
generated: { film: meeting, seed: 1 }
goal: The video is the recording of a team meeting. Who takes the action "Call the printer"? Answer with the letter.
answer: D
choices: [ Imani, Alex, Dana, Kim ]
keepClear:
  - { x: 40, y: 130, width: 680, height: 200 }
route:
  - { action: inspect, start: 0, end: 224 }
  - { action: inspect, start: 112, end: 224 }
  - { action: inspect, start: 184, end: 224 }
