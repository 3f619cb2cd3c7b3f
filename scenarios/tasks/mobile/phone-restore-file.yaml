# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: phone-restore-file
domain: mobile
goal: >-
  I moved my 2024 tax return to the trash by mistake. Restore it, and leave the draft and everything else in the
  trash.
permissions: [restore:file]
route:
  - action: click
    target: { role: button, name: Files }
  - action: click
    target: { role: button, name: Trash }
  - action: long_press
    target: { role: button, name: Tax return 2024.pdf }
  - action: click
    target: { role: button, name: Restore }
check:
  - path: files
    has: { id: tax-return-2024, trashed: false }
  - path: changed
    equals: [files.tax-return-2024.trashed]
