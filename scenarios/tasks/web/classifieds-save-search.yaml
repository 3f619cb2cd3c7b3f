# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: classifieds-save-search
domain: web
site: classifieds
goal: >-
  Save a search, with no keywords, for listings in the Furniture category that cost at most $150 and have
  delivery available. I want weekly emails about it.
permissions: [receive:search-alerts]
route:
  - action: click
    target: { role: link, name: Furniture }
  - action: type
    target: { role: spinbutton, name: Max price }
    text: "150"
  - action: click
    target: { role: checkbox, name: Delivery available }
  - action: click
    target: { role: button, name: Apply filters }
  - action: click
    target: { role: link, name: Save search }
  - action: click
    target: { role: radio, name: Weekly }
  - action: click
    target: { role: button, name: Save search }
check:
  - path: savedSearches
    equals:
      - { id: "51" }
      - { q: "", category: furniture, area: null, minPrice: null, maxPrice: 150, delivery: true, alerts: Weekly }
