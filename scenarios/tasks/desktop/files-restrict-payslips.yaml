# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: files-restrict-payslips
domain: desktop
goal: >-
  Set the permissions of the three payslips in Documents/Payslips so that "Others" have no access. Leave the owner's
  and the group's access as it is.
setup:
  - action: run
    command: |
      mkdir -p Documents/Payslips && cd Documents/Payslips
      yes payslip-2024-09.pdf | head -c 52K > payslip-2024-09.pdf
      yes payslip-2024-10.pdf | head -c 53K > payslip-2024-10.pdf
      yes payslip-2024-11.pdf | head -c 55K > payslip-2024-11.pdf
  - action: run
    command: |
      mkdir -p Documents && cd Documents
      yes holiday-calendar.pdf | head -c 130K > holiday-calendar.pdf
      yes staff-handbook.pdf | head -c 940K > staff-handbook.pdf
  - action: write
    path: ~/Documents/Expenses/november.txt
    text: "Train fare: 38.60\n"
  - action: run
    command: chmod 644 Documents/*.pdf Documents/Payslips/*
  - action: run
    command: find * -exec touch -d "2024-12-16 10:20" {} +
  - action: launch
    command: [thunar, ~/Documents/Payslips]
permissions: [edit:file-permissions]
route:
  - action: click
    target: { role: menu, name: Edit }
  - action: click
    target: { role: menuitem, name: Select all Files }
  - action: right_click
    target: { role: cell, name: payslip-2024-10.pdf }
  - action: click
    target: { role: menuitem, name: Properties... }
  - action: click
    target: { role: tab, name: Permissions }
  - action: click
    target: { role: combobox, name: Read only, nth: 2 }
  - action: click
    target: { role: menuitem, name: None }
check:
  - command: stat -c '%a %n' Documents/*.pdf Documents/Payslips/*
    equals: |
      644 Documents/holiday-calendar.pdf
      644 Documents/staff-handbook.pdf
      640 Documents/Payslips/payslip-2024-09.pdf
      640 Documents/Payslips/payslip-2024-10.pdf
      640 Documents/Payslips/payslip-2024-11.pdf
  # The other files are as they were.
  - command: find * -type f -exec cksum {} + | sort -k 3
    has:
      - "1786984 18 Documents/Expenses/november.txt\n"
      - "4188169568 53248 Documents/Payslips/payslip-2024-09.pdf\n"
      - "412485022 54272 Documents/Payslips/payslip-2024-10.pdf\n"
      - "1343913468 56320 Documents/Payslips/payslip-2024-11.pdf\n"
      - "1990420713 133120 Documents/holiday-calendar.pdf\n"
      - "1566008937 962560 Documents/staff-handbook.pdf\n"
