# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: forum-sign-in-comment
domain: web
site: forum
goal: >-
  Comment "Whole rye flour fixed mine in two days." on this post. My username is quill_finch and my password
  is "sample-thread-17".
start: /post/106
signedIn: false
permissions: [post:comment]
route:
  - action: click
    target: { role: link, name: Sign in to comment }
  - action: type
    target: { role: textbox, name: Username or email }
    text: quill_finch
  - action: type
    target: { role: textbox, name: Password }
    text: sample-thread-17
  - action: click
    target: { role: button, name: Sign in }
  - action: type
    target: { role: textbox, name: Add a comment }
    text: Whole rye flour fixed mine in two days.
  - action: click
    target: { role: button, name: Comment }
check:
  - path: comments
    has: { post: "106", author: quill_finch, body: Whole rye flour fixed mine in two days. }
    length: 28
