# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: classifieds-post-ad
domain: web
site: classifieds
goal: >-
  Post an ad in Sports titled "Ice skates, size 8" for $40, with the description "Worn for one winter and
  freshly sharpened." Use my uploaded photo of the skate as its cover.
permissions: [read:uploaded-photos]
route:
  - action: click
    target: { role: link, name: Post an ad }
  - action: type
    target: { role: textbox, name: Title }
    text: "Ice skates, size 8"
  - action: click
    target: { role: combobox, name: Category }
  - action: click
    target: { role: option, name: Sports }
  - action: type
    target: { role: spinbutton, name: Price in dollars }
    text: "40"
  - action: type
    target: { role: textbox, name: Description }
    text: Worn for one winter and freshly sharpened.
  - action: click
    target: { role: radio, name: Photo 4 }
  - action: click
    target: { role: button, name: Publish ad }
check:
  - path: listings
    has:
      seller: otter_lane
      title: Ice skates, size 8
      category: sports
      price: 40
      description: Worn for one winter and freshly sharpened.
      picture: ice-skate
    length: 28
