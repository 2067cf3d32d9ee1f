// The limits and the memory of the real WebAssembly module.
import assert from "node:assert/strict";
import { test } from "node:test";
import { memoryOf } from "../../benches/memory.mjs";
import { answer, init, parse, solve, trace } from "../../dist/gamedp.mjs";

const PAGE = 65_536;
const memory = await memoryOf(init);

const piles = (count) => Array.from({ length: count }, (_, index) => ((index * index) % 997) + 1);

test("a thousand solves, traces and refusals leave memory flat", () => {
  const round = (index) => {
    const size = 1 + ((index * 37) % 60);
    const source = "dp[0] = 0\ndp[i] = dp[i-1] + a[i-1]\nanswer = dp[len(a)]";
    for (const spec of [
      { game: "stone-game", piles: piles(size * 3) },
      { game: "predict-winner", piles: piles(size), order: "memo", mistake: "base-case" },
      { game: "can-i-win", max: 1 + (size % 9), target: size },
      { game: "formula", source, inputs: { a: piles(size) } },
    ]) {
      solve(spec).free();
      const fill = trace(spec);
      fill.frame(fill.steps);
      fill.free();
    }
    assert.throws(() => solve({ game: "stone-game", piles: [...piles(size), "x"] }), { code: "bad-spec" });
    answer(parse("stone-game", `[${piles(size)}]`).spec);
  };
  for (let index = 0; index < 120; index++) round(index);
  const warm = memory.buffer.byteLength;
  for (let index = 0; index < 1000; index++) round(index);
  assert.equal(memory.buffer.byteLength, warm);
});

test("a refusal takes no memory for the table, and rolling storage takes little", () => {
  const start = memory.buffer.byteLength;
  assert.throws(() => solve({ game: "predict-winner", piles: piles(10_001) }), { code: "too-large", message: /10000/ });
  const spec = { game: "predict-winner", piles: piles(20_000), storage: "rolling" };
  assert.deepEqual(solve(spec).answer, answer(spec));
  assert.ok(memory.buffer.byteLength - start < 3e6);
});

test("a table takes little more than its cells", () => {
  const start = memory.buffer.byteLength;
  const table = solve({ game: "stone-game", piles: piles(5000) });
  assert.equal(table.memory.bytes, (8 * 5000 * 5001) / 2);
  assert.ok(memory.buffer.byteLength - start < 1.2 * table.memory.bytes);
  table.free();
});

test("the last step of the largest table holds the answer", () => {
  const spec = { game: "predict-winner", piles: piles(10_000) };
  const fill = trace(spec);
  assert.equal(fill.steps, 50_005_000);
  assert.equal(fill.frame(fill.steps).value, answer(spec).margin);
  fill.free();
});

// This uses up the address space, and so comes last.
test("a failed allocation is an error, after which the library works", () => {
  memory.grow(65_536 - 16 - memory.buffer.byteLength / PAGE);
  const wide = { game: "predict-winner", piles: piles(10_000).map((pile) => pile * 1e6) };
  for (const use of [solve, trace, (spec) => trace({ ...spec, order: "memo" })]) {
    assert.throws(() => use(wide), { code: "too-large", reason: "out-of-memory" });
    assert.equal(solve({ game: "stone-game", piles: [1, 3, 6, 7] }).answer.margin, 3);
  }
});
