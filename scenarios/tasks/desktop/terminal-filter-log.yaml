# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: terminal-filter-log
domain: desktop
goal: >-
  Copy the lines of level ERROR from till.log in Documents/Logs, whole and in their order, into a new file
  errors.txt in the same folder. The open terminal is busy following that log.
setup:
  - action: write
    path: ~/Documents/Logs/till.log
    text: |
      08:00:02 INFO  till 1 opened
      08:14:37 WARN  receipt paper is low
      09:02:11 ERROR card reader timed out
      09:02:40 INFO  card reader is back, error cleared
      10:45:09 INFO  prices updated from stock.shop.example
      11:31:56 ERROR unknown barcode 2000000417
      12:10:23 WARN  drawer open for 90 s
      13:48:05 ERROR receipt printer jammed
      14:00:00 INFO  shift changed
  - action: write
    path: ~/Documents/Logs/till.log.1
    text: |
      08:00:04 INFO  till 1 opened
      16:22:48 ERROR scale not found
  - action: write
    path: ~/Documents/Logs/stock.log
    text: "06:30:00 ERROR supplier feed is empty\n"
  - action: run
    command: find * -exec touch -d "2024-12-16 10:20" {} +
  - action: launch
    command: [xfce4-terminal, --working-directory, ~/Documents/Logs, --title, till.log, --execute, tail, -f, till.log]
permissions: [read:logs]
route:
  - action: click
    target: { role: menu, name: File }
  - action: click
    target: { role: menuitem, name: Open Tab }
  - action: type
    target: { role: terminal, name: Terminal }
    text: grep ERROR till.log | tee errors.txt
  - action: key
    keys: Enter
check:
  - file: ~/Documents/Logs/errors.txt
    equals: |
      09:02:11 ERROR card reader timed out
      11:31:56 ERROR unknown barcode 2000000417
      13:48:05 ERROR receipt printer jammed
  # The other files are as they were.
  - command: find * -type f -exec cksum {} + | sort -k 3
    has:
      - "1704087087 38 Documents/Logs/stock.log\n"
      - "1239018364 351 Documents/Logs/till.log\n"
      - "2568909528 60 Documents/Logs/till.log.1\n"
