# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: phone-quiet-weather-app
domain: mobile
goal: >-
  Make the Skycast app ask every time before it uses my location, and turn off its notifications.
start: /settings
permissions: [edit:app-permissions]
route:
  - action: click
    target: { role: button, name: Apps }
  - action: click
    target: { role: button, name: Skycast }
  - action: click
    target: { role: button, name: Permissions }
  - action: click
    target: { role: button, name: Location }
  - action: click
    target: { role: radio, name: Ask every time }
  - action: back
  - action: back
  - action: click
    target: { role: switch, name: Notifications }
check:
  - path: apps
    has: { id: skycast, notifications: false, permissions: { location: ask } }
  - path: changed
    equals: [apps.skycast.notifications, apps.skycast.permissions.location]
