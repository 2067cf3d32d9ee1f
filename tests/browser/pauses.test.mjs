import assert from "node:assert/strict";
import { test } from "node:test";
import { fragmentOf, inputs, longSettings, MODES, NAMED, VIEWS } from "../../benches/extremes.mjs";
import { seeded } from "../../benches/random.mjs";
import { onFigure, settled, useSite } from "./harness.mjs";
import { installMeter, metered } from "./metering.mjs";

const site = useSite();
const SEED = Number(process.env.GAMEDP_SEED ?? 18);

/** In one task: the core's calls and turns of loops, and what is put on the screen. */
const MOST = { work: 70e6, elements: 3000, strokes: 10_000, letters: 100_000 };
/** A long solve is more of the same, and is left after this much. */
const WATCHED_WORK = 50e6;

async function meteredPage(t, file = "index.html") {
  const page = await site.visit(t, "about:blank");
  await page.addInitScript(`(${installMeter})(${metered})`);
  await page.goto(site.url(`tools/gamedp/${file}`));
  return page;
}

/** Goes to a link, and then a step back. */
const follow = (page, link) =>
  page.evaluate(
    async ([fragment, watched]) => {
      const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      while (!document.querySelector("game-dp")?.steps && !window.hasOpened) await frame();
      window.hasOpened = true;
      const figure = document.querySelector("game-dp");
      meter.take();
      const until = meter.work() + watched;
      await new Promise((followed) => {
        addEventListener("hashchange", () => setTimeout(followed), { once: true });
        location.hash = fragment;
      });
      let isSettled = false;
      figure.ready.then(() => {
        isSettled = true;
      });
      do await frame();
      while (!isSettled && meter.work() < until);
      if (isSettled) figure.step -= 1;
      await frame();
      return { ...meter.take(), isSettled, error: figure.error?.code };
    },
    [fragmentOf(link), WATCHED_WORK],
  );

function excessOf(name, counted) {
  if (process.env.VERBOSE) console.log(name, JSON.stringify(counted));
  const over = Object.keys(MOST).filter((kind) => counted[kind] > MOST[kind]);
  return [...over.map((kind) => `${name}: ${counted[kind]} ${kind}`), ...(counted.error === "engine" ? [name] : [])];
}

test("the meter sees a solve that is not sliced", async (t) => {
  const page = await meteredPage(t);
  await follow(page, { piles: "1,2" });
  const { work } = await page.evaluate(() => {
    gamedp.formula("dp[0]=0;dp[i]=max(dp[i-1]+x for x in range(3000000));answer=dp[2]").free();
    return meter.take();
  });
  assert.ok(work > MOST.work, `${work}`);
});

test(`no task does more than its share at, below or past any limit, in any view (seed ${SEED})`, async (t) => {
  const random = seeded(SEED);
  const [at, below, past] = [0, 1 + random(3), -1].map((short) => inputs((most) => most - short, random));
  const smaller = [4, 16, 64, 256, 1024].map((part) => inputs((most) => Math.ceil(most / part), random));
  const [modes, page] = [Object.entries(MODES), await meteredPage(t)];
  const excess = [];
  const isSolved = async (name, link) => {
    const counted = await follow(page, link);
    excess.push(...excessOf(name, counted));
    return counted.isSettled && !counted.error;
  };
  for (const name of Object.keys(at)) {
    if (random(3) === 0) await isSolved(`${name}, past the limit`, past[name]);
    // Where a link asks first, or is not waited for, ever smaller ones follow until one is drawn.
    const sizes = [[at, below][random(2)], ...smaller].map((links) => links[name]);
    for (const [way, settings] of [...Object.entries(VIEWS), modes[random(modes.length)]]) {
      while (sizes.length > 0 && !(await isSolved(`${name}, ${way}`, { ...sizes[0], ...settings }))) sizes.shift();
    }
    if (sizes.length === 0) excess.push(`${name} is never drawn`);
  }
  assert.deepEqual(excess, []);
});

// No count reaches into a regular expression, but a quadratic one would take minutes over each of these.
test("a very long setting is shown no longer than a short one", { timeout: 120_000 }, async (t) => {
  const page = await meteredPage(t, "embed.html");
  const excess = [];
  const links = Object.entries({ ...NAMED, ...longSettings(seeded(SEED)) });
  for (const [name, link] of links) excess.push(...excessOf(name, await follow(page, link)));
  assert.deepEqual(excess, []);
});

const LONG_LINK = fragmentOf({ piles: "1,3,6,7", step: "end", caption: "a ".repeat(20_000) });

for (const file of ["index.html", "embed.html"]) {
  test(`${file} reads no storage while the browser is busy with a very long address`, async (t) => {
    const page = await site.visit(t, "about:blank");
    await page.addInitScript(() => {
      const { getItem } = Storage.prototype;
      const { instantiate } = WebAssembly;
      window.seen = [];
      Storage.prototype.getItem = function (key) {
        seen.push("read");
        return getItem.call(this, key);
      };
      // The browser answers only once the page has had ample turns with a running core.
      const { promise, resolve } = Promise.withResolvers();
      navigator.permissions.query = () => promise;
      WebAssembly.instantiate = async (...given) => {
        const instance = await instantiate(...given);
        const wait = (frames) => (frames ? requestAnimationFrame(() => wait(frames - 1)) : resolve(seen.push("free")));
        wait(20);
        return instance;
      };
    });
    await page.goto(site.url(`tools/gamedp/${file}#${LONG_LINK}`));
    await settled(page);
    assert.deepEqual(await page.evaluate(() => [...new Set(seen)]), ["free", "read"]);
    assert.deepEqual(await onFigure(page, ({ answer }) => answer.scores), [10, 7]);
  });
}

test("a very long address opens where storage is forbidden", async (t) => {
  const page = await site.post(
    t,
    `<iframe sandbox="allow-scripts" src="tools/gamedp/embed.html#${LONG_LINK}"></iframe>`,
  );
  const figure = page.frameLocator("iframe").locator("game-dp");
  assert.deepEqual(await figure.evaluate((figure) => figure.ready.then(() => figure.answer.scores)), [10, 7]);
});

test("a best line is followed to its end, though all of it is more than one task's work", async (t) => {
  // Each move turns one of the pairs.
  const link = { game: "flip-game", row: "++-".repeat(60), step: "end", walk: "end" };
  const page = await site.open(t, fragmentOf(link));
  assert.equal(await page.locator(".line [aria-current]").getAttribute("data-turn"), "60");
  assert.deepEqual(excessOf("the pairs", await follow(await meteredPage(t), link)), []);
});
