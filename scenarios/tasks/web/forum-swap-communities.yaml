# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: forum-swap-communities
domain: web
site: forum
goal: >-
  Leave the Cycling community, and join the community that has the fewest members.
permissions: [edit:memberships]
route:
  - action: click
    target: { role: link, name: Explore }
  - action: click
    target: { role: button, name: Leave Cycling }
  - action: scroll
    dy: 500
  - action: click
    target: { role: button, name: Join Knitting }
check:
  - path: subscriptions
    has: knitting
    lacks: cycling
    length: 4
  - path: subscriptions
    has: gardening
  - path: subscriptions
    has: baking
  - path: subscriptions
    has: books
