// "Check my table": marks the wrong cells of what a learner's program printed.
/** @import { GamedpError, Spec, Verdict } from "../api.js" */
/** @import { Page } from "./page.js" */
import { button, fill, h } from "../dom.js";
import { cellName, grouped, valueText } from "../format.js";
import { check } from "../library.js";
import { openDialog } from "./dialog.js";

/** Kept, so that the learner can mend one cell and check again. */
let printed = "";
/** Where the verdict stands, above the figure. */
export const verdictBar = h("div", "messages");

/** @param {Page} page @param {Verdict} verdict */
async function show(page, verdict) {
  // A table in another form is marked on that form's.
  const other = /** @type {{ form?: string } | undefined} */ (
    verdict.notes.find(({ code }) => code === "other-form")?.alternative
  );
  await page.change({
    ...(other?.form && { form: other.form, storage: undefined }),
    mistake: undefined,
    compare: undefined,
    mode: undefined,
    view: undefined,
    ...(page.figure.model?.outline.fault && { order: undefined }),
    step: "end",
  });
  const { words, figure } = page;
  const { model } = figure;
  if (!model) return;
  const clear = () => {
    fill(verdictBar);
    figure.review = undefined;
    figure.render();
  };
  const notes = verdict.notes.map(words.note).join(" ");
  let text = words.say("check-right");
  figure.review = undefined;
  if (!verdict.ok) {
    const { cell, expected, found, wrong, wrongCount, cause } = verdict;
    figure.review = new Map([[cell, found], ...wrong].map(([cell, value]) => [String(cell), value]));
    figure.stages[0].goTo(cell);
    const values = {
      expected: valueText(expected, model, words),
      found: found === null ? "?" : valueText(found, model, words),
    };
    text = `${words.say("check-wrong", { count: wrongCount, shown: grouped(wrongCount), name: cellName(cell, model), ...values })} ${words.say(`fault-${cause}`)}`;
  }
  figure.render();
  fill(
    verdictBar,
    h(
      "p",
      { class: verdict.ok ? "note" : "error", role: "alert" },
      `${text} ${notes} `,
      button(words.say("close"), clear),
    ),
  );
}

/** @param {Page} page */
export function openCheck(page) {
  const { words } = page;
  const problem = h("div", "messages");
  const area = h("textarea", {
    rows: 9,
    wrap: "off",
    spellcheck: "false",
    autofocus: true,
    "aria-label": words.say("check-field"),
    oninput: () => {
      printed = area.value;
    },
  });
  area.value = printed;
  const run = () => {
    try {
      show(page, check(/** @type {Spec} */ (page.figure.model?.spec), printed));
      dialog.close();
    } catch (thrown) {
      const error = /** @type {GamedpError} */ (thrown);
      fill(problem, h("p", { class: "error", role: "alert" }, words.error(error)));
      area.focus();
      if (error.span) area.setSelectionRange(...error.span);
    }
  };
  const submit = h("div", "actions", button(words.say("quiz-check"), run, { class: "primary" }));
  const dialog = openDialog(words.say("check-table"), words, h("p", {}, words.say("check-how")), area, problem, submit);
}

/** A verdict is of one table, and goes with it. @param {Page} page */
export function watchVerdict(page) {
  page.on(["open", "change"], () => {
    fill(verdictBar);
    page.figure.review = undefined;
  });
}
