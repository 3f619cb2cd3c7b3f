# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: phone-revoke-microphone
domain: mobile
goal: >-
  One app other than Notes is allowed to use the microphone. Find it and set its microphone permission to "Don't
  allow". Leave its other permissions as they are.
permissions: [edit:app-permissions]
route:
  - action: click
    target: { role: button, name: Settings }
  - action: click
    target: { role: button, name: Privacy }
  - action: click
    target: { role: button, name: Permission manager }
  - action: click
    target: { role: button, name: Microphone }
  - action: click
    target: { role: button, name: Glowlamp }
  - action: click
    target: { role: radio, name: Don't allow }
check:
  - path: apps
    has: { id: glowlamp, permissions: { microphone: denied } }
  - path: changed
    equals: [apps.glowlamp.permissions.microphone]
