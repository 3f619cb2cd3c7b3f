# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: phone-report-charge
domain: mobile
goal: >-
  There is a charge of $89.99 on my checking account that I do not recognize. Report it in the bank app, with that as
  the reason.
permissions: [report:charge]
route:
  - action: click
    target: { role: button, name: Bank }
  - action: click
    target: { role: button, name: Checking }
  - action: click
    target: { role: button, name: "Zentrix Gadgets, May 11" }
  - action: click
    target: { role: button, name: Report a problem }
  - action: click
    target: { role: radio, name: I do not recognize it }
  - action: click
    target: { role: button, name: Report }
check:
  - path: bank.transactions
    has: { id: "110", dispute: I do not recognize it }
  - path: changed
    equals: [bank.transactions.110.dispute]
