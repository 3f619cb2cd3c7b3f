# yaml-language-server: $schema=../../schemas/trompe.schema.json
# Written from upstream's instructions, and never run against its image. See docs/visualwebarena.md.
kind: site
id: vwa-wikipedia
description: The offline Wikipedia of VisualWebArena and WebArena, served by Kiwix
variable: WIKIPEDIA
aliases: [wikipedia.org, www.wikipedia.org, en.wikipedia.org]
readOnly: true
ready: { path: "/wikipedia_en_all_maxi_2022-05/A/User:The_other_Kiwix_guy/Landing", seconds: 120 }
docker:
  image: ghcr.io/kiwix/kiwix-serve:3.3.0
  get: >-
    Download wikipedia_en_all_maxi_2022-05.zim from https://archive.org/download/webarena-env-wiki-image
    and set WIKIPEDIA_ZIM to its whole path.
  command: [wikipedia_en_all_maxi_2022-05.zim]
  mounts:
    - source: ${WIKIPEDIA_ZIM:-}
      target: /data/wikipedia_en_all_maxi_2022-05.zim
url:
  disposable: true
  # WebArena's instructions put it in the variable, and VisualWebArena's in the tasks.
  landing: /wikipedia_en_all_maxi_2022-05/A/User:The_other_Kiwix_guy/Landing
trial:
  start: /wikipedia_en_all_maxi_2022-05/A/User:The_other_Kiwix_guy/Landing
  route:
    - { action: navigate, url: /wikipedia_en_all_maxi_2022-05/A/Wagyu }
  evaluator:
    eval_types: [program_html]
    program_html:
      - { url: last, locator: document.title, required_contents: { must_include: [Wagyu] } }
