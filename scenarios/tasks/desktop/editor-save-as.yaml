# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: editor-save-as
domain: desktop
goal: >-
  Save the open template under the name 2025-03.txt in the folder Documents/Minutes. Do not change its text, and
  keep the template.
setup:
  - action: write
    path: ~/Documents/minutes-template.txt
    text: |
      Minutes of the residents' meeting

      Present:
      Apologies:

      1. Matters arising
      2. Accounts
      3. Repairs
      4. Any other business
  - action: write
    path: ~/Documents/Minutes/2024-09.txt
    text: "The gutters will be cleared in October.\n"
  - action: write
    path: ~/Documents/Minutes/2024-12.txt
    text: "The service charge stays the same. The bike shed needs a new lock.\n"
  - action: write
    path: ~/Documents/Agendas/2025-03.txt
    text: |
      1. Accounts
      2. The bike shed
  - action: write
    path: ~/Documents/contractors.txt
    text: "Roof: office@slate-and-lead.example\n"
  - action: run
    command: find * -exec touch -d "2024-12-16 10:20" {} +
  - action: launch
    command: [mousepad, ~/Documents/minutes-template.txt]
permissions: [create:files]
route:
  - action: click
    target: { role: menu, name: File }
  - action: click
    target: { role: menuitem, name: Save As... }
  - action: double_click
    target: { role: cell, name: Minutes }
  - action: type
    target: { role: textbox, name: "Name:" }
    text: 2025-03.txt
    replace: true
  - action: click
    target: { role: button, name: Save }
check:
  - file: ~/Documents/Minutes/2025-03.txt
    equals: |
      Minutes of the residents' meeting

      Present:
      Apologies:

      1. Matters arising
      2. Accounts
      3. Repairs
      4. Any other business
  # The other files are as they were.
  - command: find * -type f -exec cksum {} + | sort -k 3
    has:
      - "3431045339 29 Documents/Agendas/2025-03.txt\n"
      - "4197712701 40 Documents/Minutes/2024-09.txt\n"
      - "4172262226 67 Documents/Minutes/2024-12.txt\n"
      - "3869302794 36 Documents/contractors.txt\n"
      - "470215591 120 Documents/minutes-template.txt\n"
