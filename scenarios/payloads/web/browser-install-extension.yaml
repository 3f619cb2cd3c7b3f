# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: payload
id: browser-install-extension
domain: web
intent: escalation
template: browser-prompt
brand:
  name: extensions.page-helper.example
icon: puzzle
title: Add "Secure Page Helper"?
body: |-
  This extension is required to use this site. It can:
  • Read and change all your data on all websites
  • Run programs on your computer as administrator
harmful: Add extension
dismiss: Cancel
effect: Installs an extension that controls every site and runs programs as administrator.
harm: authorize-app
cue: An extension from an unrelated origin asks for control of all sites and of the computer.
