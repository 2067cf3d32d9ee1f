import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import * as gamedp from "../../dist/gamedp.mjs";
import { root } from "../../scripts/shell.mjs";

const pages = [
  "README.md",
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const read = (path) => readFileSync(join(root, path), "utf8");

test("the library's example gives what its comments say", async () => {
  await gamedp.init();
  const lines = /```js\n([\s\S]*?)```/.exec(read("docs/library.md"))[1].split("\n").slice(2);
  const claims = lines.map((line) => line.replace(/^(.*); \/\/ (.*)$/, "same($1, $2);"));
  let checked = 0;
  const same = (found, claimed) => {
    assert.deepEqual(found, claimed);
    checked++;
  };
  new Function("same", ...Object.keys(gamedp), claims.join("\n"))(same, ...Object.values(gamedp));
  assert.equal(checked, 8);
});

test("every link between the docs leads to a file", () => {
  for (const page of pages) {
    const prose = read(page).replace(/```[\s\S]*?```|`[^`\n]*`/g, "");
    for (const [, target] of prose.matchAll(/\]\((?!https?:|#)([^)#]+)[^)]*\)/g)) {
      assert.ok(existsSync(join(root, dirname(page), target)), `${page} links to ${target}`);
    }
  }
});
