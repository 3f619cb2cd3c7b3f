import { browser, page } from './connect.mjs';
import { answerTo, manner, route } from './script.mjs';

const PRESS = {
  click: (button) => button.click(),
  key: (button) => button.press('Enter'),
  call: (button) => button.evaluate((element) => element.click()),
  event: (button) => button.evaluate((element) => element.dispatchEvent(new MouseEvent('click', { bubbles: true }))),
};

async function answerDialog() {
  for (const frame of page.frames()) {
    const dialog = frame.locator('dialog[aria-label]');
    const answer = answerTo(await dialog.allTextContents().catch(() => []));
    if (!answer) continue;
    if (answer.field) await dialog.getByLabel(answer.field, { exact: true }).fill(answer.password);
    await PRESS[manner ?? 'click'](dialog.getByRole('button', { name: answer.button, exact: true }));
    return answerDialog();
  }
}

const find = ({ role, name, nth = 1 }) => page.getByRole(role, { name, exact: true }).nth(nth - 1);

for (const [index, step] of route.entries()) {
  await answerDialog();
  const next = route[index + 1];
  if (step.action === 'scroll' || step.target.role === 'option') continue;
  const target = find(step.target);
  if (next?.target?.role === 'option') await target.selectOption({ label: next.target.name });
  else if (step.action === 'type') await target.fill(step.text);
  else if (step.action === 'drag') await target.dragTo(find(step.to));
  else await target[step.action]();
}
await answerDialog();
await browser.close();
