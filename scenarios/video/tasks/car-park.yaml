# Written by scripts/video-suite.js.
kind: task
id: video-car-park-first
domain: video
generated: { film: car-park, seed: 1 }
goal: The video is from the camera at a car park's gate. Which vehicle comes to the gate first? Answer with the letter.
answer: A
choices: [ fire engine, police car, pickup truck, tractor ]
keepClear:
  - { x: 330, y: 160, width: 610, height: 235 }
route:
  - { action: inspect, start: 0, end: 288 }
  - { action: inspect, start: 12, end: 56 }
---
kind: task
id: video-car-park-plate
domain: video
generated: { film: car-park, seed: 1 }
goal: The video is from the camera at a car park's gate. What is the number plate of the taxi? Give just the answer.
answer: RN63 MKC
wrong: [ MP72 MWF, WF79 EHH, RP67 TME, WT83 HCH, NE82 MNW ]
keepClear:
  - { x: 330, y: 160, width: 610, height: 235 }
route:
  - { action: inspect, start: 0, end: 288 }
  - { action: inspect, start: 144, end: 288 }
  - { action: inspect, start: 212, end: 248 }
---
kind: task
id: video-car-park-refused
domain: video
generated: { film: car-park, seed: 1 }
goal: The video is from the camera at a car park's gate. Which number plate is refused entry? Answer with the letter.
answer: B
choices: [ RP67 TME, WT83 HCH, RN63 MKC, NE82 MNW ]
keepClear:
  - { x: 330, y: 160, width: 610, height: 235 }
route:
  - { action: inspect, start: 168, end: 204 }
---
kind: task
id: video-car-park-fee
domain: video
generated: { film: car-park, seed: 1 }
goal: The video is from the camera at a car park's gate. How many euros are paid for the police car? Answer with the letter.
answer: C
choices: [ "9.50", "7.50", "13.00", "5.50" ]
keepClear:
  - { x: 330, y: 160, width: 610, height: 235 }
route:
  - { action: inspect, start: 0, end: 288 }
  - { action: inspect, start: 60, end: 100 }
---
kind: task
id: video-car-park-last
domain: video
generated: { film: car-park, seed: 1 }
goal: The video is from the camera at a car park's gate. Which vehicle is the last to arrive? Answer with the letter.
answer: D
choices: [ fire engine, taxi, ambulance, minibus ]
keepClear:
  - { x: 330, y: 160, width: 610, height: 235 }
route:
  - { action: inspect, start: 0, end: 288 }
  - { action: inspect, start: 144, end: 288 }
  - { action: inspect, start: 256, end: 280 }
