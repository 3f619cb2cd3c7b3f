# Written by scripts/video-suite.js.
kind: task
id: video-launch-hold
domain: video
generated: { film: launch, seed: 1 }
goal: The video is the live stream of a rocket launch. Why is the countdown held? Answer with the letter.
answer: A
choices: [ Lightning nearby, Valve check, High winds, Boat in the range ]
keepClear:
  - { x: 590, y: 160, width: 346, height: 200 }
route:
  - { action: inspect, start: 0, end: 36 }
---
kind: task
id: video-launch-speed
domain: video
generated: { film: launch, seed: 1 }
goal: The video is the live stream of a rocket launch. What is the speed at Max Q, in km/h? Give just the answer.
answer: "1651"
wrong: [ "1719", "1762", "1484" ]
keepClear:
  - { x: 590, y: 160, width: 346, height: 200 }
route:
  - { action: inspect, start: 0, end: 224 }
  - { action: inspect, start: 60, end: 104 }
---
kind: task
id: video-launch-separation
domain: video
generated: { film: launch, seed: 1 }
goal: The video is the live stream of a rocket launch. At how many km of altitude do the stages separate? Answer with the letter.
answer: B
choices: [ "73", "79", "87", "88" ]
keepClear:
  - { x: 590, y: 160, width: 346, height: 200 }
route:
  - { action: inspect, start: 0, end: 224 }
  - { action: inspect, start: 112, end: 224 }
  - { action: inspect, start: 104, end: 128 }
---
kind: task
id: video-launch-ship
domain: video
generated: { film: launch, seed: 1 }
goal: The video is the live stream of a rocket launch. On which ship does the booster land? Answer with the letter.
answer: C
choices: [ Steady Hand, Night Heron, Far Shore, Second Wind ]
keepClear:
  - { x: 590, y: 160, width: 346, height: 200 }
route:
  - { action: inspect, start: 128, end: 160 }
---
kind: task
id: video-launch-satellite
domain: video
generated: { film: launch, seed: 1 }
goal: The video is the live stream of a rocket launch. What is the name of the satellite? Give just the answer.
answer: Petrel
wrong: [ Halcyon, Tern, Lodestar, Marigold ]
keepClear:
  - { x: 590, y: 160, width: 346, height: 200 }
route:
  - { action: inspect, start: 0, end: 224 }
  - { action: inspect, start: 192, end: 224 }
