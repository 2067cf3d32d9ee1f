// The game's input: the text that is pasted, how it was read, and the smaller fields beside it.
/** @import { GamedpError } from "../core/api.js" */
/** @import { AnySpec, Field } from "../../pkg/gamedp.js" */
/** @import { Settings } from "../core/settings.js" */
/** @import { Page } from "./page.js" */

import { call, failure } from "../core/engine.js";
import { asksLeave, isOverdrawn, onAllowance } from "../core/pacing.js";
import {
  gameOf,
  inputKindOf,
  isOn,
  isWrittenOut,
  kebab,
  mainFieldsOf,
  ownFieldsOf,
  readSpec,
  valueIn,
  writeSpec,
} from "../core/settings.js";
import { examplesOf, loreOf } from "../games/index.js";
import { assign, fill, h, refill, select } from "../panels/dom.js";
import { grouped } from "../view/format.js";
import { fieldKey } from "../words/names.js";
import { LONGEST_ADDRESS } from "./address.js";
import { changeInput } from "./choose.js";
import { listenForText } from "./drops.js";
import { isGarbled } from "./files.js";
import { lettersIn, lettersShown } from "./letters.js";
import { switchTo } from "./picker.js";
import { LONGEST_READ_AT_ONCE, readAside, readAtOnce } from "./reading.js";
import { errorLine, fieldAtFault } from "./refusal.js";
import { Tests } from "./tests.js";
import { TextField } from "./text-field.js";
import { keepForBack, listenForBack, listenForUndo, replaceText } from "./undo.js";

/** Longer text is read without being put in the field, which would take seconds to lay it out. */
const [LONGEST_SHOWN, MOST_LINES_SHOWN] = [200_000, 5000];
const TYPING_MS = 120;

/** @param {string} text */
const canShow = (text) =>
  text.length <= LONGEST_SHOWN && text.split("\n", MOST_LINES_SHOWN + 1).length <= MOST_LINES_SHOWN;

export class Input {
  #page;
  #field = new TextField();
  #label = h("label", { for: "input" });
  #extras = h("div", "extras");
  #reading = h("p", { id: "reading", "aria-live": "polite" });
  /** Errors and notes, which take a line of their own. */
  messages = h("div", "messages");
  #tests = new Tests((spec) => this.#use(spec));
  element = h("div", "input", this.#label, this.#field.element, this.#tests.picker, this.#extras, this.#reading);
  /** Text that is too long to stand in the field. */
  #unshown = "";
  /** Why the last file was not used. */
  #fileFault = "";
  #timer = 0;
  #readingAside = new AbortController();
  #extrasKey = "";
  #example = "";
  /** The fields that the text gave. @type {Settings} */
  #given = {};

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    const { area } = this.#field;
    area.addEventListener("input", (event) => {
      this.#stopReading();
      this.#unshown = "";
      if (!(/** @type {InputEvent} */ (event).isComposing))
        this.#timer = window.setTimeout(() => this.#read(area.value), TYPING_MS);
    });
    area.addEventListener("compositionend", () => this.#read(area.value));
    area.addEventListener("change", () => this.#timer && this.#read(area.value));
    area.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (canShow(text)) return;
      event.preventDefault();
      this.#replace(text);
    });
    listenForText(page, {
      area,
      take: (text, name) => (name && isGarbled(text, page.game) ? this.#refuseGarbled(name) : this.#replace(text)),
      complain: (message) => {
        this.#fileFault = message;
        this.#report();
      },
    });
    listenForUndo();
    listenForBack((text) => this.#take(text));
    page.on(["open"], () => this.#reset());
    page.on(["open", "change"], () => this.#layOut());
    page.on(["solved"], () => this.#report());
  }

  /** The first is the text area's. */
  get #fields() {
    return ownFieldsOf(this.#page.game);
  }

  /** The settings that the text area can give. */
  get #mainKeys() {
    return mainFieldsOf(this.#page.game).map(({ name }) => kebab(name));
  }

  /** Newer text is on its way. */
  #stopReading() {
    clearTimeout(this.#timer);
    this.#readingAside.abort();
    this.#readingAside = new AbortController();
  }

  #reset() {
    this.#stopReading();
    [this.#page.textError, this.#fileFault, this.#extrasKey, this.#timer] = [null, "", "", 0];
    this.#showSettings();
  }

  #showSettings() {
    this.#given = {};
    this.#tests.set([]);
    const [main] = this.#fields;
    const { game, settings } = this.#page;
    const defaults = mainFieldsOf(this.#page.game).map((field) => field.default);
    const text = [...this.#mainKeys.map((key) => settings[key]), ...defaults].find((text) => text != null) ?? "";
    const isList = ["numbers", "cards"].includes(main?.kind) && text.length <= LONGEST_SHOWN && /^[-\d?,]+$/.test(text);
    if (main?.isLetters && kebab(main.name) in settings) this.#show(lettersShown(game, main.name, text, true));
    else this.#show(isList ? `[${text.replaceAll(",", ", ")}]` : text);
  }

  /** @param {string} text */
  #show(text) {
    const isLong = !canShow(text);
    this.#unshown = isLong ? text : "";
    this.#field.set(isLong ? "" : text);
    this.#field.area.placeholder = isLong ? this.#page.words.say("long-text", { start: text.slice(0, 24) }) : "";
  }

  get #text() {
    return this.#unshown || this.#field.area.value;
  }

  /** @param {string} text */
  #take(text) {
    this.#show(text);
    this.#read(this.#text);
  }

  /** Runs something that replaces all of the text, so that Back or undo can bring it back. @param {() => void} replace */
  #undoably(replace) {
    const [page, text] = [this.#page, this.#text];
    // The new text may also give the fields beside it.
    const fields = Object.fromEntries(this.#fields.map(({ name }) => [kebab(name), page.settings[kebab(name)]]));
    keepForBack(text);
    replaceText(
      this.#field.area,
      () => `${page.game} ${this.#text}`,
      replace,
      () => {
        this.#extrasKey = "";
        this.#change(fields);
        this.#take(text);
      },
    );
  }

  /** @param {string} text */
  #replace(text) {
    this.#undoably(() => this.#take(text));
  }

  /** @param {string} name */
  #refuseGarbled(name) {
    this.#fileFault = "";
    this.#refuse(failure("bad-input", "garbled-file", this.#page.words.say("garbled-file", { name })));
  }

  /** @param {GamedpError} error */
  #refuse(error) {
    this.#page.textError = error;
    this.#report();
  }

  /** @param {string} text */
  async #read(text) {
    this.#stopReading();
    [this.#timer, this.#fileFault] = [0, ""];
    try {
      const { game, words } = this.#page;
      if (isWrittenOut(game)) return this.#tests.set([{ spec: { game, [this.#fields[0].name]: text }, notes: [] }]);
      if (text.length <= LONGEST_READ_AT_ONCE) return this.#tests.set(readAtOnce(this.#rules(), text));
      fill(this.#reading, words.say("reading-text"));
      this.#tests.set(await readAside(this.#rules(), text, this.#readingAside.signal));
    } catch (error) {
      this.#refuse(/** @type {GamedpError} */ (error));
    }
  }

  /** The fields beside the text, which tell whose file it may be. */
  #rules() {
    const { game, settings } = this.#page;
    try {
      return readSpec(Object.fromEntries(Object.entries(settings).filter(([key]) => !this.#mainKeys.includes(key))))
        .spec;
    } catch {
      // The figure says what is wrong with them.
      return { game };
    }
  }

  /** @param {AnySpec} spec */
  #use(spec) {
    const page = this.#page;
    const given = writeSpec(spec);
    this.#given = given;
    this.#page.textError = null;
    // The input may be given in another way than last time, as a board by its size, and then the last must go.
    const ways = mainFieldsOf(spec.game).filter(({ required }) => !required);
    this.#change({ ...Object.fromEntries(ways.map(({ name }) => [kebab(name), undefined])), ...given });
    const givesMore = Object.keys(given).some((key) => key !== "game" && !this.#mainKeys.includes(key));
    if (givesMore && page.game === spec.game) {
      this.#extrasKey = "";
      this.#layOut();
    }
  }

  /** New input starts at the empty table, unless the last one was being looked at whole. @param {Record<string, string | undefined>} patch */
  #change(patch) {
    const page = this.#page;
    const isSame = Object.entries(patch).every(([name, value]) => page.settings[name] === value);
    const step = page.figure.bookmark().step === "end" || isWrittenOut(page.game) ? "end" : "0";
    changeInput(page, isSame ? {} : { ...patch, step }, step);
  }

  /** @param {Field} field */
  #extra({ name, kind, isLetters, default: fallback }) {
    const { words, game, settings } = this.#page;
    const label = words.say(fieldKey(words, game, name));
    const key = kebab(name);
    const set = (/** @type {string | undefined} */ value) => {
      this.#change({ [key]: value });
      // Text that also gives this field would contradict it, and win at its next edit.
      if (key in this.#given && !this.#page.textError) this.#showSettings();
    };
    if (kind === "flag") {
      const box = h("input", {
        type: "checkbox",
        checked: isOn(settings[key]),
        onchange: () => set(box.checked ? "true" : undefined),
      });
      return h("label", {}, box, label);
    }
    const field = h("input", {
      type: "text",
      class: `mono ${isLetters ? "letters" : kind}`,
      "data-field": name,
      value: isLetters && key in settings ? lettersShown(game, name, settings[key], false) : settings[key],
      placeholder: fallback,
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      oninput: () => set(isLetters ? lettersIn(game, name, field.value) : field.value.trim() || undefined),
    });
    return h("label", {}, label, field);
  }

  #layOut() {
    const page = this.#page;
    const { words, game, settings } = page;
    const [main, ...rest] = this.#fields;
    this.#label.textContent = words.say(fieldKey(words, game, (main ?? ownFieldsOf(gameOf({}))[0]).name));
    this.element.dataset.kind = inputKindOf(game);
    const applies = (/** @type {Field} */ { kind, insteadOf, when }) =>
      kind !== "choice" &&
      kind !== "record" &&
      !insteadOf &&
      (!when || (settings[kebab(when.field)] ?? valueIn({ game }, when.field)) === when.is);
    const extras = rest.filter(applies);
    // The fields are left alone while someone types in them.
    const key = [game, words.language, ...extras.map(({ name }) => name)].join();
    if (key === this.#extrasKey) return;
    this.#extrasKey = key;
    const examples = examplesOf(game);
    const titles = examples.map(
      ({ title }, index) => /** @type {[string, string]} */ ([String(index), words.pick(title)]),
    );
    const menu = select(words.say("examples"), [["", words.say("examples")], ...titles], this.#example, (index) => {
      // The arrow keys go on from the example in hand, so it stays chosen while the menu has the focus.
      this.#example = index;
      const kept = [kebab(loreOf(game).formField ?? ""), "view", ...(page.settings.view === "tree" ? ["order"] : [])];
      if (index) switchTo(page, examples[Number(index)].settings, kept);
      this.#example = "";
    });
    assign(menu, { class: "examples", onblur: () => Object.assign(menu, { value: "" }) });
    refill(this.#extras, [extras.map((field) => this.#extra(field)), menu]);
  }

  /** @param {AnySpec} spec */
  #readAs(spec) {
    const [value] = mainFieldsOf(spec.game).flatMap(({ name }) =>
      [valueIn(spec, name)].filter((value) => value != null),
    );
    const count = Array.isArray(value) ? value.length : Number(value);
    const phrase = value !== undefined && loreOf(spec.game).readAs?.(count, spec);
    return phrase ? this.#page.words.say(phrase.key, { ...phrase.params, shown: grouped(count) }) : "";
  }

  /** About a formula that runs, whether it was typed or came in a link. @param {AnySpec} spec */
  #warnings(spec) {
    try {
      return onAllowance(() => call((core) => core.parse(spec.game, String(spec[ownFieldsOf(spec.game)[0].name]))))
        .notes;
    } catch (error) {
      if (isOverdrawn(error)) return [];
      throw error;
    }
  }

  /** The figure asks its own questions, and they find no fault with the input. */
  get #refusal() {
    const { error } = this.#page;
    return asksLeave(error) ? null : error;
  }

  /** Marks the box that a refusal is about, which is the main one unless it is another's. */
  #markFault() {
    const [error, { textError }] = [this.#refusal, this.#page];
    const name = error && !textError && fieldAtFault(this.#page, error);
    const boxes = [...this.#extras.querySelectorAll("input")];
    const faulty = error && (boxes.find((box) => name && box.dataset.field === name) ?? this.#field.area);
    for (const box of [this.#field.area, ...boxes]) assign(box, { "aria-invalid": box === faulty && "true" });
  }

  #report() {
    const page = this.#page;
    const { words, figure } = page;
    const { error, spec } = page;
    const warnings = !error && spec && isWrittenOut(spec.game) ? this.#warnings(spec) : [];
    // Only a formula's errors come from the figure with a span in this text.
    this.#field.underline(this.#page.textError || isWrittenOut(page.game) ? (error ?? warnings[0])?.span : undefined);
    this.#markFault();
    fill(this.#reading, !error && spec && this.#readAs(spec));
    figure.outdate(page.textError !== null);
    const isLong = Object.values(page.settings).some((value) => value.length > LONGEST_ADDRESS);
    this.#tests.draw(words, page.textError === null);
    const leaveOut = (/** @type {string} */ key) => {
      const open = () => page.open(Object.fromEntries(Object.entries(page.settings).filter(([name]) => name !== key)));
      if (this.#mainKeys.includes(key)) this.#undoably(open);
      else open();
    };
    refill(this.messages, [
      this.#fileFault && h("p", { class: "error", role: "alert" }, this.#fileFault),
      this.#refusal ? errorLine(page, this.#refusal, leaveOut) : this.#tests.notes(words),
      warnings.map((warning) => h("p", "note", words.note(warning))),
      page.skipped.length > 0 &&
        h("p", "note", words.say("skipped", { names: page.skipped.slice(0, 8).map((name) => name.slice(0, 40)) })),
      isLong && h("p", "note", words.say("too-long-for-link")),
    ]);
  }
}
