// An attempt in words: the verdict, where the program went wrong, and what to try next.
/** @import { AnySpec, Breach, Differences } from "../../../pkg/gamedp.js" */
/** @import { Model } from "../../core/model.js" */
/** @import { Child } from "../../panels/dom.js" */
/** @import { Words } from "../../words/index.js" */
/** @import { Attempt } from "./attempt.js" */
/** @import { Judge, Test, Verdict } from "./judging/types.js" */
/** @import { Failure } from "./types.js" */
import { button, h, select } from "../../panels/dom.js";
import { cellName, grouped, valueText } from "../../view/format.js";
import { fieldKey } from "../../words/names.js";
import { isElsewhere } from "./attempt.js";
import { shown } from "./judging/verdict.js";
import { endsOf, LIMITS } from "./python/limits.js";
import { causeOf, suspectsOf } from "./suspects.js";

/**
 * @typedef {object} FindingsListener
 * @property {(spec: AnySpec) => void} retry On this input.
 * @property {(judge: Judge) => void} judge
 * @property {(table: number) => void} show One of the run's, or with -1 ours.
 */
/** The run's table that is on show. @typedef {{ table: number, model: Model, differences: Differences | null }} OnShow */

const LONGEST_ANSWER = 80;
const LONGEST_BLOCK = 20_000;

/** @param {string | null} text */
export const abridged = (text) =>
  text !== null && text.length > LONGEST_ANSWER ? `${text.slice(0, LONGEST_ANSWER)}…` : text;

/** @param {Judge} judge @param {Words} words */
export const judgeName = ({ name, meaning }, words) => name ?? words.say(`meaning-${meaning}`);

/** @param {Failure} failure @param {Words} words */
function failureText({ kind, message, line }, words) {
  const text = words.say(`failure-${kind}`, { message, ...LIMITS });
  return line ? words.say("failure-at", { line, text }) : text;
}

/** @param {Breach} breach @param {Test} test @param {Words} words */
function breachText(breach, { spec, judge }, words) {
  const worded = Object.entries(breach).map(([name, value]) => {
    if (name === "field" || name === "other") return [name, words.say(fieldKey(words, spec.game, String(value)))];
    return [name, typeof value === "number" ? grouped(value) : value];
  });
  const rule = words.say(`breach-${breach.key}`, Object.fromEntries(worded));
  return words.say(judge.name ? "verdict-outside" : "verdict-unpromised", { judge: judge.name, rule });
}

/** @param {Verdict} verdict @param {Test} test @param {boolean} isSure @param {Words} words */
function verdictTexts({ kind, expected, found, isOneOfMany, hasExtraOutput }, test, isSure, words) {
  const { judge, breach } = test;
  const params = { judge: judge.name, expected: abridged(expected), found: abridged(found) };
  const gives = words.say(found === null ? "verdict-gives-nothing" : "verdict-gives", params);
  const whose = isOneOfMany ? "accepts" : judge.name ? "expects" : "answer";
  const wanted = expected !== null && words.say(`verdict-${whose}`, params);
  const texts = {
    right: [words.say(isSure ? "verdict-right" : "verdict-perhaps-right", params)],
    wrong: [words.say(isSure ? "verdict-wrong" : "verdict-perhaps-wrong"), gives, wanted],
    failed: [wanted],
    unknown: [gives, words.say("verdict-unknown")],
    list: [gives, words.say("verdict-list"), wanted],
    outside: [
      found !== null && gives,
      expected !== null && words.say("verdict-answer", params),
      breach && breachText(breach, test, words),
    ],
  };
  return [...texts[kind], hasExtraOutput && words.say("verdict-extra-output")];
}

/** @param {Attempt} attempt @param {Words} words */
function searchTexts({ search }, words) {
  if (!search) return [search === null && words.say("search-impossible")];
  const { tried, failing, slow } = search;
  const counts = { count: tried, shown: grouped(tried) };
  if (!failing) return [words.say("search-none", counts), slow && words.say("search-slow")];
  const { excusedBy } = failing;
  return [words.say("search-found"), excusedBy && words.say("search-excused", { judge: judgeName(excusedBy, words) })];
}

/** @param {OnShow} onShow @param {Words} words @returns {Child[]} */
function differencesOf({ model, differences }, words) {
  if (!differences) return [];
  const { first, count, cause, suspects } = differences;
  const [found, expected] = [first.found, first.expected].map((value) => valueText(value, model, words));
  const params = { count, shown: grouped(count), name: cellName(first.cell, model, words), found, expected };
  const causes = cause === "unknown" ? [] : causeOf(cause, suspects, words);
  return [h("p", {}, [words.say("table-differs", params), ...causes].join(" ")), ...suspectsOf(suspects, model, words)];
}

/** Which table is on show, and what the result was taken to mean. @param {Attempt} attempt @param {number} table @param {Words} words @param {FindingsListener} on */
function menusOf({ run, settled, verdict }, table, words, on) {
  /** @param {string} key @param {string[]} texts @param {number} chosen @param {(place: number) => void} choose */
  const menu = (key, texts, chosen, choose) => {
    const options = texts.map((text, place) => /** @type {[string, string]} */ ([String(place), text]));
    const label = words.say(key);
    return (
      texts.length > 1 &&
      h(
        "label",
        {},
        label,
        select(label, options, String(chosen), (place) => choose(+place)),
      )
    );
  };
  const tables = (run?.tables ?? []).map(({ kind, name }) => words.say(`table-${kind}`, { name }));
  const isPlain = settled?.judge.isNamed || (settled?.isSure && verdict?.kind === "right");
  const choices = verdict && settled && !isPlain ? settled.choices : [];
  const judges = choices.map((judge) => judgeName(judge, words));
  const chosen = choices.findIndex(({ id }) => id === settled?.judge.id);
  return [
    menu("table-shown", [words.say("table-ours"), ...tables], table + 1, (place) => on.show(place - 1)),
    menu("judged-as", judges, chosen, (place) => on.judge(choices[place])),
  ];
}

/** @param {Attempt} attempt @param {Words} words @param {FindingsListener} on */
function retryButton(attempt, words, on) {
  const { judges, test, verdict } = attempt;
  const other = isElsewhere(attempt) && judges?.elsewhere;
  if (other) return button(words.say("open-problem", { judge: other.name }), () => on.retry(other.sample));
  const sample = verdict?.kind === "outside" && test?.sample;
  return sample && button(words.say("use-sample"), () => on.retry(sample));
}

/** @param {Attempt} attempt @param {OnShow | null} onShow @param {Words} words @param {FindingsListener} on @returns {Child[]} */
export function findingsOf(attempt, onShow, words, on) {
  const { failure, judges, settled, test, run, verdict, search } = attempt;
  const isSure = Boolean(settled?.isSure);
  const returned = !verdict && run && "returned" in run && abridged(shown(run.returned ?? null));
  const texts = [
    ...(search?.failing ? searchTexts(attempt, words) : []),
    failure && failureText(failure, words),
    ...(verdict && test ? verdictTexts(verdict, test, isSure, words) : []),
    returned && words.say("verdict-gives", { found: returned }),
    ...(search?.failing ? [] : searchTexts(attempt, words)),
    isElsewhere(attempt)
      ? words.say("verdict-elsewhere", { judge: judges?.elsewhere?.name })
      : judges && !test && words.say(judges.suggestion ? "verdict-type-call" : "verdict-no-input"),
  ];
  const sharing = run?.tables.find(({ hasSharedRows }) => hasSharedRows);
  const isFault = failure !== null || verdict?.kind === "wrong";
  const notes = [
    test &&
      !test.judge.isNamed &&
      test.judge.way.kind === "function" &&
      words.say("called-as", { call: test.judge.text }),
    run && !failure && run.tables.length === 0 && test && words.say("table-none"),
    onShow && run?.tables[onShow.table].isCut && words.say("table-cut", { steps: grouped(onShow.model.outline.steps) }),
  ];
  /** @param {string} key @param {string | undefined} text */
  const block = (key, text) =>
    text &&
    h(
      "details",
      { open: !verdict },
      h("summary", {}, words.say(key)),
      h("pre", { tabindex: 0 }, endsOf(text, LONGEST_BLOCK)),
    );
  return [
    h(
      "div",
      isFault || onShow?.differences ? "verdict error" : "verdict",
      h("p", { role: isFault ? "alert" : "status" }, texts.filter(Boolean).join(" ")),
      retryButton(attempt, words, on),
      sharing && h("p", {}, words.say("table-shared-rows", { name: sharing.name })),
      onShow && differencesOf(onShow, words),
    ),
    ...notes.map((note) => note && h("p", "remark", note)),
    h("div", "actions", menusOf(attempt, onShow?.table ?? -1, words, on)),
    block("given-input", test?.judge.way.kind === "input" ? test.invocation.stdin : ""),
    block("printed-output", run?.printed),
  ];
}
