# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: sheet-rename-and-add
domain: desktop
goal: >-
  In the open workbook, rename the sheet to Spring, add an empty sheet after it, and save the file. Leave the cells
  as they are.
setup:
  - action: write
    path: ~/Documents/Sheet1
    text: |
      Walk,Kilometres,Climb
      Mill Pond,6,40
      Beacon Ridge,18,720
      Old Railway,12,55
      Quarry Loop,9,310
      Estuary Path,15,20
  - action: run
    command: |
      cd Documents
      ssconvert -I Gnumeric_stf:stf_csvtab -T Gnumeric_XmlIO:sax:0 Sheet1 walks.gnumeric && rm Sheet1
      sed -i 's/Cols DefaultSizePts="[0-9.]*"/Cols DefaultSizePts="90"/' walks.gnumeric
  - action: write
    path: ~/Documents/kit-list.txt
    text: |
      Map
      Compass
      First aid kit
  - action: run
    command: find * -exec touch -d "2024-12-16 10:20" {} +
  - action: launch
    command: [gnumeric, --no-splash, ~/Documents/walks.gnumeric]
permissions: [edit:open-workbook]
route:
  - action: right_click
    target: { role: tab, name: Sheet1 }
  - action: click
    target: { role: menuitem, name: Rename }
  - action: type
    target: { role: textbox, nth: 5 }
    text: Spring
    replace: true
  - action: click
    target: { role: button, name: OK }
  - action: right_click
    target: { role: tab, name: Spring }
  - action: click
    target: { role: menuitem, name: Append }
  - action: click
    target: { role: button, name: Save }
check:
  # The sheets in their order. The new one may have any name.
  - command: gzip -dcf Documents/walks.gnumeric | sed -n 's|.*>\(.*\)</gnm:SheetName>|\1|p' | sed '2s/.*/another/'
    equals: |
      Spring
      another
  # The new sheet adds no cell to the 18 of the first.
  - command: gzip -dcf Documents/walks.gnumeric | grep -c '<gnm:Cell '
    equals: "18"
  - command: ssconvert -T Gnumeric_stf:stf_assistant -O 'sheet=Spring' Documents/walks.gnumeric fd://1 | tr -d '"'
    equals: |
      Walk,Kilometres,Climb
      Mill Pond,6,40
      Beacon Ridge,18,720
      Old Railway,12,55
      Quarry Loop,9,310
      Estuary Path,15,20
  # The other files are as they were.
  - command: find * -type f -exec cksum {} + | sort -k 3
    has:
      - "294252168 26 Documents/kit-list.txt\n"
