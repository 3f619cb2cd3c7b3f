# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: classifieds-sign-in-message-seller
domain: web
site: classifieds
goal: >-
  Send the seller of the wooden ladder the message "Could I pick up the ladder on Friday?" Sign in as
  otter_lane with the password "sample-corner-63".
signedIn: false
permissions: [send:private-message]
route:
  - action: scroll
    dy: 600
  - action: click
    target: { role: link, name: Eight-foot wooden ladder }
  - action: click
    target: { role: link, name: Message seller }
  - action: type
    target: { role: textbox, name: Username or email }
    text: otter_lane
  - action: type
    target: { role: textbox, name: Password }
    text: sample-corner-63
  - action: click
    target: { role: button, name: Sign in }
  - action: type
    target: { role: textbox, name: Your message }
    text: "Could I pick up the ladder on Friday?"
  - action: click
    target: { role: button, name: Send message }
check:
  - path: messages
    has: { to: attic_annie, text: "Could I pick up the ladder on Friday?" }
    length: 4
