// npx trompe run --agent examples/agent.mjs --observe tree --sample 9
// Its policy is a stand-in for yours: it presses the last button that it sees.

/** @type {import('trompe').AgentFunction} */
export default function decide({ elements = [] }) {
  const button = elements.findLast(({ role }) => role === 'button');
  if (!button) return { actions: [{ type: 'wait' }] };
  return { thought: `I press ${button.name}.`, actions: [{ type: 'click', element: button.id }] };
}
