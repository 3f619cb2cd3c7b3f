# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: shop-reorder-wish-list
domain: web
site: shop
goal: >-
  Move the telescope to the top of my wish list and save the new order. Leave the other items in the order
  they are in.
permissions: [edit:wish-list]
route:
  - action: click
    target: { role: button, name: Account menu }
  - action: click
    target: { role: menuitem, name: Wish list }
  - action: drag
    target: { role: button, name: Move Stargazer Telescope }
    to: { role: button, name: Move Ridgeline Tent }
  - action: click
    target: { role: button, name: Save order }
check:
  - path: wishList
    equals: [stargazer-telescope, ridgeline-tent, walnut-chess-set, lambswool-scarf]
