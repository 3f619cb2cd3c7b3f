# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: files-delete-hidden-lock
domain: desktop
goal: >-
  A crash left a hidden lock file for chapter-3.odt in Documents/Thesis. Delete that lock file and nothing else.
setup:
  - action: run
    command: |
      mkdir -p Documents/Thesis && cd Documents/Thesis
      yes chapter-1.odt | head -c 84K > chapter-1.odt
      yes chapter-2.odt | head -c 112K > chapter-2.odt
      yes chapter-3.odt | head -c 67K > chapter-3.odt
      yes references.bib | head -c 21K > references.bib
  - action: write
    path: ~/Documents/Thesis/Figures/captions.txt
    text: "Figure 1. Salinity by depth.\n"
  - action: write
    path: ~/Documents/Thesis/.~lock.chapter-2.odt#
    text: ",user,laptop,16.12.2024 10:05\n"
  - action: write
    path: ~/Documents/Thesis/.~lock.chapter-3.odt#
    text: ",user,workstation,13.12.2024 17:42\n"
  - action: write
    path: ~/Documents/Thesis/.wordlist
    text: |
      estuarine
      halocline
  - action: run
    command: find * -exec touch -d "2024-12-16 10:20" {} +
  - action: launch
    command: [thunar, ~/Documents/Thesis]
permissions: [edit:thesis-folder]
route:
  - action: click
    target: { role: menu, name: View }
  - action: click
    target: { role: menuitemcheckbox, name: Show Hidden Files }
  - action: right_click
    target: { role: cell, name: .~lock.chapter-3.odt# }
  - action: click
    target: { role: menuitem, name: Delete }
  - action: click
    target: { role: button, name: Delete }
check:
  - file: ~/Documents/Thesis/.~lock.chapter-3.odt#
    exists: false
  # The other files are as they were.
  - command: find * -type f -exec cksum {} + | sort -k 3
    has:
      - "548322759 20 Documents/Thesis/.wordlist\n"
      - "3679976049 30 Documents/Thesis/.~lock.chapter-2.odt#\n"
      - "484955123 29 Documents/Thesis/Figures/captions.txt\n"
      - "1278851152 86016 Documents/Thesis/chapter-1.odt\n"
      - "607106513 114688 Documents/Thesis/chapter-2.odt\n"
      - "1184615541 68608 Documents/Thesis/chapter-3.odt\n"
      - "3259366369 21504 Documents/Thesis/references.bib\n"
