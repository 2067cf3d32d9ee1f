// A caller's spec as plain data. Its getters and proxies run here, so nothing that they throw unwinds the core.
import { fieldsOf } from "./settings.js";

/** Each is at least the core's own bound. Past one, the copy has a stand-in that the core refuses in its own words. */
const [DEEPEST, LONGEST, MOST_ITEMS] = [4, 2_000_000, 8_000_000];
const [TOO_DEEP, TOO_LONG] = [Symbol(), Array(2 ** 32 - 1)];
/** From this length on, numbers reach the core sooner as one block. */
const BLOCK = 64;

/** @param {unknown} value @returns {value is ArrayLike<unknown>} */
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);
/** @param {unknown} value @returns {value is object} */
const isRecord = (value) => typeof value === "object" && value !== null && !isList(value);
/** Unlike `instanceof`, it knows one from another frame. @param {unknown} value @returns {value is Map<unknown, unknown>} */
const isMap = (value) => Object.prototype.toString.call(value) === "[object Map]";

/** @param {object} record @returns {Map<string, unknown>} */
const entriesOf = (record) =>
  new Map(isMap(record) ? Array.from(record, ([name, value]) => [String(name), value]) : Object.entries(record));

/**
 * Adds what a record has under these names without listing it: inherited fields and a class's getters.
 * It may have any number of others that are no business of ours.
 * @param {Map<string, unknown>} entries @param {any} record @param {string[]} names
 */
function inherit(entries, record, names) {
  for (const name of isMap(record) ? [] : names) {
    const value = entries.has(name) || name in Object.prototype ? undefined : record[name];
    if (value !== undefined && typeof value !== "function") entries.set(name, value);
  }
  return entries;
}

/** The words of a formula, outside its comments. @param {unknown} source */
const namesIn = (source) =>
  typeof source === "string" ? [...new Set(source.replace(/#.*/g, "").match(/[\p{L}_][\p{L}\p{N}_]*/gu))] : [];

/**
 * The fields of a spec or of a solver's options, with `given` in place of any of them.
 * @param {unknown} options @param {Record<string, unknown>} given
 * @returns {any}
 */
export function withOptions(options, given) {
  const record = Object(options);
  const entries = inherit(new Map([...entriesOf(record), ...Object.entries(given)]), record, ["game"]);
  const game = entries.get("game");
  const names = typeof game === "string" ? fieldsOf(game).map((field) => field.name) : [];
  return Object.fromEntries(inherit(entries, record, names));
}

/** Null unless all the items are numbers. @param {ArrayLike<unknown>} list @param {number} length */
function blockOf(list, length) {
  const block = new Float64Array(length);
  for (let index = 0; index < length; index++) {
    const item = list[index];
    if (typeof item !== "number") return null;
    block[index] = item;
  }
  return block;
}

/** @param {unknown} spec */
export function plainCopy(spec) {
  let room = MOST_ITEMS;

  /** @param {unknown} value @param {number} depth @returns {unknown} */
  function copy(value, depth) {
    if (typeof value !== "object" || value === null) return value;
    if (depth === DEEPEST) return TOO_DEEP;
    if (!isList(value)) {
      const entries = [...entriesOf(value)];
      room -= entries.length;
      return room < 0 ? TOO_LONG : Object.fromEntries(entries.map(([name, item]) => [name, copy(item, depth + 1)]));
    }
    const length = value.length >>> 0;
    if (length > Math.min(LONGEST, room)) return TOO_LONG;
    room -= length;
    const block = length >= BLOCK && blockOf(value, length);
    if (block) return block;
    const items = Array(length);
    for (let index = 0; index < length; index++) items[index] = copy(value[index], depth + 1);
    return items;
  }

  if (!isRecord(spec)) return copy(spec, 0);
  const fields = withOptions(spec, {});
  if (isRecord(fields.inputs)) fields.inputs = inherit(entriesOf(fields.inputs), fields.inputs, namesIn(fields.source));
  return copy(fields, 0);
}
