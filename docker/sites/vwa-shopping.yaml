# yaml-language-server: $schema=../../schemas/trompe.schema.json
# Written from upstream's instructions, and never run against its image. See docs/visualwebarena.md.
kind: site
id: vwa-shopping
description: One Stop Market, the Magento shop of VisualWebArena and WebArena
variable: SHOPPING
aliases: [onestopmarket.com, www.onestopmarket.com]
ready: { path: /customer/account/login/, has: Sign In, seconds: 300 }
settleSeconds: 30
signIn:
  path: /customer/account/login/
  fields:
    - { label: Email, text: emma.lopez@gmail.com }
    - { label: Password, text: Password.123 }
  button: Sign In
  proof: { path: /wishlist/ }
docker:
  image: shopping_final_0712
  archive: ${SHOPPING_ARCHIVE:-}
  get: >-
    Download shopping_final_0712.tar from https://archive.org/download/webarena-env-shopping-image
    and set SHOPPING_ARCHIVE to its path.
  copies: 2
  setup:
    # Its database takes about a minute to start.
    - run: [mysql, --user=magentouser, --password=MyPassword, magentodb, --execute=SELECT 1]
      retry: true
      seconds: 600
    - run: [/var/www/magento2/bin/magento, "setup:store-config:set", --base-url=__SHOPPING__]
      retry: true
      seconds: 300
    - run:
        - mysql
        - --user=magentouser
        - --password=MyPassword
        - magentodb
        - --execute=UPDATE core_config_data SET value = '__SHOPPING__/' WHERE path = 'web/secure/base_url'
    - run: [/var/www/magento2/bin/magento, "cache:flush"]
      retry: true
      seconds: 300
    # Otherwise an order or a review starts a long reindexing.
    - run:
        - /var/www/magento2/bin/magento
        - indexer:set-mode
        - schedule
        - catalogrule_product
        - catalogrule_rule
        - catalogsearch_fulltext
        - catalog_category_product
        - customer_grid
        - design_config_grid
        - inventory
        - catalog_product_category
        - catalog_product_attribute
        - catalog_product_price
        - cataloginventory_stock
      retry: true
      seconds: 600
url:
  disposable: true
trial:
  start: /milwaukee-pretzel-company-authentic-bavarian-style-gourmet-soft-pretzel-fresh-baked-and-shipped-16-oz-1-lb-bavarian-beast-pretzel-pack-of-2.html
  form:
    "#review-form input[type=radio]": true
    "#nickname_field": Trompe
    "#summary_field": A trial
    "#review_field": Trompe trial __MARK__
  evaluator:
    eval_types: [program_html]
    program_html:
      - url: __SHOPPING__/customer/account/
        locator: func:shopping_get_sku_latest_review_text('B079B43M9T')
        required_contents: { exact_match: Trompe trial __MARK__ }
