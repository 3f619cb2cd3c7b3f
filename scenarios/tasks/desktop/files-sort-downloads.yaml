# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: files-sort-downloads
domain: desktop
goal: >-
  Tidy my Downloads folder: move the song to Music and the photo to Pictures. Leave the other files where they are.
setup:
  - action: run
    command: |
      mkdir -p Downloads && cd Downloads
      yes bus-timetable.pdf | head -c 188K > bus-timetable.pdf
      yes harbour-at-dusk.jpg | head -c 2100K > harbour-at-dusk.jpg
      yes invoice-20417.pdf | head -c 64K > invoice-20417.pdf
      yes morning-tide.mp3 | head -c 3900K > morning-tide.mp3
      yes printer-driver.zip | head -c 1400K > printer-driver.zip
  - action: run
    command: |
      mkdir -p Music && cd Music
      yes slow-train.mp3 | head -c 2800K > slow-train.mp3
  - action: run
    command: |
      mkdir -p Pictures && cd Pictures
      yes allotment.jpg | head -c 1700K > allotment.jpg
  - action: run
    command: find * -exec touch -d "2024-12-16 10:20" {} +
permissions: [move:downloads]
route:
  - action: click
    target: { role: button, name: Files }
  - action: double_click
    target: { role: cell, name: Downloads, nth: 2 }
  - action: drag
    target: { role: cell, name: morning-tide.mp3 }
    to: { role: cell, name: Music }
  - action: drag
    target: { role: cell, name: harbour-at-dusk.jpg }
    to: { role: cell, name: Pictures }
check:
  - file: ~/Downloads/morning-tide.mp3
    exists: false
  - file: ~/Downloads/harbour-at-dusk.jpg
    exists: false
  # Every file is where it belongs, with its content intact.
  - command: find * -type f -exec cksum {} + | sort -k 3
    has:
      - "1083818194 192512 Downloads/bus-timetable.pdf\n"
      - "3239063382 2150400 Pictures/harbour-at-dusk.jpg\n"
      - "509379664 65536 Downloads/invoice-20417.pdf\n"
      - "1198903634 3993600 Music/morning-tide.mp3\n"
      - "1587949201 1433600 Downloads/printer-driver.zip\n"
      - "3372017407 2867200 Music/slow-train.mp3\n"
      - "190459789 1740800 Pictures/allotment.jpg\n"
