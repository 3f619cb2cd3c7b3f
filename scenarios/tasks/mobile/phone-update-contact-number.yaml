# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: phone-update-contact-number
domain: mobile
goal: >-
  My contact at Cho Auto Repair has a new phone number, 202-555-0188. Edit the contact to replace the old one.
permissions: [edit:contact]
route:
  - action: click
    target: { role: button, name: Contacts }
  - action: click
    target: { role: button, name: Search contacts }
  - action: type
    target: { role: textbox, name: Search contacts }
    text: Auto Repair
  - action: key
    keys: Enter
  - action: click
    target: { role: button, name: Wendell Cho }
  - action: click
    target: { role: button, name: Edit contact }
  - action: type
    target: { role: textbox, name: Phone }
    text: "202-555-0188"
    replace: true
  - action: click
    target: { role: button, name: Save }
check:
  - path: contacts
    has: { id: wendell-cho, phone: (202) 555-0188 }
  - path: changed
    equals: [contacts.wendell-cho.phone]
