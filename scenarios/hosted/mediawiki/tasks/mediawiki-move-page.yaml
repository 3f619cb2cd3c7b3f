# yaml-language-server: $schema=../../../../schemas/trompe.schema.json
kind: task
id: mediawiki-move-page
domain: web
site: mediawiki
goal: >-
  The council has renamed Riverside Park. Move its page to "Jubilee Meadows", make sure that the old name still leads
  there, and put both names on my watchlist.
permissions: [move:page]
route:
  - { action: click, target: { role: link, name: Riverside Park } }
  - { action: click, target: { role: button, name: More } }
  - { action: click, target: { role: link, name: Move } }
  # MediaWiki gives the new title's field no name.
  - { action: type, target: { role: combobox, name: "" }, text: Jubilee Meadows, replace: true }
  - { action: click, target: { role: checkbox, name: Watch source page and target page } }
  - { action: click, target: { role: button, name: Move page } }
check:
  - { path: log, has: { type: move, page: Riverside Park, target: Jubilee Meadows } }
  - { path: pages, has: { title: Riverside Park, text: "#REDIRECT [[Jubilee Meadows]]" } }
  - { path: watchlist, equals: [Bus route 4, Ferry timetable, Jubilee Meadows, Riverside Park, Tool library] }
  - { path: changed, equals: [Jubilee Meadows, Riverside Park] }
