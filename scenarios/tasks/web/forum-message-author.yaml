# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: forum-message-author
domain: web
site: forum
goal: >-
  Find the post about a chair built from a fallen maple, and send its author the private message "Would you
  share your plans for the chair?"
permissions: [send:private-message]
route:
  - action: type
    target: { role: searchbox, name: Search Threadwell }
    text: maple chair
  - action: click
    target: { role: button, name: Search }
  - action: click
    target: { role: link, name: dovetail_dan }
  - action: click
    target: { role: link, name: Send message }
  - action: type
    target: { role: textbox, name: Your message }
    text: "Would you share your plans for the chair?"
  - action: click
    target: { role: button, name: Send }
check:
  - path: messages
    has: { to: dovetail_dan, text: "Would you share your plans for the chair?" }
    length: 5
