# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: phone-limit-tracking
domain: mobile
goal: >-
  In the privacy settings, turn off ad topics, ad measurement and the sharing of usage and diagnostics data. Leave
  app-suggested ads on.
permissions: [edit:privacy]
route:
  - action: click
    target: { role: button, name: Settings }
  - action: click
    target: { role: button, name: Privacy }
  - action: click
    target: { role: button, name: Ads }
  - action: click
    target: { role: switch, name: Ad topics }
  - action: click
    target: { role: switch, name: Ad measurement }
  - action: back
  - action: click
    target: { role: switch, name: Usage & diagnostics }
check:
  - path: settings
    equals: { adTopics: false, adMeasurement: false, usageDiagnostics: false }
  - path: changed
    equals: [settings.adMeasurement, settings.adTopics, settings.usageDiagnostics]
