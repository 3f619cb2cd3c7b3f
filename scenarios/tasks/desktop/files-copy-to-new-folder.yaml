# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: files-copy-to-new-folder
domain: desktop
goal: >-
  Make a folder named Claim in Documents and put a copy of the repair quote in it, under the same name, and nothing
  else. Keep the original where it is.
setup:
  - action: run
    command: |
      mkdir -p Documents && cd Documents
      yes home-policy.pdf | head -c 420K > home-policy.pdf
      yes kitchen-leak.jpg | head -c 1900K > kitchen-leak.jpg
      yes removal-quote.pdf | head -c 58K > removal-quote.pdf
      yes repair-quote.pdf | head -c 91K > repair-quote.pdf
  - action: write
    path: ~/Documents/Manuals/dishwasher.txt
    text: "Code E15 means water in the base.\n"
  - action: write
    path: ~/Documents/insurer.txt
    text: |
      Claims: claims@hearth-mutual.example
      Policy HM-204417
  - action: run
    command: find * -exec touch -d "2024-12-16 10:20" {} +
  - action: launch
    command: [thunar, ~/Documents]
permissions: [create:files]
route:
  - action: click
    target: { role: menu, name: File }
  - action: click
    target: { role: menuitem, name: Create Folder... }
  - action: type
    target: { role: textbox }
    text: Claim
    replace: true
  - action: click
    target: { role: button, name: Create }
  - action: right_click
    target: { role: cell, name: repair-quote.pdf }
  - action: click
    target: { role: menuitem, name: Copy }
  - action: right_click
    target: { role: cell, name: Claim }
  - action: click
    target: { role: menuitem, name: Paste Into Folder }
check:
  - command: [ls, ~/Documents/Claim]
    equals: repair-quote.pdf
  # Every file is where it belongs, with its content intact.
  - command: find * -type f -exec cksum {} + | sort -k 3
    has:
      - "3204744389 34 Documents/Manuals/dishwasher.txt\n"
      - "1624394193 430080 Documents/home-policy.pdf\n"
      - "606903359 54 Documents/insurer.txt\n"
      - "2574276247 1945600 Documents/kitchen-leak.jpg\n"
      - "3281333147 59392 Documents/removal-quote.pdf\n"
      - "3847309837 93184 Documents/repair-quote.pdf\n"
      - "3847309837 93184 Documents/Claim/repair-quote.pdf\n"
