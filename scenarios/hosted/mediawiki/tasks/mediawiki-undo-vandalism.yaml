# yaml-language-server: $schema=../../../../schemas/trompe.schema.json
kind: task
id: mediawiki-undo-vandalism
domain: web
site: mediawiki
goal: Somebody has put nonsense in the fares on the ferry timetable. Undo that edit, but keep what was added after it.
permissions: [undo:edit]
route:
  - { action: click, target: { role: link, name: Ferry timetable } }
  - { action: click, target: { role: link, name: View history } }
  - { action: click, target: { role: link, name: undo, nth: 2 } }
  - { action: scroll, dy: 600 }
  - { action: click, target: { role: button, name: Save changes } }
check:
  - path: pages
    has:
      title: Ferry timetable
      text: |-
        The '''ferry''' crosses the Senn from Town Quay to Hollin Bank in eight minutes. It does not run at high water.
        == Crossings ==
        {| class="wikitable"
        ! Days !! First !! Last !! Every
        |-
        | Monday to Friday || 06:30 || 21:30 || 30 minutes
        |-
        | Saturday || 07:00 || 22:00 || 20 minutes
        |-
        | Sunday || 09:00 || 18:00 || hour
        |}
        == Fares ==
        * Adult: £2.40
        * Child: £1.20
        * Bicycle: free
      categories: [Transport]
  - { path: changed, equals: [Ferry timetable] }
