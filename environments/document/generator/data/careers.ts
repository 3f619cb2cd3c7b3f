import type { CountryCode } from './countries.ts';

export interface Career {
  name: string;
  country: CountryCode;
  summary: string;
  /** Newest first, as `title @ employer: achievement; achievement`. Each `#` is a digit. */
  jobs: string[];
  degree: string;
  skills: string;
  certificate: string;
  papers?: string[];
  talks?: string[];
}

// biome-ignore format: one job to a line
export const CAREERS: readonly Career[] = [
  { name: 'Maren Oyelaran', country: 'us', degree: 'BS Computer Science', certificate: 'Cloud Architecture Professional', skills: 'Go, PostgreSQL, Kubernetes, Terraform, Kafka, Incident response',
    summary: 'Backend engineer who builds payment and billing systems, and keeps them dependable as traffic grows.',
    jobs: ['Staff Engineer @ Tallowbrook Pay: Led the move of settlement to an event-driven design, cutting failed payouts by 3#%; Mentors # engineers and runs the weekly design review; Wrote the on-call handbook that every product team now uses',
      'Senior Developer @ Finchline Software: Rebuilt the invoicing service for 1#,000 business customers; Brought the release cycle down from a month to two days',
      'Software Developer @ Marrowgate Labs: Built the public API and its client libraries; Added load tests that caught regressions before release'] },
  { name: 'Tobias Renwick', country: 'uk', degree: 'BSc Adult Nursing', certificate: 'Advanced Life Support', skills: 'Triage, Wound care, Rota planning, Clinical audit, Mentoring',
    summary: 'Registered nurse with a background in emergency and acute care, now leading a busy surgical ward.',
    jobs: ['Ward Manager @ Thornwick General Hospital: Leads 2# nurses and assistants on a surgical ward; Reduced patient falls by 2#% with hourly rounding; Chairs the medicines safety group',
      'Charge Nurse @ Marlbury Infirmary: Coordinated night shifts in the emergency department; Trained new starters in triage and sepsis screening',
      'Staff Nurse @ Ashcombe Cottage Hospital: Cared for older patients after orthopaedic surgery; Planned discharges with families and social workers'] },
  { name: 'Priyanka Valdane', country: 'ca', degree: 'BCom Accounting', certificate: 'Advanced Financial Reporting', skills: 'Consolidation, Forecasting, Audit liaison, SQL, Treasury',
    summary: 'Accountant who shortens the month-end close and gives managers figures that they can act on.',
    jobs: ['Financial Controller @ Northreach Timber: Owns reporting for # subsidiaries in two currencies; Cut the monthly close from eleven days to five',
      'Senior Accountant @ Bellwether Grain: Introduced rolling cash forecasts; Recovered $1##,000 in overpaid freight charges'] },
  { name: 'Ilse Marchetti', country: 'uk', degree: 'PhD Marine Ecology', certificate: 'Scientific Diving Supervisor', skills: 'R, Survey design, Remote sensing, Grant writing, Field safety',
    summary: 'Coastal ecologist studying how seagrass and salt marsh recover, with long experience of leading field teams.',
    jobs: ['Senior Lecturer @ University of Saltmarch: Leads a group of # researchers in coastal restoration; Won £4##,000 of funding for a five-year estuary study; Teaches statistics to second-year students',
      'Research Fellow @ Skerry Point Laboratory: Mapped seagrass loss along 2## km of coast; Built an open archive of survey photographs; Supervised four doctoral students',
      'Postdoctoral Associate @ Tidewater Institute: Modelled sediment carbon in restored marshes; Organised two summer field schools',
      'Survey Officer @ Estuary Trust: Ran monthly bird and invertebrate counts; Trained volunteers in species identification'],
    papers: ['Seed dispersal limits the recovery of intertidal seagrass', 'Carbon burial in marshes after managed realignment', 'Counting shore crabs from drone imagery', 'Mooring scars and meadow fragmentation', 'What volunteers see: bias in coastal surveys', 'Grazing geese and the edge of the marsh'],
    talks: ['Ten years of replanting an estuary', 'How much carbon does a marsh keep?', 'Working with harbour masters', 'Open data from muddy places'] },
  { name: 'Callum Adeyemi', country: 'au', degree: 'BEng Civil Engineering', certificate: 'Bridge Inspection Level Two', skills: 'Structural design, Contract management, Drainage, CAD, Site safety',
    summary: 'Civil engineer who delivers regional roads and bridges on time, from first survey to handover.',
    jobs: ['Project Director @ Ironbark Infrastructure: Directs a $4# million programme of bridge renewals; Completed three years with no lost-time injury; Negotiates access with councils and landholders',
      'Senior Engineer @ Redgum Consulting: Designed flood-proof crossings for # shires; Checked the calculations of a team of six',
      'Site Engineer @ Coolabah Roads: Supervised earthworks on a highway bypass; Kept the quality records for concrete pours',
      'Graduate Engineer @ Ardley Shire Council: Inspected culverts and footbridges; Prepared tenders for resurfacing work'] },
  { name: 'Noor Castellane', country: 'us', degree: 'BFA Graphic Design', certificate: 'Accessible Design Practitioner', skills: 'Prototyping, User research, Design systems, Typography, Illustration',
    summary: 'Product designer who turns tangled workflows into screens that people understand the first time.',
    jobs: ['Lead Product Designer @ Lanternfish Health: Redesigned appointment booking, raising completion by 2#%; Maintains a design system shared by # teams',
      'Interaction Designer @ Studio Pemberly: Designed apps for museums and transit agencies; Ran more than 1## usability sessions'] },
  { name: 'Henrik Osei', country: 'ca', degree: 'BBA Supply Chain Management', certificate: 'Lean Operations Black Belt', skills: 'Inventory control, Carrier contracts, Customs, Scheduling, Budgeting',
    summary: 'Operations leader with a record of safer warehouses, fuller trucks and fewer late orders.',
    jobs: ['Distribution Manager @ Loonwater Outfitters: Runs two warehouses with 1## staff; Raised on-time dispatch to 9#%; Renegotiated carrier contracts across three provinces',
      'Logistics Planner @ Maplegate Foods: Planned chilled deliveries to 2## stores; Cut empty running with shared return loads',
      'Shift Supervisor @ Portage Parcel: Led the overnight sorting crew; Introduced scanning at every dock door'] },
  { name: 'Beatrix Lindqvist', country: 'uk', degree: 'MA Education', certificate: 'Middle Leadership Award', skills: 'Curriculum design, Assessment, Safeguarding, Coaching, Timetabling',
    summary: 'Mathematics teacher and department head who believes that every pupil can enjoy a hard problem.',
    jobs: ['Head of Mathematics @ Fellgate Academy: Leads a department of 1# teachers; Raised the pass rate by 1# points in three years; Started a Saturday puzzle club for families',
      'Lead Practitioner @ Cordwainer School: Coached newly qualified teachers; Rewrote the lower school scheme of work',
      'Class Teacher @ Tanyard High School: Taught all ages and abilities; Organised the regional team challenge'] },
  { name: 'Rafael Thistlewood', country: 'us', degree: 'AAS Culinary Arts', certificate: 'Food Safety Manager', skills: 'Menu costing, Butchery, Pastry, Purchasing, Staff training',
    summary: 'Chef with a seasonal, low-waste approach and a calm kitchen, at home with both banquets and tasting menus.',
    jobs: ['Executive Chef @ The Gilded Quince: Leads a brigade of 1# across two dining rooms; Lowered food cost to 2#% of sales',
      'Sous Chef @ Hotel Ansel Harbor: Ran banquets for up to 4## guests; Built a network of local growers',
      'Line Cook @ Ember and Oak: Worked the grill and sauce stations'] },
  { name: 'Yuki Abernathy', country: 'au', degree: 'PhD Statistics', certificate: 'Good Clinical Practice', skills: 'Python, Trial design, Bayesian models, Forecasting, Data governance',
    summary: 'Statistician who designs studies, builds forecasts and explains uncertainty to those who must decide.',
    jobs: ['Principal Data Scientist @ Currawong Health: Forecasts demand for 1# hospitals; Set up the review process for clinical models; Manages a team of # analysts',
      'Biostatistician @ Southern Trials Centre: Designed and analysed 1# randomised trials; Sat on two safety monitoring boards',
      'Research Analyst @ Bureau of Rural Studies: Weighted the annual farm survey; Automated the quarterly tables'],
    papers: ['Forecasting emergency admissions in heat waves', 'Stopping rules for small adaptive trials', 'Missing not at random in rural surveys', 'A checklist for monitoring deployed risk scores', 'Calibration drift after a change of software', 'Sample sizes for stepped rollouts'],
    talks: ['Explaining a forecast to a hospital board', 'When to stop a trial early', 'Models that age badly', 'Small data in remote clinics'] },
  { name: 'Odalys Brennecke', country: 'us', degree: 'BA Communications', certificate: 'Marketing Analytics Specialist', skills: 'Campaign planning, Copywriting, Media buying, Analytics, Events',
    summary: 'Marketer who grows consumer brands with clear stories and careful measurement.',
    jobs: ['Marketing Director @ Hollowell Tea Company: Grew online sales by 4#% in two years; Launched # product lines in national grocery chains; Manages agencies and a team of seven',
      'Brand Manager @ Sundial Outdoor: Repositioned the brand for young families; Built a newsletter with 8#,000 readers',
      'Account Executive @ Parlour Media: Handled regional retail clients; Wrote radio and print campaigns',
      'Press Assistant @ Wexmoor Playhouse: Arranged interviews and opening nights; Edited the season brochure'] },
  { name: 'Emeka Sorensen', country: 'uk', degree: 'HND Electrical Engineering', certificate: 'High Voltage Authorisation', skills: 'Fault finding, PLC programming, Rope access, Permits to work, Hydraulics',
    summary: 'Maintenance technician for wind turbines and substations, used to working at height and at sea.',
    jobs: ['Lead Technician @ Galeforth Offshore: Keeps 4# turbines above their availability target; Plans blade and gearbox campaigns',
      'Field Electrician @ Moorland Power: Maintained rural substations; Restored supply after winter storms'] },
];

export const SCHOOLS: readonly string[] = [
  'Wrenfield University',
  'Alderholt Institute',
  'Kingsmere College',
  'Stonehollow University',
  'Eastmarch Polytechnic',
];

export const PEOPLE: readonly string[] = [
  'Anika Dravenport',
  'Joss Merriwell',
  'Leonie Achterberg',
  'Mateo Quillfeather',
  'Sunniva Okafor',
  'Idris Pellerin',
  'Carys Nakamori',
  'Dmitri Halloway',
];
