// How each language spells the parts of a function.
/** @import { Given, Language, Lines, Routine, Type } from "./types.js" */

/** @param {Lines} lines */
const indent = (lines, by = "    ") => lines.map((line) => line && by + line);
/** @param {string} head @param {Lines} body @param {string} [by] */
const braces = (head, body, by) => [`${head} {`, ...indent(body, by), "}"];
/** @param {string} name */
const snakeCase = (name) => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

/** The imports whose mark is in the code, and a blank line. @param {Lines} lines @param {[RegExp, string][]} imports */
function needed(lines, imports) {
  const used = imports.filter(([mark]) => lines.some((line) => mark.test(line))).map(([, line]) => line);
  return used.length > 0 ? [...used, ""] : [];
}

/** @param {Routine} routine @param {(given: Given) => string} list @param {(name: string) => string} index */
const parameters = ({ givens, isHelper }, list, index) =>
  [...givens.map(list), ...(isHelper ? ["i", "j"].map(index) : [])].join(", ");

/**
 * What C++, Java and JavaScript share.
 * @param {string} counter How a loop declares its variable.
 * @param {string} [by] One level of indentation.
 * @satisfies {(counter: string, by?: string) => Partial<Language>}
 */
const curly = (counter, by) => ({
  comment: (/** @type {string} */ text) => `// ${text}`,
  identifier: (/** @type {string} */ name) => name,
  statement: (/** @type {string} */ text) => `${text};`,
  result: (/** @type {string} */ value) => `return ${value};`,
  known: (/** @type {string} */ value) => value,
  lend: (/** @type {Given} */ given) => given,
  equals: "==",
  nests: false,
  /** @type {Language["extreme"]} */
  extreme: (which, a, b) => `Math.${which}(${a}, ${b})`,
  /** @type {Language["choose"]} */
  choose: (condition, yes, no) => `${condition} ? ${yes} : ${no}`,
  /** @type {Language["part"]} */
  part: (pair, index) => `${pair}[${index}]`,
  /** @type {Language["when"]} */
  when: (condition, body) =>
    body.length === 1 ? [`if (${condition}) ${body[0]}`] : braces(`if (${condition})`, body, by),
  /** @type {Language["upTo"]} */
  upTo: (name, from, end, body) => braces(`for (${counter} ${name} = ${from}; ${name} < ${end}; ${name}++)`, body, by),
  /** @type {Language["through"]} */
  through: (name, from, last, body) =>
    braces(`for (${counter} ${name} = ${from}; ${name} <= ${last}; ${name}++)`, body, by),
  /** @type {Language["downFrom"]} */
  downFrom: (name, end, body) => braces(`for (${counter} ${name} = ${end} - 1; ${name} >= 0; ${name}--)`, body, by),
});

/** @param {string} from @param {string} end */
const range = (from, end) => `range(${from === "0" ? end : `${from}, ${end}`})`;

/** @type {Language} */
const python = {
  ...curly(""),
  id: "python",
  name: "Python",
  comment: (text) => `# ${text}`,
  identifier: snakeCase,
  count: "len(piles)",
  sum: "sum(piles)",
  extreme: (which, a, b) => `${which}(${a}, ${b})`,
  choose: (condition, yes, no) => `${yes} if ${condition} else ${no}`,
  pair: (first, second) => `(${first}, ${second})`,
  statement: (text) => text,
  define: (_, name, value) => `${name} = ${value}`,
  zeros(type, name, sizes) {
    const row = `[${type === "pair" ? "(0, 0)" : "0"}] * ${sizes.at(-1)?.replace(/.* .*/, "($&)")}`;
    return `${name} = ${sizes.length === 1 ? row : `[${row} for _ in range(${sizes[0]})]`}`;
  },
  memo: () => [
    "sys.setrecursionlimit(max(sys.getrecursionlimit(), n + 1000))  # The calls go n deep.",
    "memo = [[None] * n for _ in range(n)]",
  ],
  recall: (slot) => python.when(`${slot} is not None`, [`return ${slot}`]),
  result: (value) => `return ${value}`,
  when: (condition, body) => [`if ${condition}:`, ...indent(body)],
  upTo: (name, from, end, body) => [`for ${name} in ${range(from, end)}:`, ...indent(body)],
  through: (name, from, last, body) => python.upTo(name, from, `${last} + 1`, body),
  downFrom: (name, end, body) => [`for ${name} in range(${end} - 1, -1, -1):`, ...indent(body)],
  nests: true,
  routine: (routine) => [`def ${routine.name}(${parameters(routine, String, String)}):`, ...indent(routine.body)],
  file: (lines) => [...needed(lines, [[/sys\./, "import sys"]]), ...lines],
};

const CPP = { number: "long long", pair: "pair<long long, long long>", index: "int" };
/** @param {Type} type */
const cppMemo = (type) => `vector<vector<optional<${CPP[type]}>>>`;

/** @type {Language} */
const cpp = {
  ...curly("int"),
  id: "cpp",
  name: "C++",
  count: "piles.size()",
  sum: "accumulate(piles.begin(), piles.end(), 0LL)",
  extreme: python.extreme,
  pair: (first, second) => `make_pair(${first}, ${second === "0" ? "0LL" : second})`,
  part: (pair, index) => `${pair}.${index ? "second" : "first"}`,
  define: (type, name, value) => `${type === "pair" ? "auto" : CPP[type]} ${name} = ${value};`,
  zeros(type, name, [outer, inner]) {
    const row = `vector<${CPP[type]}>`;
    return inner ? `vector<${row}> ${name}(${outer}, ${row}(${inner}));` : `${row} ${name}(${outer});`;
  },
  memo: (type) => [`vector memo(n, vector<optional<${CPP[type]}>>(n));`],
  recall: (slot) => [`if (${slot}) return *${slot};`],
  routine(routine) {
    const list = (/** @type {Given} */ given) =>
      `${given === "memo" ? cppMemo(routine.returns) : "const vector<long long>"}& ${given}`;
    return braces(
      `${CPP[routine.returns]} ${routine.name}(${parameters(routine, list, (name) => `int ${name}`)})`,
      routine.body,
    );
  },
  file(lines) {
    const includes = needed(lines, [
      [/(min|max)\(/, "#include <algorithm>"],
      [/accumulate/, "#include <numeric>"],
      [/optional/, "#include <optional>  // C++17"],
      [/pair</, "#include <utility>"],
      [/vector/, "#include <vector>"],
    ]);
    return [...includes, "using namespace std;", "", ...lines];
  },
};

const JAVA = { number: "long", pair: "long[]", index: "int" };
/** @param {Type} type */
const javaMemo = (type) => (type === "pair" ? "long[][][]" : "Long[][]");

/** @type {Language} */
const java = {
  ...curly("int"),
  id: "java",
  name: "Java",
  count: "piles.length",
  sum: "Arrays.stream(piles).sum()",
  pair: (first, second) => `new long[] {${first}, ${second}}`,
  define: (type, name, value) => `${JAVA[type]} ${name} = ${value};`,
  zeros(type, name, sizes) {
    const lengths = sizes.map((size) => `[${size}]`).join("");
    return `${JAVA[type]}${"[]".repeat(sizes.length)} ${name} = new long${lengths}${type === "pair" ? "[]" : ""};`;
  },
  memo: (type) => [`${javaMemo(type)} memo = new ${type === "pair" ? "long[n][n][]" : "Long[n][n]"};`],
  recall: (slot) => [`if (${slot} != null) return ${slot};`],
  routine(routine) {
    const list = (/** @type {Given} */ given) => `${given === "memo" ? javaMemo(routine.returns) : "long[]"} ${given}`;
    const head = `${routine.isHelper ? "private" : "public"} static ${JAVA[routine.returns]} ${routine.name}`;
    return braces(`${head}(${parameters(routine, list, (name) => `int ${name}`)})`, routine.body);
  },
  file: (lines) => [...needed(lines, [[/Arrays\./, "import java.util.Arrays;"]]), ...braces("class Solution", lines)],
};

/** @type {Language} */
const javascript = {
  ...curly("let", "  "),
  id: "javascript",
  name: "JavaScript",
  count: "piles.length",
  sum: "piles.reduce((sum, pile) => sum + pile, 0)",
  pair: (first, second) => `[${first}, ${second}]`,
  define: (_, name, value) => `const ${name} = ${value};`,
  zeros(type, name, sizes) {
    const row = `new Array(${sizes.at(-1)}).fill(${type === "pair" ? "null" : "0"})`;
    return `const ${name} = ${sizes.length === 1 ? row : `Array.from({ length: ${sizes[0]} }, () => ${row})`};`;
  },
  memo: () => [javascript.zeros("pair", "memo", ["n", "n"])],
  recall: (slot) => [`if (${slot} !== null) return ${slot};`],
  equals: "===",
  nests: true,
  routine: (routine) => braces(`function ${routine.name}(${parameters(routine, String, String)})`, routine.body, "  "),
  file: (lines) => lines,
};

const RUST = { number: "i64", pair: "(i64, i64)", index: "usize" };

/** @type {Language} */
const rust = {
  ...curly(""),
  id: "rust",
  name: "Rust",
  identifier: snakeCase,
  count: "piles.len()",
  sum: "piles.iter().sum::<i64>()",
  extreme: (which, a, b) => `${a}.${which}(${b})`,
  choose: (condition, yes, no) => `if ${condition} { ${yes} } else { ${no} }`,
  pair: python.pair,
  part: (pair, index) => `${pair}.${index}`,
  define: (_, name, value) => `let ${name} = ${value};`,
  zeros(type, name, sizes) {
    const zero = type === "pair" ? "(0_i64, 0_i64)" : "0_i64";
    return `let mut ${name} = ${sizes.reduceRight((item, size) => `vec![${item}; ${size}]`, zero)};`;
  },
  memo: () => ["let mut memo = vec![vec![None; n]; n];"],
  recall: (slot) => rust.when(`let Some(known) = ${slot}`, ["return known;"]),
  known: (value) => `Some(${value})`,
  result: (value) => value,
  when: (condition, body) => braces(`if ${condition}`, body),
  upTo: (name, from, end, body) => braces(`for ${name} in ${from}..${end}`, body),
  through: (name, from, last, body) => rust.upTo(name, from, `=${last}`, body),
  downFrom: (name, end, body) => braces(`for ${name} in (0..${end}).rev()`, body),
  lend: (given) => ({ piles: "piles", prefix: "&prefix", memo: "&mut memo" })[given],
  routine(routine) {
    const type = RUST[routine.returns];
    const list = (/** @type {Given} */ given) =>
      `${given}: ${given === "memo" ? `&mut [Vec<Option<${type}>>]` : "&[i64]"}`;
    return braces(
      `fn ${routine.name}(${parameters(routine, list, (name) => `${name}: usize`)}) -> ${type}`,
      routine.body,
    );
  },
  file: (lines) => lines,
};

export const languages = [python, cpp, java, javascript, rust];
