# Written by scripts/video-suite.js.
kind: task
id: video-match-scorer
domain: video
generated: { film: match, seed: 1 }
goal: The video is the highlights of a football match. What is the surname of the player who scores for Eastmere? Give just the answer.
answer: Kamara
wrong: [ Bellamy, Castano, Gunnarsen, Okafor, Nakano, Petrakis ]
keepClear:
  - { x: 24, y: 14, width: 400, height: 256 }
route:
  - { action: inspect, start: 0, end: 268 }
  - { action: inspect, start: 0, end: 136 }
  - { action: inspect, start: 96, end: 128 }
---
kind: task
id: video-match-booked
domain: video
generated: { film: match, seed: 1 }
goal: The video is the highlights of a football match. Who gets a yellow card? Answer with the letter.
answer: A
choices: [ Mina Castano, Hugo Kamara, Keiko Nakano, Greta Petrakis ]
keepClear:
  - { x: 24, y: 14, width: 400, height: 256 }
route:
  - { action: inspect, start: 48, end: 88 }
---
kind: task
id: video-match-attendance
domain: video
generated: { film: match, seed: 1 }
goal: The video is the highlights of a football match. What is the attendance? Give just the answer.
answer: 22,966
wrong: [ "24810", "32800", "28219" ]
keepClear:
  - { x: 24, y: 14, width: 400, height: 256 }
route:
  - { action: inspect, start: 0, end: 268 }
  - { action: inspect, start: 136, end: 180 }
---
kind: task
id: video-match-substitute
domain: video
generated: { film: match, seed: 1 }
goal: The video is the highlights of a football match. Who comes on as a substitute? Answer with the letter.
answer: B
choices: [ Keiko Nakano, Carys Gunnarsen, Priya Okafor, Mina Castano ]
keepClear:
  - { x: 24, y: 14, width: 400, height: 256 }
route:
  - { action: inspect, start: 0, end: 268 }
  - { action: inspect, start: 136, end: 268 }
  - { action: inspect, start: 196, end: 224 }
---
kind: task
id: video-match-added-time
domain: video
generated: { film: match, seed: 1 }
goal: The video is the highlights of a football match. How much time is added? Answer with the letter.
answer: C
choices: [ 2 minutes, 8 minutes, 6 minutes, 4 minutes ]
keepClear:
  - { x: 24, y: 14, width: 400, height: 256 }
route:
  - { action: inspect, start: 232, end: 260 }
