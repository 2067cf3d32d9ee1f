// What the lesson tests share.
import { onFigure, settled } from "./harness.mjs";

export const press = (scope, name) => scope.getByRole("button", { name, exact: true }).click();

/** The lesson bar's text and the figure's state, once the figure has caught up. */
export async function shown(page) {
  await settled(page);
  const figure = await onFigure(page, (figure) => ({
    step: figure.step,
    mode: figure.getAttribute("mode"),
    answer: figure.answer,
    error: figure.error?.message,
  }));
  const [title, place, caption] = await page.locator(".lesson h2, .lesson-count, .lesson-caption").allTextContents();
  return { title, place, caption, ...figure };
}

/** Opens a file through the list of lessons. */
export async function openLessonFile(page, name, html) {
  await page.locator("[data-key=lessons]").click();
  await page
    .locator("dialog input[type=file]")
    .setInputFiles({ name, mimeType: "text/html", buffer: Buffer.from(html) });
}
