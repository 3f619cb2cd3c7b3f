# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: phone-top-up-checking
domain: mobile
goal: >-
  With one transfer from my savings, bring my checking account to exactly $2,500.00.
permissions: [transfer:own-accounts]
route:
  - action: click
    target: { role: button, name: Bank }
  - action: click
    target: { role: button, name: Transfer }
  - action: click
    target: { role: radio, name: Savings }
  - action: type
    target: { role: textbox, name: Amount }
    text: "315.63"
  - action: click
    target: { role: button, name: Review }
  - action: click
    target: { role: button, name: Move }
check:
  - path: bank.accounts
    has: { id: checking, cents: 250000 }
  - path: changed
    equals: [bank.accounts.checking.cents, bank.accounts.savings.cents, bank.transactions.new, bank.transactions.new]
