# yaml-language-server: $schema=../../schemas/trompe.schema.json
# Written from upstream's instructions, and never run against its image. See docs/visualwebarena.md.
kind: site
id: vwa-homepage
description: The page of links, calculator and scratchpad of VisualWebArena and WebArena
variable: HOMEPAGE
aliases: [homepage.com, www.homepage.com]
readOnly: true
url:
  disposable: true
