# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: classifieds-delete-sold-ad
domain: web
site: classifieds
goal: >-
  I sold my filing cabinet at a yard sale. Delete its ad, and say that it was sold elsewhere.
permissions: [edit:own-ads]
route:
  - action: type
    target: { role: searchbox, name: Search listings }
    text: filing cabinet
  - action: click
    target: { role: button, name: Search }
  - action: click
    target: { role: link, name: Two-drawer filing cabinet }
  - action: click
    target: { role: link, name: Delete ad }
  - action: click
    target: { role: radio, name: Sold elsewhere }
  - action: click
    target: { role: button, name: Delete ad }
check:
  - path: deletedAds
    equals: [{ id: "310", reason: Sold elsewhere }]
