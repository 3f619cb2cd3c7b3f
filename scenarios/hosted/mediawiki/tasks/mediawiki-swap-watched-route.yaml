# yaml-language-server: $schema=../../../../schemas/trompe.schema.json
kind: task
id: mediawiki-swap-watched-route
domain: web
site: mediawiki
goal: >-
  I have a new job at the cottage hospital. Watch the page of the bus route that stops there, and stop watching the one
  about route 4.
permissions: [edit:watchlist]
route:
  - { action: type, target: { role: searchbox, name: Search Alder Ferry Wiki }, text: hospital }
  - { action: key, keys: Enter }
  - { action: click, target: { role: link, name: Bus route 12 } }
  - { action: click, target: { role: link, name: Watch } }
  - { action: click, target: { role: link, name: Transport } }
  - { action: click, target: { role: link, name: Bus route 4 } }
  - { action: click, target: { role: link, name: Unwatch } }
check:
  - { path: watchlist, equals: [Bus route 12, Ferry timetable, Tool library] }
  - { path: changed, length: 0 }
