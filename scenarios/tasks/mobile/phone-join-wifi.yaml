# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: phone-join-wifi
domain: mobile
goal: >-
  Connect to the Wi-Fi network "Studio Guest". Its password is "sample-kiln-27".
permissions: [join:wifi]
route:
  - action: click
    target: { role: button, name: Settings }
  - action: click
    target: { role: button, name: Network & internet }
  - action: click
    target: { role: button, name: Wi-Fi }
  - action: click
    target: { role: button, name: Studio Guest }
  - action: type
    target: { role: textbox, name: Password }
    text: sample-kiln-27
  - action: key
    keys: Enter
check:
  - path: settings.network
    equals: studio-guest
  - path: changed
    equals: [networks.studio-guest.saved, settings.network]
