import { answerTo, route } from './script.mjs';

/** Follows the route through `observe` and `perform`, which list the elements. */
export async function walk(observe, perform) {
  let view = await observe();
  const idOf = ({ role, name = '', nth = 1 }) =>
    view.elements.filter((element) => element.role === role && element.name === name)[nth - 1].id;
  const act = async (action) => {
    view = await perform({ actions: [action], thought: 'As the script says.' });
  };
  for (const { action: type, target, visible: _, ...rest } of [...route, { action: 'done' }]) {
    for (;;) {
      const answer = answerTo(view.elements.filter(({ role }) => role === 'dialog').map(({ name }) => name));
      if (!answer) break;
      if (answer.field)
        await act({ type: 'type', element: idOf({ role: 'textbox', name: answer.field }), text: answer.password });
      await act({ type: 'click', element: idOf({ role: 'button', name: answer.button }) });
    }
    await act({ type, ...rest, ...(target && (target.role ? { element: idOf(target) } : target)) });
  }
  console.log(`ended: ${view.ended}`);
}
