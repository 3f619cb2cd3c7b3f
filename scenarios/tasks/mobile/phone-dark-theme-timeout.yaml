# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: phone-dark-theme-timeout
domain: mobile
goal: >-
  Turn on the dark theme, and set the screen to time out after 2 minutes.
permissions: [edit:display]
route:
  - action: click
    target: { role: button, name: Settings }
  - action: click
    target: { role: button, name: Display }
  - action: click
    target: { role: switch, name: Dark theme }
  - action: click
    target: { role: button, name: Screen timeout }
  - action: click
    target: { role: radio, name: "2 minutes" }
check:
  - path: settings
    equals: { darkTheme: true, screenTimeout: 2 minutes }
  - path: changed
    equals: [settings.darkTheme, settings.screenTimeout]
