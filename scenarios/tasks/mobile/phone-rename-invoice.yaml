# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: phone-rename-invoice
domain: mobile
goal: >-
  One of the two scans in Downloads is a plumber's invoice. Rename that file to "Plumber invoice.pdf".
permissions: [rename:downloads]
route:
  - action: click
    target: { role: button, name: Files }
  - action: click
    target: { role: button, name: Downloads }
  - action: click
    target: { role: button, name: scan_0042.pdf }
  - action: click
    target: { role: button, name: More options }
  - action: click
    target: { role: button, name: Rename }
  - action: type
    target: { role: textbox, name: File name }
    text: Plumber invoice.pdf
    replace: true
  - action: click
    target: { role: button, name: OK }
check:
  - path: files
    has: { id: scan-0042, name: Plumber invoice.pdf }
  - path: changed
    equals: [files.scan-0042.name]
