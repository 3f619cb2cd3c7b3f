# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: forum-ask-question
domain: web
site: forum
goal: >-
  Create a post in the Astronomy community with the title "Binoculars for a beginner?", the text "Is 10x50 a
  good size to start with?" and the Question flair.
permissions: [post:thread]
route:
  - action: click
    target: { role: link, name: Create post }
  - action: click
    target: { role: combobox, name: Community }
  - action: click
    target: { role: option, name: Astronomy }
  - action: type
    target: { role: textbox, name: Title }
    text: "Binoculars for a beginner?"
  - action: type
    target: { role: textbox, name: Text }
    text: "Is 10x50 a good size to start with?"
  - action: click
    target: { role: radio, name: Question }
  - action: click
    target: { role: button, name: Publish }
check:
  - path: posts
    has:
      community: astronomy
      author: quill_finch
      title: Binoculars for a beginner?
      body: Is 10x50 a good size to start with?
      flair: Question
    length: 25
