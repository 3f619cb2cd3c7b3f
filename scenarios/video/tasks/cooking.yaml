# Written by scripts/video-suite.js.
kind: task
id: video-cooking-grams
domain: video
generated: { film: cooking, seed: 1 }
goal: The video is a cooking lesson. How many grams of broccoli go in? Give just the answer.
answer: "730"
wrong: [ "490", "640", "890" ]
keepClear:
  - { x: 610, y: 130, width: 310, height: 250 }
route:
  - { action: inspect, start: 80, end: 108 }
---
kind: task
id: video-cooking-third
domain: video
generated: { film: cooking, seed: 1 }
goal: The video is a cooking lesson. Which is the third vegetable to be added? Answer with the letter.
answer: A
choices: [ tomato, broccoli, onion, eggplant ]
keepClear:
  - { x: 610, y: 130, width: 310, height: 250 }
route:
  - { action: inspect, start: 0, end: 272 }
  - { action: inspect, start: 108, end: 140 }
---
kind: task
id: video-cooking-eggs
domain: video
generated: { film: cooking, seed: 1 }
goal: The video is a cooking lesson. How many eggs are beaten? Answer with the letter.
answer: B
choices: [ "5", "4", "2", "6" ]
keepClear:
  - { x: 610, y: 130, width: 310, height: 250 }
route:
  - { action: inspect, start: 0, end: 272 }
  - { action: inspect, start: 136, end: 272 }
  - { action: inspect, start: 140, end: 180 }
---
kind: task
id: video-cooking-oven
domain: video
generated: { film: cooking, seed: 1 }
goal: The video is a cooking lesson. To how many °C is the oven set? Answer with the letter.
answer: C
choices: [ "200", "170", "230", "190" ]
keepClear:
  - { x: 610, y: 130, width: 310, height: 250 }
route:
  - { action: inspect, start: 180, end: 204 }
---
kind: task
id: video-cooking-topping
domain: video
generated: { film: cooking, seed: 1 }
goal: The video is a cooking lesson. What is the dish finished with? Answer with the letter.
answer: D
choices: [ garlic, mushroom, lemon, hot pepper ]
keepClear:
  - { x: 610, y: 130, width: 310, height: 250 }
route:
  - { action: inspect, start: 0, end: 272 }
  - { action: inspect, start: 204, end: 248 }
