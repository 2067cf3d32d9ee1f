// A text area that can underline the text at fault. An `input` would lose pasted line ends.
import { fill, h } from "../panels/dom.js";

/** Past this length, laying the text out twice is too slow. */
const LONGEST_MIRRORED = 20_000;

export class TextField {
  area = h("textarea", {
    id: "input",
    rows: 1,
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    "aria-describedby": "reading",
  });
  /** The same text, unseen, behind it: it carries the underline, and gives the field its height. */
  #mirror = h("div", { class: "mirror mono", "aria-hidden": "true" });
  element = h("div", "text-field", this.#mirror, this.area);

  constructor() {
    this.area.addEventListener("input", () => this.underline());
    this.area.addEventListener("scroll", () => this.#followScroll());
  }

  /** @param {string} text */
  set(text) {
    this.area.value = text;
    this.underline();
  }

  /** @param {[number, number]} [span] */
  underline(span) {
    const text = `${this.area.value.slice(0, LONGEST_MIRRORED)} `;
    const [start, end] = span ?? [0, 0];
    // An empty span, as at the end of the text, still needs something to underline.
    const stop = span ? Math.max(end, start + 1) : 0;
    fill(this.#mirror, text.slice(0, start), span && h("mark", {}, text.slice(start, stop)), text.slice(stop));
    // Reading this at once would lay the page out in the middle of other work.
    requestAnimationFrame(() => this.#followScroll());
  }

  #followScroll() {
    this.#mirror.scrollTo(this.area.scrollLeft, this.area.scrollTop);
  }
}
