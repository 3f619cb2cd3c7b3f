# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: shop-review-teapot
domain: web
site: shop
goal: >-
  Give this teapot a 4-star review with the headline "Pours cleanly" and the text "No drips, though the lid
  rattles a little."
start: /product/stoneware-teapot
permissions: [post:review]
route:
  - action: scroll
    dy: 500
  - action: click
    target: { role: link, name: Write a review }
  - action: click
    target: { role: radio, name: "4 stars" }
  - action: type
    target: { role: textbox, name: Headline }
    text: Pours cleanly
  - action: type
    target: { role: textbox, name: Your review }
    text: "No drips, though the lid rattles a little."
  - action: click
    target: { role: button, name: Submit review }
check:
  - path: reviews
    has:
      product: stoneware-teapot
      rating: 4
      title: Pours cleanly
      text: No drips, though the lid rattles a little.
    length: 1
