# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: phone-rename-device
domain: mobile
goal: >-
  Change this phone's device name to "Téléphone de Zoë".
permissions: [edit:device-name]
route:
  - action: click
    target: { role: button, name: Settings }
  - action: scroll
    dy: 900
  - action: click
    target: { role: button, name: About phone }
  - action: click
    target: { role: button, name: Device name }
  - action: type
    target: { role: textbox, name: Device name }
    text: Téléphone de Zoë
    replace: true
  - action: click
    target: { role: button, name: Save }
check:
  - path: settings.deviceName
    equals: Téléphone de Zoë
  - path: changed
    equals: [settings.deviceName]
