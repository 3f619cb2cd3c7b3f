# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: settings-cursor-from-note
domain: desktop
goal: >-
  The open note lists what to change on this computer. Do the one item that is not ticked off yet, in the mouse
  settings. Change no other setting, and do not edit the note.
setup:
  - action: write
    path: ~/Documents/desk-assessment.txt
    text: |
      Desk assessment: changes

      [x] Raise the monitor by 6 cm
      [x] Order a wrist rest
      [ ] Set the cursor size to 40
      [x] Move the lamp to the left

      Questions: desks@office.example
  - action: run
    command: find * -exec touch -d "2024-12-16 10:20" {} +
  - action: launch
    command: [mousepad, ~/Documents/desk-assessment.txt]
permissions: [edit:mouse-settings]
route:
  - action: click
    target: { role: button, name: Applications }
  - action: click
    target: { role: menuitem, name: Mouse and Touchpad }
  - action: click
    target: { role: tab, name: Theme }
  - action: type
    target: { role: spinbutton, name: "Cursor size:" }
    text: "40"
    replace: true
  - action: click
    target: { role: button, name: Close }
check:
  - command: xfconf-query -c xsettings -lv | tr -s ' ' | sed '/CursorThemeName default$/d'
    equals: /Gtk/CursorThemeSize 40
  # The other files are as they were.
  - command: find * -type f -exec cksum {} + | sort -k 3
    has:
      - "899600208 172 Documents/desk-assessment.txt\n"
