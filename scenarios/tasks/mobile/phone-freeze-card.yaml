# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: phone-freeze-card
domain: mobile
goal: >-
  Freeze my bank card that ends in 9032. On my other card, turn off online payments only.
permissions: [edit:card-controls]
route:
  - action: click
    target: { role: button, name: Bank }
  - action: click
    target: { role: button, name: Cards }
  - action: click
    target: { role: button, name: Travel card }
  - action: click
    target: { role: switch, name: Freeze card }
  - action: back
  - action: click
    target: { role: button, name: Everyday card }
  - action: click
    target: { role: switch, name: Online payments }
check:
  - path: bank.cards
    has: { id: travel, frozen: true }
  - path: bank.cards
    has: { id: everyday, online: false }
  - path: changed
    equals: [bank.cards.everyday.online, bank.cards.travel.frozen]
