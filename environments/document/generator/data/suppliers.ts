import type { Seller } from '../bill.ts';

export interface Supplier extends Seller {
  customer: string;
  /** The terms of sale fill a further page. */
  terms?: true;
}

// biome-ignore format: one supplier in a few lines
export const SUPPLIERS: readonly Supplier[] = [
  { name: 'Halden & Moss Design', trade: 'Brand and web studio', country: 'uk', icon: 'shapes', color: '#1e3a5f', customer: 'Orrery Foods Ltd', most: 4,
    goods: 'Brand workshop, half day 480; Logo refinement 325; Packaging artwork 265; Photo retouching 58.50; Style guide layout 410' },
  { name: 'Brightwater Office Supply', trade: 'Wholesale office products', country: 'us', icon: 'paperclip', color: '#0b6e4f', customer: 'Kestrel Ridge Dental', most: 12, terms: true,
    goods: 'Copy paper, case 44.90; Black toner 86.25; Cyan toner 97.40; Hanging folders 18.75; Window envelopes 23.10; Desk stapler 12.35; Whiteboard markers 9.80; Shipping labels 27.60; Ring binders 5.45; Legal pads 14.20; Ballpoint pens 6.95; Packing tape 3.85; Monitor riser 31.50; Chair mat 58.00; Desk lamp 39.90; Shredder oil 11.15; Index dividers 2.70; Binder clips 4.10; Laminating pouches 19.30; Wall planner 16.45; Cable ties 5.90; Letter trays 13.25; Correction tape 2.15; Badge holders 8.60; Storage boxes 21.80; Highlighters 7.35' },
  { name: 'Elektro Falkenrode GmbH', trade: 'Installation und Wartung', country: 'de', icon: 'plug-zap', color: '#b45309', customer: 'Praxis Dr. Lindqvist', most: 9, terms: true,
    goods: 'Monteurstunde 68; Leitungsschutzschalter 14.60; LED-Deckenleuchte 89.90; Netzwerkdose 21.40; Anfahrtspauschale 35; Prüfprotokoll 54' },
  { name: 'Dunmarrow Freight Lines', trade: 'Regional haulage and storage', country: 'us', icon: 'truck', color: '#30343b', customer: 'Pinecask Brewing Co.', most: 6,
    goods: 'Pallet haul, zone B 142; Liftgate service 45; Cold storage, week 88.50; Fuel surcharge 23.75; Waiting time, hour 62; Shrink wrapping 9.40' },
  { name: 'Stratocumulus Hosting', trade: 'Managed servers and backups', country: 'ca', icon: 'cloud', color: '#4338ca', customer: 'Elmsworth Public Library', most: 8, terms: true,
    goods: 'Virtual server, medium 64; Managed database 118; Backup vault 22.50; Load balancer 31; Support hour 95; Static address 4.20; Log retention 17.80' },
  { name: 'Atelier Beaurivage', trade: 'Menuiserie et agencement', country: 'fr', icon: 'ruler', color: '#7c2d12', customer: 'Librairie du Pressoir', most: 5,
    goods: 'Étagère en chêne 285; Comptoir sur mesure 1240; Finition huilée 76; Pose, demi-journée 230; Livraison 65' },
  { name: 'Banksia Grounds Care', trade: 'Commercial landscaping', country: 'au', icon: 'trees', color: '#3f6212', customer: 'Mount Ardley Bowls Club', most: 7,
    goods: 'Lawn mowing visit 135; Hedge trimming 88; Bark mulch, cubic metre 72.50; Sprinkler repair 46.80; Green waste removal 59; Native seedlings, tray 38.40; Soil test 110' },
  { name: 'Harrowmere House Hotel', trade: 'Rooms, dining and conferences', country: 'uk', icon: 'hotel', color: '#5b3a29', customer: 'Quillon Analytics Ltd', most: 14, terms: true,
    goods: 'Standard room 112; Garden suite 189; Full breakfast 16.50; Boardroom hire 240; Projector hire 35; Working lunch 19.75; Afternoon tea 12.40; Set dinner 38; Car parking 9; Laundry service 14.20; Late checkout 25; Station transfer 22; Flip chart 7.50; Coffee flask 11.80; Still water 3.60; Printing, per set 2.90; Microphone hire 28; Cloakroom attendant 45; Fruit platter 17.30; Room service tray 5.50; Spa day pass 32; Packed lunch 10.60; Stage lighting 85; Table flowers 21' },
  { name: 'Gráficas Valdeluna S.L.', trade: 'Imprenta y encuadernación', country: 'es', icon: 'printer', color: '#9f1239', customer: 'Bodegas Tejar Viejo', most: 8, terms: true,
    goods: 'Etiquetas, millar 74; Catálogo cosido 6.80; Cajas impresas, lote 132; Prueba de color 28.50; Diseño, hora 42' },
  { name: 'Okonkwo Ferris LLP', trade: 'Accountants and advisers', country: 'ca', icon: 'landmark', color: '#1f2937', customer: 'Averill Marine Repair Inc.', most: 11,
    goods: 'Partner review, hour 310; Bookkeeping, hour 78; Payroll run 54.50; Tax return preparation 265' },
  { name: 'Minatohara Precision', trade: 'Machined parts for export', country: 'jp', icon: 'cog', color: '#0e4d64', customer: 'Shiomi Robotics K.K.', most: 40, terms: true,
    goods: 'Drive shaft 4850; Bearing housing 3120; Flange plate 1760; Spacer ring 290; Anodising 540; Inspection report 2200; Hex coupling 980; Guide rail 6400' },
  { name: 'Saffron Table Catering', trade: 'Events and office lunches', country: 'us', icon: 'chef-hat', color: '#c2410c', customer: 'Wexmoor Credit Union', most: 30,
    goods: 'Buffet lunch 21.50; Canapé selection 9.75; Dessert cups 4.60; Iced tea, pitcher 12; Server, hour 34; Linen rental 8.25' },
  { name: 'Laborbedarf Erlenau KG', trade: 'Glas, Geräte und Verbrauchsmaterial', country: 'de', icon: 'flask-conical', color: '#075985', customer: 'Institut für Bodenkunde', most: 15,
    goods: 'Becherglas 4.85; Messzylinder 12.30; Pipettenspitzen 27.90; Nitrilhandschuhe 9.60; Filterpapier 7.45; Petrischalen 18.20; Magnetrührer 164; Schutzbrille 6.70; Trichter 3.95; Spatel 2.80; Thermometer 15.40; Wägeschalen 11.10; Reagenzgläser 21.50; Stativklemme 13.75; Spritzflasche 3.20; Laborkittel 29.90; Mörser 17.60; Uhrglas 1.90; Pufferlösung 14.35; Tiegelzange 8.15; Exsikkator 92; Bürette 48.50; Pinzette 5.25' },
  { name: 'Clearpane Services', trade: 'Contract cleaning', country: 'au', icon: 'sparkles', color: '#0369a1', customer: 'Wattlebird Medical Centre', most: 9, terms: true,
    goods: 'Evening office clean 96; Window wash 145; Carpet steam clean 210; Washroom supplies 37.20' },
  { name: 'Traductions Orvin', trade: 'Traduction technique et juridique', country: 'fr', icon: 'languages', color: '#6d28d9', customer: 'Cycles Montclairac SAS', most: 16, terms: true,
    goods: 'Traduction, feuillet 38; Relecture, heure 52; Mise en page 24.50; Glossaire 115; Copie certifiée 19; Sous-titrage, minute 11.60' },
  { name: 'Calder Springs Plumbing', trade: 'Licensed and insured', country: 'us', icon: 'droplets', color: '#1d4ed8', customer: 'Larkmoor Apartments LLC', most: 4,
    goods: 'Service call 89; Labor, hour 115; Water heater valve 47.30; Copper pipe, length 26.85; Drain clearing 165; Faucet cartridge 33.10; Permit filing 72' },
];
