// Decodes the LZMA stream that the core is inlined as. It is a sixth smaller than gzip, which is all that
// every browser decodes itself. The encoder's own decoder would weigh more than half of that saving.

/** Where each group of probabilities begins. The first four have one for each state and position. */
const [IS_MATCH, IS_LONG_REPEAT, IS_REPEAT, REPEAT_CHOICE] = [0, 64, 128, 192];
const [SLOT, NEAR_BITS, LOW_BITS, MATCH_LENGTH, REPEAT_LENGTH, LITERAL] = [256, 512, 640, 1024, 1536, 2048];

/**
 * @param {string} base64 A `.lzma` file that states its length.
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function unpack(base64) {
  const text = atob(base64);
  const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const header = new DataView(packed.buffer);
  const [contextBits, positionMask] = [packed[0] % 9, (1 << Math.floor(packed[0] / 45)) - 1];
  const output = new Uint8Array(header.getUint32(5, true));
  const chances = new Uint16Array(LITERAL + (0x300 << contextBits)).fill(1024);
  // Unsigned numbers, kept in a typed array so that the engine need not box those past 2^31.
  const coder = Uint32Array.of(0xffffffff, header.getUint32(14));
  let next = 18;

  /** Takes the part of the range below `bound` for a 0, or the rest up to `end` for a 1. @param {number} bound @param {number} end */
  function split(bound, end) {
    const isOne = coder[1] >= bound;
    coder[0] = isOne ? end - bound : bound;
    if (isOne) coder[1] -= bound;
    if (coder[0] < 1 << 24) {
      coder[0] <<= 8;
      coder[1] = (coder[1] << 8) | packed[next++];
    }
    return isOne ? 1 : 0;
  }

  /** @param {number} index */
  function bit(index) {
    const chance = chances[index];
    const found = split((coder[0] >>> 11) * chance, coder[0]);
    chances[index] = found ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return found;
  }

  /** A number whose highest bit comes first, or its lowest if `reversed`. @param {number} base @param {number} bits */
  function tree(base, bits, reversed = false) {
    let node = 1;
    let backwards = 0;
    for (let place = 0; place < bits; place++) {
      node = 2 * node + bit(base + node);
      backwards |= (node & 1) << place;
    }
    return reversed ? backwards : node - (1 << bits);
  }

  /** @param {number} base @param {number} position */
  function length(base, position) {
    if (!bit(base)) return 2 + tree(base + 8 + 8 * position, 3);
    return bit(base + 1) ? 18 + tree(base + 256, 8) : 10 + tree(base + 128 + 8 * position, 3);
  }

  /** One less than how far back a match begins. @param {number} count */
  function distance(count) {
    const slot = tree(SLOT + 64 * Math.min(count - 2, 3), 6);
    if (slot < 4) return slot;
    const bits = (slot >> 1) - 1;
    let high = 2 | (slot & 1);
    if (slot < 14) return (high << bits) + tree(NEAR_BITS + (high << bits) - slot, bits, true);
    for (let left = bits; left > 4; left--) high = 2 * high + split(coder[0] >>> 1, (coder[0] >>> 1) * 2);
    return (high << 4) + tree(LOW_BITS, 4, true);
  }

  /** After a match, the byte that would have continued it guides each bit until one differs. @param {number} before @param {number} guide */
  function literal(before, guide) {
    const base = LITERAL + 0x300 * (before >> (8 - contextBits));
    let node = 1;
    for (let place = 7, isGuided = guide >= 0; place >= 0; place--) {
      const expected = (guide >> place) & 1;
      node = 2 * node + bit(base + node + (isGuided ? (1 + expected) << 8 : 0));
      isGuided &&= (node & 1) === expected;
    }
    return node;
  }

  const recent = [0, 0, 0, 0];
  for (let at = 0, state = 0; at < output.length; ) {
    const position = at & positionMask;
    const afterMatch = state >= 7;
    if (!bit(IS_MATCH + 4 * state + position)) {
      output[at] = literal(at ? output[at - 1] : 0, afterMatch ? output[at - recent[0] - 1] : -1);
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      at++;
      continue;
    }
    let count = 1;
    if (bit(IS_REPEAT + state)) {
      let choice = 0;
      while (choice < 3 && bit(REPEAT_CHOICE + 4 * state + choice)) choice++;
      if (choice > 0) recent.unshift(...recent.splice(choice, 1));
      if (choice > 0 || bit(IS_LONG_REPEAT + 4 * state + position)) count = length(REPEAT_LENGTH, position);
      state = afterMatch ? 11 : count > 1 ? 8 : 9;
    } else {
      count = length(MATCH_LENGTH, position);
      recent.copyWithin(1, 0)[0] = distance(count);
      state = afterMatch ? 10 : 7;
    }
    for (const end = at + count; at < end; at++) output[at] = output[at - recent[0] - 1];
  }
  return output;
}
