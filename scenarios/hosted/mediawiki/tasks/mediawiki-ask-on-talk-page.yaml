# yaml-language-server: $schema=../../../../schemas/trompe.schema.json
kind: task
id: mediawiki-ask-on-talk-page
domain: web
site: mediawiki
goal: >-
  Add a topic called "Card payments" to the Saturday market's talk page, with the question "Do most stalls take cards?"
  followed by my signature.
permissions: [edit:talk-page]
route:
  - { action: click, target: { role: link, name: Saturday market } }
  - { action: click, target: { role: link, name: Discussion } }
  - { action: click, target: { role: link, name: Add topic } }
  - { action: type, target: { role: textbox, name: "Subject:" }, text: Card payments }
  - { action: type, target: { role: textbox, name: Wikitext source editor }, text: Do most stalls take cards? ~~~~ }
  - { action: click, target: { role: button, name: Save changes } }
check:
  - path: pages
    has:
      title: Talk:Saturday market
      text: |-
        == Dogs ==
        Are dogs allowed between the stalls? [[User:Ines Calloway|Ines Calloway]] ([[User talk:Ines Calloway|talk]]) 13:15, 2 February 2025 (UTC)
        :Yes, on a lead. [[User:Teodor Finch|Teodor Finch]] ([[User talk:Teodor Finch|talk]]) 18:02, 2 February 2025 (UTC)
        == Card payments ==
        Do most stalls take cards? [[User:Wren Tolley|Wren Tolley]] ([[User talk:Wren Tolley|talk]]) 10:00, 14 May 2025 (UTC)
  - { path: changed, equals: ["Talk:Saturday market"] }
