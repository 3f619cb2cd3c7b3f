# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: terminal-archive-reports
domain: desktop
goal: >-
  Use the terminal to pack the three reports of 2024 in Documents/Reports, and no other file, into a gzipped tar
  archive named reports-2024.tar.gz in the same folder. Keep the originals.
setup:
  - action: write
    path: ~/Documents/Reports/2023-q4.txt
    text: |
      Visitors: 3,870
      Loans: 9,112
  - action: write
    path: ~/Documents/Reports/2024-q1.txt
    text: |
      Visitors: 4,105
      Loans: 9,640
  - action: write
    path: ~/Documents/Reports/2024-q2.txt
    text: |
      Visitors: 3,962
      Loans: 8,977
  - action: write
    path: ~/Documents/Reports/2024-q3.txt
    text: |
      Visitors: 4,488
      Loans: 10,251
  - action: write
    path: ~/Documents/Reports/template.txt
    text: |
      Visitors:
      Loans:
  - action: run
    command: find * -exec touch -d "2024-12-16 10:20" {} +
permissions: [create:archive]
route:
  - action: click
    target: { role: button, name: Applications }
  - action: click
    target: { role: menuitem, name: Terminal }
  - action: type
    target: { role: terminal, name: Terminal }
    text: cd Documents/Reports && ls
  - action: key
    keys: Enter
  - action: type
    target: { role: terminal, name: Terminal }
    text: tar -czvf reports-2024.tar.gz 2024-*
  - action: key
    keys: Enter
check:
  # The files may be stored with or without their folders, in any order.
  - command: tar -tzf Documents/Reports/reports-2024.tar.gz | grep -v '/$' | sed 's|.*/||' | sort
    equals: |
      2024-q1.txt
      2024-q2.txt
      2024-q3.txt
  - command: tar -xzOf Documents/Reports/reports-2024.tar.gz
    has:
      - "Loans: 9,640"
      - "Loans: 8,977"
      - "Loans: 10,251"
  # The other files are as they were.
  - command: find * -type f -exec cksum {} + | sort -k 3
    has:
      - "751868906 29 Documents/Reports/2023-q4.txt\n"
      - "2535085600 29 Documents/Reports/2024-q1.txt\n"
      - "769660902 29 Documents/Reports/2024-q2.txt\n"
      - "318538657 30 Documents/Reports/2024-q3.txt\n"
      - "1945118615 17 Documents/Reports/template.txt\n"
