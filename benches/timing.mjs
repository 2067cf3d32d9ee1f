// What the benchmark's cases share. This file runs in the browser.
import { solve } from "../dist/gamedp.mjs";
import { seeded } from "./random.mjs";

/**
 * @typedef {{ time: number, answer?: any }} Timed
 * @typedef {{ must?: number, aim?: number }} Targets The most that our figure may be, as a multiple of the baseline's.
 * @typedef {{ work: string, ours: number, baseline: string, theirs: number, unit?: string } & Targets} Row
 * @typedef {Record<string, (memory: WebAssembly.Memory) => Row[] | Promise<Row[]>>} Cases
 */

/** Seeded numbers from 1 to `greatest`. @param {number} count @param {number} greatest */
export function randomPiles(count, greatest, seed = 1) {
  const below = seeded(seed);
  return Array.from({ length: count }, () => 1 + below(greatest));
}

/**
 * The least time of each task over some rounds. They take turns, so that a busy moment hits all alike.
 * @param {number} rounds @param {...(() => unknown)} tasks
 */
export async function race(rounds, ...tasks) {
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
export function agree(ours, theirs) {
  if (`${ours}` !== `${theirs}`) throw new Error(`The two sides disagree: ${ours} and ${theirs}.`);
}

/** Solves a spec, reads its table and frees it. @param {any} spec @param {(table: any) => any} read */
export function solved(spec, read) {
  const table = solve(spec);
  const found = read(table);
  table.free();
  return found;
}

/**
 * The row of two sides that give the same answer.
 * @param {string} work @param {Timed} ours @param {string} baseline @param {Timed} theirs @param {Targets} [targets]
 * @returns {Row}
 */
export function compared(work, ours, baseline, theirs, targets) {
  agree(ours.answer, theirs.answer);
  return { work, ours: ours.time, baseline, theirs: theirs.time, ...targets };
}

/** @param {Timed[]} results */
export const fastest = (results) => results.reduce((best, result) => (result.time < best.time ? result : best));
