// Arrows between boxes.
/** @import { Box, Item, Point } from "./display.js" */
import { middle, path } from "./display.js";

/** A quadratic curve. @typedef {[from: Point, control: Point, to: Point]} Curve */

/** Where the line from a box's middle towards a point leaves the box. @param {Box} box @param {Point} towards @returns {Point} */
function edge(box, [x, y]) {
  const [cx, cy] = middle(box);
  const share = Math.min(box.w / 2 / Math.abs(x - cx), box.h / 2 / Math.abs(y - cy), 1);
  return [cx + (x - cx) * share, cy + (y - cy) * share];
}

/** From the edge of one box to the edge of another, bowed to its left by `bow`. @param {Box} from @param {Box} to @returns {Curve} */
export function between(from, to, bow = 0) {
  const [[ax, ay], [bx, by]] = [middle(from), middle(to)];
  const length = Math.hypot(bx - ax, by - ay) || 1;
  /** @type {Point} */
  const control = [(ax + bx) / 2 + ((by - ay) / length) * bow, (ay + by) / 2 - ((bx - ax) / length) * bow];
  return [edge(from, control), control, edge(to, control)];
}

/** @param {Curve} curve @param {number} t @returns {Point} */
export function along([a, c, b], t) {
  const at = (/** @type {number} */ axis) => (1 - t) ** 2 * a[axis] + 2 * t * (1 - t) * c[axis] + t ** 2 * b[axis];
  return [at(0), at(1)];
}

/** @param {Curve} curve @param {string} colour @param {number} width @returns {Item[]} */
export function arrow(curve, colour, width, dashed = false) {
  const [from, control, [x, y]] = curve;
  const [px, py] = along(curve, 0.9);
  const angle = Math.atan2(y - py, x - px);
  const head = 4 + width * 2.2;
  const back = (/** @type {number} */ turn, /** @type {number} */ by) =>
    [x - by * Math.cos(angle + turn), y - by * Math.sin(angle + turn)].map((n) => n.toFixed(1));
  const round = (/** @type {number[]} */ point) => point.map((n) => n.toFixed(1));
  return [
    path(`M${round(from)}Q${round(control)} ${back(0, head * 0.6)}`, { stroke: colour, width, dashed }),
    path(`M${round([x, y])}L${back(0.5, head)}L${back(-0.5, head)}z`, { fill: colour }),
  ];
}
