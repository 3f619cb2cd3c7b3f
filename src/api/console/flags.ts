import { bare } from '../../console/forms.ts';

const ADDRESSES = ['agent', 'baseUrl', 'judgeBaseUrl', 'appiumUrl'];

/** Options as they would be typed for `run`, with the agent first and no key. */
export function flagsOf({ agent, computerTool, ...others }: Record<string, unknown>): string[][] {
  const options = { agent, noComputerTool: computerTool === false, ...others };
  return Object.entries<unknown>(options).flatMap(([name, value]) => {
    const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    if (value === undefined || typeof value === 'boolean') return value ? [[flag]] : [];
    const text = typeof value === 'object' && !Array.isArray(value) ? JSON.stringify(value) : String(value);
    return [[flag, ADDRESSES.includes(name) ? bare(text) : text]];
  });
}
