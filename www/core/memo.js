// What the core has been asked lately.

/** Answers by their question, which are all forgotten once there are too many. @template T */
export class Memo {
  /** @type {Map<string, T>} */
  #known = new Map();
  #most;

  /** @param {number} most */
  constructor(most) {
    this.#most = most;
  }

  /** @param {string} question @param {() => T} ask @param {(answer: T) => boolean} [isFinal] */
  get(question, ask, isFinal = () => true) {
    if (this.#known.has(question)) return /** @type {T} */ (this.#known.get(question));
    if (this.#known.size >= this.#most) this.#known.clear();
    const answer = ask();
    if (isFinal(answer)) this.#known.set(question, answer);
    return answer;
  }
}
