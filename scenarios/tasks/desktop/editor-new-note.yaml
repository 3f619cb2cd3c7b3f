# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: editor-new-note
domain: desktop
goal: >-
  In the text editor, write a new file that holds just the line "Crème brûlée & café: 7,50 € (½ portion: 4 €)",
  without the quotation marks. Save it as special.txt in the Desktop folder.
setup:
  - action: write
    path: ~/Desktop/opening-hours.txt
    text: "Tuesday to Sunday, 8:00 to 17:00\n"
  - action: write
    path: ~/Desktop/special-last-week.txt
    text: "Tarte aux pêches: 5,20 €\n"
  - action: write
    path: ~/Documents/suppliers.txt
    text: "Dairy: orders@meadow-dairy.example\n"
  - action: run
    command: find * -exec touch -d "2024-12-16 10:20" {} +
permissions: [create:files]
route:
  - action: click
    target: { role: button, name: Applications }
  - action: click
    target: { role: menuitem, name: Text Editor }
  - action: type
    target: { role: textbox }
    text: "Crème brûlée & café: 7,50 € (½ portion: 4 €)"
  - action: click
    target: { role: menu, name: File }
  - action: click
    target: { role: menuitem, name: Save }
  - action: double_click
    target: { role: cell, name: Desktop }
  - action: type
    target: { role: textbox, name: "Name:" }
    text: special.txt
    replace: true
  - action: click
    target: { role: button, name: Save }
check:
  - file: ~/Desktop/special.txt
    equals: "Crème brûlée & café: 7,50 € (½ portion: 4 €)"
  # The other files are as they were.
  - command: find * -type f -exec cksum {} + | sort -k 3
    has:
      - "3650423571 33 Desktop/opening-hours.txt\n"
      - "307690282 28 Desktop/special-last-week.txt\n"
      - "883250864 35 Documents/suppliers.txt\n"
