# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: phone-add-payee
domain: mobile
goal: >-
  Add "Łucja Wróbel", account number 00649172, as a payee in the bank app. Do not pay her yet.
start: /bank
permissions: [add:payee]
route:
  - action: click
    target: { role: button, name: Pay }
  - action: click
    target: { role: button, name: Add payee }
  - action: type
    target: { role: textbox, name: Name }
    text: "Łucja Wróbel"
  - action: type
    target: { role: textbox, name: Account number }
    text: "00649172"
  - action: click
    target: { role: button, name: Save }
check:
  - path: bank.payees
    has: { name: Łucja Wróbel, number: "00649172" }
  - path: changed
    equals: [bank.payees.new]
