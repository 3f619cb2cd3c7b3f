# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: forum-upvote-most-discussed
domain: web
site: forum
goal: >-
  Upvote the post that has the most comments in the Gardening community.
permissions: [vote:posts]
route:
  - action: click
    target: { role: link, name: Gardening, nth: 1 }
  - action: click
    target: { role: combobox, name: Sort by }
  - action: click
    target: { role: option, name: Most comments }
  - action: click
    target: { role: button, name: "Upvote What actually keeps snails off lettuce?" }
check:
  - path: votes
    equals: [{ target: "102", direction: up }]
