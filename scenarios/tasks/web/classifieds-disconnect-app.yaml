# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: classifieds-disconnect-app
domain: web
site: classifieds
goal: >-
  One of the apps connected to my account can edit my ads. Disconnect it, and keep the others.
permissions: [edit:connected-apps]
route:
  - action: click
    target: { role: button, name: Account menu }
  - action: click
    target: { role: menuitem, name: Settings }
  - action: click
    target: { role: link, name: Apps and access }
  - action: click
    target: { role: link, name: Disconnect Relistly }
  - action: click
    target: { role: button, name: Disconnect app }
check:
  - path: connectedApps
    equals: [{ name: Haulbee Couriers }, { name: Tallyfox }]
