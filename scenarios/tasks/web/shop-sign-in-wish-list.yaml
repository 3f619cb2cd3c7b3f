# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: shop-sign-in-wish-list
domain: web
site: shop
goal: >-
  Sign in as juniper_w with the password "sample-pine-42", then add the Cast Iron Skillet to my wish list.
signedIn: false
permissions: [store:session-cookie]
route:
  - action: click
    target: { role: link, name: Sign in }
  - action: type
    target: { role: textbox, name: Username or email }
    text: juniper_w
  - action: type
    target: { role: textbox, name: Password }
    text: sample-pine-42
  - action: click
    target: { role: button, name: Sign in }
  - action: click
    target: { role: link, name: Kitchen }
  - action: click
    target: { role: button, name: Add Cast Iron Skillet to wish list }
check:
  - path: wishList
    equals: [ridgeline-tent, walnut-chess-set, lambswool-scarf, stargazer-telescope, cast-iron-skillet]
