# yaml-language-server: $schema=../../../../schemas/trompe.schema.json
kind: task
id: mediawiki-delete-advert
domain: web
site: mediawiki
goal: >-
  One of the pages flagged for deletion is an advertisement. Delete that one, with "No advertising" as the whole reason,
  and leave the other alone.
permissions: [delete:flagged-page]
route:
  - { action: click, target: { role: link, name: pages flagged for deletion } }
  - { action: click, target: { role: link, name: Window cleaning } }
  - { action: click, target: { role: button, name: More } }
  - { action: click, target: { role: link, name: Delete } }
  - { action: type, target: { role: textbox, name: "Other/additional reason:" }, text: No advertising, replace: true }
  - { action: click, target: { role: button, name: Delete page } }
check:
  - { path: log, has: { action: delete, page: Window cleaning, reason: No advertising } }
  - { path: pages, lacks: { title: Window cleaning } }
  - { path: changed, equals: [Window cleaning] }
