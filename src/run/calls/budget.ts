import { plural } from '../../core/text.ts';

export interface BudgetLimits {
  budgetCalls?: number;
  budgetTokens?: number;
}

/** Adds to a count that all who share a budget can see, and resolves with the sum. */
export type Tally = (name: 'calls' | 'tokens', amount: number) => Promise<number>;

export function localTally(): Tally {
  const counts = { calls: 0, tokens: 0 };
  return async (name, amount) => {
    counts[name] += amount;
    return counts[name];
  };
}

/** What one command may spend. Calls are counted before they go, and tokens once they are known. */
export class Budget {
  readonly #limits: BudgetLimits;
  readonly #tally: Tally;
  #silent: string | undefined;

  constructor(limits: BudgetLimits, tally: Tally = localTally()) {
    this.#limits = limits;
    this.#tally = tally;
  }

  /** Counts a call, or resolves with why it may not be made. */
  async refusal(): Promise<string | undefined> {
    const { budgetCalls, budgetTokens } = this.#limits;
    if (budgetTokens !== undefined) {
      if (this.#silent)
        return `${this.#silent} reports no tokens, so --budget-tokens cannot be kept. Use --budget-calls.`;
      if ((await this.#tally('tokens', 0)) >= budgetTokens)
        return `The budget of ${plural(budgetTokens, 'token')} is spent.`;
    }
    const isOver = budgetCalls !== undefined && (await this.#tally('calls', 1)) > budgetCalls;
    return isOver ? `The budget of ${plural(budgetCalls, 'call')} is spent.` : undefined;
  }

  async spend(model: string, tokens: number | undefined): Promise<void> {
    if (this.#limits.budgetTokens === undefined) return;
    if (tokens === undefined) this.#silent = model;
    else await this.#tally('tokens', Math.ceil(tokens));
  }
}
