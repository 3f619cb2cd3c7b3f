# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: settings-sticky-keys
domain: desktop
goal: >-
  In the accessibility settings, turn on sticky keys and mouse emulation. Leave the other options as they are.
setup: []
permissions: [edit:accessibility]
route:
  - action: click
    target: { role: button, name: Applications }
  - action: click
    target: { role: menuitem, name: Accessibility }
  - action: click
    target: { role: tab, name: Keyboard }
  - action: click
    target: { role: checkbox, name: Use sticky keys }
  - action: click
    target: { role: tab, name: Mouse }
  - action: click
    target: { role: checkbox, name: Use mouse emulation }
check:
  # An option that was turned on and off again is listed as false.
  - command: xfconf-query -c accessibility -lv | tr -s ' ' | sed '/ false$/d'
    equals: |
      /MouseKeys true
      /StickyKeys true
