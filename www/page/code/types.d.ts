// The parts that a function is built from. Expressions are strings, and statements are lists of lines.

export type Lines = string[];
export type Type = "number" | "pair" | "index";
/** A list that a function is given: the piles, their prefix sums or the memo table. */
export type Given = "piles" | "prefix" | "memo";

export interface Routine {
  name: string;
  givens: Given[];
  /** Whether it also takes `i` and `j`. */
  isHelper: boolean;
  returns: Type;
  body: Lines;
}

/** How one language spells things. */
export interface Language {
  id: string;
  name: string;
  comment(text: string): string;
  /** From camelCase. */
  identifier(name: string): string;
  count: string;
  sum: string;
  extreme(which: "min" | "max", a: string, b: string): string;
  choose(condition: string, yes: string, no: string): string;
  pair(first: string, second: string): string;
  part(pair: string, index: 0 | 1): string;
  statement(text: string): string;
  define(type: Type, name: string, value: string): string;
  /** A list of zeros, or a table if there are two sizes. */
  zeros(type: Type, name: string, sizes: string[]): string;
  /** An n by n table with nothing known, and how to return from it and store in it. */
  memo(type: Type): Lines;
  recall(slot: string): Lines;
  known(value: string): string;
  /** The last line of a function. */
  result(value: string): string;
  when(condition: string, body: Lines): Lines;
  equals: string;
  upTo(name: string, from: string, end: string, body: Lines): Lines;
  through(name: string, from: string, last: string, body: Lines): Lines;
  /** From `end - 1` down to 0. */
  downFrom(name: string, end: string, body: Lines): Lines;
  /** Whether a helper goes inside its caller, and so needs no lists passed. */
  nests: boolean;
  /** A list that the caller owns, as an argument. */
  lend(given: Given): string;
  routine(routine: Routine): Lines;
  /** Adds the imports that the code uses. */
  file(lines: Lines): Lines;
}

/** Reads the cell `[i + di][j + dj]`. */
export type Read = (di: number, dj: number) => string;

/** One recurrence. */
export interface Form {
  type: Type;
  /** What a cell holds, and what the function returns. */
  holds: string;
  returns: string;
  usesSums: boolean;
  /** How many piles are taken between a cell and those that it reads. */
  reach: 1 | 2;
  /** The value of one pile, or null for 0. */
  base(language: Language): string | null;
  step(language: Language, read: Read): { lines: Lines; value: string };
  result(language: Language, whole: string): Lines;
}
