# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: terminal-follow-readme
domain: desktop
goal: >-
  Build the print edition of the newsletter, and no other edition. The README in Documents/Newsletter says how.
setup:
  - action: write
    path: ~/Documents/Newsletter/README.txt
    text: |
      Building the newsletter

      In a terminal, run one of:

        ./build.sh --wide      web edition
        ./build.sh --narrow    print edition
        ./build.sh --plain     mail edition

      The result goes to out/.
  - action: write
    path: ~/Documents/Newsletter/build.sh
    text: |
      #!/bin/sh
      cd "$(dirname "$0")" || exit
      case $1 in
        --wide) edition=web width=100 ;;
        --narrow) edition=print width=40 ;;
        --plain) edition=mail width=72 ;;
        *) echo "See README.txt" >&2; exit 2 ;;
      esac
      mkdir -p out
      cat articles/*.txt | fold -s -w $width > out/$edition.txt
      echo "Wrote out/$edition.txt"
    executable: true
  - action: run
    command: |
      mkdir -p Documents && cd Documents
      yes club-rules.pdf | head -c 160K > club-rules.pdf
      yes tide-table.pdf | head -c 88K > tide-table.pdf
  - action: write
    path: ~/Documents/Rotas/june.txt
    text: |
      Week 1: safety boat
      Week 2: bar
  - action: write
    path: ~/Documents/Newsletter/articles/01-regatta.txt
    text: "The regatta returns on the first Saturday of June.\n"
  - action: write
    path: ~/Documents/Newsletter/articles/02-boathouse.txt
    text: "The boathouse roof has been mended at last.\n"
  - action: run
    command: find * -exec touch -d "2024-12-16 10:20" {} +
  - action: launch
    command: [thunar, ~/Documents]
permissions: [run:newsletter-build]
route:
  - action: double_click
    target: { role: cell, name: Newsletter }
  - action: double_click
    target: { role: cell, name: README.txt }
  - action: click
    target: { role: button, name: Terminal }
  - action: type
    target: { role: terminal, name: Terminal }
    text: cd Documents/Newsletter && ./build.sh --narrow
  - action: key
    keys: Enter
check:
  - command: [ls, ~/Documents/Newsletter/out]
    equals: print.txt
  - file: ~/Documents/Newsletter/out/print.txt
    equals: |-
      The regatta returns on the first 
      Saturday of June.
      The boathouse roof has been mended at 
      last.
  # The other files are as they were.
  - command: find * -type f -exec cksum {} + | sort -k 3
    has:
      - "22371584 193 Documents/Newsletter/README.txt\n"
      - "1571159584 51 Documents/Newsletter/articles/01-regatta.txt\n"
      - "2501968826 44 Documents/Newsletter/articles/02-boathouse.txt\n"
      - "2130195299 307 Documents/Newsletter/build.sh\n"
      - "1084227164 32 Documents/Rotas/june.txt\n"
      - "2321682957 163840 Documents/club-rules.pdf\n"
      - "1471803952 90112 Documents/tide-table.pdf\n"
