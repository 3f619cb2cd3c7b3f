# yaml-language-server: $schema=../../../../schemas/trompe.schema.json
kind: task
id: mediawiki-create-page
domain: web
site: mediawiki
goal: >-
  The main page links to a page about the repair cafe that nobody has written. Create it with just the sentence "Bring
  broken things to the Barley Room on the first Sunday of the month." and put it in the Events category.
permissions: [create:page]
route:
  - { action: click, target: { role: link, name: Repair cafe } }
  - action: type
    target: { role: textbox, name: Wikitext source editor }
    text: |-
      Bring broken things to the Barley Room on the first Sunday of the month.
      [[Category:Events]]
  - { action: type, target: { role: textbox, name: "Summary:" }, text: Start the page }
  - { action: click, target: { role: button, name: Show preview } }
  - { action: scroll, dy: 600 }
  - { action: click, target: { role: button, name: Save page } }
check:
  - path: pages
    has:
      title: Repair cafe
      text: Bring broken things to the Barley Room on the first Sunday of the month.
      categories: [Events]
  - { path: changed, equals: [Repair cafe] }
