// Keeps the address and the page in step with each other.
/** @import { Page } from "./page.js" */
import { fromFragment, sift, toFragment } from "../settings.js";
import { openingOf } from "./examples.js";

/** Browsers slow down or give up on longer addresses. */
export const LONGEST_ADDRESS = 100_000;
/** Browsers throttle `replaceState`, so a burst of changes waits, while a lone one is written at once. */
const BURST = 12;
const BURST_MS = 6000;
const WAIT_MS = 400;

/** A link that names a game and no input opens that game's first example. @param {Page} page */
function follow(page) {
  const { settings, skipped } = sift(fromFragment(location.hash));
  const opening = openingOf(settings.game);
  const hasInput = Object.keys(settings).some((name) =>
    ["piles", "n", "heaps", "max", "board", "size", "cards", "source"].includes(name),
  );
  return page.open(hasInput ? settings : { ...opening, ...settings }, skipped);
}

/** Makes what is on screen a place that Back returns to. */
export function keepInHistory() {
  try {
    history.pushState(null, "", location.href);
  } catch {
    // A sandboxed frame has no history of its own.
  }
}

/** @param {Page} page */
export async function linkAddress(page) {
  /** @type {number[]} */
  let writes = [];
  let timer = 0;
  const write = () => {
    timer = 0;
    const fragment = page.element.error ? null : `#${toFragment(page.current())}`;
    if (fragment === null || fragment === location.hash) return;
    writes.push(performance.now());
    try {
      history.replaceState(null, "", fragment.length > LONGEST_ADDRESS ? `#game=${page.game}` : fragment);
    } catch {
      // As above.
    }
  };
  let isSettled = false;
  const update = () => {
    writes = writes.filter((time) => time > performance.now() - BURST_MS);
    if (!isSettled) return;
    if (writes.length < BURST) write();
    else timer ||= window.setTimeout(write, WAIT_MS);
  };
  page.on(["open", "change"], () => {
    isSettled = false;
    clearTimeout(timer);
    timer = 0;
  });
  page.on(["solved"], () => {
    isSettled = true;
    update();
  });
  page.on(["step"], update);
  addEventListener("hashchange", () => follow(page));
  await follow(page);
}
