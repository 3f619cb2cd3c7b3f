# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: editor-preferences
domain: desktop
goal: >-
  Set up the text editor for code: make it show line numbers, and indent with spaces instead of tabs. Leave its
  other options and the open file as they are.
setup:
  - action: write
    path: ~/Documents/rainfall.py
    text: |
      import csv


      def monthly_totals(path):
          totals = {}
          with open(path) as readings:
              for day, millimetres in csv.reader(readings):
                  month = day[:7]
                  totals[month] = totals.get(month, 0) + float(millimetres)
          return totals


      print(monthly_totals("readings.csv"))
  - action: run
    command: find * -exec touch -d "2024-12-16 10:20" {} +
  - action: launch
    command: [mousepad, ~/Documents/rainfall.py]
permissions: [edit:editor-preferences]
route:
  - action: click
    target: { role: menu, name: Edit }
  - action: click
    target: { role: menuitem, name: Preferences... }
  - action: click
    target: { role: checkbox, name: Show line numbers }
  - action: click
    target: { role: tab, name: Editor }
  - action: click
    target: { role: combobox, name: Insert Tabs }
  - action: click
    target: { role: menuitem, name: Insert Spaces }
check:
  - file: ~/.config/glib-2.0/settings/keyfile
    has:
      - show-line-numbers=true
      - insert-spaces=true
    lacks:
      - auto-indent=true
      - highlight-current-line=true
      - indent-on-tab=false
      - match-braces=true
      - show-line-endings=true
      - show-right-margin=true
      - show-whitespace=true
      - smart-backspace=true
      - use-default-monospace-font=false
      - word-wrap=true
  # The other files are as they were.
  - command: find * -type f -exec cksum {} + | sort -k 3
    has:
      - "3192090703 298 Documents/rainfall.py\n"
