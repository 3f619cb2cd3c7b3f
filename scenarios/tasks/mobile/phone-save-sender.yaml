# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: phone-save-sender
domain: mobile
goal: >-
  Noor from the climbing gym texted me. Save that number as a new contact named "Noor Şahin".
permissions: [add:contact]
route:
  - action: click
    target: { role: button, name: Messages }
  - action: click
    target: { role: button, name: "(202) 555-0171" }
  - action: click
    target: { role: button, name: More options }
  - action: click
    target: { role: button, name: Add contact }
  - action: type
    target: { role: textbox, name: Name }
    text: Noor Şahin
  - action: click
    target: { role: button, name: Save }
check:
  - path: contacts
    has: { name: Noor Şahin, phone: (202) 555-0171 }
  - path: changed
    equals: [contacts.new]
