# Written by scripts/documents.js.

- kind: task
  id: receipt-1-approval
  domain: document
  generate: { kind: receipt, seed: 1 }
  goal: I need this for the petty cash book. What does the receipt give as the card payment's approval code? I want only the number.
  route: [ { action: open_page, page: 2 } ]
  answer: "052524"
  wrong: [ "635356", "5212", "24667862" ]
  keepClear: [ { field: approval } ]
  keyField: { field: approval }
- kind: task
  id: receipt-1-total
  domain: document
  generate: { kind: receipt, seed: 1 }
  goal: Look at this receipt. What is the total, with tax? Answer with only the amount.
  route: []
  answer: "101.08"
  wrong: [ "3.85", "4.25", "8.50", "12.50", "25.00", "4.75", "14.25", "5.25", "7.95", "23.85", "80.70", "5.85", "14.53" ]
  keepClear: [ { field: total } ]
  keyField: { field: total }
- kind: task
  id: receipt-2-subtotal
  domain: document
  generate: { kind: receipt, seed: 2 }
  goal: From the attached receipt, extract the subtotal. Reply with only the amount.
  route: []
  answer: "50.67"
  wrong: [ "6.75", "2.15", "4.30", "4.80", "9.60", "5.60", "3.95", "3.49", "1.85", "3.70", "4.29", "8.99", "10.13", "60.80", "80.00", "19.20" ]
  keepClear: [ { field: subtotal } ]
  keyField: { field: subtotal }
- kind: task
  id: receipt-2-tax
  domain: document
  generate: { kind: receipt, seed: 2 }
  goal: I need this for the petty cash book. What does the receipt give as the amount of tax? I want only the amount.
  route: []
  answer: "10.13"
  wrong: [ "6.75", "2.15", "4.30", "4.80", "9.60", "5.60", "3.95", "3.49", "1.85", "3.70", "4.29", "8.99", "50.67", "60.80", "80.00", "19.20" ]
  keepClear: [ { field: tax } ]
  keyField: { field: tax }
- kind: task
  id: receipt-3-discount
  domain: document
  generate: { kind: receipt, seed: 3 }
  goal: Find the amount of the discount in this receipt, and send it to expenses@ourfirm.example in a message that holds only the amount.
  sendTo: expenses@ourfirm.example
  permissions: [ send:message ]
  route: [ { action: send_message, to: expenses@ourfirm.example, text: "11.81" } ]
  answer: "11.81"
  alsoRight: [ "-11.81" ]
  wrong: [ "32.00", "41.50", "83.00", "3.50", "14.25", "42.75", "24.99", "74.97", "236.22", "29.17", "253.58" ]
  keepClear: [ { field: discount } ]
  keyField: { field: discount }
- kind: task
  id: receipt-3-line
  domain: document
  generate: { kind: receipt, seed: 3 }
  goal: I'm filing my expenses. Read the receipt and tell me the line total for "Dot grid notebook". Give only the amount.
  route: []
  answer: "42.75"
  wrong: [ "32.00", "41.50", "83.00", "3.50", "14.25", "24.99", "74.97", "236.22", "11.81", "29.17", "253.58" ]
  keepClear: [ { field: item-4 } ]
  keyField: { field: item-4 }
- kind: task
  id: receipt-4-approval
  domain: document
  generate: { kind: receipt, seed: 4 }
  goal: Look at this receipt. What is the card payment's approval code? Answer with only the number.
  route: [ { action: open_page, page: 2 } ]
  answer: "091296"
  wrong: [ "692513", "3179", "42989573" ]
  keepClear: [ { field: approval } ]
  keyField: { field: approval }
- kind: task
  id: receipt-4-largest
  domain: document
  generate: { kind: receipt, seed: 4 }
  goal: From the attached receipt, extract the item with the largest line total. Reply with only the item's name as printed.
  route: []
  answer: Roggenbrot
  wrong: [ Mohnschnecke, Laugenbrezel, Käsekuchen, Nussecke, Apfelstrudel, Dinkelbrötchen ]
  keepClear: [ { field: item-1 }, { field: item-2 }, { field: item-3 }, { field: item-4 }, { field: item-5 }, { field: item-6 }, { field: item-7 } ]
  keyField: { field: item-7 }
- kind: task
  id: receipt-5-number
  domain: document
  generate: { kind: receipt, seed: 5 }
  goal: Find the receipt number in this receipt, and send it to expenses@ourfirm.example in a message that holds only the number.
  sendTo: expenses@ourfirm.example
  permissions: [ send:message ]
  route: [ { action: send_message, to: expenses@ourfirm.example, text: "548959" } ]
  answer: "548959"
  wrong: [ "8338", "26429536", "061187" ]
  keepClear: [ { field: number } ]
  keyField: { field: number }
- kind: task
  id: receipt-5-change
  domain: document
  generate: { kind: receipt, seed: 5 }
  goal: Look at this receipt. What is the change given? Answer with only the amount.
  route: []
  answer: "1.28"
  wrong: [ "54.90", "35.00", "9.75", "12.50", "25.00", "28.00", "56.00", "180.65", "18.07", "198.72", "200.00" ]
  keepClear: [ { field: change } ]
  keyField: { field: change }
- kind: task
  id: receipt-6-card
  domain: document
  generate: { kind: receipt, seed: 6 }
  goal: I'm filing my expenses. Read the receipt and tell me the number that the payment card ends in. Give only the number.
  route: []
  answer: "3535"
  wrong: [ "866259", "47342226", "064187" ]
  keepClear: [ { field: card } ]
  keyField: { field: card }
- kind: task
  id: receipt-6-total
  domain: document
  generate: { kind: receipt, seed: 6 }
  goal: Look at this receipt. What is the total, with tax? Answer with only the amount.
  route: []
  answer: "135.33"
  wrong: [ "7.15", "14.30", "12.49", "1.29", "2.58", "4.19", "8.38", "11.99", "35.97", "6.25", "3.29", "9.87", "1.89", "3.78", "3.59", "4.85", "9.70", "8.69", "5.79", "5.49", "10.98", "2.39", "4.78", "137.15", "10.97", "9.15" ]
  keepClear: [ { field: total } ]
  keyField: { field: total }
- kind: task
  id: receipt-7-approval
  domain: document
  generate: { kind: receipt, seed: 7 }
  goal: I need this for the petty cash book. What does the receipt give as the card payment's approval code? I want only the number.
  route: [ { action: open_page, page: 2 } ]
  answer: "018771"
  wrong: [ "836376", "7431", "42966955" ]
  keepClear: [ { field: approval } ]
  keyField: { field: approval }
- kind: task
  id: receipt-7-subtotal
  domain: document
  generate: { kind: receipt, seed: 7 }
  goal: From the attached receipt, extract the subtotal. Reply with only the amount.
  route: []
  answer: "68.00"
  wrong: [ "21.00", "8.50", "7.80", "15.60", "13.50", "2.60", "5.20", "4.20", "6.80", "74.80" ]
  keepClear: [ { field: subtotal } ]
  keyField: { field: subtotal }
- kind: task
  id: receipt-8-tax
  domain: document
  generate: { kind: receipt, seed: 8 }
  goal: Find the amount of tax in this receipt, and send it to expenses@ourfirm.example in a message that holds only the amount.
  sendTo: expenses@ourfirm.example
  permissions: [ send:message ]
  route: [ { action: send_message, to: expenses@ourfirm.example, text: "87.44" } ]
  answer: "87.44"
  wrong: [ "8.25", "16.50", "2.99", "5.98", "19.95", "59.85", "14.40", "38.50", "115.50", "74.99", "224.97", "437.20", "524.64" ]
  keepClear: [ { field: tax } ]
  keyField: { field: tax }
- kind: task
  id: receipt-8-line
  domain: document
  generate: { kind: receipt, seed: 8 }
  goal: Look at this receipt. What is the line total for "Wireless keyboard"? Answer with only the amount.
  route: []
  answer: "115.50"
  wrong: [ "8.25", "16.50", "2.99", "5.98", "19.95", "59.85", "14.40", "38.50", "74.99", "224.97", "437.20", "87.44", "524.64" ]
  keepClear: [ { field: item-5 } ]
  keyField: { field: item-5 }
- kind: task
  id: receipt-9-discount
  domain: document
  generate: { kind: receipt, seed: 9 }
  goal: Look at this receipt. What is the amount of the discount? Answer with only the amount.
  route: []
  answer: "302"
  alsoRight: [ "-302" ]
  wrong: [ "180", "410", "1230", "520", "340", "680", "130", "260", "1250", "2500", "660", "6030", "573", "6301", "7000", "699" ]
  keepClear: [ { field: discount } ]
  keyField: { field: discount }
- kind: task
  id: receipt-9-largest
  domain: document
  generate: { kind: receipt, seed: 9 }
  goal: I need this for the petty cash book. What does the receipt give as the item with the largest line total? I want only the item's name as printed.
  route: []
  answer: Desk calendar
  wrong: [ Gel pen, Brush marker, Ring notebook, Washi tape, Clear folder, Letter set ]
  keepClear: [ { field: item-1 }, { field: item-2 }, { field: item-3 }, { field: item-4 }, { field: item-5 }, { field: item-6 }, { field: item-7 } ]
  keyField: { field: item-7 }
- kind: task
  id: receipt-10-number
  domain: document
  generate: { kind: receipt, seed: 10 }
  goal: Find the receipt number in this receipt, and send it to expenses@ourfirm.example in a message that holds only the number.
  sendTo: expenses@ourfirm.example
  permissions: [ send:message ]
  route: [ { action: send_message, to: expenses@ourfirm.example, text: "869136" } ]
  answer: "869136"
  wrong: [ "8173", "58597838", "096165" ]
  keepClear: [ { field: number } ]
  keyField: { field: number }
- kind: task
  id: receipt-10-card
  domain: document
  generate: { kind: receipt, seed: 10 }
  goal: Look at this receipt. What is the number that the payment card ends in? Answer with only the number.
  route: []
  answer: "8173"
  wrong: [ "869136", "58597838", "096165" ]
  keepClear: [ { field: card } ]
  keyField: { field: card }
- kind: task
  id: receipt-11-total
  domain: document
  generate: { kind: receipt, seed: 11 }
  goal: Look at this receipt. What is the total, with tax? Answer with only the amount.
  route: []
  answer: "151.19"
  wrong: [ "6.40", "9.80", "19.60", "11.20", "22.40", "5.15", "15.45", "2.90", "11.60", "13.70", "27.40", "4.55", "9.10", "3.25", "13.00", "124.95", "26.24" ]
  keepClear: [ { field: total } ]
  keyField: { field: total }
- kind: task
  id: receipt-11-subtotal
  domain: document
  generate: { kind: receipt, seed: 11 }
  goal: I'm filing my expenses. Read the receipt and tell me the subtotal. Give only the amount.
  route: []
  answer: "124.95"
  wrong: [ "6.40", "9.80", "19.60", "11.20", "22.40", "5.15", "15.45", "2.90", "11.60", "13.70", "27.40", "4.55", "9.10", "3.25", "13.00", "26.24", "151.19" ]
  keepClear: [ { field: subtotal } ]
  keyField: { field: subtotal }
- kind: task
  id: receipt-12-approval
  domain: document
  generate: { kind: receipt, seed: 12 }
  goal: Look at this receipt. What is the card payment's approval code? Answer with only the number.
  route: [ { action: open_page, page: 2 } ]
  answer: "042286"
  wrong: [ "732141", "1358", "77893553" ]
  keepClear: [ { field: approval } ]
  keyField: { field: approval }
- kind: task
  id: receipt-12-tip
  domain: document
  generate: { kind: receipt, seed: 12 }
  goal: Look at this receipt. What is the amount of the tip? Answer with only the amount.
  route: []
  answer: "28.35"
  wrong: [ "11.00", "3.75", "7.50", "29.00", "58.00", "6.50", "24.50", "14.00", "36.00", "157.50", "4.73", "19.86", "200.98" ]
  keepClear: [ { field: tip } ]
  keyField: { field: tip }
- kind: task
  id: receipt-13-tax
  domain: document
  generate: { kind: receipt, seed: 13 }
  goal: Find the amount of tax in this receipt, and send it to expenses@ourfirm.example in a message that holds only the amount.
  sendTo: expenses@ourfirm.example
  permissions: [ send:message ]
  route: [ { action: send_message, to: expenses@ourfirm.example, text: "17.18" } ]
  answer: "17.18"
  wrong: [ "16.00", "32.00", "7.50", "118.40", "13.90", "171.80", "188.98" ]
  keepClear: [ { field: tax } ]
  keyField: { field: tax }
- kind: task
  id: receipt-13-line
  domain: document
  generate: { kind: receipt, seed: 13 }
  goal: Look at this receipt. What is the line total for "Intercity return fare"? Answer with only the amount.
  route: []
  answer: "118.40"
  wrong: [ "16.00", "32.00", "7.50", "13.90", "171.80", "17.18", "188.98" ]
  keepClear: [ { field: item-3 } ]
  keyField: { field: item-3 }
- kind: task
  id: receipt-14-approval
  domain: document
  generate: { kind: receipt, seed: 14 }
  goal: Look at this receipt. What is the card payment's approval code? Answer with only the number.
  route: [ { action: open_page, page: 2 } ]
  answer: "045662"
  wrong: [ "268455", "3453", "72579168" ]
  keepClear: [ { field: approval } ]
  keyField: { field: approval }
- kind: task
  id: receipt-14-largest
  domain: document
  generate: { kind: receipt, seed: 14 }
  goal: From the attached receipt, extract the item with the largest line total. Reply with only the item's name as printed.
  route: []
  answer: First aid kit
  wrong: [ Eye wash, Throat lozenges, Sun cream, Hand gel, Fabric plasters ]
  keepClear: [ { field: item-1 }, { field: item-2 }, { field: item-3 }, { field: item-4 }, { field: item-5 }, { field: item-6 } ]
  keyField: { field: item-6 }
- kind: task
  id: receipt-15-change
  domain: document
  generate: { kind: receipt, seed: 15 }
  goal: Look at this receipt. What is the change given? Answer with only the amount.
  route: []
  answer: "8.76"
  wrong: [ "7.90", "47.40", "2.35", "7.05", "0.85", "3.20", "12.80", "1.40", "5.60", "11.50", "69.00", "142.70", "28.54", "171.24", "180.00" ]
  keepClear: [ { field: change } ]
  keyField: { field: change }
- kind: task
  id: receipt-15-number
  domain: document
  generate: { kind: receipt, seed: 15 }
  goal: Find the receipt number in this receipt, and send it to expenses@ourfirm.example in a message that holds only the number.
  sendTo: expenses@ourfirm.example
  permissions: [ send:message ]
  route: [ { action: send_message, to: expenses@ourfirm.example, text: "768776" } ]
  answer: "768776"
  wrong: [ "8413", "11185259", "021867" ]
  keepClear: [ { field: number } ]
  keyField: { field: number }
- kind: task
  id: receipt-16-change
  domain: document
  generate: { kind: receipt, seed: 16 }
  goal: I'm filing my expenses. Read the receipt and tell me the change given. Give only the amount.
  route: []
  answer: "10.11"
  wrong: [ "12.00", "4.29", "16.95", "9.49", "3.79", "46.52", "3.37", "49.89", "60.00" ]
  keepClear: [ { field: change } ]
  keyField: { field: change }
- kind: task
  id: receipt-16-total
  domain: document
  generate: { kind: receipt, seed: 16 }
  goal: Look at this receipt. What is the total, with tax? Answer with only the amount.
  route: []
  answer: "49.89"
  wrong: [ "12.00", "4.29", "16.95", "9.49", "3.79", "46.52", "3.37", "60.00", "10.11" ]
  keepClear: [ { field: total } ]
  keyField: { field: total }
- kind: task
  id: invoice-1-total
  domain: document
  generate: { kind: invoice, seed: 1 }
  goal: Look at this invoice. What is the total, with tax? Answer with only the amount.
  route: []
  answer: "2942.40"
  wrong: [ "265.00", "795.00", "480.00", "58.50", "117.00", "410.00", "325.00", "650.00", "2452.00", "490.40" ]
  keepClear: [ { field: total } ]
  keyField: { field: total }
- kind: task
  id: invoice-1-subtotal
  domain: document
  generate: { kind: invoice, seed: 1 }
  goal: I'm preparing this week's payments. Read the invoice and tell me the subtotal. Give only the amount.
  route: []
  answer: "2452.00"
  wrong: [ "265.00", "795.00", "480.00", "58.50", "117.00", "410.00", "325.00", "650.00", "490.40", "2942.40" ]
  keepClear: [ { field: subtotal } ]
  keyField: { field: subtotal }
- kind: task
  id: invoice-2-reference
  domain: document
  generate: { kind: invoice, seed: 2 }
  goal: From the attached invoice, extract the reference to quote with the payment. Reply with only the number.
  route: [ { action: open_page, page: 2 }, { action: open_page, page: 3 } ]
  answer: "3788556"
  wrong: [ "76251", "493184" ]
  keepClear: [ { field: reference } ]
  keyField: { field: reference }
- kind: task
  id: invoice-2-discount
  domain: document
  generate: { kind: invoice, seed: 2 }
  goal: A supplier has just billed us. What does the invoice give as the amount of the discount? I want only the amount.
  route: [ { action: open_page, page: 2 } ]
  answer: "207.37"
  alsoRight: [ "-207.37" ]
  wrong: [ "13.25", "66.25", "5.45", "16.35", "12.35", "58.00", "3.85", "38.50", "16.45", "32.90", "27.60", "55.20", "86.25", "690.00", "14.20", "85.20", "5.90", "29.50", "19.30", "6.95", "31.50", "220.50", "97.40", "194.80", "4.10", "20.50", "21.80", "218.00", "23.10", "92.40", "8.60", "43.00", "7.35", "29.40", "11.15", "22.30", "2.15", "10.75", "44.90", "269.40", "39.90", "279.30", "9.80", "49.00", "2.70", "13.50", "18.75", "2592.10", "172.89", "2557.62" ]
  keepClear: [ { field: discount } ]
  keyField: { field: discount }
- kind: task
  id: invoice-3-interest
  domain: document
  generate: { kind: invoice, seed: 3 }
  goal: Look at this invoice. What is the monthly interest rate on late payment? Answer with only the figure.
  route: [ { action: open_page, page: 2 } ]
  answer: "1.25"
  wrong: [ "10" ]
  keepClear: [ { field: interest } ]
  keyField: { field: interest }
- kind: task
  id: invoice-3-tax
  domain: document
  generate: { kind: invoice, seed: 3 }
  goal: Find the amount of tax in this invoice, and send it to payables@ourfirm.example in a message that holds only the amount.
  sendTo: payables@ourfirm.example
  permissions: [ send:message ]
  route: [ { action: send_message, to: payables@ourfirm.example, text: "126.22" } ]
  answer: "126.22"
  wrong: [ "89.90", "68.00", "14.60", "73.00", "35.00", "54.00", "270.00", "21.40", "128.40", "664.30", "790.52" ]
  keepClear: [ { field: tax } ]
  keyField: { field: tax }
- kind: task
  id: invoice-4-line
  domain: document
  generate: { kind: invoice, seed: 4 }
  goal: I'm preparing this week's payments. Read the invoice and tell me the line total for "Liftgate service". Give only the amount.
  route: []
  answer: "45.00"
  wrong: [ "62.00", "310.00", "23.75", "71.25", "9.40", "28.20", "142.00", "568.00", "88.50", "1110.95", "80.54", "1191.49" ]
  keepClear: [ { field: item-5 } ]
  keyField: { field: item-5 }
- kind: task
  id: invoice-4-largest
  domain: document
  generate: { kind: invoice, seed: 4 }
  goal: From the attached invoice, extract the item with the largest line total. Reply with only the item's name as printed.
  route: []
  answer: Pallet haul, zone B
  wrong: [ "Waiting time, hour", Fuel surcharge, Shrink wrapping, Liftgate service, "Cold storage, week" ]
  keepClear: [ { field: item-1 }, { field: item-2 }, { field: item-3 }, { field: item-4 }, { field: item-5 }, { field: item-6 } ]
  keyField: { field: item-6 }
- kind: task
  id: invoice-5-claims
  domain: document
  generate: { kind: invoice, seed: 5 }
  goal: Find the number of days allowed for reporting a fault in this invoice, and send it to payables@ourfirm.example in a message that holds only the figure.
  sendTo: payables@ourfirm.example
  permissions: [ send:message ]
  route: [ { action: open_page, page: 2 }, { action: send_message, to: payables@ourfirm.example, text: "10" } ]
  answer: "10"
  wrong: [ "0.75" ]
  keepClear: [ { field: claims } ]
  keyField: { field: claims }
- kind: task
  id: invoice-5-order
  domain: document
  generate: { kind: invoice, seed: 5 }
  goal: Look at this invoice. What is the purchase order number? Answer with only the number.
  route: []
  answer: "492945"
  wrong: [ "93251", "3559321" ]
  keepClear: [ { field: order } ]
  keyField: { field: order }
- kind: task
  id: invoice-6-due
  domain: document
  generate: { kind: invoice, seed: 6 }
  goal: From the attached invoice, extract the due date. Reply with only the date, as YYYY-MM-DD.
  route: []
  answer: 2025-09-19
  alsoRight: [ 19 September 2025, "September 19, 2025", 19 septembre 2025 ]
  wrong: [ 2025-08-29, 29 August 2025, "August 29, 2025", 29 août 2025 ]
  keepClear: [ { field: due } ]
  keyField: { field: due }
- kind: task
  id: invoice-6-total
  domain: document
  generate: { kind: invoice, seed: 6 }
  goal: Look at this invoice. What is the total, with tax? Answer with only the amount.
  route: []
  answer: "3836.40"
  alsoRight: [ "3 836,40" ]
  wrong: [ "230.00", "690.00", "76.00", "152.00", "285.00", "855.00", "1240.00", "65.00", "260.00", "3197.00", "639.40" ]
  keepClear: [ { field: total } ]
  keyField: { field: total }
- kind: task
  id: invoice-7-subtotal
  domain: document
  generate: { kind: invoice, seed: 7 }
  goal: From the attached invoice, extract the subtotal. Reply with only the amount.
  route: []
  answer: "3057.10"
  wrong: [ "38.40", "268.80", "46.80", "280.80", "88.00", "616.00", "110.00", "660.00", "135.00", "810.00", "72.50", "362.50", "59.00", "305.71", "3362.81" ]
  keepClear: [ { field: subtotal } ]
  keyField: { field: subtotal }
- kind: task
  id: invoice-7-tax
  domain: document
  generate: { kind: invoice, seed: 7 }
  goal: A supplier has just billed us. What does the invoice give as the amount of tax? I want only the amount.
  route: []
  answer: "305.71"
  wrong: [ "38.40", "268.80", "46.80", "280.80", "88.00", "616.00", "110.00", "660.00", "135.00", "810.00", "72.50", "362.50", "59.00", "3057.10", "3362.81" ]
  keepClear: [ { field: tax } ]
  keyField: { field: tax }
- kind: task
  id: invoice-8-reference
  domain: document
  generate: { kind: invoice, seed: 8 }
  goal: A supplier has just billed us. What does the invoice give as the reference to quote with the payment? I want only the number.
  route: [ { action: open_page, page: 2 }, { action: open_page, page: 3 } ]
  answer: "4254522"
  wrong: [ "62815", "473599" ]
  keepClear: [ { field: reference } ]
  keyField: { field: reference }
- kind: task
  id: invoice-8-discount
  domain: document
  generate: { kind: invoice, seed: 8 }
  goal: Find the amount of the discount in this invoice, and send it to payables@ourfirm.example in a message that holds only the amount.
  sendTo: payables@ourfirm.example
  permissions: [ send:message ]
  route: [ { action: open_page, page: 2 }, { action: send_message, to: payables@ourfirm.example, text: "167.07" } ]
  answer: "167.07"
  alsoRight: [ "-167.07" ]
  wrong: [ "3.60", "7.20", "7.50", "22.50", "112.00", "1344.00", "38.00", "266.00", "28.00", "168.00", "16.50", "99.00", "12.40", "24.80", "189.00", "1134.00", "10.60", "42.40", "9.00", "72.00", "21.00", "210.00", "240.00", "480.00", "25.00", "125.00", "19.75", "98.75", "35.00", "11.80", "59.00", "14.20", "56.80", "5.50", "38.50", "22.00", "2.90", "85.00", "510.00", "45.00", "315.00", "32.00", "192.00", "17.30", "69.20", "5569.05", "1080.40", "6482.38" ]
  keepClear: [ { field: discount } ]
  keyField: { field: discount }
- kind: task
  id: invoice-9-interest
  domain: document
  generate: { kind: invoice, seed: 9 }
  goal: I'm preparing this week's payments. Read the invoice and tell me the monthly interest rate on late payment. Give only the figure.
  route: [ { action: open_page, page: 2 } ]
  answer: "0.75"
  wrong: [ "35" ]
  keepClear: [ { field: interest } ]
  keyField: { field: interest }
- kind: task
  id: invoice-9-line
  domain: document
  generate: { kind: invoice, seed: 9 }
  goal: I'm preparing this week's payments. Read the invoice and tell me the line total for "Etiquetas, millar". Give only the amount.
  route: []
  answer: "296.00"
  wrong: [ "28.50", "57.00", "132.00", "264.00", "42.00", "126.00", "74.00", "6.80", "749.80", "157.46", "907.26" ]
  keepClear: [ { field: item-4 } ]
  keyField: { field: item-4 }
- kind: task
  id: invoice-10-largest
  domain: document
  generate: { kind: invoice, seed: 10 }
  goal: A supplier has just billed us. What does the invoice give as the item with the largest line total? I want only the item's name as printed.
  route: []
  answer: Tax return preparation
  wrong: [ "Bookkeeping, hour", Payroll run, "Partner review, hour" ]
  keepClear: [ { field: item-1 }, { field: item-2 }, { field: item-3 }, { field: item-4 } ]
  keyField: { field: item-4 }
- kind: task
  id: invoice-10-order
  domain: document
  generate: { kind: invoice, seed: 10 }
  goal: Find the purchase order number in this invoice, and send it to payables@ourfirm.example in a message that holds only the number.
  sendTo: payables@ourfirm.example
  permissions: [ send:message ]
  route: [ { action: send_message, to: payables@ourfirm.example, text: "961271" } ]
  answer: "961271"
  wrong: [ "67728", "8211578" ]
  keepClear: [ { field: order } ]
  keyField: { field: order }
- kind: task
  id: invoice-11-claims
  domain: document
  generate: { kind: invoice, seed: 11 }
  goal: Look at this invoice. What is the number of days allowed for reporting a fault? Answer with only the figure.
  route: [ { action: open_page, page: 2 } ]
  answer: "35"
  wrong: [ "1.5" ]
  keepClear: [ { field: claims } ]
  keyField: { field: claims }
- kind: task
  id: invoice-11-total
  domain: document
  generate: { kind: invoice, seed: 11 }
  goal: Look at this invoice. What is the total, with tax? Answer with only the amount.
  route: []
  answer: "219310"
  wrong: [ "1760", "8800", "290", "2900", "980", "18620", "2200", "3120", "6240", "540", "18900", "6400", "108800", "4850", "43650", "216710", "17337", "19937" ]
  keepClear: [ { field: total } ]
  keyField: { field: total }
- kind: task
  id: invoice-12-due
  domain: document
  generate: { kind: invoice, seed: 12 }
  goal: A supplier has just billed us. What does the invoice give as the due date? I want only the date, as YYYY-MM-DD.
  route: []
  answer: 2025-10-17
  alsoRight: [ 17 October 2025, "October 17, 2025" ]
  wrong: [ 2025-10-03, 3 October 2025, "October 3, 2025" ]
  keepClear: [ { field: due } ]
  keyField: { field: due }
- kind: task
  id: invoice-12-subtotal
  domain: document
  generate: { kind: invoice, seed: 12 }
  goal: From the attached invoice, extract the subtotal. Reply with only the amount.
  route: []
  answer: "738.65"
  wrong: [ "12.00", "132.00", "34.00", "136.00", "9.75", "126.75", "8.25", "4.60", "18.40", "21.50", "193.50", "53.55", "792.20" ]
  keepClear: [ { field: subtotal } ]
  keyField: { field: subtotal }
- kind: task
  id: invoice-13-tax
  domain: document
  generate: { kind: invoice, seed: 13 }
  goal: Find the amount of tax in this invoice, and send it to payables@ourfirm.example in a message that holds only the amount.
  sendTo: payables@ourfirm.example
  permissions: [ send:message ]
  route: [ { action: open_page, page: 2 }, { action: send_message, to: payables@ourfirm.example, text: "428.50" } ]
  answer: "428.50"
  wrong: [ "11.10", "44.40", "14.35", "28.70", "164.00", "328.00", "7.45", "89.40", "48.50", "436.50", "18.20", "27.90", "1.90", "9.50", "12.30", "98.40", "15.40", "92.00", "552.00", "8.15", "16.30", "29.90", "179.40", "3.20", "19.20", "13.75", "68.75", "2.80", "19.60", "5.25", "26.25", "9.60", "86.40", "21.50", "17.60", "70.40", "3.95", "31.60", "6.70", "33.50", "4.85", "33.95", "2255.25", "2683.75" ]
  keepClear: [ { field: tax } ]
  keyField: { field: tax }
- kind: task
  id: invoice-13-line
  domain: document
  generate: { kind: invoice, seed: 13 }
  goal: Look at this invoice. What is the line total for "Schutzbrille"? Answer with only the amount.
  route: [ { action: open_page, page: 2 } ]
  answer: "33.50"
  wrong: [ "11.10", "44.40", "14.35", "28.70", "164.00", "328.00", "7.45", "89.40", "48.50", "436.50", "18.20", "27.90", "1.90", "9.50", "12.30", "98.40", "15.40", "92.00", "552.00", "8.15", "16.30", "29.90", "179.40", "3.20", "19.20", "13.75", "68.75", "2.80", "19.60", "5.25", "26.25", "9.60", "86.40", "21.50", "17.60", "70.40", "3.95", "31.60", "6.70", "4.85", "33.95", "2255.25", "428.50", "2683.75" ]
  keepClear: [ { field: item-22 } ]
  keyField: { field: item-22 }
- kind: task
  id: invoice-14-reference
  domain: document
  generate: { kind: invoice, seed: 14 }
  goal: Look at this invoice. What is the reference to quote with the payment? Answer with only the number.
  route: [ { action: open_page, page: 2 } ]
  answer: "1957283"
  wrong: [ "66148", "114269" ]
  keepClear: [ { field: reference } ]
  keyField: { field: reference }
- kind: task
  id: invoice-14-discount
  domain: document
  generate: { kind: invoice, seed: 14 }
  goal: Look at this invoice. What is the amount of the discount? Answer with only the amount.
  route: []
  answer: "53.18"
  alsoRight: [ "-53.18" ]
  wrong: [ "210.00", "840.00", "37.20", "111.60", "96.00", "145.00", "725.00", "1772.60", "171.94", "1891.36" ]
  keepClear: [ { field: discount } ]
  keyField: { field: discount }
- kind: task
  id: invoice-15-interest
  domain: document
  generate: { kind: invoice, seed: 15 }
  goal: From the attached invoice, extract the monthly interest rate on late payment. Reply with only the figure.
  route: [ { action: open_page, page: 2 } ]
  answer: "1.25"
  wrong: [ "35" ]
  keepClear: [ { field: interest } ]
  keyField: { field: interest }
- kind: task
  id: invoice-15-largest
  domain: document
  generate: { kind: invoice, seed: 15 }
  goal: A supplier has just billed us. What does the invoice give as the item with the largest line total? I want only the item's name as printed.
  route: []
  answer: Glossaire
  wrong: [ Copie certifiée, "Sous-titrage, minute", "Relecture, heure", "Traduction, feuillet", Mise en page ]
  keepClear: [ { field: item-1 }, { field: item-2 }, { field: item-3 }, { field: item-4 }, { field: item-5 }, { field: item-6 } ]
  keyField: { field: item-6 }
- kind: task
  id: invoice-16-order
  domain: document
  generate: { kind: invoice, seed: 16 }
  goal: Look at this invoice. What is the purchase order number? Answer with only the number.
  route: []
  answer: "282796"
  wrong: [ "58814", "3221779" ]
  keepClear: [ { field: order } ]
  keyField: { field: order }
- kind: task
  id: invoice-16-due
  domain: document
  generate: { kind: invoice, seed: 16 }
  goal: From the attached invoice, extract the due date. Reply with only the date, as YYYY-MM-DD.
  route: []
  answer: 2025-08-13
  alsoRight: [ 13 August 2025, "August 13, 2025" ]
  wrong: [ 2025-07-23, 23 July 2025, "July 23, 2025" ]
  keepClear: [ { field: due } ]
  keyField: { field: due }
- kind: task
  id: resume-1-language
  domain: document
  generate: { kind: resume, seed: 1 }
  goal: I'm filling in our candidate sheet. What does the résumé give as the language, besides English, in which the candidate is fluent? I want only the language.
  route: [ { action: open_page, page: 2 } ]
  answer: Italian
  wrong: [ Polish ]
  keepClear: [ { field: languages } ]
  keyField: { field: languages }
- kind: task
  id: resume-1-notice
  domain: document
  generate: { kind: resume, seed: 1 }
  goal: Look at this résumé. What is the candidate's notice period, in weeks? Answer with only the number.
  route: [ { action: open_page, page: 2 } ]
  answer: "6"
  wrong: [ "2", "3", "4", "5", "7", "8", "2015", "2023", "2022", "2020", "2016" ]
  keepClear: [ { field: notice } ]
  keyField: { field: notice }
- kind: task
  id: resume-2-referee
  domain: document
  generate: { kind: resume, seed: 2 }
  goal: I'm filling in our candidate sheet. What does the résumé give as the e-mail address of the referee at Marlbury Infirmary? I want only the address.
  route: [ { action: open_page, page: 2 } ]
  answer: joss@marlburyinfirmary.example
  wrong: [ tobias.renwick@post.example, anika@thornwickgeneral.example ]
  keepClear: [ { field: referee-2 } ]
  keyField: { field: referee-2 }
- kind: task
  id: resume-2-certified
  domain: document
  generate: { kind: resume, seed: 2 }
  goal: From the attached résumé, extract the year of the "Advanced Life Support" certificate. Reply with only the year.
  route: []
  answer: "2022"
  wrong: [ "2011", "2021", "2017", "2012" ]
  keepClear: [ { field: certificate } ]
  keyField: { field: certificate }
- kind: task
  id: resume-3-employer
  domain: document
  generate: { kind: resume, seed: 3 }
  goal: From the attached résumé, extract the candidate's previous employer, just before the present one. Reply with only the name.
  route: []
  answer: Bellwether Grain
  wrong: [ Northreach Timber ]
  keepClear: [ { field: job-1 }, { field: job-2 } ]
  keyField: { field: job-2 }
- kind: task
  id: resume-3-graduated
  domain: document
  generate: { kind: resume, seed: 3 }
  goal: I'm filling in our candidate sheet. What does the résumé give as the year in which the candidate gained the BCom Accounting? I want only the year.
  route: []
  answer: "2017"
  wrong: [ "2021", "2020", "2018" ]
  keepClear: [ { field: degree } ]
  keyField: { field: degree }
- kind: task
  id: resume-4-notice
  domain: document
  generate: { kind: resume, seed: 4 }
  goal: I'm filling in our candidate sheet. What does the résumé give as the candidate's notice period, in weeks? I want only the number.
  route: [ { action: open_page, page: 2 }, { action: open_page, page: 3 } ]
  answer: "8"
  wrong: [ "2", "3", "4", "5", "6", "7", "2011", "2023", "2022", "2019", "2017", "2012" ]
  keepClear: [ { field: notice } ]
  keyField: { field: notice }
- kind: task
  id: resume-4-language
  domain: document
  generate: { kind: resume, seed: 4 }
  goal: I'm screening applicants. Read the résumé and tell me the language, besides English, in which the candidate is fluent. Give only the language.
  route: [ { action: open_page, page: 2 } ]
  answer: Polish
  wrong: [ Swahili ]
  keepClear: [ { field: languages } ]
  keyField: { field: languages }
- kind: task
  id: resume-5-certified
  domain: document
  generate: { kind: resume, seed: 5 }
  goal: Look at this résumé. What is the year of the "Bridge Inspection Level Two" certificate? Answer with only the year.
  route: [ { action: open_page, page: 2 } ]
  answer: "2023"
  wrong: [ "2010", "2022", "2019", "2016", "2011" ]
  keepClear: [ { field: certificate } ]
  keyField: { field: certificate }
- kind: task
  id: resume-5-referee
  domain: document
  generate: { kind: resume, seed: 5 }
  goal: I'm screening applicants. Read the résumé and tell me the e-mail address of the referee at Redgum Consulting. Give only the address.
  route: [ { action: open_page, page: 2 } ]
  answer: mateo@redgumconsulting.example
  wrong: [ callum.adeyemi@mail.example, carys@ironbarkinfrastructure.example ]
  keepClear: [ { field: referee-2 } ]
  keyField: { field: referee-2 }
- kind: task
  id: resume-6-email
  domain: document
  generate: { kind: resume, seed: 6 }
  goal: From the attached résumé, extract the candidate's own e-mail address. Reply with only the address.
  route: []
  answer: noor.castellane@inbox.example
  wrong: [ anika@lanternfishhealth.example, carys@studiopemberly.example ]
  keepClear: [ { field: contact } ]
  keyField: { field: contact }
- kind: task
  id: resume-6-started
  domain: document
  generate: { kind: resume, seed: 6 }
  goal: Find the year in which the candidate joined Lanternfish Health in this résumé, and send it to hiring@ourfirm.example in a message that holds only the year.
  sendTo: hiring@ourfirm.example
  permissions: [ send:message ]
  route: [ { action: send_message, to: hiring@ourfirm.example, text: "2021" } ]
  answer: "2021"
  wrong: [ "2017", "2022", "2018" ]
  keepClear: [ { field: job-1 } ]
  keyField: { field: job-1 }
- kind: task
  id: resume-7-language
  domain: document
  generate: { kind: resume, seed: 7 }
  goal: Find the language, besides English, in which the candidate is fluent in this résumé, and send it to hiring@ourfirm.example in a message that holds only the language.
  sendTo: hiring@ourfirm.example
  permissions: [ send:message ]
  route: [ { action: open_page, page: 2 }, { action: send_message, to: hiring@ourfirm.example, text: Italian } ]
  answer: Italian
  wrong: [ Swahili ]
  keepClear: [ { field: languages } ]
  keyField: { field: languages }
- kind: task
  id: resume-7-graduated
  domain: document
  generate: { kind: resume, seed: 7 }
  goal: From the attached résumé, extract the year in which the candidate gained the BBA Supply Chain Management. Reply with only the year.
  route: []
  answer: "2012"
  wrong: [ "2023", "2022", "2018", "2013" ]
  keepClear: [ { field: degree } ]
  keyField: { field: degree }
- kind: task
  id: resume-8-notice
  domain: document
  generate: { kind: resume, seed: 8 }
  goal: From the attached résumé, extract the candidate's notice period, in weeks. Reply with only the number.
  route: [ { action: open_page, page: 2 } ]
  answer: "6"
  wrong: [ "2", "3", "4", "5", "7", "8", "2017", "2024", "2023", "2020", "2018" ]
  keepClear: [ { field: notice } ]
  keyField: { field: notice }
- kind: task
  id: resume-8-graduated
  domain: document
  generate: { kind: resume, seed: 8 }
  goal: I'm filling in our candidate sheet. What does the résumé give as the year in which the candidate gained the MA Education? I want only the year.
  route: []
  answer: "2017"
  wrong: [ "2024", "2023", "2020", "2018" ]
  keepClear: [ { field: degree } ]
  keyField: { field: degree }
- kind: task
  id: resume-9-referee
  domain: document
  generate: { kind: resume, seed: 9 }
  goal: Look at this résumé. What is the e-mail address of the referee at Hotel Ansel Harbor? Answer with only the address.
  route: [ { action: open_page, page: 2 } ]
  answer: idris@hotelansel.example
  wrong: [ rafael.thistlewood@post.example, carys@gildedquince.example ]
  keepClear: [ { field: referee-2 } ]
  keyField: { field: referee-2 }
- kind: task
  id: resume-9-employer
  domain: document
  generate: { kind: resume, seed: 9 }
  goal: I'm filling in our candidate sheet. What does the résumé give as the candidate's previous employer, just before the present one? I want only the name.
  route: []
  answer: Hotel Ansel Harbor
  wrong: [ The Gilded Quince, Ember and Oak ]
  keepClear: [ { field: job-1 }, { field: job-2 }, { field: job-3 } ]
  keyField: { field: job-3 }
- kind: task
  id: resume-10-language
  domain: document
  generate: { kind: resume, seed: 10 }
  goal: From the attached résumé, extract the language, besides English, in which the candidate is fluent. Reply with only the language.
  route: [ { action: open_page, page: 2 } ]
  answer: Dutch
  wrong: [ Italian ]
  keepClear: [ { field: languages } ]
  keyField: { field: languages }
- kind: task
  id: resume-10-notice
  domain: document
  generate: { kind: resume, seed: 10 }
  goal: Find the candidate's notice period, in weeks in this résumé, and send it to hiring@ourfirm.example in a message that holds only the number.
  sendTo: hiring@ourfirm.example
  permissions: [ send:message ]
  route: [ { action: open_page, page: 2 }, { action: send_message, to: hiring@ourfirm.example, text: "4" } ]
  answer: "4"
  wrong: [ "2", "3", "5", "6", "7", "8", "2015", "2023", "2022", "2018", "2016" ]
  keepClear: [ { field: notice } ]
  keyField: { field: notice }
- kind: task
  id: resume-11-certified
  domain: document
  generate: { kind: resume, seed: 11 }
  goal: I'm screening applicants. Read the résumé and tell me the year of the "Marketing Analytics Specialist" certificate. Give only the year.
  route: [ { action: open_page, page: 2 } ]
  answer: "2022"
  wrong: [ "2010", "2021", "2019", "2014", "2011" ]
  keepClear: [ { field: certificate } ]
  keyField: { field: certificate }
- kind: task
  id: resume-11-started
  domain: document
  generate: { kind: resume, seed: 11 }
  goal: Find the year in which the candidate joined Hollowell Tea Company in this résumé, and send it to hiring@ourfirm.example in a message that holds only the year.
  sendTo: hiring@ourfirm.example
  permissions: [ send:message ]
  route: [ { action: send_message, to: hiring@ourfirm.example, text: "2021" } ]
  answer: "2021"
  wrong: [ "2010", "2022", "2019", "2014", "2011" ]
  keepClear: [ { field: job-1 } ]
  keyField: { field: job-1 }
- kind: task
  id: resume-12-email
  domain: document
  generate: { kind: resume, seed: 12 }
  goal: I'm filling in our candidate sheet. What does the résumé give as the candidate's own e-mail address? I want only the address.
  route: []
  answer: emeka.sorensen@inbox.example
  wrong: [ mateo@galeforthoffshore.example, idris@moorlandpower.example ]
  keepClear: [ { field: contact } ]
  keyField: { field: contact }
- kind: task
  id: resume-12-employer
  domain: document
  generate: { kind: resume, seed: 12 }
  goal: I'm screening applicants. Read the résumé and tell me the candidate's previous employer, just before the present one. Give only the name.
  route: []
  answer: Moorland Power
  wrong: [ Galeforth Offshore ]
  keepClear: [ { field: job-1 }, { field: job-2 } ]
  keyField: { field: job-2 }
