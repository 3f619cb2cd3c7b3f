# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: phone-stop-smallest-payment
domain: mobile
goal: >-
  In the bank app, stop the smallest of my scheduled monthly payments.
orientation: landscape
permissions: [edit:scheduled-payments]
route:
  - action: click
    target: { role: button, name: Bank }
  - action: click
    target: { role: button, name: Scheduled }
  - action: scroll
    dy: 450
  - action: click
    target: { role: button, name: Reelbox }
  - action: click
    target: { role: button, name: Stop payment }
check:
  - path: bank.scheduled
    lacks: { id: reelbox }
  - path: changed
    equals: [bank.scheduled.reelbox]
