// The buttons and the timeline.
/** @import { Model } from "../core/model.js" */
/** @import { Words } from "../words/index.js" */
/** @import { Cursor } from "./player.js" */
import { assign, button, fill, h, icon, refill, select } from "../panels/dom.js";
import { grouped } from "../view/format.js";
import { walkLength } from "../view/walk.js";
import { speedsFor } from "./player.js";
import { labelOf, segmentsOf } from "./segments.js";

/**
 * @typedef {object} ControlsListener
 * @property {(direction: number) => void} step
 * @property {(direction: number) => void} skip By a diagonal, row or column.
 * @property {(step: number) => void} seek
 * @property {() => void} toggle
 * @property {(speed: number) => void} speed
 */

export class Controls {
  element = h("div", "controls");
  #on;
  /** @type {(cursor: Cursor) => void} */
  update = () => {};

  /** @param {ControlsListener} on */
  constructor(on) {
    this.#on = on;
  }

  /** Lays the controls out for a new table or language. @param {Model} model @param {Cursor} cursor @param {Words} words */
  build(model, { steps, speed, range: [least, most] }, words) {
    const on = this.#on;
    const unit = model.pass(1).variable ?? "all";
    /** @param {string} key @param {Parameters<typeof icon>[0]} picture @param {() => void} action */
    const control = (key, picture, action) =>
      button(icon(picture), action, { "aria-label": words.say(key), title: words.say(key), "data-key": picture });
    const backs = [
      control(`back-${unit}`, "far-back", () => on.skip(-1)),
      control("previous", "back", () => on.step(-1)),
    ];
    const forwards = [
      control("next", "forward", () => on.step(1)),
      control(`forward-${unit}`, "far-forward", () => on.skip(1)),
    ];
    const toggle = button("", on.toggle, { class: "primary", "data-key": "toggle" });

    const inRange = segmentsOf(model, steps, words)
      .map((segment) => ({ ...segment, first: Math.max(segment.first, least + 1), last: Math.min(segment.last, most) }))
      .filter(({ first, last }) => first <= last);
    const segments = inRange.map((segment) => {
      const label = h("span");
      const style = { flex: `${segment.last - segment.first + 1} 1 0` };
      return { ...segment, label, element: h("div", { class: "segment", style }, h("i"), label) };
    });
    const track = h(
      "div",
      { class: "track", "aria-hidden": "true" },
      segments.map(({ element }) => element),
    );
    const slider = h("input", {
      type: "range",
      min: least,
      max: most,
      "aria-label": words.say("timeline"),
      "data-key": "timeline",
      oninput: () => on.seek(slider.valueAsNumber),
    });
    const counter = h("span", { class: "counter", style: { "--number": `${grouped(steps).length}ch` } });
    const speeds = speedsFor(steps).map(
      (speed) => /** @type {[string, string]} */ ([String(speed), `${grouped(speed)}×`]),
    );
    refill(this.element, [
      h("div", "buttons", backs, toggle, forwards),
      h("div", "timeline", track, slider),
      counter,
      select(words.say("speed"), speeds, String(speed), (chosen) => on.speed(Number(chosen))),
    ]);

    /** @type {boolean | undefined} */
    let wasPlaying;
    let labelledWidth = 0;
    this.update = ({ step, playing, walked }) => {
      // Not `disabled`, which would drop the keyboard's focus on reaching an end.
      for (const back of backs) back.classList.toggle("spent", step === least);
      const [next, far] = forwards;
      next.classList.toggle("spent", step === most && (most < steps || walked >= walkLength(model)));
      far.classList.toggle("spent", step === most);
      if (playing !== wasPlaying) {
        const name = words.say(playing ? "pause" : "play");
        fill(assign(toggle, { "aria-label": name, title: name }), icon(playing ? "pause" : "play"));
        wasPlaying = playing;
      }
      slider.value = String(step);
      slider.setAttribute("aria-valuetext", words.say("step-of", { step, steps }));
      counter.textContent = `${grouped(step)} / ${grouped(steps)}`;
      if (track.clientWidth !== labelledWidth) {
        labelledWidth = track.clientWidth;
        for (const segment of segments) segment.label.textContent = labelOf(segment, labelledWidth / (most - least));
      }
      for (const { first, last, element } of segments) {
        element.style.setProperty("--done", `${(100 * (step - first + 1)) / (last - first + 1)}%`);
        element.classList.toggle("current", step >= first && step <= last);
      }
    };
  }
}
