// Which items of an input a moment is about, and in what colours.
/** @import { Cell } from "../core/api.js" */
/** @import { Strip } from "../../pkg/gamedp.js" */
/** @import { Model } from "../core/model.js" */
/** @import { Shown } from "./types.js" */
/** @import { Stop } from "./walk.js" */
import { moveOnShow } from "./cells.js";
import { playerTone, SOLUTION } from "./palette.js";
import { cellsOf, isSplit, partTone } from "./splits.js";
import { handsOn, hasTurns, isReached, routeOf } from "./walk.js";

/** The first item and the last. @typedef {[number, number]} Span */
/** `band` is what the cell in hand covers. @typedef {{ band: Span | null, toneOf: (item: number) => string }} Marks */

/** @param {Span} span @param {number} item */
const has = ([first, last], item) => item >= first && item <= last;

/** @param {string[]} tones @param {Span} span @param {string} tone */
const paint = (tones, [first, last], tone) => tones.fill(tone, Math.max(0, first), Math.max(0, last + 1));

/** @param {Strip} strip */
export const isInterval = ({ axes }) => axes.length === 2;

/** The items that a cell's indices stand for. @param {Cell} cell @param {Strip} strip @returns {Span} */
export function spanOf(cell, { axes: [first, last = first], offset, inset }) {
  return [cell[first] + offset + inset, cell[last] + offset];
}

/** An interval; or for one index, all on its side away from the answer, if it has such a side. @param {Cell} cell @param {Strip} strip @param {Model} model @returns {Span | null} */
export function stretchOf(cell, strip, { outline: { goals, layout } }) {
  const [first, last] = spanOf(cell, strip);
  if (isInterval(strip)) return [first, last];
  if (goals.length !== 1) return null;
  const [axis] = strip.axes;
  const [least, greatest] = layout.ranges[axis];
  if (goals[0][axis] === greatest) return [0, last];
  return goals[0][axis] === least ? [first, strip.items.length - 1] : null;
}

/** @param {Cell} cell @param {Strip} strip @param {Model} model */
const covered = (cell, strip, model) => stretchOf(cell, strip, model) ?? spanOf(cell, strip);

/** The items that a move takes from its cell's ends, on the way to the cell that it reads. @param {Cell} cell @param {Cell} read @param {Strip} strip @returns {Span[]} */
function taken(cell, read, strip) {
  const [[first, last], [from, to]] = [spanOf(cell, strip), spanOf(read, strip)];
  return [
    [first, from - 1],
    [to + 1, last],
  ];
}

/**
 * The items that a cell of a path uses: those at its indices that it leaves behind. Any others that it passes may
 * only have been skipped, and so have all if it hands a value on as it is.
 * @param {Stop} stop @param {Strip} strip @param {Model} model @returns {Span[]}
 */
function used(stop, strip, model) {
  const { cell, reads, turn } = stop;
  if (reads.length > 1 || handsOn(stop, model)) return [];
  if (reads.length === 0 && turn > 0) return [covered(cell, strip, model)];
  const isLeft = (/** @type {number} */ item) =>
    !reads[0] || taken(cell, reads[0], strip).some((span) => has(span, item));
  return spanOf(cell, strip)
    .filter(isLeft)
    .map((item) => [item, item]);
}

/** @type {WeakMap<Strip, { stop: Stop, span: Span }[]>} */
const uses = new WeakMap();

/** Kept, since a path may have thousands of cells to look at. @param {Strip} strip @param {Model} model */
function usesOf(strip, model) {
  const found =
    uses.get(strip) ??
    [...routeOf(model).stops.values()].flatMap((stop) => used(stop, strip, model).map((span) => ({ stop, span })));
  uses.set(strip, found);
  return found;
}

/** An item that both parts end on is the point of the split. @param {Cell} whole @param {Cell[]} parts @param {Strip} strip @returns {Marks["toneOf"]} */
function splitTones(whole, parts, strip) {
  return (item) => {
    const [part, other] = parts.filter((part) => has(spanOf(part, strip), item));
    if (other) return "accent";
    return (part && partTone(part, whole)) ?? (has(spanOf(whole, strip), item) ? "muted" : "base");
  };
}

/** @param {Strip} strip @param {Shown} shown @param {NonNullable<Shown["traced"]>} traced @param {Model} model @returns {Marks} */
function marksOfSolution(strip, shown, { walked, cell }, model) {
  const { stops, isTree } = routeOf(model);
  const reads = stops.get(cell.join())?.reads ?? [];
  const band = walked ? covered(cell, strip, model) : null;
  if (isTree) return { band, toneOf: walked && isInterval(strip) ? splitTones(cell, reads, strip) : () => "muted" };
  const tones = new Array(strip.items.length).fill("base");
  for (const { stop, span } of usesOf(strip, model))
    if (isReached(stop, shown, model)) paint(tones, span, walked && stop.turn === walked ? "accent" : SOLUTION);
  return { band, toneOf: (item) => tones[item] };
}

/** What each move has taken is in its mover's colour, and what is still to be played has the band. @param {Strip} strip @param {NonNullable<Shown["path"]>} line @param {Model} model @returns {Marks} */
function marksOfLine(strip, line, model) {
  const tones = new Array(strip.items.length).fill("muted");
  for (const [index, ply] of hasTurns(model) ? line.entries() : []) {
    const [cell, next] = [ply.cells[0], line[index + 1]?.cells[0]];
    if (!cell || ply.target === undefined) continue;
    for (const span of next ? taken(cell, next, strip) : [covered(cell, strip, model)])
      paint(tones, span, playerTone(ply.mover));
  }
  const waiting = line.find(({ target }) => target === undefined)?.cells[0];
  return { band: waiting ? covered(waiting, strip, model) : null, toneOf: (item) => tones[item] };
}

/** @param {Strip} strip @param {Shown} shown @param {Model} model @returns {Marks} */
export function marksOf(strip, shown, model) {
  if (shown.traced) return marksOfSolution(strip, shown, shown.traced, model);
  if (shown.path) return marksOfLine(strip, shown.path, model);
  const { frame } = shown;
  if (!frame) return { band: null, toneOf: () => "muted" };
  const { cell } = frame;
  const band = covered(cell, strip, model);
  if (isInterval(strip) && isSplit(frame, model)) {
    const move = moveOnShow(shown);
    return { band, toneOf: splitTones(cell, move ? cellsOf(move) : [], strip) };
  }
  const ends = spanOf(cell, strip);
  const toneOf = (/** @type {number} */ item) => (ends.includes(item) ? "accent" : "muted");
  return { band, toneOf: (item) => (has(band, item) ? toneOf(item) : "base") };
}
