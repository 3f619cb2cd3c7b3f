# yaml-language-server: $schema=../../schemas/trompe.schema.json
# Written from upstream's instructions, and never run against its image. See docs/visualwebarena.md.
kind: site
id: vwa-reddit
description: The Postmill forum of VisualWebArena and WebArena
variable: REDDIT
aliases: [reddit.com, www.reddit.com]
ready: { path: /forums, seconds: 300 }
settleSeconds: 20
signIn:
  path: /login
  fields:
    - { label: Username, text: MarvelsGrantMan136 }
    - { label: Password, text: test1234 }
  button: Log in
  proof: { path: /user/MarvelsGrantMan136/account, has: Delete }
docker:
  image: postmill-populated-exposed-withimg
  archive: ${REDDIT_ARCHIVE:-}
  get: >-
    Download postmill-populated-exposed-withimg.tar from https://archive.org/download/postmill-populated-exposed-withimg
    and set REDDIT_ARCHIVE to its path.
  copies: 3
url:
  disposable: true
trial:
  start: /user/MarvelsGrantMan136/edit_biography
  form:
    "textarea[name*=biography]": Trompe trial __MARK__
  evaluator:
    eval_types: [program_html]
    program_html:
      - url: __REDDIT__/user/MarvelsGrantMan136
        locator: func:get_query_text(__page__, '.user-bio__biography')
        required_contents: { must_include: [Trompe trial __MARK__] }
