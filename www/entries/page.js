// The full page: a thin shell round the same <game-dp> that a post embeds.

import { init } from "../core/engine.js";
import * as library from "../core/library.js";
import { choiceOf, inputKindOf } from "../core/settings.js";
import { define } from "../figure/element.js";
import controlsCss from "../figure/styles/controls.css";
import { linkAddress } from "../page/address.js";
import { addCodeTools } from "../page/code-tools.js";
import { formulaHelp } from "../page/formula-help.js";
import { header } from "../page/header.js";
import { homeworkAsked, reloadOnCrossing } from "../page/homework/address.js";
import { openHomework } from "../page/homework/index.js";
import { Input } from "../page/input.js";
import { lessonBar } from "../page/lessons/index.js";
import { MyCode } from "../page/mine/index.js";
import { options } from "../page/options.js";
import { Page } from "../page/page.js";
import { presenterBar } from "../page/presenter.js";
import checkCss from "../page/styles/check.css";
import dialogsCss from "../page/styles/dialogs.css";
import pageCss from "../page/styles/page.css";
import pageControlsCss from "../page/styles/page-controls.css";
import { fill, h, styleSheets } from "../panels/dom.js";
import { applyTheme, prefersDark } from "../view/palette.js";
import checkStrings from "../words/check.js";
import { addStrings, languageOf, Words } from "../words/index.js";
import pageStrings from "../words/page.js";
import { outwaitLongAddress } from "./long-address.js";

const root = document.documentElement;

/** @param {Page} page */
function assemble(page) {
  const dress = () => {
    const { words, settings, game } = page;
    const mode = choiceOf(settings, "mode");
    applyTheme(root, page.theme);
    root.lang = words.tag;
    Object.assign(root.dataset, { input: inputKindOf(game), mode });
    // While presenting there is no field to show an error beside.
    page.element.toggleAttribute("quiet", mode !== "present");
  };
  page.on(["open", "change"], dress);
  prefersDark().addEventListener("change", () => page.change({}));

  const input = new Input(page);
  const myCode = new MyCode(page);
  input.element.querySelector("#reading")?.before(myCode.opener);
  const desk = h("div", "desk", input.element, input.messages, myCode.element, formulaHelp(page));
  fill(
    document.body,
    header(page),
    h("main", {}, lessonBar(page), h("div", "bench", desk, options(page), page.element), presenterBar(page)),
  );
  addCodeTools(page);
  // The figure's keys work anywhere on its own page, outside a field or a dialog.
  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (!target.closest?.("dialog, game-dp")) page.figure.pressKey(event);
  });
}

async function openPage() {
  const page = new Page();
  // The figure is in the document from the start, so that a script can await its `ready`.
  document.body.append(page.element);
  await init();
  assemble(page);
  await linkAddress(page);
}

async function start() {
  addStrings({ ...pageStrings, ...checkStrings });
  define();
  Object.assign(globalThis, { gamedp: library });
  document.adoptedStyleSheets = styleSheets(controlsCss, pageControlsCss, dialogsCss, pageCss, checkCss);
  applyTheme(root, "auto");
  reloadOnCrossing();
  outwaitLongAddress();
  try {
    await (homeworkAsked() ? init().then(openHomework) : openPage());
  } catch (error) {
    const words = new Words(languageOf(navigator.language));
    fill(
      document.body,
      h("div", "messages", h("p", { class: "error", role: "alert" }, words.error(/** @type {Error} */ (error)))),
    );
  }
}

start();
