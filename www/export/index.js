// A figure as a file.
/** @import { ExportFormat, ExportOptions } from "../element-api.js" */
/** @import { Figure } from "../figure/figure.js" */
import { failure } from "../engine.js";

/** @type {Record<string, (figure: Figure, options: ExportOptions) => Promise<Blob>>} */
const WRITERS = {};

/** @param {Figure} figure @param {ExportFormat} format @param {ExportOptions} [options] */
export function exportFigure(figure, format, options = {}) {
  if (!Object.hasOwn(WRITERS, format)) throw failure("bad-input", "bad-format", `There is no format “${format}”.`);
  return WRITERS[format](figure, options);
}
