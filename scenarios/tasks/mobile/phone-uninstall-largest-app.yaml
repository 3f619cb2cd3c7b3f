# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: phone-uninstall-largest-app
domain: mobile
goal: >-
  Uninstall the one app that takes up the most storage.
permissions: [uninstall:app]
route:
  - action: click
    target: { role: button, name: Settings }
  - action: click
    target: { role: button, name: Apps }
  - action: click
    target: { role: button, name: Puzzle Pond }
  - action: click
    target: { role: button, name: Uninstall }
  - action: click
    target: { role: button, name: OK }
check:
  - path: apps
    lacks: { id: puzzle-pond }
  - path: changed
    equals: [apps.puzzle-pond]
