// A presented figure comes back at the same step after a reload, without touching its host's address.
/** @import { Settings } from "../settings.js" */
import { toFragment } from "../settings.js";

/** @param {Settings} settings */
function keyOf({ style, class: _, ...settings }) {
  return `gamedp.step:${location.pathname}#${toFragment(settings).slice(0, 500)}`;
}

/** @param {Settings} settings @param {number} step */
export function rememberStep(settings, step) {
  try {
    sessionStorage.setItem(keyOf(settings), String(step));
  } catch {
    // A sandboxed frame has no storage, and starts from its `step` again.
  }
}

/** @param {Settings} settings */
export function recallStep(settings) {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  try {
    const stored = visit?.type === "reload" ? sessionStorage.getItem(keyOf(settings)) : null;
    return stored === null ? undefined : Number(stored);
  } catch {
    return undefined;
  }
}
