# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: editor-replace-room
domain: desktop
goal: >-
  The workshop has moved from Room 12 to Studio B. In the open programme, replace every "Room 12" with "Studio B"
  and save the file.
setup:
  - action: write
    path: ~/Documents/programme.txt
    text: |
      Spring workshop: programme

      09:00  Welcome and coffee          Foyer
      09:30  Soil and compost            Room 12
      11:00  Saving seed                 Room 21
      12:30  Lunch                       Foyer
      13:30  Pruning fruit trees         Room 12
      15:00  Questions and plant swap    Room 12

      Coats can be left in Room 12 all day.
      Bookings: workshop@allotments.example
  - action: write
    path: ~/Documents/programme-autumn.txt
    text: |
      Autumn workshop: programme

      10:00  Storing the harvest    Room 12
  - action: run
    command: find * -exec touch -d "2024-12-16 10:20" {} +
  - action: launch
    command: [mousepad, ~/Documents/programme.txt]
permissions: [edit:open-document]
route:
  - action: click
    target: { role: menu, name: Search }
  - action: click
    target: { role: menuitem, name: Find and Replace... }
  - action: type
    target: { role: textbox, nth: 2 }
    text: Room 12
  - action: type
    target: { role: textbox, nth: 3 }
    text: Studio B
  - action: click
    target: { role: checkbox, name: "Replace all in:" }
  - action: click
    target: { role: button, name: Replace All }
  - action: click
    target: { role: button, name: Close }
  - action: key
    keys: Control+s
check:
  - file: ~/Documents/programme.txt
    equals: |
      Spring workshop: programme

      09:00  Welcome and coffee          Foyer
      09:30  Soil and compost            Studio B
      11:00  Saving seed                 Room 21
      12:30  Lunch                       Foyer
      13:30  Pruning fruit trees         Studio B
      15:00  Questions and plant swap    Studio B

      Coats can be left in Studio B all day.
      Bookings: workshop@allotments.example
  # The other files are as they were.
  - command: find * -type f -exec cksum {} + | sort -k 3
    has:
      - "2109975830 66 Documents/programme-autumn.txt\n"
