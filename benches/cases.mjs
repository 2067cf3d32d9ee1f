// The benchmark's rows. This file runs in the browser, each case on a fresh page.
import { answer, init, parse, solve } from "../dist/gamedp.mjs";
import * as plain from "./baselines.mjs";
import { memoryOf } from "./memory.mjs";

/**
 * @typedef {{ time: number, answer?: any }} Timed
 * @typedef {{ source: string, piles: number[], python?: { milliseconds: number, answer: number } }} Formula
 * @typedef {{ work: string, ours: number, baseline: string, theirs: number, unit?: string } & Target} Row
 * @typedef {{ atLeast?: number, atMost?: number }} Target At least so many times as fast, or at most so many as much.
 */

/** @param {number} count @param {number} greatest */
function randomPiles(count, greatest) {
  let seed = 1;
  return Array.from({ length: count }, () => {
    seed = (seed * 48271) % 2147483647;
    return 1 + (seed % greatest);
  });
}

/**
 * The least time of each task over some rounds. They take turns, so that a busy moment hits all alike.
 * @param {number} rounds @param {...(() => unknown)} tasks
 */
async function race(rounds, ...tasks) {
  /** @type {Timed[]} */
  const results = tasks.map(() => ({ time: Infinity }));
  for (let round = 0; round < rounds; round++) {
    for (const [index, task] of tasks.entries()) {
      await new Promise((resume) => setTimeout(resume));
      const start = performance.now();
      results[index].answer = task();
      results[index].time = Math.min(results[index].time, performance.now() - start);
    }
  }
  return results;
}

/** @param {unknown} ours @param {unknown} theirs */
function agree(ours, theirs) {
  if (`${ours}` !== `${theirs}`) throw new Error(`The two sides disagree: ${ours} and ${theirs}.`);
}

/** @param {any} spec @param {(table: any) => any} read */
function solved(spec, read) {
  const table = solve(spec);
  const found = read(table);
  table.free();
  return found;
}

/** @param {number[]} piles @param {string} storage */
const margin = (piles, storage) => solved({ game: "predict-winner", piles, storage }, (table) => table.answer.margin);

/** @param {string} work @param {Timed} ours @param {string} baseline @param {Timed} theirs @param {number} [atLeast] */
function faster(work, ours, baseline, theirs, atLeast) {
  agree(ours.answer, theirs.answer);
  return { work, ours: ours.time, baseline, theirs: theirs.time, atLeast };
}

/** @param {number} greatest @param {string} label @param {number} atLeast */
async function full(greatest, label, atLeast) {
  const [piles, wide] = [randomPiles(5000, greatest), greatest > 1000];
  const memory = new (wide ? Float64Array : Int32Array)((5000 * 5001) / 2);
  const [ours, fresh, reused, written] = await race(
    9,
    () => margin(piles, "full"),
    () => plain.margins(piles, { wide }),
    () => plain.margins(piles, { wide, memory }),
    () => void memory.fill(0),
  );
  const rows = [
    faster(`Full margin table, 5,000 piles${label}`, ours, "typed array", fresh, atLeast),
    faster("", ours, "the same, in memory that it has used before", reused),
    { work: "", ours: ours.time, baseline: "only writing that memory", theirs: written.time },
  ];
  if (wide) return rows;
  const [nested] = await race(2, () => plain.nestedMargins(piles));
  return [...rows, faster("", ours, "nested arrays", nested)];
}

/** @param {number} greatest @param {string} label @param {number} atLeast */
async function rolling(greatest, label, atLeast) {
  const piles = randomPiles(20_000, greatest);
  // Where both array types hold the values, either can be the faster.
  const loops = (greatest > 1000 ? [true] : [true, false]).map(
    (wide) => () => plain.margins(piles, { wide, rolling: true }),
  );
  const [ours, ...others] = await race(7, () => margin(piles, "rolling"), ...loops);
  const [theirs] = others.sort((one, other) => one.time - other.time);
  return [faster(`Rolling, 20,000 piles${label}`, ours, "typed array", theirs, atLeast)];
}

/** @param {string} work @param {number} rounds @param {object} spec @param {() => unknown} baseline */
async function search(work, rounds, spec, baseline) {
  const found = () => solved(spec, (table) => [table.answer.winner, table.memory.cells]);
  const [ours, theirs] = await race(rounds, found, baseline);
  return [faster(work, ours, "the same search, typed array", theirs, 1)];
}

/** A task that draws 20 steps from all over the timeline. @param {number} count */
async function seeker(count) {
  /** @type {any} */
  const figure = document.body.appendChild(document.createElement("game-dp"));
  figure.setAttribute("game", "predict-winner");
  figure.setAttribute("piles", randomPiles(count, 99).join(" "));
  await figure.ready;
  if (figure.error) throw figure.error;
  return () => {
    for (let seek = 1; seek <= 20; seek++) {
      figure.step = Math.ceil((figure.steps * ((seek * 8) % 21)) / 21);
      figure.redraw();
    }
    agree(figure.frame.kind, "write");
  };
}

/** @type {Record<string, (given: { formula: Formula, memory: WebAssembly.Memory }) => Row[] | Promise<Row[]>>} */
const CASES = {
  full: () => full(1000, "", 4),
  rolling: () => rolling(1000, "", 5),
  "full-wide": () => full(1e9, " up to 10^9", 2),
  "rolling-wide": () => rolling(1e9, " up to 10^9", 2),

  async seek() {
    const [large, small] = await race(7, await seeker(5000), await seeker(20));
    const work = "Seek and redraw, 5,000 piles";
    return [{ work, ours: large.time / 20, baseline: "at 20 piles", theirs: small.time / 20, atMost: 2 }];
  },

  memory({ memory }) {
    const before = memory.buffer.byteLength;
    const { bytes } = solved({ game: "predict-winner", piles: randomPiles(5000, 1000) }, (table) => table.memory);
    agree(bytes, (4 * 5000 * 5001) / 2);
    const [work, ours] = ["Memory added by a table of 5,000 piles", (memory.buffer.byteLength - before) / 1e6];
    return [{ work, ours, baseline: "its cells", theirs: bytes / 1e6, atMost: 1.2, unit: "MB" }];
  },

  async paste() {
    const lists = [1_000_000, 100_000].map((count) => randomPiles(count, 1000));
    const tasks = lists
      .map((piles) => `piles = [${piles}]`)
      .map((text) => () => answer(parse("stone-game", text).spec));
    const [large, small] = await race(7, ...tasks);
    agree(small.answer.margin, margin(lists[1], "rolling"));
    agree(
      large.answer.scores[0] + large.answer.scores[1],
      lists[0].reduce((sum, pile) => sum + pile),
    );
    const work = "`parse` and `answer`, 1,000,000 piles";
    return [{ work, ours: large.time, baseline: "at 100,000 piles", theirs: small.time, atMost: 15 }];
  },

  "can-i-win": () =>
    search("`can-i-win`, 20 numbers, target 158", 9, { game: "can-i-win", max: 20, target: 158 }, () =>
      plain.canIWin(20, 158),
    ),
  "tic-tac-toe": () => search("4x4 tic-tac-toe from empty", 5, { game: "tic-tac-toe", size: 4 }, plain.ticTacToe),

  async formula({ formula: { source, piles, python } }) {
    if (!python) return [];
    const spec = { game: "formula", source, inputs: { a: piles } };
    const [ours] = await race(9, () => solved(spec, (table) => table.answer.value));
    const theirs = { time: python.milliseconds, answer: python.answer };
    return [faster("The margin recurrence as a formula, 1,000 piles", ours, "Python, `functools.cache`", theirs, 3)];
  },
};

export const names = Object.keys(CASES);

/** @param {string} name @param {Formula} formula */
export async function measure(name, formula) {
  return CASES[name]({ formula, memory: await memoryOf(init) });
}
