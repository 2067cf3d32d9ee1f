// <game-dp>: turns attributes into actions, starts when it comes into view, and frees its table when removed.
/** @import { Answer } from "../core/api.js" */
/** @import { ExportFormat, ExportOptions } from "../core/element-api.js" */
/** @import { Settings } from "../core/settings.js" */
/** @import { FigureHandle } from "./types.js" */

import { init } from "../core/engine.js";
import { asksLeave } from "../core/pacing.js";
import { applySettings, attributesOf, PLACE, placeIn, stepOf } from "../core/settings.js";
import { exportFigure } from "../export/index.js";
import modesCss from "../modes/modes.css";
import { h, styleSheets } from "../panels/dom.js";
import { languageAt } from "../words/index.js";
import { Base } from "./base.js";
import { holdsStill } from "./clock.js";
import { Figure } from "./figure.js";
import { handleOf } from "./handle.js";
import { Loader } from "./loader.js";
import { watchSight } from "./sight.js";
import { isReady } from "./state.js";
import { stilled } from "./still.js";
import controlsCss from "./styles/controls.css";
import figureCss from "./styles/figure.css";
import panelsCss from "./styles/panels.css";
import roomCss from "./styles/room.css";
import timelineCss from "./styles/timeline.css";
import treeCss from "./styles/tree.css";

/** @type {CSSStyleSheet[] | undefined} */
let sheets;

export class GameDpElement extends Base {
  /** @type {(settings: Settings) => void} */
  #onRequest = (settings) => applySettings(this, settings);
  /** @type {Figure} */
  #figure = new Figure({
    element: this,
    change: (settings) => this.#onRequest(settings),
    cancel: () => this.#loader.cancel(),
    proceed: () => this.proceed(),
    emit: (type, detail) => this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
  });
  #loader = new Loader({
    state: () => this.#figure.state,
    dispatch: (action) => this.#figure.dispatch(action),
    rehearse: (action, watcher) => this.#figure.rehearse(action, watcher),
  });
  // The fields' names are in the core, which has not loaded when `observedAttributes` is read.
  #attributes = new MutationObserver((records) => this.#onAttributes(records));
  /** Ends all watching of the page. @type {AbortController | undefined} */
  #connection;
  /** The host sets `step` as a framework does: once, to hold for every later table. */
  #isStepBound = false;

  /**
   * A figure for the project's own pages.
   * @param {(settings: Settings) => void} [onRequest] Takes the settings that a control in the figure asks for.
   * @param {Loader["standIn"]} [standIn]
   * @returns {FigureHandle}
   */
  static create(onRequest, standIn) {
    const element = /** @type {GameDpElement} */ (h("game-dp"));
    if (onRequest) element.#onRequest = onRequest;
    element.#loader.standIn = standIn;
    return handleOf(element, element.#figure, {
      dress: (linked) => element.#dress(linked),
      catchUp: () => element.#catchUp(),
      reopen: () => {
        element.#catchUp();
        element.#figure.dispatch({ type: "want", wanted: { step: stepOf(element.#figure.state.settings) } });
        if (element.#isStarted) element.#loader.start();
      },
      noteStep: (step) => {
        element.#catchUp();
        applySettings(element, { step }, placeIn(attributesOf(element)));
        element.#attributes.takeRecords();
      },
    });
  }

  /** @param {HTMLElement} [waiting] */
  constructor(waiting) {
    super(waiting);
    sheets ??= styleSheets(controlsCss, timelineCss, figureCss, roomCss, panelsCss, treeCss, modesCss);
    const root = this.shadowRoot ?? this.attachShadow({ mode: "open", delegatesFocus: true });
    root.adoptedStyleSheets = sheets;
    root.replaceChildren(this.#figure.room);
    this.#attributes.observe(this, { attributes: true });
    // A step that was set before this script ran would hide the property.
    const early = Object.getOwnPropertyDescriptor(this, "step");
    if (early && Reflect.deleteProperty(this, "step")) this.step = early.value;
  }

  connectedCallback() {
    this.#dress();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#figure.watch(signal);
    watchSight(this, { near: () => this.#onNear(), inView: (isInView) => this.#onView(isInView) }, signal);
    addEventListener("beforeprint", () => this.#loader.hurry(), { signal });
    // Printing cannot wait for the engine. A failure is told when the figure starts.
    init().catch(() => {});
  }

  disconnectedCallback() {
    this.#connection?.abort();
    // An element that is being moved is back before this runs, and keeps its table.
    queueMicrotask(() => {
      if (!this.isConnected && this.#isStarted) this.#loader.unload();
    });
  }

  /** Resolves once the latest change is solved or refused. */
  get ready() {
    this.#catchUp();
    if (!this.#isStarted) this.#solve();
    return this.#loader.ready;
  }

  get error() {
    return this.#figure.state.error;
  }

  get steps() {
    return this.#figure.state.cursor.steps;
  }

  /** @returns {number} */
  get step() {
    this.#catchUp();
    const { cursor, solved, error, wanted, settings } = this.#figure.state;
    return solved.key || error ? cursor.step : (wanted.step ?? stepOf(settings));
  }

  set step(step) {
    this.#catchUp();
    // A framework passes the attribute's value here, which may be text, or nothing.
    this.#isStepBound ||= typeof step !== "number" || !this.#isStarted;
    const asked = typeof step === "number" ? step : stepOf({ step: String(step) });
    if (!this.#isStepBound) this.#seek(asked);
    else if (step == null) this.removeAttribute("step");
    else this.setAttribute("step", asked === Infinity ? "end" : String(Math.max(0, Math.trunc(asked) || 0)));
    this.#catchUp();
  }

  get frame() {
    return this.#figure.state.solved.models[0]?.plain.frame(this.step) ?? null;
  }

  get answer() {
    const { models, bare } = this.#figure.state.solved;
    return /** @type {Answer | null} */ (models[0]?.answer ?? bare?.answer ?? null);
  }

  play() {
    void this.ready;
    const isSolving = this.#figure.state.phase === "solving";
    this.#figure.dispatch(isSolving ? { type: "want", wanted: { play: true } } : { type: "play" });
  }

  pause() {
    this.#figure.dispatch({ type: "want", wanted: { play: false } });
    this.#figure.dispatch({ type: "pause" });
  }

  /** Solves what the figure has asked leave for, as its button does. */
  proceed() {
    if (!asksLeave(this.error)) return;
    this.#loader.start(true);
    this.dispatchEvent(new Event("gamedp-proceed"));
  }

  /** Draws again at once, where a change of colours cannot wait for the next frame. */
  redraw() {
    this.#figure.redraw();
  }

  /** @param {ExportFormat} format @param {ExportOptions} [options] */
  async export(format, options) {
    // A figure that is removed meanwhile drops its table, and is solved again.
    do await this.ready;
    while (!this.#isStarted);
    if (this.error) throw this.error;
    return exportFigure(() => this.#figure.subject(), format, options);
  }

  get #isStarted() {
    return this.#figure.state.phase !== "idle";
  }

  /** @param {number} step */
  #seek(step) {
    if (isReady(this.#figure.state)) this.#figure.seek({ step });
    else this.#figure.dispatch({ type: "want", wanted: { step } });
  }

  /** Takes the changes of attributes that have not been reported yet. */
  #catchUp() {
    this.#onAttributes(this.#attributes.takeRecords());
  }

  /** @param {MutationRecord[]} records */
  #onAttributes(records) {
    if (records.length === 0) return;
    const names = new Set(records.map(({ attributeName }) => attributeName ?? ""));
    const isRestyled = names.has("style") || names.has("class");
    // Each kind of picture has its own step.
    if (names.has("still")) names.add("step");
    for (const name of names) if (/^(style|class|id|aria-.*|data-.*)$/.test(name)) names.delete(name);
    this.#dress();
    if (PLACE.some((name) => names.has(name))) {
      names.delete("step");
      const step = stepOf(this.#figure.state.settings);
      if (names.size > 0) this.#figure.dispatch({ type: "want", wanted: { step } });
      else this.#seek(step);
    }
    if (names.has("autoplay")) this.#figure.dispatch({ type: "want", wanted: { play: undefined } });
    if (isRestyled) this.#figure.render();
    if (names.size > 0 && this.#isStarted) this.#loader.start();
  }

  #onNear() {
    if (this.#isStarted) this.#figure.redraw();
    else this.#solve();
  }

  /** @param {boolean} isInView */
  #onView(isInView) {
    this.#figure.dispatch({ type: "sight", isInView });
    this.#figure.dispatch({ type: "autoplay", holdsStill: holdsStill() });
  }

  /** @param {string[]} [linked] */
  #dress(linked) {
    const language = languageAt(this);
    this.#figure.dispatch({ type: "dress", settings: stilled(attributesOf(this)), language, linked });
  }

  #solve() {
    this.#dress();
    this.#loader.start();
  }
}

export function define() {
  if (globalThis.customElements && !customElements.get("game-dp")) customElements.define("game-dp", GameDpElement);
}
