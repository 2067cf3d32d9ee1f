// Running other languages' programs from a test.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Test options that skip, and say why, if a tool is not installed. */
export function needs(...tools) {
  const missing = tools.filter((tool) => spawnSync(tool, ["--version"]).status !== 0);
  return { skip: missing.length > 0 && `${missing.join(" and ")} not installed` };
}

export const run = (command, args, options = {}) =>
  execFileSync(command, args, { encoding: "utf8", maxBuffer: 1 << 28, ...options });

/** A folder that lasts as long as the test. */
export function scratch(context) {
  const folder = mkdtempSync(join(tmpdir(), "gamedp-"));
  context.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Gives lists of `count` integers from `least` to `most`, the same on every run. */
export function seeded(seed) {
  let state = seed;
  const next = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  return (count, least, most) => Array.from({ length: count }, () => least + Math.floor(next() * (most - least + 1)));
}
