# Written by scripts/video-suite.js.
kind: task
id: video-doorbell-first-caller
domain: video
generated: { film: doorbell, seed: 1 }
goal: The video is from a doorbell camera. What does the first caller bring? Answer with the letter.
answer: C
choices: [ pizza, teddy bear, guitar, birthday cake ]
keepClear:
  - { x: 300, y: 160, width: 380, height: 230 }
route:
  - { action: inspect, start: 12, end: 36 }
---
kind: task
id: video-doorbell-van
domain: video
generated: { film: doorbell, seed: 1 }
goal: The video is from a doorbell camera. Which name is on the van that stops outside? Give just the answer.
answer: Swiftpost
wrong: [ Dashbox, Redwing, Parcelino, Cartwell ]
keepClear:
  - { x: 610, y: 160, width: 300, height: 140 }
route:
  - { action: inspect, start: 0, end: 264 }
  - { action: inspect, start: 52, end: 80 }
---
kind: task
id: video-doorbell-animal
domain: video
generated: { film: doorbell, seed: 1 }
goal: The video is from a doorbell camera. Which animal comes up the path? Answer with the letter.
answer: D
choices: [ black cat, peacock, turtle, poodle ]
keepClear:
  - { x: 300, y: 160, width: 380, height: 230 }
route:
  - { action: inspect, start: 0, end: 264 }
  - { action: inspect, start: 0, end: 132 }
  - { action: inspect, start: 84, end: 124 }
---
kind: task
id: video-doorbell-parcels
domain: video
generated: { film: doorbell, seed: 1 }
goal: The video is from a doorbell camera. How many cardboard boxes are brought to the door? Answer with the letter.
answer: A
choices: [ "1", "3", "4", "2" ]
keepClear:
  - { x: 300, y: 160, width: 380, height: 230 }
route:
  - { action: inspect, start: 132, end: 164 }
---
kind: task
id: video-doorbell-locker
domain: video
generated: { film: doorbell, seed: 1 }
goal: The video is from a doorbell camera. Which locker code does a caller hold up? Give just the answer.
answer: "4623"
wrong: [ "3604", "5933", "3458" ]
keepClear:
  - { x: 300, y: 160, width: 380, height: 230 }
route:
  - { action: inspect, start: 0, end: 264 }
  - { action: inspect, start: 216, end: 256 }
