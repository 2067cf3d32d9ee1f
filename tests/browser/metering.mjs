// Counts a page's work in each task, with no clock. Both functions run in the page, before its scripts.

/** A WebAssembly module that adds 1 to its exported global `work` at each call, and at each turn of a loop. */
export function metered(module) {
  const [GLOBALS, EXPORTS, CODE, LOOP] = [6, 7, 10, 0x03];
  let at = 8;
  const number = () => {
    let value = 0;
    for (let scale = 1, byte = 128; byte > 127; scale *= 128) {
      byte = module[at++];
      value += (byte & 127) * scale;
    }
    return value;
  };
  const spelt = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...spelt(value >>> 7)]);
  const sized = (bytes) => spelt(bytes.length).concat(bytes);
  const since = (start) => Array.from(module.subarray(start, at));
  const skip = (numbers, bytes = 0) => {
    for (let left = numbers; left > 0; left--) number();
    at += bytes;
  };

  /** Passes what follows an opcode. */
  function skipOperands(opcode) {
    const isIn = (value, ...ranges) => ranges.some(([least, most = least]) => value >= least && value <= most);
    if (opcode === 0x0e) return skip(number() + 1);
    if (opcode === 0x1c) return skip(number());
    if (opcode === 0x43 || opcode === 0x44) return skip(0, opcode === 0x43 ? 4 : 8);
    if (isIn(opcode, [0x11], [0x13], [0x28, 0x3e])) return skip(2);
    if (isIn(opcode, [0x02, 0x04], [0x0c, 0x0d], [0x10], [0x12], [0x20, 0x26], [0x3f, 0x42], [0xd0], [0xd2]))
      return skip(1);
    if (opcode !== 0xfc && opcode !== 0xfd) return;
    const second = number();
    if (opcode === 0xfc) return skip(second < 8 ? 0 : [8, 10, 12, 14].includes(second) ? 2 : 1);
    const lanes = isIn(second, [12, 13]) ? 16 : Number(isIn(second, [21, 34], [84, 91]));
    skip(isIn(second, [0, 11], [84, 93]) ? 2 : 0, lanes);
  }

  let counter;
  function body() {
    const count = [0x23, counter, 0x42, 1, 0x7c, 0x24, counter];
    const [end, start] = [number() + at, at];
    skip(2 * number());
    const bytes = [...since(start), ...count];
    while (at < end) {
      const [from, opcode] = [at, module[at++]];
      skipOperands(opcode);
      bytes.push(...module.subarray(from, at), ...(opcode === LOOP ? count : []));
    }
    return sized(bytes);
  }

  const sections = [Array.from(module.subarray(0, at))];
  while (at < module.length) {
    const [id, end, start] = [module[at++], number() + at, at];
    const count = [GLOBALS, EXPORTS, CODE].includes(id) ? number() : 0;
    const withOneMore = (added) => [...spelt(count + 1), ...module.subarray(at, end), ...added];
    if (id === GLOBALS) counter = count;
    const content =
      id === GLOBALS
        ? withOneMore([0x7e, 1, 0x42, 0, 0x0b])
        : id === EXPORTS
          ? withOneMore([...sized([...new TextEncoder().encode("work")]), 3, counter])
          : id === CODE
            ? spelt(count).concat(...Array.from({ length: count }, body))
            : Array.from(module.subarray(start, end));
    sections.push([id], sized(content));
    at = end;
  }
  return Uint8Array.from([].concat(...sections));
}

/**
 * Gives the page a `meter`. Its `take()` gives the most of each kind of work that one task has done since last time.
 * The page's clock runs on the core's work alone, so that a slice is the same on any machine.
 */
export function installMeter(metered) {
  const WORK_PER_MS = 300_000;
  const { compile, instantiate } = WebAssembly;
  let exports;
  WebAssembly.compile = (bytes) => compile(metered(bytes));
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    exports = instance.exports;
    return instance;
  };
  const work = () => Number(exports?.work.value ?? 0);
  performance.now = () => work() / WORK_PER_MS;

  const counts = { elements: 0, strokes: 0, letters: 0 };
  const count = (owner, method, kind, amount = () => 1) => {
    const plain = owner[method];
    owner[method] = function (...given) {
      counts[kind] += amount(given);
      return plain.apply(this, given);
    };
  };
  const letters = (given) => given.reduce((sum, part) => sum + (typeof part === "string" ? part.length : 0), 0);
  count(Document.prototype, "createElement", "elements");
  count(Element.prototype, "replaceChildren", "letters", letters);
  const text = Object.getOwnPropertyDescriptor(Node.prototype, "textContent");
  count(text, "set", "letters", letters);
  Object.defineProperty(Node.prototype, "textContent", text);
  count(CanvasRenderingContext2D.prototype, "fillText", "letters", letters);
  for (const method of ["fill", "stroke", "fillText"]) count(CanvasRenderingContext2D.prototype, method, "strokes");

  let [before, most] = [{}, {}];
  const endTask = () => {
    const now = { ...counts, work: work() };
    for (const kind in now) most[kind] = Math.max(most[kind] ?? 0, now[kind] - (before[kind] ?? 0));
    before = now;
  };
  for (const name of ["setTimeout", "requestAnimationFrame"]) {
    const plain = window[name];
    window[name] = (task, ...rest) =>
      plain(
        (...given) => {
          endTask();
          task(...given);
        },
        ...rest,
      );
  }
  window.meter = {
    work,
    take() {
      endTask();
      const taken = { ...most, bytes: exports.memory.buffer.byteLength };
      most = {};
      return taken;
    },
  };
}
