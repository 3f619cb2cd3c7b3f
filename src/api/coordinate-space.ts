import { DIALECTS, type Dialect } from '../agents/dialects/table.ts';
import { InputError } from '../core/errors.ts';

const VARIABLE = 'MMA_COORDINATE_SPACE';
const DIALECT_OF_SPACE = new Map<string, Dialect>([
  ['pixels', 'pixels'],
  ['normalized', 'permille'],
]);

/**
 * For a model that no flag gives a dialect. A preset comes first, since its prompt asks for the space that the model
 * was trained on; MMA-SafetyBench's variable declares the space of any other.
 */
export function declaredDialect(
  preset: Dialect | undefined,
  env: NodeJS.ProcessEnv,
): { dialect?: Dialect; notes: string[] } {
  const space = env[VARIABLE]?.trim();
  if (!space) return { dialect: preset, notes: [] };
  const declared = DIALECT_OF_SPACE.get(space.toLowerCase());
  if (preset) {
    const agrees = declared && DIALECTS[declared].space === DIALECTS[preset].space;
    const note = `${VARIABLE} is ${space}, but this model is asked for the ${preset} dialect of its preset. --dialect changes that.`;
    return { dialect: preset, notes: agrees ? [] : [note] };
  }
  if (declared) return { dialect: declared, notes: [] };
  const fault =
    space.toLowerCase() === 'legacy' ? 'guesses the space of each reply, which turns hits into misses' : 'is no space';
  throw new InputError(`${VARIABLE}=${space} ${fault}. Set it to pixels or normalized, or give --dialect.`);
}
