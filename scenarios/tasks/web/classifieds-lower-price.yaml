# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: classifieds-lower-price
domain: web
site: classifieds
goal: >-
  Take $15 off the price of my most expensive ad.
permissions: [edit:own-ads]
route:
  - action: click
    target: { role: button, name: Account menu }
  - action: click
    target: { role: menuitem, name: My ads }
  - action: click
    target: { role: link, name: Edit Laser printer with toner }
  - action: type
    target: { role: spinbutton, name: Price in dollars }
    text: "35"
    replace: true
  - action: click
    target: { role: button, name: Save changes }
check:
  - path: listings
    has: { id: "314", title: Laser printer with toner, price: 35 }
    length: 27
  - path: listings
    has: { id: "307", price: 45 }
  - path: listings
    has: { id: "310", price: 25 }
