// The step on screen as a PNG or an SVG.
/** @import { Figure } from "../figure/figure.js" */
import { shownAt } from "../view/scene.js";
import { escapeXml, svgOf, tag } from "../view/svg.js";
import { captionOf } from "./notes.js";
import { centred, paint, pictureOf, settingsOf } from "./picture.js";

const MOST_PIXELS = 5.9e6;

/** @param {Figure} figure */
function stillOf(figure) {
  const { step, beat, heldBeat, travel } = figure.player;
  const isMoving = travel !== null || beat !== heldBeat;
  return pictureOf(
    figure,
    settingsOf(figure).map((setting, index) => {
      const stage = figure.stages[index];
      const shown = isMoving ? shownAt(stage.model, step) : figure.shownOn(stage);
      // A line or a list wraps elsewhere than on screen, so the screen's camera would look at other cells.
      return [shown, stage.model.outline.layout.ranges.length > 1 ? setting : centred(setting, shown)];
    }),
  );
}

/** @param {Figure} figure */
export function stillCanvas(figure, scale = 2) {
  const picture = stillOf(figure);
  return paint(picture, Math.min(scale, Math.sqrt(MOST_PIXELS / picture.width / picture.height))).canvas;
}

/** @param {Figure} figure @returns {Promise<Blob>} */
export const png = (figure) =>
  new Promise((resolve, reject) => {
    stillCanvas(figure).toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("The browser could not make a PNG.")),
    );
  });

/** @param {Figure} figure */
export function svg(figure) {
  const { width, height, palette, panes } = stillOf(figure);
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    "xml:lang": figure.element.lang,
    "font-family": palette.font,
    "stroke-linejoin": "round",
  };
  const content = [
    tag("title", {}, escapeXml(captionOf(figure) || figure.words.say("figure"))),
    tag("rect", { width, height, fill: palette.surface }),
    ...panes.map(({ items, ...box }) => tag("svg", box, svgOf(items, palette))),
  ];
  return tag("svg", root, content.join(""));
}
