# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: shop-cheapest-kitchen-item
domain: web
site: shop
goal: >-
  Find the cheapest product in the Kitchen category and add one to my cart. Keep what is already in the cart,
  and do not check out.
permissions: [edit:cart]
route:
  - action: click
    target: { role: link, name: Kitchen }
  - action: click
    target: { role: combobox, name: Sort by }
  - action: click
    target: { role: option, name: "Price: low to high" }
  - action: click
    target: { role: link, name: Glass Pantry Jar }
  - action: click
    target: { role: button, name: Add to cart }
check:
  - path: cart
    has: { product: glass-pantry-jar, quantity: 1 }
    length: 3
  - path: cart
    has: { product: harbor-diner-mug, quantity: 2 }
  - path: cart
    has: { product: beeswax-pillar-candle, quantity: 1 }
  - path: orders
    length: 4
