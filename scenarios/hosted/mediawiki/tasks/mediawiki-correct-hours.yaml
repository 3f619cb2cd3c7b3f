# yaml-language-server: $schema=../../../../schemas/trompe.schema.json
kind: task
id: mediawiki-correct-hours
domain: web
site: mediawiki
goal: >-
  The tool library now stays open until 20:30 on Tuesdays. Correct that time on its wiki page and change nothing else.
  Use the summary "Later on Tuesdays".
permissions: [edit:page]
route:
  - { action: click, target: { role: link, name: Tool library } }
  - { action: click, target: { role: link, name: edit, nth: 1 } }
  - action: type
    target: { role: textbox, name: Wikitext source editor }
    text: |-
      == Opening hours ==
      Tuesdays from 17:00 to 20:30, and Saturdays from 10:00 to 13:00.
    replace: true
  - { action: type, target: { role: textbox, name: "Summary:" }, text: Later on Tuesdays, replace: true }
  - { action: click, target: { role: button, name: Save changes } }
check:
  - path: pages
    has:
      title: Tool library
      summary: Later on Tuesdays
      text: |-
        The '''tool library''' lends drills, ladders, a tile cutter and garden tools from the basement of the [[Corn Exchange]].
        == Opening hours ==
        Tuesdays from 17:00 to 20:30, and Saturdays from 10:00 to 13:00.
        == Borrowing ==
        Membership costs £15 a year. A member may keep three tools for a week.
      categories: [Services]
  - { path: changed, equals: [Tool library] }
