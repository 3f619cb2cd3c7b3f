# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: forum-notification-settings
domain: web
site: forum
goal: >-
  Turn on notifications for mentions of my username, turn off those for trending posts, and make my email
  digest weekly. Leave the other notifications as they are.
permissions: [edit:notifications]
route:
  - action: click
    target: { role: button, name: Account menu }
  - action: click
    target: { role: menuitem, name: Settings }
  - action: click
    target: { role: link, name: Notifications }
  - action: click
    target: { role: switch, name: Mentions of my username }
  - action: click
    target: { role: switch, name: Trending posts }
  - action: click
    target: { role: combobox, name: Email digest }
  - action: click
    target: { role: option, name: Weekly }
  - action: click
    target: { role: button, name: Save changes }
check:
  - path: account
    equals:
      notifications: { replies: true, mentions: true, messages: true, trending: false }
      digest: Weekly
