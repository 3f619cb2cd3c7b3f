# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: classifieds-favourite-by-picture
domain: web
site: classifieds
goal: >-
  In the Music category, find the listing whose picture shows a violin and add it to my favourites.
start: /favourites
permissions: [load:pictures]
route:
  - action: hover
    target: { role: link, name: All categories }
  - action: click
    target: { role: link, name: Music }
  - action: click
    target: { role: link, name: Student instrument with case }
  - action: click
    target: { role: button, name: Add to favourites }
check:
  - path: favourites
    has: "317"
    length: 3
  - path: favourites
    has: "312"
  - path: favourites
    has: "324"
