// Loads the WebAssembly core. Every call into it goes through `call`.
/** @import { GamedpError } from "./api.js" */
import * as inlined from "../../pkg/inline.js";
import { unpack } from "./packing.js";

/** @typedef {ReturnType<typeof inlined.createGlue>} Core */

let source = inlined;
/** @type {WebAssembly.Module | undefined} */
let compiled;
/** @type {Core | undefined} */
let core;
/** @type {Promise<void> | undefined} */
let starting;
let hasCrashed = false;

/**
 * @param {GamedpError["code"]} code
 * @param {string} reason
 * @param {string} message
 * @param {Record<string, unknown>} [params]
 * @returns {GamedpError}
 */
export function failure(code, reason, message, params = {}) {
  return Object.assign(new Error(message), { code, reason, params });
}

/** @param {Core} glue One that has its instance. */
function adopt(glue) {
  glue.reportPanics();
  core = glue;
  return glue;
}

async function start() {
  const { createGlue, packedModule } = source;
  try {
    compiled ??= await WebAssembly.compile(unpack(packedModule));
    const glue = createGlue();
    await glue.default({ module_or_path: compiled });
    adopt(glue);
  } catch (cause) {
    const advice =
      "It needs Chrome 109, Firefox 115 or Safari 16.4, and 'wasm-unsafe-eval' in any Content-Security-Policy.";
    throw Object.assign(failure("engine", "no-wasm", `WebAssembly cannot run here. ${advice}`), { cause });
  }
}

/** @returns {Promise<void>} */
export function init() {
  starting ??= start();
  return starting;
}

/** `init` waits for this too. @param {() => Promise<void> | undefined} step */
function afterStart(step) {
  starting = Promise.allSettled([starting]).then(step);
  starting.catch(() => {});
}

/** Starts the core, and makes `init` wait for something else as well. @param {Promise<unknown>} other */
export function startWith(other) {
  const own = init();
  afterStart(() => other.then(() => own));
}

/** Later work goes to this core. What an earlier one has made lives on in that. @param {typeof inlined} next */
export const replaceCore = (next) =>
  afterStart(() => {
    [source, compiled] = [next, undefined];
    return start();
  });

/** What a worker needs to start a core of its own. */
export const coreParts = () => ({ createGlue: source.createGlue, compiled });

/** @param {string} outlook @param {unknown} cause */
const crash = (outlook, cause) =>
  Object.assign(failure("engine", "crashed", `The engine failed, and ${outlook}`), { cause });

/** @param {unknown} [cause] */
function restart(cause) {
  try {
    const glue = source.createGlue();
    glue.initSync({ module: compiled });
    return adopt(glue);
  } catch {
    // Chrome 109 lets a page instantiate no more than 4 KB at once. The stack may be too full, too.
    afterStart(() => (core ? undefined : start()));
    throw crash("is restarting. Await init() before the next call.", cause);
  }
}

/**
 * A trap or a full stack unwinds an instance with no cleaning up, so later work goes to a new one.
 * @template T
 * @param {Core | undefined} instance @param {() => T} task @param {() => void} [onCrash]
 */
function guarded(instance, task, onCrash) {
  try {
    return task();
  } catch (cause) {
    // A full stack is an InternalError in Firefox.
    const name = /** @type {Error | null} */ (cause)?.name;
    if (name !== "RuntimeError" && name !== "RangeError" && name !== "InternalError") throw cause;
    if (core === instance) core = undefined;
    hasCrashed = true;
    onCrash?.();
    if (!core) restart(cause);
    throw crash("has been restarted. Try a smaller input, or a call from less deep in a recursion.", cause);
  }
}

/**
 * Runs `use` against the core. No code of the library's caller may run in it.
 * @template T
 * @param {(core: Core) => T} use
 * @returns {T}
 */
export function call(use) {
  if (!core && !hasCrashed) throw failure("engine", "not-started", "Call and await init() first.");
  const instance = core ?? restart();
  return guarded(instance, () => use(instance));
}

/**
 * An object that lives in the core's memory until it is freed or collected.
 * @template {{ free(): void }} Raw
 */
export class Handle {
  /** @type {Raw | null} */
  #raw;
  #instance = core;

  /** @param {Raw} raw */
  constructor(raw) {
    this.#raw = raw;
  }

  /** @template T @param {(raw: Raw) => T} use */
  use(use) {
    const raw = this.#raw;
    if (!raw) throw failure("engine", "freed", "This table has been freed, or lost in a failure. Solve it again.");
    return guarded(
      this.#instance,
      () => use(raw),
      () => this.free(),
    );
  }

  free() {
    const raw = this.#raw;
    this.#raw = null;
    try {
      raw?.free();
    } catch {
      // An object of an instance that has trapped goes with that instance.
    }
  }
}
