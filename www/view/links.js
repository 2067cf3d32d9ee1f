// What joins cells: the arrows of a step, the values that travel along them, and a line of play.
/** @import { Cell } from "../api.js" */
/** @import { Curve } from "./arrows.js" */
/** @import { Reading } from "./cells.js" */
/** @import { Item } from "./display.js" */
/** @import { Geometry } from "./geometry.js" */
/** @import { Setting, Shown } from "./scene.js" */
import { valueParts } from "../format.js";
import { playerTone } from "../palette.js";
import { along, arrow, between } from "./arrows.js";
import { around, clamp, ems, inset, label, middle, rect } from "./display.js";

/** Past this many reads, only those of the best moves get an arrow. */
const MOST_ARROWS = 10;

/** @param {Cell} from @param {Cell} to @param {Geometry} geometry @returns {Curve} */
function curveOf(from, to, { sheet, boxOf, pitchX, pitchY }) {
  const [a, b] = [boxOf(from), boxOf(to)];
  const [[fromRow, fromColumn], [toRow, toColumn]] = [sheet.placeOf(from), sheet.placeOf(to)];
  const distance = Math.max(Math.abs(fromRow - toRow), Math.abs(fromColumn - toColumn));
  if (sheet.wrap) {
    const [[ax], [bx]] = [middle(a), middle(b)];
    if (fromRow !== toRow) return between(a, b, (ax < bx ? 1 : -1) * pitchY * 0.2);
    const rise = Math.min(pitchY * 0.66, pitchY * 0.16 + distance * pitchX * 0.22);
    const landing = bx + Math.sign(ax - bx) * b.w * 0.36 * (1 / distance - 0.25);
    return [
      [ax, a.y],
      [(ax + landing) / 2, a.y - rise],
      [landing, b.y],
    ];
  }
  // Neighbours are too close for an arrow between them, so it reaches a little into both.
  const reach = Math.min(a.w * 0.14, a.h * 0.2);
  const bow = distance > 1 ? Math.min(pitchX, pitchY) * 0.75 : 0;
  return between(inset(a, distance > 1 ? 0 : reach * 0.7), inset(b, distance > 1 ? 2 : reach), bow);
}

/** @param {Geometry} geometry */
const weight = ({ font }) => clamp(font / 7, 1.6, 4);

/** @param {Reading} reading @param {Curve} curve @param {Cell} to @param {number} t @param {Geometry} geometry @param {Setting} setting */
function traveller({ cell, tone, part, early }, curve, to, t, { font, boxOf }, { model, words }) {
  const look = model.look(cell);
  const parts = look && !early ? valueParts(look.value, model, words) : ["0"];
  const text = (part !== null && parts[part]) || parts.join(", ");
  const point = along([middle(boxOf(cell)), curve[1], middle(boxOf(to))], t * t * (3 - 2 * t));
  const alpha = Math.min(1, (1 - t) * 8);
  return [
    rect(around(point, (ems(text) + 0.8) * font, font * 1.45), { fill: tone, alpha }, font),
    label(text, ...point, { size: font, colour: "surface", bold: true, alpha }),
  ];
}

/** @param {Map<string, Reading>} readings @param {Shown} shown @param {Geometry} geometry @param {Setting} setting @returns {Item[]} */
export function drawReads(readings, { frame, travel }, geometry, setting) {
  if (!frame) return [];
  const all = [...readings.values()];
  const drawn = (all.length > MOST_ARROWS ? all.filter((reading) => reading.best) : all).slice(0, MOST_ARROWS);
  const curves = drawn.map((reading) => curveOf(reading.cell, frame.cell, geometry));
  const width = weight(geometry) * (drawn.length > 4 ? 0.7 : 1);
  const arrows = drawn.flatMap(({ tone, early }, index) => arrow(curves[index], tone, width, early));
  if (travel === null) return arrows;
  return [
    ...arrows,
    ...drawn.flatMap((reading, index) => traveller(reading, curves[index], frame.cell, travel, geometry, setting)),
  ];
}

/** The open calls of a memoised function, each pointing at the one it made. @param {Shown} shown @param {Geometry} geometry */
export function drawCalls({ frame, path }, geometry) {
  if (!frame?.stack || path) return [];
  const chain = frame.kind === "write" ? frame.stack.cells.slice(0, -1) : [...frame.stack.cells];
  if (frame.kind === "hit") chain.push(frame.cell);
  return chain
    .slice(1)
    .flatMap((cell, index) => arrow(curveOf(chain[index], cell, geometry), "muted", weight(geometry) * 0.6));
}

/** Each position of a line of play is ringed in its mover's colour. @param {Shown} shown @param {Geometry} geometry @param {Setting} setting */
export function drawPath({ path }, geometry, { model }) {
  const plies = (path ?? []).map(({ mover, cells }) => ({
    tone: playerTone(mover),
    cells: cells.filter((cell) => model.look(cell)),
  }));
  // With several heaps a position is several cells, and a whole line of them would be a tangle.
  const isWalk = plies.every(({ cells }) => cells.length <= 1);
  const ringed = isWalk ? plies : path?.at(-1)?.target === undefined ? plies.slice(-1) : plies.slice(0, 1);
  const rings = ringed.flatMap(({ tone, cells }) =>
    cells.map((cell) => rect(geometry.boxOf(cell), { stroke: tone, width: 3 })),
  );
  if (!isWalk || model.outline.layout.kind === "list") return rings;
  const arrows = plies.flatMap(({ tone, cells: [cell] }, index) => {
    const next = plies[index + 1]?.cells[0];
    return cell && next ? arrow(curveOf(cell, next, geometry), tone, weight(geometry)) : [];
  });
  return [...rings, ...arrows];
}
