# Written by scripts/video-suite.js.
kind: task
id: video-museum-year
domain: video
generated: { film: museum, seed: 1 }
goal: The video is a tour of a museum. From which year is the amphora? Give just the answer.
answer: "1887"
wrong: [ "1625", "1858", "1869", "1776", "1818", "1698" ]
keepClear:
  - { x: 30, y: 50, width: 830, height: 320 }
route:
  - { action: inspect, start: 0, end: 248 }
  - { action: inspect, start: 0, end: 124 }
  - { action: inspect, start: 40, end: 76 }
---
kind: task
id: video-museum-gallery
domain: video
generated: { film: museum, seed: 1 }
goal: The video is a tour of a museum. What is on show in gallery 4? Answer with the letter.
answer: C
choices: [ amphora, abacus, crown, compass ]
keepClear:
  - { x: 30, y: 50, width: 830, height: 320 }
route:
  - { action: inspect, start: 100, end: 144 }
---
kind: task
id: video-museum-donor
domain: video
generated: { film: museum, seed: 1 }
goal: The video is a tour of a museum. What is the surname of the person who gave the abacus? Give just the answer.
answer: Ivanek
wrong: [ Fairley, Petrakis, Haddow, Bellamy, Gunnarsen, Okafor ]
keepClear:
  - { x: 30, y: 50, width: 830, height: 320 }
route:
  - { action: inspect, start: 0, end: 248 }
  - { action: inspect, start: 144, end: 188 }
---
kind: task
id: video-museum-town
domain: video
generated: { film: museum, seed: 1 }
goal: The video is a tour of a museum. Which town is the telescope from? Answer with the letter.
answer: D
choices: [ Lisbon, Trieste, Bergen, Izmir ]
keepClear:
  - { x: 30, y: 50, width: 830, height: 320 }
route:
  - { action: inspect, start: 0, end: 248 }
  - { action: inspect, start: 0, end: 124 }
  - { action: inspect, start: 76, end: 100 }
---
kind: task
id: video-museum-inventory
domain: video
generated: { film: museum, seed: 1 }
goal: The video is a tour of a museum. What is the inventory number of the last exhibit? Give just the answer.
answer: TF-297
wrong: [ CK-746, XH-488, WP-839, KX-944, NN-939, XM-746 ]
keepClear:
  - { x: 30, y: 50, width: 830, height: 320 }
route:
  - { action: inspect, start: 224, end: 248 }
