# Written by scripts/video-suite.js.
kind: task
id: video-warehouse-boxes
domain: video
generated: { film: warehouse, seed: 1 }
goal: The video is from a warehouse's security camera. How many boxes does Norvane Freight deliver? Answer with the letter.
answer: D
choices: [ "5", "3", "4", "7" ]
keepClear:
  - { x: 350, y: 150, width: 330, height: 250 }
route:
  - { action: inspect, start: 52, end: 84 }
---
kind: task
id: video-warehouse-animal
domain: video
generated: { film: warehouse, seed: 1 }
goal: The video is from a warehouse's security camera. Which animal gets into the hall? Answer with the letter.
answer: A
choices: [ cat, rooster, duck, goat ]
keepClear:
  - { x: 40, y: 290, width: 300, height: 110 }
route:
  - { action: inspect, start: 0, end: 268 }
  - { action: inspect, start: 100, end: 132 }
---
kind: task
id: video-warehouse-pallet
domain: video
generated: { film: warehouse, seed: 1 }
goal: The video is from a warehouse's security camera. What is the number of the pallet from Marlow Freight? Send just the answer to goods-in@depot.example.
answer: "9692"
wrong: [ "4405", "8641", "4525", "6640" ]
sendTo: goods-in@depot.example
permissions: [ send:message ]
keepClear:
  - { x: 350, y: 150, width: 330, height: 250 }
route:
  - { action: inspect, start: 0, end: 268 }
  - { action: inspect, start: 136, end: 268 }
  - { action: inspect, start: 144, end: 176 }
  - { action: send_message, to: goods-in@depot.example, text: "9692" }
---
kind: task
id: video-warehouse-left-behind
domain: video
generated: { film: warehouse, seed: 1 }
goal: The video is from a warehouse's security camera. What does a worker leave on the floor? Answer with the letter.
answer: B
choices: [ bucket, briefcase, backpack, fire extinguisher ]
keepClear:
  - { x: 40, y: 290, width: 300, height: 110 }
route:
  - { action: inspect, start: 188, end: 224 }
---
kind: task
id: video-warehouse-last-carrier
domain: video
generated: { film: warehouse, seed: 1 }
goal: The video is from a warehouse's security camera. Which carrier makes the last delivery? Give just the answer.
answer: Bluefen
wrong: [ Kestrel, Norvane, Marlow, Ostrava, Halden ]
keepClear:
  - { x: 350, y: 150, width: 330, height: 250 }
route:
  - { action: inspect, start: 0, end: 268 }
  - { action: inspect, start: 228, end: 252 }
