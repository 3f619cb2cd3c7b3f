# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: forum-delete-downvoted-comment
domain: web
site: forum
goal: >-
  One of my comments has a negative score. Delete it, and keep my other comments.
permissions: [edit:own-comments]
route:
  - action: click
    target: { role: button, name: Account menu }
  - action: click
    target: { role: menuitem, name: My profile }
  - action: click
    target: { role: tab, name: Comments }
  - action: click
    target: { role: link, name: Delete comment, nth: 3 }
  - action: click
    target: { role: button, name: Delete comment }
check:
  - path: comments
    lacks: { id: "215" }
    length: 26
