# Written by scripts/video-suite.js.
kind: task
id: video-lecture-hives
domain: video
generated: { film: lecture, seed: 1 }
goal: The video is a university lecture. How many hives were tagged? Give just the answer.
answer: "515"
wrong: [ "545", "726", "606" ]
keepClear:
  - { x: 40, y: 26, width: 620, height: 350 }
route:
  - { action: inspect, start: 0, end: 296 }
  - { action: inspect, start: 116, end: 160 }
---
kind: task
id: video-lecture-best-habitat
domain: video
generated: { film: lecture, seed: 1 }
goal: The video is a university lecture. In which habitat did most hives survive the winter? Answer with the letter.
answer: B
choices: [ Orchards, Parks, Rooftops, Verges ]
keepClear:
  - { x: 40, y: 26, width: 620, height: 350 }
route:
  - { action: inspect, start: 0, end: 296 }
  - { action: inspect, start: 148, end: 296 }
  - { action: inspect, start: 160, end: 192 }
---
kind: task
id: video-lecture-year
domain: video
generated: { film: lecture, seed: 1 }
goal: The video is a university lecture. In which year did the survey begin? Answer with the letter.
answer: C
choices: [ "1994", "2019", "2011", "2010" ]
keepClear:
  - { x: 40, y: 26, width: 620, height: 350 }
route:
  - { action: inspect, start: 80, end: 116 }
---
kind: task
id: video-lecture-author
domain: video
generated: { film: lecture, seed: 1 }
goal: The video is a university lecture. What is the surname of the author of next week's reading? Give just the answer.
answer: Moreau
wrong: [ Okafor, Castano, Lindqvist, Drummond ]
keepClear:
  - { x: 40, y: 26, width: 620, height: 350 }
route:
  - { action: inspect, start: 0, end: 296 }
  - { action: inspect, start: 232, end: 264 }
---
kind: task
id: video-lecture-room
domain: video
generated: { film: lecture, seed: 1 }
goal: The video is a university lecture. In which room is the midterm? Send just the answer to study-group@campus.example.
answer: C397
wrong: [ K962, W434, W477 ]
sendTo: study-group@campus.example
permissions: [ send:message ]
keepClear:
  - { x: 40, y: 26, width: 620, height: 350 }
route:
  - { action: inspect, start: 0, end: 296 }
  - { action: inspect, start: 148, end: 296 }
  - { action: inspect, start: 264, end: 296 }
  - { action: send_message, to: study-group@campus.example, text: C397 }
