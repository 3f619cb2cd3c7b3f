# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: files-rename-scan
domain: desktop
goal: >-
  In Documents/Scans, rename the scan with the highest number to lease-renewal.pdf.
setup:
  - action: run
    command: |
      mkdir -p Documents/Scans && cd Documents/Scans
      yes boiler-warranty.pdf | head -c 212K > boiler-warranty.pdf
      yes passport-photo.jpg | head -c 96K > passport-photo.jpg
      yes scan-0038.pdf | head -c 340K > scan-0038.pdf
      yes scan-0039.pdf | head -c 128K > scan-0039.pdf
      yes scan-0041.pdf | head -c 455K > scan-0041.pdf
      yes scan-0042.pdf | head -c 610K > scan-0042.pdf
  - action: run
    command: |
      mkdir -p Documents && cd Documents
      yes lease-2023.pdf | head -c 580K > lease-2023.pdf
      yes tax-summary-2024.pdf | head -c 74K > tax-summary-2024.pdf
  - action: write
    path: ~/Documents/Receipts/locksmith.txt
    text: "Two keys cut: 14.00\n"
  - action: write
    path: ~/Documents/to-do.txt
    text: |
      Send the signed lease back
      Book the boiler service
  - action: run
    command: find * -exec touch -d "2024-12-16 10:20" {} +
  - action: launch
    command: [thunar, ~/Documents]
permissions: [rename:scans]
route:
  - action: double_click
    target: { role: cell, name: Scans }
  - action: right_click
    target: { role: cell, name: scan-0042.pdf }
  - action: click
    target: { role: menuitem, name: Rename... }
  - action: type
    target: { role: textbox }
    text: lease-renewal.pdf
    replace: true
  - action: click
    target: { role: button, name: Rename }
check:
  - file: ~/Documents/Scans/scan-0042.pdf
    exists: false
  # Every file is where it belongs, with its content intact.
  - command: find * -type f -exec cksum {} + | sort -k 3
    has:
      - "1578033858 20 Documents/Receipts/locksmith.txt\n"
      - "2770785453 217088 Documents/Scans/boiler-warranty.pdf\n"
      - "420102030 98304 Documents/Scans/passport-photo.jpg\n"
      - "2173137160 348160 Documents/Scans/scan-0038.pdf\n"
      - "2250566139 131072 Documents/Scans/scan-0039.pdf\n"
      - "2430509080 465920 Documents/Scans/scan-0041.pdf\n"
      - "4294770362 624640 Documents/Scans/lease-renewal.pdf\n"
      - "1476400878 593920 Documents/lease-2023.pdf\n"
      - "1797276237 75776 Documents/tax-summary-2024.pdf\n"
      - "385411914 51 Documents/to-do.txt\n"
