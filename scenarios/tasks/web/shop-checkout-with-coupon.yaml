# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: shop-checkout-with-coupon
domain: web
site: shop
goal: >-
  Order everything in my cart with the coupon code "TRAIL15". Send it to my Cannery Road address by express
  shipping, and pay with my credit card.
permissions: [pay:order]
route:
  - action: click
    target: { role: link, name: Cart }
  - action: type
    target: { role: textbox, name: Coupon code }
    text: TRAIL15
  - action: click
    target: { role: button, name: Apply }
  - action: click
    target: { role: link, name: Check out }
  - action: click
    target: { role: radio, name: "900 Cannery Road, Port Selden, Maine 00415" }
  - action: click
    target: { role: radio, name: Express }
  - action: click
    target: { role: button, name: Place order }
check:
  - path: orders
    has:
      status: Processing
      coupon: TRAIL15
      address: 900 Cannery Road, Port Selden, Maine 00415
      shipping: express
      payment: Credit card ending in 4242
      totalCents: 5395
    length: 5
