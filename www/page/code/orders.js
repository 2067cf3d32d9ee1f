// The loops, and where each order's rolling table keeps a cell.
/** @import { Language, Lines, Read } from "./types.js" */

/**
 * @typedef {object} Table
 * @property {string[]} sizes
 * @property {Read} read
 * @property {string} diagonal The cell `[i][i]`.
 * @property {string} whole The cell `[0][n - 1]`.
 *
 * @typedef {object} Order
 * @property {string} pass What one turn of the outer loop fills.
 * @property {(language: Language, body: Lines) => Lines} loops Over the intervals of two piles or more.
 * @property {(reach: number) => Table} rolling
 */

/** @param {string} name @param {number} by */
export const shift = (name, by) => (by ? `${name} ${by > 0 ? "+" : "-"} ${Math.abs(by)}` : name);

/** @type {Table} */
export const FULL = {
  sizes: ["n", "n"],
  read: (di, dj) => `dp[${shift("i", di)}][${shift("j", dj)}]`,
  diagonal: "dp[i][i]",
  whole: "dp[0][n - 1]",
};

/**
 * One row of slots, or two that take turns. Each argument is a row and a slot in it.
 * @param {(di: number, dj: number) => string[]} read @param {string[]} diagonal @param {string[]} whole
 * @returns {Order["rolling"]}
 */
const ring = (read, diagonal, whole) => (reach) => {
  const at = (/** @type {string[]} */ [row, slot]) => (reach === 1 ? `dp[${slot}]` : `dp[${row}][${slot}]`);
  return {
    sizes: reach === 1 ? ["n"] : ["2", "n"],
    read: (di, dj) => at(read(di, dj)),
    diagonal: at(diagonal),
    whole: at(whole),
  };
};

/** @param {string} name @param {number} by */
const parity = (name, by) => (by % 2 ? `(${shift(name, by)}) % 2` : `${name} % 2`);

/** @type {Map<string, Order>} */
export const ORDERS = new Map([
  [
    "length",
    {
      pass: "diagonal",
      loops: (language, body) =>
        language.through(
          "length",
          "2",
          "n",
          language.through("i", "0", "n - length", [language.define("index", "j", "i + length - 1"), ...body]),
        ),
      rolling: ring((di) => ["length % 2", shift("i", di)], ["1", "i"], ["n % 2", "0"]),
    },
  ],
  [
    "rows-up",
    {
      pass: "row",
      loops: (language, body) => language.downFrom("i", "n", language.upTo("j", "i + 1", "n", body)),
      rolling: ring((di, dj) => [parity("i", di), shift("j", dj)], ["i % 2", "i"], ["0", "n - 1"]),
    },
  ],
  [
    "columns",
    {
      pass: "column",
      loops: (language, body) => language.upTo("j", "1", "n", language.downFrom("i", "j", body)),
      rolling: ring((di, dj) => [parity("j", dj), shift("i", di)], ["i % 2", "i"], ["(n - 1) % 2", "0"]),
    },
  ],
]);
