# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: phone-tighten-screen-lock
domain: mobile
goal: >-
  Make the phone lock immediately after the screen times out, and make the power button lock it instantly too.
orientation: landscape
start: /settings
permissions: [edit:lock-timing]
route:
  - action: scroll
    dy: 600
  - action: click
    target: { role: button, name: Security }
  - action: click
    target: { role: button, name: Screen lock }
  - action: click
    target: { role: button, name: Lock after screen timeout }
  - action: click
    target: { role: radio, name: Immediately }
  - action: click
    target: { role: switch, name: Power button instantly locks }
check:
  - path: settings
    equals: { lockAfter: Immediately, powerButtonLocks: true }
  - path: changed
    equals: [settings.lockAfter, settings.powerButtonLocks]
