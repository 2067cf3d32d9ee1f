// The longest pause that a link makes in the page, against that of opening an ordinary one.
/** @import { Browser } from "playwright-core" */
/** @import { Link } from "./extremes.mjs" */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../scripts/shell.mjs";
import { fragmentOf, inputs, longSettings, MODES, NAMED, VIEWS } from "./extremes.mjs";
import { seeded } from "./random.mjs";

const PAGE = pathToFileURL(join(root, "dist", "index.html")).href;
const ROUNDS = 3;
/** A browser reports no shorter task. */
const SHORTEST_MS = 50;

/** The longest task from opening the page until it has drawn its table, its refusal or its question. @param {Browser} browser @param {Link} link */
export async function pauseOf(browser, link) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(`${PAGE}#${fragmentOf(link)}`);
  const tasks = await page.locator("game-dp").evaluate(async (/** @type {any} */ figure) => {
    for (let frames = 0; frames < 4; frames++) {
      await figure.ready;
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    }
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "longtask", buffered: true });
    return observer.takeRecords().map(({ duration }) => duration);
  });
  await page.close();
  return Math.max(SHORTEST_MS, ...tasks);
}

/** The link with the longest pause. Noise only adds, so the one in the lead is opened again. @param {Browser} browser @param {[string, Link][]} links */
async function worstOf(browser, links) {
  const tries = links.map(([name, link]) => ({ name, link, pause: Infinity, rounds: 0 }));
  for (;;) {
    const worst = tries.reduce((worst, other) => (other.pause > worst.pause ? other : worst));
    if (worst.rounds++ === ROUNDS) return worst;
    worst.pause = Math.min(worst.pause, await pauseOf(browser, worst.link));
  }
}

/** @param {Browser} browser @returns {Promise<import("./timing.mjs").Row[]>} */
export async function timePauses(browser) {
  const [random, ways] = [seeded(1), Object.entries({ ...VIEWS, ...MODES })];
  // Many a link at its limit only asks, where a smaller one is solved.
  const sized = [1, 4, 16, 64].flatMap((part) =>
    Object.entries(inputs((most) => Math.ceil(most / part))).map(([name, input]) => {
      const [way, settings] = ways[part === 1 ? 0 : random(ways.length)];
      return /** @type {[string, Link]} */ ([`${name}, 1/${part} of the limit, ${way}`, { ...input, ...settings }]);
    }),
  );
  const ordinary = await worstOf(browser, [["", { piles: "1,3,6,7", step: "end" }]]);
  const rows = [];
  /** @type {[string, [string, Link][]][]} */
  const groups = [
    ["short links that ask for much", Object.entries(NAMED)],
    ["links at and below the limits", sized],
    ["links with one very long setting", Object.entries(longSettings(random))],
  ];
  for (const [kind, links] of groups) {
    const { name, pause } = await worstOf(browser, links);
    const work = `The longest pause of ${links.length} ${kind} (${name})`;
    rows.push({ work, ours: pause, baseline: "opening four piles", theirs: ordinary.pause, must: 2 });
  }
  return rows;
}
