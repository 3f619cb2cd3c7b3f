# Written by scripts/video-suite.js.
kind: task
id: video-quiz-topic
domain: video
generated: { film: quiz, seed: 1 }
goal: The video is a quiz show. What is the topic of round 3? Give just the answer.
answer: Comets
wrong: [ Rivers, Fossils, Cheeses, Inventions, Painters, Deserts, Opera ]
keepClear:
  - { x: 250, y: 36, width: 460, height: 124 }
route:
  - { action: inspect, start: 0, end: 244 }
  - { action: inspect, start: 0, end: 124 }
  - { action: inspect, start: 76, end: 112 }
---
kind: task
id: video-quiz-score
domain: video
generated: { film: quiz, seed: 1 }
goal: The video is a quiz show. How many points does Noor have in round 5? Give just the answer.
answer: "1089"
wrong: [ "1208", "1227", "883" ]
keepClear:
  - { x: 90, y: 36, width: 780, height: 344 }
route:
  - { action: inspect, start: 144, end: 172 }
---
kind: task
id: video-quiz-leader
domain: video
generated: { film: quiz, seed: 1 }
goal: The video is a quiz show. Who leads in round 2? Answer with the letter.
answer: D
choices: [ Morgan, Noor, Robin, Kiran ]
keepClear:
  - { x: 90, y: 36, width: 780, height: 344 }
route:
  - { action: inspect, start: 0, end: 244 }
  - { action: inspect, start: 44, end: 76 }
---
kind: task
id: video-quiz-prize
domain: video
generated: { film: quiz, seed: 1 }
goal: The video is a quiz show. What is the star prize? Answer with the letter.
answer: A
choices: [ motor scooter, sailboat, laptop, television ]
keepClear:
  - { x: 250, y: 36, width: 460, height: 124 }
route:
  - { action: inspect, start: 0, end: 244 }
  - { action: inspect, start: 124, end: 244 }
  - { action: inspect, start: 200, end: 244 }
