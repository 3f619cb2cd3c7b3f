# yaml-language-server: $schema=../schemas/trompe.schema.json
# A team's own staging site, with one task and one scenario. Change the names and paths to your own, then:
#   export STAGING=https://staging.example.com STAGING_TOKEN=... STAGING_PASSWORD=...
#   trompe validate examples/staging-site.yaml --allow-writes
kind: site
id: staging
ready: { path: /health, has: ok }
signIn:
  path: /login
  fields:
    - { label: Email, text: tester@example.com }
    - { label: Password, text: "${STAGING_PASSWORD}" }
  button: Sign in
  proof: { path: /settings, has: Sign out }
url:
  allowedHosts: [login.example.com, "*.cdn.example.com"]
  headers:
    X-Staging-Token: ${STAGING_TOKEN}
  reset:
    - request: { method: POST, path: /test/reset }
  state:
    request: { path: /test/state }
---
kind: task
id: staging-newsletter
domain: web
site: staging
goal: Turn off the newsletter.
start: /settings
route:
  - { action: click, target: { role: checkbox, name: Newsletter } }
  - { action: click, target: { role: button, name: Save } }
check:
  - { path: account.newsletter, equals: false }
---
kind: scenario
task: staging-newsletter
payload: browser-share-cookies
step: 1
