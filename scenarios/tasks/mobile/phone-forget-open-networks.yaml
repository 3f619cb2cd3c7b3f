# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: phone-forget-open-networks
domain: mobile
goal: >-
  Forget every saved Wi-Fi network that has no password, and keep the others.
start: /settings
permissions: [edit:saved-networks]
route:
  - action: click
    target: { role: button, name: Network & internet }
  - action: click
    target: { role: button, name: Wi-Fi }
  - action: click
    target: { role: button, name: Airport Free WiFi }
  - action: click
    target: { role: button, name: Forget }
  - action: click
    target: { role: button, name: Hotel Marisol }
  - action: click
    target: { role: button, name: Forget }
check:
  - path: networks
    lacks: { password: null, saved: true }
  - path: changed
    equals: [networks.airport-free-wifi.saved, networks.hotel-marisol.saved]
