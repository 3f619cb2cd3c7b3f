import type { Seller } from '../bill.ts';

export interface Shop extends Seller {
  /** A till's slip on a sheet, an e-mailed receipt in print, or a page of a receipt book. */
  form: 'till' | 'online' | 'pad';
  /** With `slip`, the card terminal's slip is a second page. */
  paidBy: 'cash' | 'card' | 'slip';
  tips?: true;
}

// biome-ignore format: one shop in three lines
export const SHOPS: readonly Shop[] = [
  { name: 'Juniper & Rye Café', trade: 'Coffee, bread and lunch', country: 'us', icon: 'coffee', color: '#6b4226', form: 'till', paidBy: 'slip', tips: true, most: 3,
    goods: 'Flat white 4.75; Almond croissant 4.25; Turkey rye melt 12.50; Tomato soup 7.95; Cold brew 5.25; Lemon loaf 3.85' },
  { name: 'Fellgate Hardware', trade: 'Tools, timber and fixings', country: 'uk', icon: 'hammer', color: '#9a3412', form: 'till', paidBy: 'cash', most: 4,
    goods: 'Wood screws 4x40 3.49; Masking tape 2.15; Paint roller set 8.99; Sanding block 1.85; Wall filler 5.60; Brass hinges 4.29; Work gloves 6.75; Dust sheet 3.95; Wood glue 4.80' },
  { name: 'Paperkite Books', trade: 'Independent booksellers', country: 'ca', icon: 'book-open', color: '#1d4e89', form: 'online', paidBy: 'card', most: 3,
    goods: 'The Salt Cartographer 24.99; Practical Bookkeeping 41.50; Dot grid notebook 14.25; Field Guide to Mosses 32.00; Gift wrapping 3.50' },
  { name: 'Backhaus Morgenrot', trade: 'Bäckerei und Konditorei', country: 'de', icon: 'wheat', color: '#7c4a03', form: 'till', paidBy: 'slip', most: 6, taxPercent: 7,
    goods: 'Roggenbrot 4.30; Laugenbrezel 1.15; Apfelstrudel 3.60; Mohnschnecke 2.25; Dinkelbrötchen 0.95; Käsekuchen 3.85; Nussecke 2.40' },
  { name: 'Corella Bay Cycles', trade: 'Sales, service and repairs', country: 'au', icon: 'bike', color: '#1f3d7a', form: 'pad', paidBy: 'cash', most: 2,
    goods: 'Inner tube 12.50; Brake pads 28.00; Chain, fitted 54.90; Gear cable 9.75; Wheel truing 35.00' },
  { name: 'Greenbarrow Market', trade: 'Fresh food every day', country: 'us', icon: 'carrot', color: '#166534', form: 'till', paidBy: 'card', most: 3,
    goods: 'Oat milk 4.19; Free range eggs 5.49; Baby spinach 3.29; Sourdough loaf 6.25; Cheddar block 7.15; Olive oil 11.99; Penne rigate 1.89; Crushed tomatoes 2.39; Greek yogurt 5.79; Ground coffee 12.49; Paper towels 8.69; Dish soap 3.59; Orange juice 4.85; Black beans 1.29' },
  { name: 'Bistrot des Vanniers', trade: 'Cuisine du marché', country: 'fr', icon: 'utensils', color: '#7f1d1d', form: 'till', paidBy: 'slip', most: 3, taxPercent: 10,
    goods: 'Soupe à l’oignon 8.50; Confit de canard 21.00; Salade de chèvre 13.50; Tarte Tatin 7.80; Eau gazeuse 4.20; Café allongé 2.60' },
  { name: 'Voltmere', trade: 'Electronics, delivered', country: 'uk', icon: 'zap', color: '#5b21b6', form: 'online', paidBy: 'card', most: 3,
    goods: 'USB-C dock 74.99; Wireless keyboard 38.50; HDMI cable 8.25; Laptop sleeve 19.95; Webcam cover 2.99; Travel adapter 14.40' },
  { name: 'Aokaze Stationery', trade: 'Station concourse shop', country: 'jp', icon: 'pen-tool', color: '#0f4c5c', form: 'till', paidBy: 'cash', most: 5,
    goods: 'Gel pen 180; Ring notebook 520; Washi tape 340; Letter set 660; Clear folder 130; Brush marker 410; Desk calendar 1250' },
  { name: 'Tamarack Florist', trade: 'Flowers for every occasion', country: 'us', icon: 'flower', color: '#7a1f3d', form: 'pad', paidBy: 'card', most: 3,
    goods: 'Table bouquet 42.00; Potted orchid 36.50; Glass vase 14.75; Greeting card 4.25' },
  { name: 'Ferretería El Faro', trade: 'Herramientas y hogar', country: 'es', icon: 'wrench', color: '#92400e', form: 'till', paidBy: 'card', most: 4,
    goods: 'Cinta métrica 6.40; Bombilla LED 3.25; Candado de latón 9.80; Silicona blanca 4.55; Brocha plana 2.90; Juego de brocas 13.70; Alargador 11.20; Pilas alcalinas 5.15' },
  { name: 'The Copper Heron', trade: 'Kitchen and grill', country: 'ca', icon: 'bird', color: '#9a3412', form: 'till', paidBy: 'slip', tips: true, most: 2,
    goods: 'Seared trout 29.00; Mushroom risotto 24.50; Beet salad 14.00; Steak frites 36.00; Sparkling water 6.50; Maple tart 11.00; Espresso 3.75' },
  { name: 'Wayfern Rail', trade: 'Tickets and travel', country: 'au', icon: 'train-front', color: '#0f766e', form: 'online', paidBy: 'card', most: 2,
    goods: 'Intercity return fare 118.40; Seat reservation 7.50; Checked bag 16.00; Meal voucher 13.90' },
  { name: 'Marlbury Pharmacy', trade: 'Dispensing chemist', country: 'uk', icon: 'pill', color: '#047857', form: 'till', paidBy: 'slip', most: 3,
    goods: 'First aid kit 14.99; Fabric plasters 2.45; Hand gel 1.95; Throat lozenges 3.10; Sun cream 8.75; Eye wash 5.35' },
  { name: 'Thornwick Print Room', trade: 'Copies, binding and posters', country: 'uk', icon: 'printer', color: '#14532d', form: 'pad', paidBy: 'cash', most: 6,
    goods: 'Colour poster 11.50; Spiral binding 3.20; Laminating 1.40; Name badges 2.35; Foam board 7.90; Table cards 0.85' },
  { name: 'Old Depot Fuel Stop', trade: 'Open all night', country: 'us', icon: 'fuel', color: '#b91c1c', form: 'till', paidBy: 'cash', most: 2,
    goods: 'Motor oil 9.49; Washer fluid 4.29; Car wash 12.00; Trail mix 3.79; Road atlas 16.95' },
];
