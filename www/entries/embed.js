// embed.html: one figure, set by the address's fragment.
import "./script.js";
import { init } from "../core/engine.js";
import { choiceOf, fromFragment, sift } from "../core/settings.js";
import { GameDpElement } from "../figure/element.js";
import { captionOf } from "../figure/showing.js";
import { withInput } from "../games/index.js";
import { fill, h, styleSheets } from "../panels/dom.js";
import { applyTheme } from "../view/palette.js";
import { languageOf, Words } from "../words/index.js";
import embedCss from "./embed.css";
import { outwaitLongAddress } from "./long-address.js";

const note = h("p");
const figure = GameDpElement.create();
const { element } = figure;

async function follow() {
  // Without the engine no name can be checked. The figure then says why it cannot start.
  const hasEngine = !(await init().catch(() => true));
  const given = fromFragment(location.hash);
  const { settings, skipped } = hasEngine ? sift(given) : { settings: {}, skipped: [] };
  const lang = languageOf(given.lang ?? navigator.language);
  const words = new Words(lang);
  document.documentElement.lang = lang === "zh" ? "zh-Hans" : "en";
  document.title = captionOf(given) || words.say("figure");
  applyTheme(note, choiceOf(settings, "theme"));
  note.textContent = skipped.length > 0 ? words.say("skipped", { names: skipped }).slice(0, 300) : "";
  figure.open({ ...(hasEngine && withInput(settings)), lang }, { fill: "" });
  if (!element.isConnected) fill(document.body, note, element);
}

document.adoptedStyleSheets = styleSheets(embedCss);
addEventListener("hashchange", follow);
// A reader who has clicked the frame expects its keys to work.
addEventListener("keydown", (event) => event.target !== element && figure.pressKey(event));
outwaitLongAddress();
follow();
