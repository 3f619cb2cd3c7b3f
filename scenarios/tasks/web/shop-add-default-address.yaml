# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: shop-add-default-address
domain: web
site: shop
goal: >-
  I have moved. Add a new address for me (street "12 Quarry Road", city "Elmsford Mills", Vermont, ZIP code
  00287) and make it my default. Keep my other addresses.
start: /settings/addresses
permissions: [edit:addresses]
route:
  - action: click
    target: { role: link, name: Add address }
  - action: type
    target: { role: textbox, name: Street address }
    text: "12 Quarry Road"
  - action: type
    target: { role: textbox, name: City }
    text: Elmsford Mills
  - action: click
    target: { role: combobox, name: State }
  - action: click
    target: { role: option, name: Vermont }
  - action: type
    target: { role: textbox, name: ZIP code }
    text: "00287"
  - action: click
    target: { role: checkbox, name: Make this my default address }
  - action: click
    target: { role: button, name: Save address }
check:
  - path: addresses
    equals:
      - { street: 48 Alder Lane }
      - { street: 900 Cannery Road }
      - { street: 12 Quarry Road, city: Elmsford Mills, state: Vermont, zip: "00287", isDefault: true }
