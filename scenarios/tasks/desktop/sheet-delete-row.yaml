# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: sheet-delete-row
domain: desktop
goal: >-
  We no longer sell the 15 m hose. Open Documents/stock.gnumeric, delete its row so that no gap is left, and save
  the file.
screen: { width: 1280, height: 720 }
setup:
  - action: write
    path: ~/Documents/Sheet1
    text: |
      Code,Item,Shelf,Stock
      T-104,Trowel,A1,32
      S-220,Secateurs,A2,14
      W-310,Watering can,B1,9
      H-415,Hose 15 m,B2,6
      H-430,Hose 30 m,B2,11
      G-502,Gloves,C1,48
      K-611,Kneeler,C2,17
  - action: run
    command: |
      cd Documents
      ssconvert -I Gnumeric_stf:stf_csvtab -T Gnumeric_XmlIO:sax:0 Sheet1 stock.gnumeric && rm Sheet1
      sed -i 's/Cols DefaultSizePts="[0-9.]*"/Cols DefaultSizePts="90"/' stock.gnumeric
  - action: write
    path: ~/Documents/stock-2023.csv
    text: |
      Code,Item,Shelf,Stock
      H-415,Hose 15 m,B2,21
  - action: run
    command: |
      mkdir -p Documents && cd Documents
      yes catalogue.pdf | head -c 2400K > catalogue.pdf
      yes shop-front.jpg | head -c 1300K > shop-front.jpg
  - action: run
    command: find * -exec touch -d "2024-12-16 10:20" {} +
  - action: launch
    command: [thunar, ~/Documents]
permissions: [edit:open-workbook]
route:
  - action: double_click
    target: { role: cell, name: stock.gnumeric }
  - action: right_click
    target: { x: 20, y: 297, name: the header of row 5 }
  - action: click
    target: { role: menuitem, name: Delete 1 Row }
  - action: click
    target: { role: button, name: Save }
check:
  - command: ssconvert -T Gnumeric_stf:stf_csv Documents/stock.gnumeric fd://1 | tr -d '"'
    equals: |
      Code,Item,Shelf,Stock
      T-104,Trowel,A1,32
      S-220,Secateurs,A2,14
      W-310,Watering can,B1,9
      H-430,Hose 30 m,B2,11
      G-502,Gloves,C1,48
      K-611,Kneeler,C2,17
  # The other files are as they were.
  - command: find * -type f -exec cksum {} + | sort -k 3
    has:
      - "3095814414 2457600 Documents/catalogue.pdf\n"
      - "277288496 1331200 Documents/shop-front.jpg\n"
      - "1512337086 44 Documents/stock-2023.csv\n"
