// Holds the figure's state. Whatever happens becomes an action, and the state that follows is shown.
/** @import { Cell } from "../core/api.js" */
/** @import { Watcher } from "../core/pacing.js" */
/** @import { Settings } from "../core/settings.js" */
/** @import { Context } from "../modes/types.js" */
/** @import { Destination, Hit } from "../view/types.js" */
/** @import { StageListener } from "./stage.js" */
/** @import { Action, Pointing, State } from "./types.js" */
import { sameCell } from "../core/model.js";
import { withCache } from "../core/settings.js";
import { hasPanel, panelOf, pick } from "../modes/index.js";
import { placeOf, remember } from "./bookmark.js";
import { listenToClicker } from "./clicker.js";
import { Clock, holdsStill } from "./clock.js";
import { consume, directionOf, isForControl, isShortcut, ZOOMS } from "./keys.js";
import { Layout } from "./layout.js";
import { beatOf, isFolding, travelOf } from "./player.js";
import { rehearse } from "./rehearsal.js";
import { hasTree, isOnStage, nextPass, nextStep, otherFold } from "./showing.js";
import { IDLE, isReady, reduce } from "./state.js";
import { stillOf } from "./still.js";

/**
 * @typedef {object} Host
 * @property {HTMLElement} element
 * @property {(settings: Settings) => void} change The reader has asked for these settings.
 * @property {() => void} cancel The reader has cancelled a solve.
 * @property {() => void} proceed The reader accepts what a solve will cost.
 * @property {(type: string, detail: unknown) => void} emit
 */

/** The actions that change nothing in the tables, the panels or the controls. @type {Action["type"][]} */
const UNDRAWN = ["dress", "sight", "solve", "progress", "outdate", "want", "speed", "type", "zoom"];

export class Figure {
  #state = IDLE;
  #host;
  #toldPlace = JSON.stringify(placeOf(IDLE));
  #clock = new Clock((ms) => this.dispatch({ type: "tick", ms, holdsStill: holdsStill() }));
  /** @type {(() => void) | null} */
  #dropClicker = null;
  /** @type {import("./layout.js").Listeners} */
  #listeners = {
    controls: {
      step: (direction) => this.#step(direction),
      skip: (direction) => this.seek(nextPass(this.#state, direction)),
      seek: (step) => this.seek({ step }),
      toggle: () => this.#toggle(),
      speed: (speed) => this.dispatch({ type: "speed", speed }),
    },
    stage: (table) => this.#stageListener(table),
    side: (table) => ({
      unpin: () => this.#point(table, { pinned: null }),
      seek: (step) => this.seek({ step }),
      // A walk is shown in the table.
      walk: (walked) => this.seek({ step: this.#state.cursor.steps, walked, isFolded: hasTree(this.#state) }),
      consider: (candidate) => this.dispatch({ type: "consider", table, candidate }),
      change: (settings) => this.#host.change(settings),
    }),
    cancel: () => this.#host.cancel(),
    proceed: () => {
      // The button is about to go, and the focus must not go with it.
      this.focus();
      this.#host.proceed();
    },
    fold: () => this.seek(otherFold(this.#state)),
    useCache: () => this.#host.change(withCache(this.#state.settings)),
    edit: (settings) => {
      // A reader who has seen a table through wants to see the new one whole.
      const { step, steps } = this.#state.cursor;
      this.#host.change(step > 0 && step === steps ? { ...settings, step: "end" } : settings);
    },
  };
  #layout;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    this.#layout = new Layout(host.element, this.#listeners);
    this.element = this.#layout.element;
    this.room = this.#layout.room;
    this.element.addEventListener("keydown", (event) => this.pressKey(event));
  }

  get state() {
    return this.#state;
  }

  /** The only way that the state changes. @param {Action} action */
  dispatch(action) {
    const before = this.#state;
    this.#state = reduce(before, action);
    const { cursor, isInView } = this.#state;
    // A loop never ends, so it waits while nobody can see it.
    this.#clock.wind(isFolding(cursor) || (cursor.motion !== null && (isInView || !cursor.loops || !cursor.playing)));
    if (this.#state === before) return;
    this.#show(before, action);
    this.#tell(before, action);
  }

  /** Does some of the work of showing an action, which is yet to come. @param {Action} action @param {Watcher} watcher */
  async rehearse(action, watcher) {
    try {
      await rehearse(reduce(this.#state, action), (state, table) => this.#layout.viewOf(state, table), watcher);
    } catch {
      // Whatever stops it leaves the rest to the real drawing.
    }
  }

  /** @param {State} before @param {Action} action */
  #show(before, { type }) {
    const [state, layout] = [this.#state, this.#layout];
    const { cursor } = state;
    if (type === "dress" || state.solved !== before.solved) layout.dress(state);
    if (state.solved !== before.solved) {
      layout.mount(state);
      for (const model of before.solved.models) model.free();
    }
    if (isOnStage(state) !== isOnStage(before)) this.#followClicker();
    if (type === "settle") layout.arrange(state);
    if (type === "settle" || type === "progress" || type === "outdate") layout.announce(state);
    if (type === "tick" && isFolding(cursor) && cursor.step === before.cursor.step) {
      layout.draw(state, false);
    } else if (type === "tick" && cursor.motion && cursor.step === before.cursor.step && !isFolding(before.cursor)) {
      if (travelOf(cursor) !== null || beatOf(cursor) !== beatOf(before.cursor)) layout.draw(state, false);
    } else if (type === "consider") {
      // The panel stays as it is, since the pointer or the focus is in it.
      layout.draw(state, false);
    } else if (!UNDRAWN.includes(type)) {
      this.render();
    }
  }

  /** Stores what outlives the page, and tells the host. @param {State} before @param {Action} action */
  #tell(before, { type }) {
    const state = this.#state;
    const { cursor, solved, error } = state;
    const isNewStep = type !== "unload" && (cursor.step !== before.cursor.step || solved !== before.solved);
    if (solved.models.length > 0) addEventListener("pagehide", this.#remember);
    else removeEventListener("pagehide", this.#remember);
    if (isNewStep) {
      this.#host.emit("gamedp-step", { step: cursor.step, frame: solved.models[0]?.plain.frame(cursor.step) ?? null });
    }
    // A listener may have moved the figure on.
    const [place, told] = [placeOf(this.#state), this.#toldPlace];
    this.#toldPlace = JSON.stringify(place);
    if (this.#toldPlace !== told) this.#host.emit("gamedp-place", place);
    if (type === "settle" && error) this.#host.emit("gamedp-error", error);
  }

  #remember = () => {
    if (isReady(this.#state) && !this.#state.error) remember(this.#state);
  };

  /** Shows the state again, as after a change of size or of colours. */
  render() {
    this.#layout.render(this.#state, panelOf(this.#state.mode, this.#context));
  }

  /** Follows the figure's size and its page's look. @param {AbortSignal} signal */
  watch(signal) {
    const size = new ResizeObserver(() => this.redraw());
    for (const measure of this.#layout.measures) size.observe(measure);
    signal.addEventListener("abort", () => size.disconnect());
    this.#layout.look.watch(() => this.#layout.restyle(this.#state) && this.render(), signal);
    matchMedia("print").addEventListener("change", () => this.redraw(), { signal });
  }

  redraw() {
    this.#layout.restyle(this.#state);
    this.render();
  }

  focus() {
    this.#layout.focus();
  }

  /** What is on screen, for an export. */
  subject() {
    return { ...this.#layout.subjectOf(this.#state), status: panelOf(this.#state.mode, this.#context)?.status };
  }

  /** @param {Destination} to */
  seek(to) {
    this.dispatch({ type: "seek", to: { ...to, animate: to.animate && !holdsStill() } });
  }

  /** Zooms in on a cell and explains it. False if the table has none such. @param {number} table @param {Cell} cell */
  goTo(table, cell) {
    const look = this.#state.solved.models[table].look(cell);
    if (!look) return false;
    if (look.written > this.#state.cursor.step) this.seek({ step: look.written });
    this.#layout.stages[table].closeIn();
    this.#point(table, { pinned: look.cell });
    return true;
  }

  /** Handles a key if it is the figure's. @param {KeyboardEvent} event */
  pressKey(event) {
    const { solved, mode, settings } = this.#state;
    if (stillOf(settings)) return;
    const isPresenting = isOnStage(this.#state);
    if (event.defaultPrevented || isShortcut(event) || solved.models.length === 0) return;
    if (isForControl(event, isPresenting)) return;
    const isUpOrDown = event.key === "ArrowUp" || event.key === "ArrowDown";
    if (isUpOrDown && event.composedPath()[0] === this.element && !isPresenting) {
      this.#layout.stages[0].enterGrid(event);
    } else if (this.#pressOnTables(event.key) || (mode.name !== "play" && this.#pressOnTimeline(event))) {
      consume(event);
    }
  }

  /** Whether the key zoomed a table or let go of a cell. @param {string} key */
  #pressOnTables(key) {
    const factor = ZOOMS[key];
    const taken = this.#layout.stages.map((stage, table) => {
      if (factor !== undefined) return stage.zoom(factor);
      if (key !== "Escape" || !this.#state.pointing[table].pinned) return false;
      this.#point(table, { pinned: null });
      return true;
    });
    return taken.includes(true);
  }

  /** False for another key, and past either end of a presentation. @param {KeyboardEvent} event */
  #pressOnTimeline({ key, shiftKey }) {
    const direction = directionOf(key, this.#state.mode.name === "present");
    if (direction && !shiftKey) return this.#step(direction);
    if (direction) this.seek(nextPass(this.#state, direction));
    else if (key === "Home" || key === "End") this.seek({ step: key === "Home" ? 0 : this.#state.cursor.steps });
    else if (key === " ") this.#toggle();
    else return false;
    return true;
  }

  /** Whether there was anywhere to go. @param {number} direction */
  #step(direction) {
    const to = nextStep(this.#state, direction);
    if (to) this.seek(to);
    return to !== null;
  }

  #toggle() {
    this.dispatch({ type: this.#state.cursor.playing ? "pause" : "play" });
  }

  /** @param {number} table @param {Partial<Pointing>} at */
  #point(table, at) {
    this.dispatch({ type: "point", table, at });
  }

  /** Whether the mode took it. @param {Pick<Hit, "cell" | "target">} hit */
  #pick(hit) {
    const { mode } = this.#state;
    pick(mode, hit, this.#context);
    return hasPanel(mode);
  }

  /** @returns {Context} */
  get #context() {
    const { solved, words, cursor } = this.#state;
    return {
      model: solved.models[0],
      words,
      step: cursor.step,
      update: (change, step) => {
        const to = step === undefined ? undefined : { step, animate: !holdsStill() };
        this.dispatch({ type: "mode", change, to });
      },
      type: (text) => this.dispatch({ type: "type", text }),
      seek: (step) => this.seek({ step }),
      change: (settings) => this.#host.change(settings),
    };
  }

  /** @param {number} table @returns {StageListener} */
  #stageListener(table) {
    const pin = (/** @type {Cell | null} */ pinned) => {
      this.dispatch({ type: "pause" });
      this.#point(table, { pinned, hovered: null });
    };
    return {
      hover: (cell) => {
        const hovered = this.#state.pointing[table]?.hovered ?? null;
        const isSame = cell === hovered || sameCell(cell, hovered);
        if (!isSame && !this.#state.cursor.playing) this.#point(table, { hovered: cell });
      },
      pin,
      pick: (hit) => this.#pick(hit),
      goTo: (cell) => this.goTo(table, cell),
      focus: () => this.focus(),
      hasFocus: () => this.element.matches(":focus-within"),
      zoomed: (zoom) => this.dispatch({ type: "zoom", zoom }),
      redraw: () => this.#layout.draw(this.#state, true),
    };
  }

  #followClicker() {
    this.#dropClicker?.();
    this.#dropClicker = null;
    if (!isOnStage(this.#state)) return;
    this.#dropClicker = listenToClicker(this.#host.element, this.element, {
      key: (event) => this.pressKey(event),
      blank: () => this.dispatch({ type: "pause" }),
      blankLabel: () => this.#state.words.say("blanked"),
    });
  }
}
