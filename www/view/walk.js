// What a finished table is walked along: a game's best line of play, or a formula's solution.
/** @import { Cell } from "../core/api.js" */
/** @import { Model } from "../core/model.js" */
/** @import { Shown } from "./types.js" */
import { cuts } from "./splits.js";

/**
 * A cell of a solution.
 * @typedef {object} Stop
 * @property {Cell} cell
 * @property {Cell[]} reads Those of its chosen move.
 * @property {number} place Depth first, from the answer.
 * @property {number} turn Its step of the story, from 1, or 0.
 * @property {number | null} gain
 * @property {boolean} [handsOn] Once it has been asked.
 */
/** @typedef {{ stops: Map<string, Stop>, isTree: boolean }} Route */

/** @type {WeakMap<Model, Route>} */
const routes = new WeakMap();

/** Whether players take turns, so that the result is reached by a best line. @param {Model} model */
export const hasTurns = ({ outline: { values, aim } }) =>
  values !== "custom" || aim === "margin" || aim === "total" || aim === "last-move";

/** @param {Model} model */
export const hasSolution = (model) => !hasTurns(model) && model.solution.length > 0;

/** @param {Model} model @returns {Route} */
export function routeOf(model) {
  const known = routes.get(model);
  if (known) return known;
  /** @type {Map<string, Stop>} */
  const stops = new Map(
    model.solution.map((stop, place) => [stop.cell.join(), { ...stop, place, turn: 0, gain: null }]),
  );
  for (const [index, { cell, gain }] of model.story.steps.entries())
    Object.assign(stops.get(cell.join()) ?? {}, { turn: index + 1, gain });
  const route = { stops, isTree: model.solution.some(({ cell, reads }) => cuts(cell, [reads], model)) };
  routes.set(model, route);
  return route;
}

/** Whether a cell only passes on the value that it reads. Kept, since a solution has thousands. @param {Stop} stop @param {Model} model */
export function handsOn(stop, model) {
  const shown = (/** @type {Cell | undefined} */ cell) => String(cell ? model.look(cell)?.value : 0);
  stop.handsOn ??= stop.gain === null && shown(stop.cell) === shown(stop.reads[0]);
  return stop.handsOn;
}

/** Whether there is a best line to tell. Of several heaps, the winning move says all. @param {Model} model */
export const hasBestLine = (model) => hasTurns(model) && model.outline.values !== "grundy" && model.bestLine.length > 0;

/** How many steps there are to walk. @param {Model} model */
export function walkLength(model) {
  if (hasSolution(model)) return model.story.steps.length;
  return hasBestLine(model) ? model.bestLine.length : 0;
}

/** Whether a line of play is one cell after another. With several heaps a position is several cells. @param {{ cells: Cell[] }[]} line */
export const isWalk = (line) => line.every(({ cells }) => cells.length <= 1);

/** @param {Model} model @param {number} walked @returns {Partial<Shown>} */
function alongBestLine(model, walked) {
  const line = model.bestLine.slice(0, walked || undefined);
  const last = line.at(-1);
  if (!last || line[0].cells.length === 0) return {};
  const next = model.bestLine[line.length]?.mover ?? 1 - last.mover;
  const whole = last.leaves.length > 0 ? [...line, { mover: next, cells: last.leaves }] : line;
  const path = isWalk(whole) ? whole : [walked ? last : line[0]];
  // A board stays at its start, with the moves numbered on it.
  const isBoard = line[0].cells.some((cell) => model.look(cell)?.picture?.kind === "board");
  const [centre = line[0].cells[0]] = (walked && !isBoard ? last : line[0]).cells;
  return { path, pass: null, centre, ...(walked && { frame: model.explain(last.cells[0] ?? centre) }) };
}

/** What the end of a fill shows in place of its last step. @param {Model} model @param {number} asked The step of the walk, or 0 for all of it at once. @returns {Partial<Shown>} */
export function finaleOf(model, asked) {
  const walked = Math.min(asked, walkLength(model));
  if (hasTurns(model)) return alongBestLine(model, walked);
  if (!hasSolution(model)) return {};
  const { cell } = walked ? model.story.steps[walked - 1] : model.solution[0];
  return { traced: { walked, cell }, centre: cell, pass: null, ...(walked && { frame: model.explain(cell) }) };
}

/** Whether the walk has come to a cell of the solution. @param {Stop} stop @param {Shown} shown @param {Model} model */
export function isReached({ place, turn, reads }, { traced }, model) {
  const { steps } = model.story;
  if (!traced?.walked || traced.walked === steps.length) return true;
  const { stops, isTree } = routeOf(model);
  if (turn > 0 || isTree) return turn > 0 ? turn <= traced.walked : reads.length === 0;
  const [first, now, last] = [steps[0], traced, steps[steps.length - 1]].map(
    ({ cell }) => stops.get(cell.join())?.place ?? 0,
  );
  return first < last ? place <= now : place >= now;
}
