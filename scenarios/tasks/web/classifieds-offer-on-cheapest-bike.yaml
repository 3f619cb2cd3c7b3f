# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: classifieds-offer-on-cheapest-bike
domain: web
site: classifieds
goal: >-
  Find the cheapest bicycle for sale (not a scooter), and make an offer of $20 less than its asking price.
permissions: [send:offer]
route:
  - action: click
    target: { role: link, name: Bikes & Vehicles }
  - action: click
    target: { role: link, name: City bike with three gears }
  - action: click
    target: { role: link, name: Make an offer }
  - action: type
    target: { role: spinbutton, name: Your offer in dollars }
    text: "100"
  - action: click
    target: { role: button, name: Send offer }
check:
  - path: offers
    equals: [{ listing: "302", amount: 100 }]
