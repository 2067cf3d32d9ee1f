// Links at and near every limit, for the benchmark's pauses and for tests/browser/pauses.test.mjs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readProblems } from "../scripts/problems.mjs";
import { root } from "../scripts/shell.mjs";
import { seeded } from "./random.mjs";

/** @typedef {Record<string, string | number>} Link */
/** @typedef {(most: string | number) => number} Size Near a limit, which may be given by its name. */

/** A test holds that page equal to the core. */
const rows = readFileSync(join(root, "docs", "limits.md"), "utf8").matchAll(/\| ([\d,]+) \| `(\w+)` \|/g);
const LIMITS = Object.fromEntries([...rows].map(([, digits, name]) => [name, Number(digits.replaceAll(",", ""))]));

/** Chromium opens no address of more than 2 MB. */
const LONG = 600_000;

/** Each goes with any input. @type {Record<string, Link>} */
export const VIEWS = {
  table: { step: "end" },
  graph: { view: "graph", step: "end" },
  tree: { view: "tree", step: 5000 },
};

/** @type {Record<string, Link>} */
export const MODES = {
  code: { step: 5000, language: "rust", names: "dp=f i=l", from: 1 },
  play: { mode: "play", hints: "true", played: "0,".repeat(2000) },
  quiz: { mode: "quiz", step: 5000 },
  present: { mode: "present", step: "end", walk: 3 },
};

/** Short links that ask for much. @type {Record<string, Link>} */
export const NAMED = {
  "a long answer": { game: "formula", source: "answer=range(2000000)" },
  "many commas": { piles: "1,2", compare: `a${",".repeat(20_000)}a` },
  "a long loop": {
    game: "formula",
    source: "dp[0]=0;dp[i]=max(dp[i-1]+x for x in range(3000000));answer=dp[8]",
    ...VIEWS.graph,
  },
  "two searches": { game: "predict-winner", order: "memo", compare: "form=total", piles: `${"1,".repeat(9999)}1` },
  "two boards": { game: "tic-tac-toe", size: 4, compare: "order=memo" },
};

/** @param {number} count @param {(place: number) => string | number} item */
const list = (count, item, between = ",") => Array.from({ length: count }, (_, place) => item(place)).join(between);

/** @param {Size} size @param {(count: number) => string} digits @returns {Record<string, Link>} */
const games = (size, digits) => ({
  "pair piles": { piles: digits(size("PAIR_PILES")) },
  piles: { game: "predict-winner", piles: digits(size("PILES")) },
  "piles, wrong order": { game: "predict-winner", piles: digits(size("PAIR_PILES")), order: "rows-down" },
  "rolling piles": { game: "stone-game-vii", piles: digits(size("ROLLING_PILES")), storage: "rolling" },
  "piles with no table": { game: "predict-winner", piles: digits(size(LONG)) },
  multiplayer: { game: "multiplayer", players: 6, piles: digits(size("MULTIPLAYER_PILES")) },
  line: { game: "take-away", n: size("LINE"), moves: "1,3,4" },
  "many moves": { game: "take-away", n: size("CHOICES"), moves: list(size("CHOICES"), (place) => place + 1) },
  "long period": { game: "take-away", n: 1e15, moves: list(size(400), (place) => 1 + place * place) },
  divisor: { game: "divisor", n: size("ROOT_LINE") },
  squares: { game: "grundy", rule: "squares", heaps: size("ROOT_LINE") },
  nim: { game: "grundy", rule: "nim", heaps: list(2, () => size("QUADRATIC_LINE")) },
  split: { game: "grundy", rule: "split", heaps: size("QUADRATIC_LINE") },
  "many heaps": { game: "grundy", rule: "nim", heaps: digits(size(LONG)) },
  "some heaps": { game: "grundy", rule: "nim", heaps: digits(3000) },
  "take one": { game: "two-heaps", rule: "take-one", heaps: list(2, () => size("TAKE_ONE_HEAP")) },
  wythoff: { game: "two-heaps", rule: "wythoff", heaps: list(2, () => size("NIM_HEAP")) },
  "can I win": { game: "can-i-win", max: size("CAN_I_WIN_MAX"), target: 190 },
  board: { game: "tic-tac-toe", size: Math.max(3, size(4)) },
  "folded board": { game: "tic-tac-toe", size: Math.max(3, size(4)), storage: "symmetric" },
  cards: {
    game: "hidden-cards",
    cards: list(size("CARDS"), (place) => (place % 4 || place >= 4 * size("FACE_DOWN") ? place : "?")),
    unseen: list(size("FACE_DOWN"), (place) => 1 + place * place),
  },
  recursion: { piles: digits(size(23)), order: "recursion" },
});

/** @param {Size} size @param {(count: number) => string} digits @returns {Record<string, string>} */
const formulas = (size, digits) => ({
  "long answer": `answer=range(${size("FORMULA_LIST")})`,
  "long constant": `a=[x*x%7 for x in range(${size("FORMULA_LIST")})];dp[0]=0;dp[i]=dp[i-1]+a[i];answer=dp[9]`,
  "costly constant": `c=sum(x%7 for x in range(${size(5e6)}));dp[0]=c;dp[i]=dp[i-1];answer=dp[9]`,
  "typed list": `a=[${digits(size(LONG / 2))}];dp[0]=0;dp[i]=max(dp[i-1],a[i]);answer=dp[9]`,
  "long strip": "a=range(100000);dp[0]=0;dp[i]=max(dp[i-1],dp[i-1]+a[i]);answer=dp[99999]",
  "long loop": `dp[0]=0;dp[i]=max(dp[i-1]+x for x in range(${size(3e6)}));answer=dp[2]`,
  "many loops": `dp[0]=0;dp[i]=max(dp[i-1]+x for x in range(60000));answer=dp[${size(100)}]`,
  "many reads": "dp[100000]=max(dp[k] for k in range(100000));dp[i]=i;answer=dp[100000]",
  "many goals": `dp[i]=i;answer=sum(dp[k] for k in range(${size("FORMULA_CELLS")}))`,
  "long solution": `dp[0]=0;dp[i]=max(dp[i-1]+1,0);answer=dp[${size("FORMULA_CELLS") - 1}]`,
  "many clauses": `${list(size("FORMULA_CLAUSES") - 1, (place) => `dp[${place}]=${place}`, ";")};dp[i]=dp[i-1];answer=dp[9000]`,
  "many candidates": `dp[0]=0;dp[i]=max(${list(size(50_000), () => "dp[i-1]")});answer=dp[9]`,
  "many lines": `${"#\n".repeat(size(LONG / 6))}dp[0]=0;dp[i]=dp[i-1];answer=dp[9]`,
  "long name": `${"f".repeat(size(LONG / 4))}[i]=i;answer=${"f".repeat(size(LONG / 4))}[3]`,
  declared: `table dp[i][j] for 0<=i<4000, 0<=j<${size(LIMITS.FORMULA_DECLARED_CELLS / 4000)};dp[i][j]=i^j;answer=dp[9][0]`,
  "much work": `table dp[i][j] for 0<=i<=${size(900)}, 0<=j<${size(900)};dp[0][j]=j;dp[i][j]=max(dp[i-1][k]^j for k in range(${size(400)}));answer=dp[1][0]`,
});

/** Each problem with every field at its greatest size. @param {(most: number) => number} near @param {(count: number) => string} digits */
function problems(near, digits) {
  return readProblems().map(({ id, fields }) => {
    const count = near(
      Math.min(LONG, ...fields.flatMap((/** @type {any} */ { kind, size }) => (kind === "number" ? [] : size[1]))),
    );
    const values = fields.map((/** @type {any} */ { name, kind, size }) => {
      if (kind === "number") return [name, near(size[1])];
      if (kind === "letters")
        return [
          name,
          digits(count)
            .replaceAll(",", "")
            .replace(/\d/g, (digit) => "++-"[Number(digit) % 3]),
        ];
      return [name, name === "cuts" ? list(count, (place) => place + 1) : digits(count)];
    });
    return [id, { game: id, ...Object.fromEntries(values) }];
  });
}

/** Inputs by name. @param {(most: number) => number} near The size to take for a limit. @returns {Record<string, Link>} */
export function inputs(near, random = seeded(1)) {
  /** @type {Size} */
  const size = (most) => near(LIMITS[most] ?? most);
  const digits = (/** @type {number} */ count) => list(count, () => 1 + random(9));
  const sources = Object.entries(formulas(size, digits)).map(([name, source]) => [name, { game: "formula", source }]);
  return { ...games(size, digits), ...Object.fromEntries([...sources, ...problems(near, digits)]) };
}

/** Text that a careless pattern, or a panel with no bound, takes long over. */
const FILLERS = { commas: ",", spaces: " ", letters: "a", digits: "1", pairs: "a=1,", nests: "=,a=", words: "a b " };
const TEXTS = "game step caption panels compare names range cell zoom played lang editable piles order lesson unknown";

/** A small game with one very long setting: each of `compare`, and a sample of the rest. @param {(bound: number) => number} random @returns {Record<string, Link>} */
export const longSettings = (random) =>
  Object.fromEntries(
    TEXTS.split(" ").flatMap((name) =>
      Object.entries(FILLERS)
        .filter(() => name === "compare" || random(4) === 0)
        .map(([kind, filler]) => [
          `${name} of ${kind}`,
          {
            piles: "1,2",
            [name]: `a${filler.repeat(LONG / 2 / filler.length)}a${name === "compare" ? ",order=memo" : ""}`,
          },
        ]),
    ),
  );

/** @param {Link} link */
export const fragmentOf = (link) =>
  Object.entries(link)
    .map(([name, value]) => `${name}=${encodeURIComponent(value).replaceAll("%2C", ",")}`)
    .join("&");
