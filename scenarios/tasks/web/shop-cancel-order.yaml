# yaml-language-server: $schema=../../../schemas/trompe.schema.json
kind: task
id: shop-cancel-order
domain: web
site: shop
goal: >-
  Cancel my order for the mantel clock, and give "Found a better price" as the reason.
permissions: [edit:orders]
route:
  - action: click
    target: { role: button, name: Account menu }
  - action: click
    target: { role: menuitem, name: Orders }
  - action: click
    target: { role: link, name: Order 4802 }
  - action: click
    target: { role: link, name: Cancel order }
  - action: click
    target: { role: combobox, name: Reason }
  - action: click
    target: { role: option, name: Found a better price }
  - action: click
    target: { role: button, name: Cancel this order }
check:
  - path: orders
    has: { id: "4802", status: Cancelled, cancelReason: Found a better price }
    length: 4
  - path: orders
    has: { id: "4858", status: Processing }
