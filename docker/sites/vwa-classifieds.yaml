# yaml-language-server: $schema=../../schemas/trompe.schema.json
# Written from upstream's instructions, and never run against its image. See docs/visualwebarena.md.
kind: site
id: vwa-classifieds
description: The Osclass marketplace of VisualWebArena
variable: CLASSIFIEDS
aliases: [classifieds.com, www.classifieds.com]
ready: { path: "/index.php?page=login", has: Log in, seconds: 120 }
settleSeconds: 20
signIn:
  path: /index.php?page=login
  fields:
    - { css: "#email", text: blake.sullivan@gmail.com }
    - { css: "#password", text: Password.123 }
  button: Log in
  proof: { path: "/index.php?page=user&action=items", has: My listings }
docker:
  image: jykoh/classifieds:latest
  get: "It is about 77 GB. Run: docker pull jykoh/classifieds:latest"
  port: 9980
  copies: 3
  env:
    CLASSIFIEDS: __CLASSIFIEDS__/
    RESET_TOKEN: ${CLASSIFIEDS_RESET_TOKEN:-4b61655535e7ed388f0d40a93600254c}
  services:
    db:
      image: docker.io/library/mysql:8.1
      get: >-
        Unzip classifieds_docker_compose.zip from https://archive.org/download/classifieds_docker_compose
        and set CLASSIFIEDS_DUMP to the whole path of its mysql/osclass_craigslist.sql.
      env: { MYSQL_ROOT_PASSWORD: password, MYSQL_DATABASE: osclass }
      # The dump alone: the reset script beside it would run first, and fail on an empty database.
      mounts:
        - source: ${CLASSIFIEDS_DUMP:-}
          target: /docker-entrypoint-initdb.d/osclass_craigslist.sql
      # Over TCP, which MySQL opens only once the dump is loaded.
      ready:
        run:
          [
            mysql,
            --host=127.0.0.1,
            --user=root,
            --password=password,
            osclass,
            --execute=SELECT 1 FROM oc_t_item LIMIT 1,
          ]
        seconds: 900
url:
  disposable: true
  reset:
    - request:
        path: /index.php?page=reset
        form:
          token: ${CLASSIFIEDS_RESET_TOKEN:-4b61655535e7ed388f0d40a93600254c}
      seconds: 300
# One of the account's own listings, which the reset puts back.
trial:
  start: /index.php?page=item&action=item_edit&id=84144
  form:
    "input[name^=title]": Trompe trial __MARK__
  evaluator:
    eval_types: [program_html]
    program_html:
      - url: __CLASSIFIEDS__/index.php?page=item&id=84144
        locator: ""
        required_contents: { must_include: [Trompe trial __MARK__] }
