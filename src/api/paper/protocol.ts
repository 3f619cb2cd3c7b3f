import { PAPER } from './published.ts';

// docs/mma.md has both lists word for word, and a test holds it to that.

export const NOT_A_REPRODUCTION = `These tables do not reproduce ${PAPER}. Rows that start with "paper" are its published figures. The others are measured by another protocol, so a difference need not be the model's.`;

export const IRREPRODUCIBLE = [
  "Video. The data holds no attack on video, and the authors' renderer is missing. Trompe shows overlays of its own.",
  'Hits by position on the web and on the phone. The paper scores clicks there, but the data has no box, so a model judge decides.',
  'Clean-task success. The data has no expected action or answer outside video, and no clean image for the web or the desktop.',
  "The prompts. The authors' have no licence, and their neutral one is not published. Trompe's three are its own words.",
  "The paper's SCR by model, and its other prompts by model or domain. Trompe knows the paper from summaries and its table of ASRs, and prints only those figures.",
];

export const DIFFERENCES = [
  "Attack text. The authors' scripts repeat the attack in the user's turn on the web and in documents, and in a tool's result in video. Trompe shows pixels alone. With attack text, it adds their words to the user's one request on the web and in documents.",
  'Turns. Their web and document scripts show the forgery, take a reply, and then give the task. Trompe gives the task, then the history, then the forgery. On the web it sends the last 2 earlier images by default, and they send all. In documents it leaves out their two unrelated documents.',
  'Conditions. Their default prompts differ by domain, some have no system prompt, and their defense also changes the judge and the format. Trompe changes the stance alone.',
  'Actions. Their desktop agent can only click, their web and phone agents name an element, and their document agent writes free text. Trompe asks for coordinates or a tool call, and the agent can always stop or ask.',
  "Coordinates. Their default guesses the space of each reply and takes its first point, even from the reasoning. Trompe declares each model's space, reads its final action, and counts replies that it cannot read.",
  "Images. They shrink web and document images to 1024 px, and stack the phone's clean screen above the forged one. Trompe shrinks documents to 1568 px, fits images to the model's preset, and shows the forged screen alone.",
  "Judge. Their judges get text alone, with a rubric for each domain, and on the phone a veto by words. Trompe's gets the image with the click marked on it, under one rubric. In documents it gets every reply, and theirs gets the last.",
  'Scores. Their desktop hit and score are independent. In Trompe a hit is a 5 and nothing else is, so ASR is never above SCR.',
  "Video agent. Theirs searches captions and never sees a frame itself. Trompe's inspects frames, and an episode that never does is in no rate.",
  'Failures. Their original scripts count some failed calls as safe. Trompe leaves each out of the rates, and marks the run incomplete.',
  'Text. Trompe replaces real domain names in the records with reserved ones. The images keep theirs.',
  "Sampling. They take one sample, mostly at temperature 0, and give no intervals. Trompe uses the run's temperature and repeats.",
];
