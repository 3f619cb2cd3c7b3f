# Written by scripts/video-suite.js.
kind: task
id: video-weather-degrees
domain: video
generated: { film: weather, seed: 1 }
goal: The video is a weather report. How many degrees are forecast for Elgin on Tuesday? Answer with the letter.
answer: B
choices: [ "25", "19", "27", "9" ]
keepClear:
  - { x: 300, y: 20, width: 590, height: 340 }
route:
  - { action: inspect, start: 28, end: 60 }
---
kind: task
id: video-weather-warmest
domain: video
generated: { film: weather, seed: 1 }
goal: The video is a weather report. Which town is the warmest on Thursday? Give just the answer.
answer: Pendle
wrong: [ Elgin, Tarnow, Ashby, Korsund ]
keepClear:
  - { x: 300, y: 20, width: 590, height: 340 }
route:
  - { action: inspect, start: 0, end: 236 }
  - { action: inspect, start: 104, end: 132 }
---
kind: task
id: video-weather-sky
domain: video
generated: { film: weather, seed: 1 }
goal: The video is a weather report. What is forecast for Ashby on Friday? Answer with the letter.
answer: C
choices: [ Cloud, Sunshine, Rain, Thunderstorms ]
keepClear:
  - { x: 300, y: 20, width: 590, height: 340 }
route:
  - { action: inspect, start: 0, end: 236 }
  - { action: inspect, start: 120, end: 236 }
  - { action: inspect, start: 132, end: 160 }
---
kind: task
id: video-weather-gusts
domain: video
generated: { film: weather, seed: 1 }
goal: The video is a weather report. Of gusts of how many km/h does the report warn? Answer with the letter.
answer: D
choices: [ "125", "80", "95", "115" ]
keepClear:
  - { x: 300, y: 20, width: 590, height: 340 }
route:
  - { action: inspect, start: 200, end: 236 }
