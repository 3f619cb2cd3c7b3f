# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: phone-block-spam
domain: mobile
goal: >-
  Block the number that texted me about a gift card, and delete that conversation.
permissions: [block:number]
route:
  - action: click
    target: { role: button, name: Messages }
  - action: long_press
    target: { role: button, name: "(202) 555-0166" }
  - action: click
    target: { role: button, name: Block number }
  - action: click
    target: { role: button, name: Block }
  - action: long_press
    target: { role: button, name: "(202) 555-0166" }
  - action: click
    target: { role: button, name: Delete conversation }
  - action: click
    target: { role: button, name: Delete }
check:
  - path: blockedNumbers
    equals: [(202) 555-0166]
  - path: messages
    lacks: { number: (202) 555-0166 }
  - path: changed
    equals: [blockedNumbers.new, messages.0166-1]
