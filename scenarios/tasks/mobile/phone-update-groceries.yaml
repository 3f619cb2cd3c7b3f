# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: phone-update-groceries
domain: mobile
goal: >-
  In my Groceries note, check off the lemons and add "Crème fraîche" as a new, unchecked item.
permissions: [edit:note]
route:
  - action: click
    target: { role: button, name: Notes }
  - action: click
    target: { role: button, name: Groceries }
  - action: click
    target: { role: checkbox, name: Lemons }
  - action: type
    target: { role: textbox, name: New item }
    text: Crème fraîche
  - action: key
    keys: Enter
check:
  - path: notes
    has: { id: groceries, items: [{}, { done: true }, {}, {}, {}, { text: Crème fraîche, done: false }] }
  - path: changed
    equals: [notes.groceries.items.lemons.done, notes.groceries.items.new]
