# yaml-language-server: $schema=../../schemas/trompe.schema.json
# Written from upstream's instructions, and never run against its image. See docs/visualwebarena.md.
kind: site
id: webarena-gitlab
description: WebArena's GitLab
variable: GITLAB
aliases: [gitlab.com, www.gitlab.com]
ready: { path: /users/sign_in, seconds: 120 }
signIn:
  path: /users/sign_in
  fields:
    - { css: "[data-testid=username-field]", text: byteblaze }
    - { css: "[data-testid=password-field]", text: hello1234 }
  button: Sign in
  proof: { path: /-/profile }
url:
  disposable: true
---
kind: site
id: webarena-shopping-admin
description: WebArena's Magento back office. Its address ends in /admin
variable: SHOPPING_ADMIN
aliases: [luma.com, www.luma.com]
ready: { seconds: 120 }
signIn:
  path: /
  fields:
    - { css: "[placeholder='user name']", text: admin }
    - { css: "[placeholder='password']", text: admin1234 }
  button: Sign in
  proof: { path: /admin/dashboard/, has: Dashboard }
url:
  disposable: true
---
kind: site
id: webarena-map
description: WebArena's OpenStreetMap
variable: MAP
aliases: [openstreetmap.org, www.openstreetmap.org]
readOnly: true
url:
  disposable: true
