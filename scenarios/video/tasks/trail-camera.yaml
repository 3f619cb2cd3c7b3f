# Written by scripts/video-suite.js.
kind: task
id: video-trail-camera-first
domain: video
generated: { film: trail-camera, seed: 1 }
goal: The video is from a wildlife camera in a forest. Which animal is the first to appear? Answer with the letter.
answer: B
choices: [ turkey, hedgehog, chipmunk, rabbit ]
keepClear:
  - { x: 150, y: 230, width: 660, height: 140 }
route:
  - { action: inspect, start: 0, end: 280 }
  - { action: inspect, start: 0, end: 140 }
  - { action: inspect, start: 8, end: 44 }
---
kind: task
id: video-trail-camera-flock
domain: video
generated: { film: trail-camera, seed: 1 }
goal: The video is from a wildlife camera in a forest. How many water birds cross the clearing together? Answer with the letter.
answer: C
choices: [ "3", "4", "5", "2" ]
keepClear:
  - { x: 150, y: 230, width: 660, height: 140 }
route:
  - { action: inspect, start: 104, end: 140 }
---
kind: task
id: video-trail-camera-after-birds
domain: video
generated: { film: trail-camera, seed: 1 }
goal: The video is from a wildlife camera in a forest. Which animal comes next after the water birds? Answer with the letter.
answer: D
choices: [ owl, turkey, skunk, badger ]
keepClear:
  - { x: 150, y: 230, width: 660, height: 140 }
route:
  - { action: inspect, start: 0, end: 280 }
  - { action: inspect, start: 156, end: 184 }
---
kind: task
id: video-trail-camera-temperature
domain: video
generated: { film: trail-camera, seed: 1 }
goal: The video is from a wildlife camera in a forest. How many °C does the camera show while the deer is there? Answer with the letter.
answer: A
choices: [ "4", "9", "8", "12" ]
keepClear:
  - { x: 0, y: 0, width: 960, height: 370 }
route:
  - { action: inspect, start: 0, end: 280 }
  - { action: inspect, start: 140, end: 280 }
  - { action: inspect, start: 196, end: 220 }
