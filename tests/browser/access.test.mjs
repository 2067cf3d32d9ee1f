import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { PHONE, settled, useSite } from "./harness.mjs";

const site = useSite();

const VIEWS = [
  "piles=1,3,6,7&step=8",
  "piles=1,5,233,7&step=end&order=memo&compare=mistake=forgot-opponent",
  "game=grundy&step=end",
  "game=formula&source=dp[0]=oops",
  "game=tic-tac-toe&board=XO./.../...&step=end",
  "game=take-away&n=2147483647",
  "piles=1,3,6,7&mode=play",
  "game=two-heaps&heaps=3,4&mode=play",
  "game=tic-tac-toe&size=3&mode=play",
  "game=can-i-win&mode=play",
  "piles=1,3,6,7&mode=quiz&step=4",
  "piles=1,3,6,7&mode=quiz&step=6",
  "piles=1,3,6,7&mode=present&step=8",
];

async function assertClean(page, where) {
  const { violations } = await page.evaluate(() => axe.run({ rules: { "target-size": { enabled: true } } }));
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${where}: ${id} at ${target}`)),
    [],
  );
}

for (const [theme, lang, viewport] of [
  ["light", "en"],
  ["dark", "zh"],
  ["dark", "en", PHONE],
  ["light", "zh", PHONE],
]) {
  test(`axe-core finds nothing in any mode: ${theme}, ${lang}${viewport ? ", 360 px" : ""}`, async (t) => {
    const page = await site.open(t, "", viewport && { viewport });
    await page.evaluate(axe.source);
    for (const view of [...VIEWS, VIEWS[0]]) {
      await page.evaluate(
        (hash) =>
          new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }) ?? location.assign(hash)),
        `#${view}&theme=${theme}&lang=${lang}`,
      );
      await settled(page);
      if (view.includes("mode=play")) await page.locator('[data-key="hint"]').click();
      await assertClean(page, view);
    }
    await page.locator(".drop summary").click();
    await page.locator(".panel select").first().waitFor();
    await assertClean(page, "further options");
    await page.locator(".panel button").first().click();
    await assertClean(page, "check");
    await page.keyboard.press("Escape");
    await page.locator("header .opens").click();
    await assertClean(page, "picker");
  });
}

test("Tab reaches the input, the table, the controls and the explanation, and then leaves", async (t) => {
  const page = await site.open(t, "piles=1,3,6,7&step=8");
  const names = [];
  for (let tabs = 0; tabs < 40; tabs++) {
    await page.keyboard.press("Tab");
    const name = await page.evaluate(() => {
      const focused = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
      return focused === document.body ? null : (focused.ariaLabel ?? focused.id);
    });
    if (name === null) break;
    names.push(name);
  }
  assert.ok(names.length < 40);
  assert.match(names.join("|"), /input.*Table\..*Previous step\|Play\|Next step.*Timeline\|Speed\|Explanation/);
});
