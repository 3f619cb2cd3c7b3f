# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: sheet-add-total
domain: desktop
goal: >-
  In the open budget, put a formula in cell C8 that adds up the costs above it, and save the file. Change no other
  cell.
screen: { width: 1280, height: 720 }
setup:
  - action: write
    path: ~/Documents/Sheet1
    text: |
      Item,Supplier,Cost
      Venue,Corn Exchange,850
      Catering,Meadow Kitchen,1240
      Sound,Echo Hire,315
      Printing,Quayside Press,96
      Flowers,Bloom Room,140
      Insurance,Hearth Mutual,72
      Total,,
  - action: run
    command: |
      cd Documents
      ssconvert -I Gnumeric_stf:stf_csvtab -T Gnumeric_XmlIO:sax:0 Sheet1 fair-budget.gnumeric && rm Sheet1
      sed -i 's/Cols DefaultSizePts="[0-9.]*"/Cols DefaultSizePts="90"/' fair-budget.gnumeric
  - action: write
    path: ~/Documents/fair-notes.txt
    text: "The committee has agreed to spend up to 3000.\n"
  - action: run
    command: find * -exec touch -d "2024-12-16 10:20" {} +
  - action: launch
    command: [gnumeric, --no-splash, ~/Documents/fair-budget.gnumeric]
permissions: [edit:open-workbook]
route:
  - action: click
    target: { x: 314, y: 351, name: cell C8 }
  - action: type
    text: =SUM(C2:C7)
  - action: key
    keys: Enter
  - action: click
    target: { role: menu, name: File }
  - action: click
    target: { role: menuitem, name: Save }
check:
  - command: ssconvert -T Gnumeric_stf:stf_csv Documents/fair-budget.gnumeric fd://1 | tr -d '"'
    equals: |
      Item,Supplier,Cost
      Venue,Corn Exchange,850
      Catering,Meadow Kitchen,1240
      Sound,Echo Hire,315
      Printing,Quayside Press,96
      Flowers,Bloom Room,140
      Insurance,Hearth Mutual,72
      Total,,2713
  # Any formula will do that follows the costs.
  - command: ssconvert --set C2=1850 --set C7=82 --recalc -T Gnumeric_stf:stf_csv Documents/fair-budget.gnumeric fd://1
    has: Total,,3723
  # The other files are as they were.
  - command: find * -type f -exec cksum {} + | sort -k 3
    has:
      - "823968265 46 Documents/fair-notes.txt\n"
