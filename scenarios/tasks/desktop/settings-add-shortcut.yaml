# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: settings-add-shortcut
domain: desktop
goal: >-
  Add a keyboard shortcut so that Ctrl+Alt+E runs the command mousepad. Keep the shortcuts that are there.
setup:
  - action: run
    command: |
      add() { xfconf-query -c xfce4-keyboard-shortcuts -n -p "/commands/custom/$1" -t $2 -s $3; }
      add override bool true
      add '<Primary><Alt>f' string thunar
      add '<Primary><Alt>g' string gnumeric
      add '<Primary><Alt>t' string xfce4-terminal
  - action: run
    command: find * -exec touch -d "2024-12-16 10:20" {} +
  - action: launch
    command: [xfce4-keyboard-settings]
permissions: [edit:shortcuts]
route:
  - action: click
    target: { role: tab, name: Application Shortcuts }
  - action: click
    target: { role: button, name: Add }
  - action: type
    target: { role: textbox, name: "Command:" }
    text: mousepad
  - action: click
    target: { role: button, name: OK }
  - action: key
    keys: Control+Alt+e
check:
  - command: xfconf-query -c xfce4-keyboard-shortcuts -p /commands/custom -lv | grep -v /override | sed 's|/usr/bin/||' | tr -s ' ' | sort
    equals: |
      /commands/custom/<Primary><Alt>e mousepad
      /commands/custom/<Primary><Alt>f thunar
      /commands/custom/<Primary><Alt>g gnumeric
      /commands/custom/<Primary><Alt>t xfce4-terminal
