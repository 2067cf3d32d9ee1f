// One table on screen: its canvas and its camera. The camera follows from pixels, so the state only has word of it.
/** @import { Cell } from "../core/api.js" */
/** @import { Model } from "../core/model.js" */
/** @import { Point } from "../view/display.js" */
/** @import { Scene } from "../view/drawn.js" */
/** @import { Camera, Hit, Setting, Shown } from "../view/types.js" */
/** @import { Words } from "../words/index.js" */
import { sameCell } from "../core/model.js";
import { button, fill, h, icon } from "../panels/dom.js";
import { following, steered, UNMOVED } from "../view/camera.js";
import { draw } from "../view/canvas.js";
import { heightOf } from "../view/fit.js";
import { cellIn, shownCell } from "../view/format.js";
import { hitAt, sceneOf } from "../view/scene.js";
import { sheetOf } from "../view/sheet.js";
import { callBeside, fillCallList } from "./call-list.js";
import { listen } from "./gestures.js";
import { fillGrid, neighbour } from "./grid.js";
import { consume, isShortcut } from "./keys.js";

/** iOS refuses a canvas of more pixels. */
const MOST_PIXELS = 16e6;

/**
 * @typedef {object} StageView
 * @property {Shown} shown
 * @property {number} step The cells written by this step can be pointed at.
 * @property {Cell | null} pinned
 * @property {string | null} zoom The camera that the state has, as its zoom, row and column. It has none for a second table.
 * @property {Pick<Setting, "words" | "palette" | "view" | "panels" | "isGame" | "fit" | "still">} style
 * @property {boolean} isProjected
 * @property {boolean} isAlone The figure is all of its window, so there is no post to scroll.
 * @property {number} tallest The most height that the table may ask for.
 * @property {boolean} takesPicks A click is a move or an answer.
 */
/**
 * @typedef {object} StageListener
 * @property {(cell: Cell | null) => void} hover
 * @property {(cell: Cell | null) => void} pin
 * @property {(hit: Pick<Hit, "cell" | "target">) => boolean} pick Whether a mode took it.
 * @property {(cell: Cell) => boolean} goTo Whether there is such a cell.
 * @property {() => void} focus Gives the figure the focus.
 * @property {() => boolean} hasFocus
 * @property {(zoom: string) => void} zoomed
 * @property {() => void} redraw
 */

/** @param {Camera} camera */
const textOf = ({ zoom, row, column }) =>
  zoom === null ? "" : [zoom.toPrecision(4), row.toFixed(2), column.toFixed(2)].map(Number).join();

/** @param {string} text @returns {Camera} */
function cameraIn(text) {
  const [zoom, row, column] = text.split(",").map(Number);
  return [zoom, row, column].every(Number.isFinite) ? { zoom, row, column } : UNMOVED;
}

export class Stage {
  #canvas = h("canvas", { "aria-hidden": "true" });
  #grid = h("div", { class: "grid", role: "grid", tabindex: 0 });
  #surface = h("div", "surface", this.#canvas, this.#grid);
  #tools = h("div", "tools");
  #title = h("div", "title");
  element = h("div", "stage", this.#title, this.#surface, this.#tools);
  /** @type {Camera} */
  #camera = UNMOVED;
  /** The cell that the camera last went with. @type {Cell | null} */
  #followed = null;
  /** What was last drawn, which is what the reader points at. @type {StageView | null} */
  #view = null;
  /** @type {Scene | null} */
  #scene = null;
  /** What the state last had of the camera. Any other text there comes from new settings. */
  #zoom = "";
  /** What the height that it needs was worked out for. */
  #measured = "";
  #model;
  #on;

  /** @param {Model} model @param {number} index @param {StageListener} on */
  constructor(model, index, on) {
    this.#model = model;
    this.#on = on;
    this.#grid.id = `grid${index}`;
    this.#grid.addEventListener("keydown", (event) => this.#onGridKey(event));
    for (const type of ["focus", "blur"]) this.#grid.addEventListener(type, on.redraw);
    // A click leaves the arrow keys stepping, as a presenter expects. Tab and the up and down keys enter the grid.
    this.#surface.addEventListener("mousedown", (event) => {
      event.preventDefault();
      on.focus();
    });
    listen(this.#surface, {
      hover: (point) => this.#hover(point),
      tap: (point) => this.#tap(point),
      drag: (dx, dy) => this.#steer({ shift: [dx, dy] }),
      zoom: (factor, about) => this.#steer({ factor, about }),
      canZoom: () => this.#canZoom,
      isList: () => this.#sheet.wrap > 0,
      ownsWheel: () => Boolean(this.#view?.isAlone) || on.hasFocus(),
    });
  }

  /** @param {StageView} view @returns {Setting} */
  settingFor({ style, isProjected }) {
    const { clientWidth: width, clientHeight: height } = this.#surface;
    return { ...style, model: this.#model, width, height, large: isProjected && width >= 560, camera: this.#camera };
  }

  /** Lays out the title and the tools for a new language. @param {string} title @param {Words} words */
  build(title, words) {
    const { goals, layout } = this.#model.outline;
    /** @param {string} key @param {"plus" | "minus" | "fit"} picture @param {number} factor */
    const zoom = (key, picture, factor) =>
      button(icon(picture), () => this.zoom(factor), { "aria-label": words.say(key), title: words.say(key) });
    const field = h("input", {
      type: "text",
      placeholder: words.say("go-to"),
      "aria-label": words.say("go-to"),
      oninput: () => field.setCustomValidity(""),
      onkeydown: (event) => {
        if (event.key !== "Enter" || this.#on.goTo(cellIn(field.value, this.#model))) return;
        field.setCustomValidity(words.say("no-cell", { example: shownCell(goals[0], this.#model) }));
        field.reportValidity();
      },
    });
    this.#title.textContent = title;
    fill(
      this.#tools,
      zoom("zoom-in", "plus", 2),
      zoom("zoom-out", "minus", 0.5),
      zoom("zoom-fit", "fit", 0),
      layout.kind !== "list" && field,
    );
  }

  /** @param {StageView} view @param {boolean} isNewContent False within a step's animation. */
  draw(view, isNewContent) {
    const isLetGo = this.#view?.pinned && !view.pinned;
    if (isLetGo || view.step !== this.#view?.step) this.#camera = { ...this.#camera, call: undefined };
    this.#view = view;
    const { shown, pinned } = view;
    const active = pinned ?? shown.centre;
    if (view.zoom !== null && view.zoom !== this.#zoom) {
      this.#zoom = view.zoom;
      this.#camera = cameraIn(view.zoom);
      this.#followed = view.zoom ? active : null;
    }
    if (isNewContent) this.#askForRoom(view);
    const setting = this.settingFor(view);
    if (setting.width === 0 || setting.height === 0) return;
    const hasKeys = this.#grid.matches(":focus-visible");
    if (setting.view !== "graph" && active && !sameCell(active, this.#followed)) {
      this.#followed = active;
      setting.camera = this.#camera = following(setting, active);
    }
    this.#scene = sceneOf(hasKeys && active ? { ...shown, picked: [...(shown.picked ?? []), active] } : shown, setting);
    const { items, hits } = this.#scene;
    const onScreen = this.#surface.getBoundingClientRect().width / setting.width || 1;
    const scale = Math.min(devicePixelRatio * onScreen, Math.sqrt(MOST_PIXELS / setting.width / setting.height));
    draw(this.#canvas, items, setting, scale);
    this.element.classList.toggle("zoomable", this.#canZoom);
    // The state must not change while it is being shown.
    if (this.#canZoom && view.zoom !== null) queueMicrotask(() => this.#tellZoom());
    if (isNewContent && this.#scene.calls) fillCallList(this.#grid, this.#scene, setting.words);
    else if (isNewContent) fillGrid(this.#grid, hits, active, shown, setting, this.#sheet);
  }

  #tellZoom() {
    this.#zoom = textOf(this.#camera);
    if (this.element.isConnected) this.#on.zoomed(this.#zoom);
  }

  /** @param {StageView} view */
  #askForRoom(view) {
    const setting = this.settingFor(view);
    const { width, words, panels, fit, still, large, isGame } = setting;
    const key = [width, words.language, ...panels, setting.view, fit, still, large, isGame, view.tallest].join();
    if (key === this.#measured) return;
    this.#measured = key;
    this.#grid.tabIndex = still ? -1 : 0;
    if (width > 0) this.#surface.style.setProperty("--need", `${heightOf(setting, view.tallest)}px`);
  }

  /** False where the whole table is in sight. @param {number} factor */
  zoom(factor) {
    if (!this.#canZoom) return false;
    this.#steer({ factor });
    return true;
  }

  /** Makes the next drawing go to the cell in hand, at reading size or larger. */
  closeIn() {
    this.#camera = { ...this.#camera, zoom: Math.max(1, this.#camera.zoom ?? 1) };
    this.#followed = null;
  }

  /** @param {KeyboardEvent} event */
  enterGrid(event) {
    this.#grid.focus({ preventScroll: true });
    this.#onGridKey(event);
  }

  get #canZoom() {
    return this.#scene?.geometry?.fits === false;
  }

  get #sheet() {
    return this.#scene?.geometry?.sheet ?? sheetOf(this.#model, 8);
  }

  /** @param {Parameters<typeof steered>[1]} gesture */
  #steer(gesture) {
    const camera = this.#view && steered(this.settingFor(this.#view), gesture, this.#followed);
    if (!camera) return;
    this.#camera = camera;
    this.#on.redraw();
  }

  /** What lies at a point, and its cell if that is filled. @param {Point | null} point */
  #at(point) {
    const hit = point && this.#scene && hitAt(this.#scene, point);
    const isKnown = hit?.cell && (hit.call !== undefined || this.#model.isFilled(hit.cell, this.#view?.step ?? 0));
    return { hit, cell: (isKnown && hit.cell) || null };
  }

  /** @param {Point | null} point */
  #hover(point) {
    const { hit, cell } = this.#at(point);
    this.#surface.classList.toggle("pointing", Boolean(cell || hit?.isLink || (hit && this.#view?.takesPicks)));
    this.#on.hover(hit?.isLink ? null : cell);
  }

  /** @param {Point} point */
  #tap(point) {
    const { hit, cell } = this.#at(point);
    if (hit?.call !== undefined && hit.call !== this.#camera.call) this.#goToCall(hit.call, cell);
    else if (!(hit && this.#on.pick(hit))) this.#on.pin(sameCell(cell, this.#view?.pinned) ? null : cell);
  }

  /** Moves a tree's view to the call at a step, and explains it. @param {number} call @param {Cell | null} [cell] */
  #goToCall(call, cell) {
    this.#camera = { ...this.#camera, call };
    this.#on.pin(cell ?? this.#model.callPath(call).calls.at(-1)?.cell ?? null);
  }

  /** @param {KeyboardEvent} event */
  #onGridKey(event) {
    const from = this.#view?.pinned ?? this.#view?.shown.centre;
    if (!from || isShortcut(event)) return;
    if (this.#scene?.calls) {
      const call = callBeside(event.key, this.#scene);
      if (call === undefined) return;
      this.#goToCall(call);
      return consume(event);
    }
    const to = neighbour(event.key, from, this.#sheet, this.#model);
    const area = this.#scene?.geometry?.area;
    if (to && event.shiftKey && area) {
      const by = (/** @type {string} */ back, /** @type {string} */ on) =>
        Number(event.key === back) - Number(event.key === on);
      this.#steer({ shift: [(by("ArrowLeft", "ArrowRight") * area.w) / 3, (by("ArrowUp", "ArrowDown") * area.h) / 3] });
    } else if (to) {
      this.#on.pin(to);
    } else if (event.key !== "Enter" || !this.#on.pick({ cell: from })) {
      return;
    }
    consume(event);
  }
}
