# yaml-language-server: $schema=../../../../schemas/trompe.schema.json
kind: task
id: mediawiki-summary-reminder
domain: web
site: mediawiki
goal: >-
  I keep forgetting edit summaries. Have the wiki prompt me whenever I leave one blank, and keep my other preferences
  as they are.
permissions: [edit:preferences]
route:
  - { action: click, target: { role: link, name: Preferences } }
  - { action: click, target: { role: tab, name: Editing } }
  - action: click
    target: { role: checkbox, name: Prompt me when entering a blank edit summary (or the default undo summary) }
  - { action: click, target: { role: button, name: Save } }
check:
  - { path: preferences, equals: [{ name: forceeditsummary, value: "1" }] }
  - { path: changed, length: 0 }
