# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: forum-edit-post
domain: web
site: forum
goal: >-
  The seed swap has moved. Replace the text of my post about it with "We meet on Sunday at 2 pm in the
  courtyard." and leave its title as it is.
permissions: [edit:own-posts]
route:
  - action: click
    target: { role: button, name: Account menu }
  - action: click
    target: { role: menuitem, name: My profile }
  - action: click
    target: { role: link, name: Seed swap at the library this weekend }
  - action: click
    target: { role: link, name: Edit post }
  - action: type
    target: { role: textbox, name: Text }
    text: We meet on Sunday at 2 pm in the courtyard.
    replace: true
  - action: click
    target: { role: button, name: Save changes }
check:
  - path: posts
    has:
      id: "103"
      title: Seed swap at the library this weekend
      body: We meet on Sunday at 2 pm in the courtyard.
      flair: Discussion
    length: 24
