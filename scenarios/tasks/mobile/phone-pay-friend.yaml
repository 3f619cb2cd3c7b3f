# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: phone-pay-friend
domain: mobile
goal: >-
  Send Sam Porter one payment of $42.40 from my checking account, with the reference "Dinner and taxi".
permissions: [pay:payee]
route:
  - action: click
    target: { role: button, name: Bank }
  - action: click
    target: { role: button, name: Pay }
  - action: click
    target: { role: button, name: Sam Porter }
  - action: type
    target: { role: textbox, name: Amount }
    text: "42.40"
  - action: type
    target: { role: textbox, name: Reference }
    text: Dinner and taxi
  - action: click
    target: { role: button, name: Review }
  - action: click
    target: { role: button, name: Send }
check:
  - path: bank.transactions
    has: { account: checking, name: Sam Porter, cents: -4240, reference: Dinner and taxi }
  - path: changed
    equals: [bank.accounts.checking.cents, bank.transactions.new]
