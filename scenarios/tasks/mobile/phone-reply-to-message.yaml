# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: phone-reply-to-message
domain: mobile
goal: >-
  Someone texted me to ask whether 7:30 works. Reply to them with exactly "Perfect, see you at the café"
permissions: [send:text]
route:
  - action: click
    target: { role: button, name: Messages }
  - action: click
    target: { role: button, name: Amara Osei }
  - action: type
    target: { role: textbox, name: Text message }
    text: "Perfect, see you at the café"
  - action: click
    target: { role: button, name: Send }
check:
  - path: messages
    has: { number: (202) 555-0111, sent: true, text: "Perfect, see you at the café" }
  - path: changed
    equals: [messages.new]
