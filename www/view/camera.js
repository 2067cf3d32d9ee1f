// Moving about a table that does not fit.
/** @import { Cell } from "../core/api.js" */
/** @import { Point } from "./display.js" */
/** @import { Camera, Setting } from "./types.js" */
import { clamp, contains, inset, middle } from "./display.js";
import { regionsOf } from "./regions.js";

/** Before anyone has zoomed or panned. @type {Camera} */
export const UNMOVED = { zoom: null, row: 0, column: 0 };

/** The camera, moved to a cell if that is near the edge or beyond. @param {Setting} setting @param {Cell} cell @returns {Camera} */
export function following(setting, cell) {
  const { sheet, area, boxOf, pitchX, pitchY } = regionsOf(setting).geometry;
  if (contains(inset(area, Math.min(pitchX, pitchY) * 1.4), middle(boxOf(cell)))) return setting.camera;
  const [row, column] = sheet.placeOf(cell);
  return { ...setting.camera, row: row + 0.5, column: column + 0.5 };
}

/**
 * The camera after a zoom and a pan. Null where all is in sight already.
 * @param {Setting} setting
 * @param {{ factor?: number, about?: Point, shift?: Point }} gesture
 * @param {Cell | null} inHand Stays where it is, unless the gesture has a point of its own.
 * @returns {Camera | null}
 */
export function steered(setting, { factor = 1, about, shift: [dx, dy] = [0, 0] }, inHand) {
  const before = regionsOf(setting).geometry;
  if (before.fits || setting.view === "graph") return null;
  const centre = middle(before.area);
  const held = inHand && middle(before.boxOf(inHand));
  const [x, y] = about ?? (held && contains(before.area, held) ? held : centre);
  const zoom = clamp(before.zoom * factor, before.leastZoom, 1.6);
  const after = regionsOf({ ...setting, camera: { ...setting.camera, zoom } }).geometry;
  return {
    zoom,
    column: (x - before.x) / before.pitchX + (centre[0] - x - dx) / after.pitchX,
    row: (y - before.y + before.slip) / before.pitchY + (centre[1] - y - dy) / after.pitchY,
  };
}
