// The element and embed.html in other people's pages.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.mjs";
import { onFigure, PHONE, settled, useSite } from "./harness.mjs";

const site = useSite();
const FIGURE = `<game-dp game="stone-game" piles="1 3 6 7" step="8"></game-dp>`;
const FRAGMENT = "#game=stone-game&piles=1,3,6,7&step=8";
const STRICT = "default-src 'none'; img-src data:; script-src 'self'";
const policy = (rules) => `<meta http-equiv="Content-Security-Policy" content="${rules}">`;
const says = (scope, text) => scope.getByRole("status").filter({ hasText: text }).first().waitFor();

function underPolicy(t, rules, options) {
  const head = `<!doctype html><html lang="en"><meta charset="utf-8">${policy(rules)}<link rel="icon" href="data:,">`;
  const html = `${head}<script src="tools/gamedp/gamedp.js" defer></script>${FIGURE}`;
  return site.visit(t, site.write("policy.html", html), options);
}

test("under a strict policy a figure is styled, steps and exports", async (t) => {
  const page = await underPolicy(t, `${STRICT} 'wasm-unsafe-eval'; require-trusted-types-for 'script'`);
  await page.getByRole("button", { name: "Next step" }).click();
  await says(page, "dp[1][3] = (10, 6)");
  assert.equal((await page.locator("game-dp").boundingBox()).height, 520);
  assert.equal(await onFigure(page, async (figure) => (await figure.export("png")).type), "image/png");
});

test("a policy that forbids WebAssembly is named in the figure", async (t) => {
  const page = await underPolicy(t, STRICT, { allow: /WebAssembly/ });
  assert.match(await page.getByRole("alert").textContent(), /wasm-unsafe-eval/);
});

test("the host's CSS changes nothing but the custom properties", async (t) => {
  const hostile = `<style>
    body { font: italic 900 31px/3 serif; color: red; letter-spacing: 4px; text-transform: uppercase; text-align: right;
      direction: rtl; white-space: pre; text-indent: 3em; word-spacing: 9px; text-shadow: 2px 2px blue; --ink: lime }
    div, p, button, canvas, select, svg, .figure { display: none !important; all: unset }
    * { box-sizing: border-box }</style>`;
  const shots = [];
  for (const style of ["", hostile, "<style>game-dp { --gamedp-accent: teal }</style>"]) {
    const page = await site.post(t, `${style}${FIGURE}`);
    await says(page, "dp[0][2]");
    shots.push(await page.locator("game-dp").screenshot());
  }
  assert.ok(shots[0].equals(shots[1]), "hostile CSS");
  assert.ok(!shots[0].equals(shots[2]), "a custom property");
});

test("a second copy of the script is harmless, and a figure can be moved, removed and put back", async (t) => {
  const page = await site.post(t, `<script src="tools/gamedp/gamedp.js"></script>${FIGURE}<aside></aside>`);
  await settled(page);
  const seen = await onFigure(page, async (figure) => {
    figure.step = 9;
    document.querySelector("aside").append(figure);
    await new Promise(requestAnimationFrame);
    const moved = figure.step;
    figure.play();
    figure.remove();
    await new Promise(requestAnimationFrame);
    const removed = figure.answer;
    document.body.append(figure);
    await figure.ready;
    return [moved, removed, figure.step, gamedp.stoneGame([1, 3, 6, 7]).answer.margin];
  });
  assert.deepEqual(seen, [9, null, 9, 3]);
});

test("fifteen figures share an engine, start in view, hold still and fit a phone; one is broken", async (t) => {
  const kinds = [
    `piles="1 3 6 7" step="8"`,
    `game="take-away" n="30" caption="A line"`,
    `game="tic-tac-toe" board="XOX/.O./.X."`,
    `piles="4 7 2" compare="order=memo"`,
    `piles="5 3 4 5" mode="play"`,
  ];
  const figures = Array.from(
    { length: 15 },
    (_, index) => `<p>Text<game-dp ${index === 7 ? `piles="1 x"` : kinds[index % 5]}></game-dp>`,
  );
  const counter = `<script>
    let engines = 0;
    WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, { apply: (...call) => (engines++, Reflect.apply(...call)) });
  </script>`;
  const page = await site.post(t, counter + figures.join(""), { viewport: PHONE });
  const all = page.locator("game-dp");
  const layout = () => all.evaluateAll((figures) => figures.map((figure) => [figure.offsetTop, figure.offsetHeight]));
  const before = await layout();
  await says(page, "dp[0][2]");
  assert.deepEqual(await all.evaluateAll((figures) => figures.slice(3).filter((figure) => figure.answer).length), 0);
  assert.deepEqual(await page.evaluate(() => [scrollY, location.hash, document.activeElement.localName]), [
    0,
    "",
    "body",
  ]);

  for (const figure of await all.all()) {
    await figure.evaluate((element) => element.scrollIntoView());
    await page.waitForFunction((element) => element.answer || element.error, await figure.elementHandle());
  }
  assert.deepEqual(await layout(), before);
  assert.deepEqual(
    await all.evaluateAll((figures) => figures.flatMap((figure, index) => (figure.error ? index : []))),
    [7],
  );
  assert.match(await page.getByRole("alert").textContent(), /x/);
  assert.deepEqual(await page.evaluate(() => [engines, document.documentElement.scrollWidth]), [1, PHONE.width]);
});

test("embed.html works in a sandboxed frame under a strict policy", async (t) => {
  const embed = readFileSync(join(root, "dist/embed.html"), "utf8");
  // A sandboxed frame's origin is opaque, so the policy names the site.
  const rules = `${STRICT} ${site.url("/")} 'wasm-unsafe-eval'`;
  site.write("tools/gamedp/strict.html", embed.replace("<head>", `<head>${policy(rules)}`));
  const page = await site.post(
    t,
    `<iframe sandbox="allow-scripts" width="340" height="600" src="tools/gamedp/strict.html${FRAGMENT}"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Next step" }).click();
  await says(frame, "dp[1][3]");
  await page.keyboard.press("End");
  await says(frame, "First player wins");
  const overflow = await frame.locator("html").evaluate((html) => [html.scrollWidth, html.scrollHeight]);
  assert.deepEqual(overflow, [340, 600]);
});

test("embed.html follows its fragment, takes keys, and notes the names that it skips", async (t) => {
  const page = await site.visit(t, site.url(`tools/gamedp/embed.html${FRAGMENT}&onclick=alert(1)`));
  await says(page, "dp[0][2]");
  await page.getByText(/Skipped.*onclick/).waitFor();
  assert.equal(await page.locator("game-dp").getAttribute("onclick"), null);
  await page.keyboard.press("ArrowLeft");
  await says(page, "dp[2][3] = (7, 6)");
  await page.evaluate(() => (location.hash = "game=take-away&n=8&step=end&lang=zh"));
  await says(page, "后手获胜");
  assert.equal(await page.getByText(/onclick/).count(), 0);
});

test("each page works from file://, and the offline one alone in a folder", async (t) => {
  site.write("alone/lesson.html", readFileSync(join(root, "dist/gamedp-offline.html")));
  for (const path of ["tools/gamedp/index.html", "tools/gamedp/embed.html", "alone/lesson.html"])
    await says(await site.visit(t, pathToFileURL(join(site.folder, path)) + FRAGMENT), "dp[0][2] = (7, 3)");
});

test("linked images become figures only where the script has data-links", async (t) => {
  const image = `<img alt="Table" src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>">`;
  const links = [`${FRAGMENT}&style=color:red`, "#game=chess"].map(
    (hash) => `<a href="index.html${hash}">${image}</a>`,
  );
  const body = `${links.join("")}<a href="index.html${FRAGMENT}">Words</a>`;
  const plain = await site.post(t, body);
  await plain.evaluate(() => gamedp.init());
  assert.equal(await plain.locator("game-dp").count(), 0);

  const script = `<script src="tools/gamedp/gamedp.js" data-links></script>`;
  const page = await site.post(t, script + script + body);
  await says(page, "dp[0][2] = (7, 3)");
  assert.equal(await page.locator("game-dp").getAttribute("style"), null);
  assert.equal(await page.locator("game-dp > a > img").count(), 1);
  assert.equal(await page.locator("body > a").count(), 2);
});
