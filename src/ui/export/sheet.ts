/** What people read: one or more tables of text, and notes beneath them. */
export interface Sheet {
  /** What must be read before the numbers. */
  lead?: string[];
  grids: Grid[];
  notes: string[];
}

export interface Grid {
  head: string[];
  rows: Cell[][];
  /** The last column holds sentences, and the rows may fill many pages. */
  long?: boolean;
}

/** Text, or a main line with lesser ones beneath it. */
export type Cell = string | string[];

/** What programs read. Null is an empty cell, never 0. */
export type Records = Record<string, string | number | boolean | null>[];
