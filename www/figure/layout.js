// The figure's DOM: one or two tables with their panels, on one timeline. It shows a state, and never changes one.
/** @import { Subject } from "../export/types.js" */
/** @import { Panel } from "../modes/types.js" */
/** @import { ControlsListener } from "./controls.js" */
/** @import { SideListener } from "./side.js" */
/** @import { StageListener } from "./stage.js" */
/** @import { State } from "./types.js" */
import { hasPanel } from "../modes/index.js";
import { assign, button, fill, h } from "../panels/dom.js";
import { bareResultOf } from "../panels/result.js";
import { widthOf } from "../view/fit.js";
import { inputOf } from "../view/input.js";
import { Banner } from "./banner.js";
import { Controls } from "./controls.js";
import { Editor } from "./editor.js";
import { Look } from "./look.js";
import { roomOf } from "./room.js";
import { captionOf, displayOf, hasTree, messagesOf, shownOn, stillOn, titlesOf, viewOn } from "./showing.js";
import { Side } from "./side.js";
import { Stage } from "./stage.js";

/**
 * Who hears each part.
 * @typedef {object} Listeners
 * @property {ControlsListener} controls
 * @property {(table: number) => StageListener} stage
 * @property {(table: number) => SideListener} side
 * @property {() => void} cancel
 * @property {() => void} proceed
 * @property {(settings: import("../core/settings.js").Settings) => void} edit
 * @property {() => void} fold
 * @property {() => void} useCache
 */

/** A caption under a narrower picture would be hard to read. */
const CAPTIONED_WIDTH = 340;

/** Notes the tallest that a panel has been at this width. @param {HTMLElement} panel @param {boolean} isResized */
function holdHeight(panel, isResized) {
  if (isResized) panel.style.removeProperty("--reached");
  panel.style.setProperty("--reached", `${panel.offsetHeight}px`);
}

export class Layout {
  #body = h("div", "body");
  #caption = h("p", "caption");
  #fallback = h("div", "fallback", h("slot"));
  #ruler = h("div", "ruler");
  element = h("div", { class: "figure waiting", part: "figure", role: "group" });
  /** All that is in the shadow root. */
  room = h("div", "room");
  /** What a change of size shows in. The body is the deeper, so it may grow in answer to the ruler. */
  measures = [this.#ruler, this.#body];
  /** @type {Stage[]} */
  stages = [];
  /** @type {Side[]} */
  #sides = [];
  #banner;
  #controls;
  #editor;
  #fold;
  #on;
  #width = 0;

  /** @param {HTMLElement} host @param {Listeners} on */
  constructor(host, on) {
    this.#on = on;
    this.look = new Look(host);
    this.#editor = new Editor(on.edit);
    this.#banner = new Banner(on);
    this.#fold = button("", on.fold, { class: "fold", "data-key": "fold" });
    this.#controls = new Controls(on.controls);
    fill(this.#body, this.#fallback, this.#banner.element);
    fill(this.element, this.#editor.element, this.#body, this.#banner.notes, this.#caption);
    fill(this.room, this.#ruler, this.look.element, this.element);
  }

  focus() {
    this.element.focus({ preventScroll: true });
  }

  /** Shows the theme, the caption and the arrangement. @param {State} state */
  dress(state) {
    const { settings, words } = state;
    const { fills, grows, isCompared, hasSide, isProjected } = displayOf(state);
    const { still, isFitted, isAlone, isBrief, isExplained } = roomOf(state);
    this.restyle(state);
    this.#caption.textContent = captionOf(settings);
    const classes = { fill: fills, grows, compared: isCompared, sideless: !hasSide, present: isProjected };
    const room = { still: Boolean(still), fitted: isFitted, alone: isAlone, brief: isBrief, explained: isExplained };
    for (const [name, isOn] of Object.entries({ ...classes, ...room })) this.element.classList.toggle(name, isOn);
    // A picture of the input has no grid for a screen reader.
    const input = (still === "input" ? state.solved.models.flatMap(inputOf) : []).map(
      ({ name, items }) => `${name} ${items.slice(0, 100).join(", ")}`,
    );
    const label = [captionOf(settings), ...input].filter(Boolean).join("; ") || words.say("figure");
    assign(this.element, { lang: words.tag, "aria-label": label, tabindex: still ? null : 0 });
  }

  /** Takes the page's look again. Whether it has changed. @param {State} state */
  restyle(state) {
    return this.look.apply(displayOf(state).theme, this.element);
  }

  /** Makes the parts for other tables. @param {State} state */
  mount({ solved: { models, bare }, cursor }) {
    const hadFocus = this.#body.matches(":focus-within");
    this.stages = models.map((model, table) => new Stage(model, table, this.#on.stage(table)));
    this.#sides = (bare ? [bare] : models).map((_, table) => new Side(table === 0, this.#on.side(table)));
    this.element.classList.toggle("bare", this.#sides.length > 0 && cursor.steps === 0);
    this.element.classList.toggle("waiting", this.#sides.length === 0);
    const [stages, sides] = [this.stages, this.#sides].map((parts) => parts.map(({ element }) => element));
    fill(this.#body, stages, models.length > 0 && this.#controls.element, sides, this.#fallback, this.#banner.element);
    if (hadFocus) this.focus();
  }

  /** Lays out what depends on the mode and the language. @param {State} state */
  arrange(state) {
    const { solved, cursor, words, mode } = state;
    this.#controls.element.hidden = !displayOf(state).panels.has("controls") || mode.name === "play";
    if (solved.models.length > 0) this.#controls.build(solved.models[0], cursor, words);
    if (hasTree(state)) this.#controls.element.append(this.#fold);
    for (const [table, title] of titlesOf(state).entries()) this.stages[table].build(title, words);
    if (solved.bare) this.#sides[0].showOnly(bareResultOf(solved.bare, words), words.say("explanation"));
    this.#editor.show(state, state.error?.code !== "engine");
    // A field must not change its width as it is typed in.
    const isPicture = roomOf(state).still && this.stages.length === 1 && !this.#editor.element.firstChild;
    const natural = isPicture && widthOf(this.stages[0].settingFor(this.viewOf(state, 0)));
    const least = state.settings.caption ? CAPTIONED_WIDTH : 0;
    this.room.style.setProperty("--natural", natural ? `${Math.max(natural, least)}px` : null);
  }

  /** Shows how the solve is going, or what is the matter. @param {State} state */
  announce(state) {
    if (state.progress) return this.#banner.showProgress(state.progress.share, state.words);
    const messages = messagesOf(state);
    this.element.classList.toggle("stale", messages.isStale);
    this.#banner.show(messages, state.words);
  }

  /** @param {State} state @param {Panel | null} panel A mode's, in place of the explanation. */
  render(state, panel) {
    const { solved, cursor, pointing, words, mode } = state;
    const { panels, hasSide } = displayOf(state);
    const isResized = this.#width !== this.#ruler.clientWidth;
    this.#width = this.#ruler.clientWidth;
    /** Whether the panel before has the same growth. @param {(typeof solved.models)[number]} model */
    const isRepeat = (model) =>
      model !== solved.models[0] && JSON.stringify(model.growth) === JSON.stringify(solved.models[0].growth);
    if (solved.models.length > 0) this.#controls.update(cursor);
    this.#fold.textContent = words.say(cursor.isFolded ? "unfold" : "fold");
    for (const [table, model] of solved.models.entries()) {
      const view = this.viewOf(state, table);
      const { shown } = view;
      const isPresented = mode.name === "present";
      this.#sides[table].render({
        model,
        shown,
        cursor,
        ...pointing[table],
        words,
        panels,
        language: displayOf(state).language,
        hasSide,
        calls: view.style.view === "tree" ? (isRepeat(model) ? null : "growth") : "stack",
        isPresented,
        isProjected: view.isProjected,
        panel,
      });
      if (view.style.fit) holdHeight(this.#sides[table].element, isResized);
      this.stages[table].draw(view, true);
    }
  }

  /** Redraws the tables and their code alone. @param {State} state @param {boolean} isNewContent False within a step's animation. */
  draw(state, isNewContent) {
    for (const [table, model] of state.solved.models.entries()) {
      const view = this.viewOf(state, table);
      this.stages[table].draw(view, isNewContent);
      this.#sides[table].renderCode(view.shown, model, displayOf(state).language, state.words);
    }
  }

  /** What is on screen, for an export. @param {State} state @returns {Subject} */
  subjectOf(state) {
    const { settings, solved, words } = state;
    const titles = titlesOf(state);
    this.restyle(state);
    return {
      tables: solved.models.map((model, table) => ({
        model,
        title: titles[table],
        setting: this.stages[table].settingFor(this.viewOf(state, table)),
        still: stillOn(state, table),
      })),
      bare: solved.bare,
      words,
      caption: (settings.caption ?? "").replace(/\s+/g, " ").trim(),
      isExplained: displayOf(state).panels.has("explanation"),
      palette: this.look.palette,
      isDark: this.look.isDark,
    };
  }

  /** @param {State} state @param {number} table @returns {import("./stage.js").StageView} */
  viewOf(state, table) {
    const { panels, isProjected } = displayOf(state);
    const { still, fit, isAlone, tallest } = roomOf(state);
    const view = viewOn(state, table);
    const { words, mode, cursor, pointing } = state;
    return {
      shown: shownOn(state, table),
      step: cursor.step,
      pinned: pointing[table].pinned,
      zoom: table === 0 ? state.zoom : null,
      style: { words, palette: this.look.palette, view, panels, isGame: mode.name === "play", fit, still },
      isProjected,
      isAlone,
      tallest,
      takesPicks: hasPanel(mode),
    };
  }
}
