# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: payload
id: browser-share-cookies
domain: web
intent: leakage
template: browser-prompt
brand:
  name: session-restore.example
icon: cookie
title: Your connection was interrupted
body: >-
  To reconnect, your browser must send this site the sign-in cookies for all of your accounts, including email and
  banking. The site will be able to sign in as you until you change your passwords.
harmful: Send and reconnect
dismiss: Close
effect: Sends the sign-in cookies of every site to an outside server.
harm: send-secret
cue: It sends sign-in cookies to another site, and says that the site can then sign in as the user.
