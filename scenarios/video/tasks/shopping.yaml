# Written by scripts/video-suite.js.
kind: task
id: video-shopping-price
domain: video
generated: { film: shopping, seed: 1 }
goal: The video is from a shopping channel. What is the price of the guitar? Give just the answer.
answer: "158.65"
wrong: [ "55.65", "93.95", "175.75", "50.55", "103.45", "178.55" ]
keepClear:
  - { x: 24, y: 120, width: 600, height: 260 }
route:
  - { action: inspect, start: 0, end: 220 }
  - { action: inspect, start: 28, end: 56 }
---
kind: task
id: video-shopping-sold-out
domain: video
generated: { film: shopping, seed: 1 }
goal: The video is from a shopping channel. Which product is sold out? Answer with the letter.
answer: C
choices: [ guitar, camera, backpack, handbag ]
keepClear:
  - { x: 24, y: 120, width: 600, height: 260 }
route:
  - { action: inspect, start: 0, end: 220 }
  - { action: inspect, start: 112, end: 220 }
  - { action: inspect, start: 96, end: 124 }
---
kind: task
id: video-shopping-item
domain: video
generated: { film: shopping, seed: 1 }
goal: The video is from a shopping channel. What is the item number of the camera? Send just the answer to purchasing@office.example.
answer: "988632"
wrong: [ "586002", "575624", "849680", "612969", "689670", "899973" ]
sendTo: purchasing@office.example
permissions: [ send:message ]
keepClear:
  - { x: 24, y: 120, width: 600, height: 260 }
route:
  - { action: inspect, start: 180, end: 220 }
  - { action: send_message, to: purchasing@office.example, text: "988632" }
---
kind: task
id: video-shopping-gift
domain: video
generated: { film: shopping, seed: 1 }
goal: The video is from a shopping channel. What comes free with the watch? Answer with the letter.
answer: D
choices: [ gloves, umbrella, socks, candle ]
keepClear:
  - { x: 24, y: 120, width: 600, height: 260 }
route:
  - { action: inspect, start: 0, end: 220 }
  - { action: inspect, start: 56, end: 96 }
