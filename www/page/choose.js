// Changing one option, and whatever must change with it.
/** @import { Page } from "./page.js" */
import { kebab } from "../settings.js";

/** The fields that belong to one rule of a game, with what they start at. @type {Record<string, Record<string, string>>} */
export const RULE_FIELDS = { take: { moves: "1,3,4" }, octal: { code: "0.77" } };

/** What was typed in a rule's fields, for when that rule is chosen again. @type {Record<string, string>} */
const remembered = {};

/** @param {Page} page @param {string} name @param {string | undefined} value */
export async function choose(page, name, value) {
  const { element, figure } = page;
  const wasAtEnd = element.step > 0 && element.step === element.steps;
  /** @type {Record<string, string | undefined>} */
  const patch = { [name]: value };
  if (name === "order" || name === "rule") patch.step = wasAtEnd ? "end" : "0";
  if (name === "rule" && page.game === "grundy") {
    for (const [field, start] of Object.values(RULE_FIELDS).flatMap(Object.entries)) {
      remembered[field] = page.settings[field] ?? remembered[field] ?? start;
      patch[field] = field in (RULE_FIELDS[value ?? ""] ?? {}) ? remembered[field] : undefined;
    }
  }
  await page.change(patch);

  // The core knows which options go together. The one just chosen stays, and the other gives way.
  for (let tries = 0; tries < 3 && ["no-such-option", "cannot-roll"].includes(element.error?.reason ?? ""); tries++) {
    const refused = kebab(String(element.error?.params.field));
    const yielding =
      refused !== name && refused in page.settings ? refused : page.settings.compare ? "compare" : "order";
    await page.change({ [yielding]: undefined, step: patch.step ?? page.current().step });
  }
  const fault = figure.stages.map(({ model }) => model.outline.fault).find(Boolean);
  if (fault?.step && ["order", "mistake", "compare"].includes(name)) element.step = fault.step;
}
