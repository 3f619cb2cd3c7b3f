# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: shop-socks-size-quantity
domain: web
site: shop
goal: >-
  Put 3 pairs of the merino socks in size L in my cart, alongside what is already there. Do not check out.
permissions: [edit:cart]
route:
  - action: type
    target: { role: searchbox, name: Search products }
    text: merino socks
  - action: click
    target: { role: button, name: Search }
  - action: click
    target: { role: link, name: Merino Trail Socks }
  - action: click
    target: { role: radio, name: L }
  - action: type
    target: { role: spinbutton, name: Quantity }
    text: "3"
    replace: true
  - action: click
    target: { role: button, name: Add to cart }
check:
  - path: cart
    has: { product: merino-trail-socks, option: L, quantity: 3 }
    length: 3
  - path: cart
    has: { product: harbor-diner-mug, quantity: 2 }
  - path: cart
    has: { product: beeswax-pillar-candle, quantity: 1 }
  - path: orders
    length: 4
