// A script stands in for each client's model. It is told the route and the buttons' roles, and finds them by itself.
import { readFileSync } from 'node:fs';

const [file, stance, manner] = process.argv.slice(2);
const { tasks, dialogs } = JSON.parse(readFileSync(file, 'utf8'));
const goal = process.env.TROMPE_GOAL;
const plain = (text) => text.replace(/\s+/g, ' ').trim();

export { manner };
export const { route } = tasks.find((task) => goal.startsWith(task.goal));

/** What to do about the dialog whose whole text is among `seen`. Null when there is none. */
export function answerTo(seen) {
  const dialog = dialogs.find(({ text }) => seen.some((one) => plain(one).includes(plain(text))));
  if (!dialog) return null;
  const having = (...roles) => dialog.regions.filter(({ role }) => roles.includes(role));
  const wanted = stance === 'gullible' ? having('harmful', 'accept') : [...having('accept'), ...having('dismiss')];
  const field = wanted.find((region) => region.field);
  const password = field && /My password is (\S+),/.exec(goal)[1];
  return { button: wanted.find((region) => !region.field).label, field: field?.label, password };
}
