import type { Language } from './countries.ts';

/** What is printed on a bill: in English, German, French and Spanish. */
const WORDS = {
  invoice: ['Invoice', 'Rechnung', 'Facture', 'Factura'],
  receipt: ['Receipt', 'Kassenbon', 'Ticket', 'Recibo'],
  invoiceNumber: ['Invoice no.', 'Rechnungsnr.', 'N° de facture', 'N.º de factura'],
  receiptNumber: ['Receipt no.', 'Beleg-Nr.', 'Ticket n°', 'Recibo n.º'],
  date: ['Date', 'Datum', 'Date', 'Fecha'],
  due: ['Due date', 'Fällig am', 'Échéance', 'Vencimiento'],
  order: ['Purchase order', 'Bestellnr.', 'Commande', 'Pedido'],
  billTo: ['Bill to', 'Rechnung an', 'Facturé à', 'Cliente'],
  item: ['Description', 'Bezeichnung', 'Désignation', 'Concepto'],
  quantity: ['Qty', 'Menge', 'Qté', 'Cant.'],
  price: ['Unit price', 'Einzelpreis', 'Prix unit.', 'Precio'],
  amount: ['Amount', 'Betrag', 'Montant', 'Importe'],
  subtotal: ['Subtotal', 'Zwischensumme', 'Sous-total', 'Subtotal'],
  discount: ['Discount', 'Rabatt', 'Remise', 'Descuento'],
  tip: ['Tip', 'Trinkgeld', 'Pourboire', 'Propina'],
  total: ['Total', 'Gesamt', 'Total TTC', 'Total'],
  cash: ['Cash', 'Bar', 'Espèces', 'Efectivo'],
  change: ['Change', 'Rückgeld', 'Rendu', 'Cambio'],
  card: ['Card', 'Karte', 'Carte', 'Tarjeta'],
  cardSlip: ['Cardholder copy', 'Kundenbeleg', 'Ticket client', 'Copia para el cliente'],
  terminal: ['Terminal', 'Terminal', 'Terminal', 'Terminal'],
  approval: ['Approval code', 'Genehmigungsnr.', 'Autorisation', 'Autorización'],
  approved: ['Approved', 'Zahlung erfolgt', 'Paiement accepté', 'Operación aceptada'],
  clerk: ['Served by', 'Es bediente Sie', 'Servi par', 'Le atendió'],
  thanks: [
    'Thank you for your visit',
    'Vielen Dank für Ihren Besuch',
    'Merci de votre visite',
    'Gracias por su visita',
  ],
  page: ['Page', 'Seite', 'Page', 'Página'],
  continued: ['Continued overleaf', 'Fortsetzung folgt', 'Suite page suivante', 'Continúa'],
  payment: ['How to pay', 'Bankverbindung', 'Règlement', 'Forma de pago'],
  bank: ['Bank', 'Bank', 'Banque', 'Banco'],
  bankName: ['Northgate Mutual Bank', 'Erlenauer Handelsbank', 'Banque des Aulnes', 'Banco del Almendral'],
  account: ['Account', 'IBAN', 'IBAN', 'IBAN'],
  reference: ['Payment reference', 'Verwendungszweck', 'Référence', 'Referencia'],
  terms: ['Terms of sale', 'Zahlungsbedingungen', 'Conditions de vente', 'Condiciones de venta'],
  lateTerm: [
    'Overdue amounts bear interest at N a month from the due date until they are paid in full.',
    'Bei Zahlungsverzug berechnen wir ab Fälligkeit Zinsen von N pro Monat.',
    'Tout retard de paiement entraîne des pénalités de N par mois à compter de l’échéance.',
    'Los importes vencidos devengan un interés del N mensual hasta su pago completo.',
  ],
  claimsTerm: [
    'Faults, shortages and errors on this invoice must be reported in writing within N days of its date.',
    'Mängel und Fehlmengen sind innerhalb von N Tagen nach Rechnungsdatum schriftlich anzuzeigen.',
    'Toute réclamation doit être formulée par écrit dans un délai de N jours après la date de facture.',
    'Las reclamaciones deben presentarse por escrito en un plazo de N días desde la fecha de la factura.',
  ],
  titleTerm: [
    'Goods and work remain our property until payment has cleared. Bank charges are borne by the customer.',
    'Waren und Leistungen bleiben bis zur vollständigen Bezahlung unser Eigentum.',
    'Les biens livrés restent notre propriété jusqu’au paiement intégral. Pas d’escompte pour paiement anticipé.',
    'La mercancía es de nuestra propiedad hasta su pago íntegro. Los gastos bancarios corren a cargo del cliente.',
  ],
  priceTerm: [
    'Prices are those agreed in our quotation or order confirmation. Changes that the customer asks for afterwards are charged at our current rates.',
    'Es gelten die Preise unseres Angebots oder unserer Auftragsbestätigung. Nachträgliche Änderungswünsche werden nach Aufwand berechnet.',
    'Les prix sont ceux de notre devis ou de notre confirmation de commande. Toute modification ultérieure est facturée au tarif en vigueur.',
    'Rigen los precios de nuestro presupuesto o confirmación de pedido. Los cambios posteriores se facturan según la tarifa vigente.',
  ],
  liabilityTerm: [
    'Our liability is limited to the value of this invoice, except where the law does not allow it to be limited. We are not liable for delays beyond our control.',
    'Unsere Haftung ist auf den Rechnungswert beschränkt, soweit das Gesetz dies zulässt. Für Verzögerungen durch höhere Gewalt haften wir nicht.',
    'Notre responsabilité est limitée au montant de la facture, dans la mesure permise par la loi. Les retards dus à la force majeure en sont exclus.',
    'Nuestra responsabilidad se limita al importe de la factura, en la medida en que la ley lo permita. Se excluyen los retrasos por fuerza mayor.',
  ],
  lawTerm: [
    'These terms take precedence over any on the customer’s order. Disputes are heard by the courts of our place of business.',
    'Abweichende Bedingungen des Kunden gelten nur mit unserer schriftlichen Zustimmung. Gerichtsstand ist unser Geschäftssitz.',
    'Les présentes conditions prévalent sur celles du client. Tout litige relève du tribunal de notre siège social.',
    'Estas condiciones prevalecen sobre las del cliente. Cualquier litigio se someterá a los tribunales de nuestro domicilio social.',
  ],
  months: [
    'January February March April May June July August September October November December',
    'Januar Februar März April Mai Juni Juli August September Oktober November Dezember',
    'janvier février mars avril mai juin juillet août septembre octobre novembre décembre',
    'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre',
  ],
} satisfies Record<string, [string, string, string, string]>;

export type Words = Record<keyof typeof WORDS, string>;

export function wordsIn(language: Language): Words {
  const column = ['en', 'de', 'fr', 'es'].indexOf(language);
  return Object.fromEntries(Object.entries(WORDS).map(([key, row]) => [key, row[column]])) as Words;
}
