// Solves what the settings ask for, and reports how it goes as actions.
/** @import { GamedpError } from "../core/api.js" */
/** @import { AnySpec, Note } from "../../pkg/gamedp.js" */
/** @import { Watcher } from "../core/pacing.js" */
/** @import { Settings } from "../core/settings.js" */
/** @import { Action, Solved, StandIn, State } from "./types.js" */
import { failure, init } from "../core/engine.js";
import { load, loadAtOnce, Model } from "../core/model.js";
import { FREE_BYTES, inOneGo, pacer, SLICE_MS, turn } from "../core/pacing.js";
import { NOT_FETCHED, parts, retries } from "../core/parts.js";
import {
  asksToCompare,
  choiceOf,
  comparedSettings,
  LONG_TEXT,
  ownFieldsOf,
  readSpec,
  valueIn,
  withoutPlace,
} from "../core/settings.js";
import { modeFor, WATCHING } from "../modes/index.js";
import { scriptedOn } from "../modes/match.js";
import { hasTurns } from "../view/walk.js";
import { recall } from "./bookmark.js";
import { holdsStill } from "./clock.js";

/** A shorter solve shows no progress, which would only flash. */
const QUIET_MS = 150;

/** A game is played against the right table, and the whole of it. @param {AnySpec} spec @returns {AnySpec} */
const forPlay = (spec) => ({
  ...spec,
  mistake: undefined,
  order: undefined,
  storage: spec.storage === "symmetric" ? spec.storage : undefined,
});

/** A quiz must not ask for wrong values. Only a solve tells whether an order is sound. @param {AnySpec} spec @param {Watcher} watcher */
async function loadForQuiz(spec, watcher) {
  // With no cache it would ask about the same cells again and again.
  const order = spec.order === "recursion" ? "memo" : spec.order;
  const table = await load({ ...spec, order, mistake: undefined }, watcher);
  if (!(table instanceof Model) || table.hasSoundOrder) return table;
  table.free();
  return load({ ...spec, mistake: undefined, order: undefined }, watcher);
}

/** @param {Settings} settings */
export function specsOf(settings) {
  const other = comparedSettings(settings);
  const { spec, notes } = readSpec(settings);
  const isTree = choiceOf(settings, "view") === "tree";
  /** A tree needs calls, so its order is `memo` unless another is given. @param {AnySpec} given @returns {AnySpec} */
  const forView = (given) => (isTree && given.storage !== "rolling" ? { order: "memo", ...given } : given);
  const own = choiceOf(settings, "mode") === "play" ? forPlay(spec) : forView(spec);
  return {
    specs: other ? [own, forView(readSpec(other).spec)] : [own],
    notes: notes.filter(({ code }) => code !== "maybe-count"),
  };
}

/** What a table was solved from, with every default spelt out. @param {Model} model */
const inputOf = ({ spec, outline }) =>
  JSON.stringify([
    [spec.game, outline.order, outline.storage, spec.mistake],
    ownFieldsOf(spec.game).map(({ name, kind }) => {
      const value = valueIn(spec, name);
      return kind === "record" ? value : String(value ?? (kind === "flag" ? false : ""));
    }),
  ]);

/** A second table is kept only if it can be drawn, and differs. @param {AnySpec[]} specs @param {boolean} isQuiz @param {Settings} settings @param {Watcher} watcher @returns {Promise<Omit<Solved, "key">>} */
async function solveAll([spec, compared], isQuiz, settings, watcher) {
  /** @type {Model[]} */
  const models = [];
  try {
    const first = await (isQuiz ? loadForQuiz : load)(spec, watcher);
    if (first instanceof Model) models.push(first.writtenIn(settings));
    const second = compared && first instanceof Model ? await load(compared, watcher) : null;
    if (second instanceof Model) models.push(second.writtenIn(settings));
    for (const model of models) {
      await (hasTurns(model) ? model.playOut(watcher) : model.traceBack(watcher));
      await watcher.pace(1);
      // These may take a whole allowance, and are kept.
      void model.insights;
      await watcher.pace(1);
    }
    const bare = first instanceof Model ? null : first;
    if (models.length < 2) return { models, bare, unpaired: compared && "too-large" };
    if (inputOf(models[0]) !== inputOf(models[1])) return { models, bare };
    models.pop()?.free();
    return { models, bare, unpaired: "same" };
  } catch (error) {
    for (const model of models) model.free();
    throw error;
  }
}

export class Loader {
  #store;
  /** The solve whose outcome is awaited. @type {AbortController | null} */
  #current = null;
  #done = Promise.resolve();
  /** @type {(() => StandIn | null) | undefined} */
  standIn;

  /**
   * @param {object} store
   * @param {() => State} store.state
   * @param {(action: Action) => void} store.dispatch
   * @param {(action: Action, watcher: Watcher) => Promise<void>} store.rehearse
   */
  constructor(store) {
    this.#store = store;
  }

  /** Resolves once the latest solve is settled. @returns {Promise<void>} */
  get ready() {
    const done = this.#done;
    return done.then(() => (done === this.#done ? undefined : this.ready));
  }

  /** Solves the present settings, in place of any earlier ones. With the reader's leave, it takes whatever that costs. */
  start(hasLeave = false) {
    this.#current?.abort();
    this.#current = new AbortController();
    this.#store.dispatch({ type: "solve" });
    this.#done = this.#solve(this.#store.state().settings, this.#current, hasLeave);
  }

  /** Shows a first table before returning, as printing needs. The solve that follows replaces it, or says what is wrong. */
  hurry() {
    const { state, dispatch } = this.#store;
    const { settings, solved, words } = state();
    if (solved.key) return;
    if (!parts.hasAllFor(settings, words.language)) return this.start();
    try {
      const { specs, notes } = specsOf(settings);
      const models = specs.flatMap((spec) => loadAtOnce(spec) ?? []).map((model) => model.writtenIn(settings));
      const mode = modeFor(settings, models[0], null);
      if (models.length > 0)
        dispatch({ type: "settle", solved: { key: "hurried", models, bare: null }, error: null, notes, mode });
    } catch {
      // The children are printed instead.
    }
    this.start();
  }

  /** Settles with an error that says so. */
  cancel() {
    this.#current?.abort(failure("too-large", "cancelled", "Solving was cancelled."));
  }

  /** Drops the solve in hand and the tables on show. */
  unload() {
    this.#current?.abort();
    this.#current = null;
    this.#store.dispatch({ type: "unload" });
  }

  /** @param {Settings} settings @param {AbortController} solving @param {boolean} hasLeave */
  async #solve(settings, solving, hasLeave) {
    const { state, dispatch } = this.#store;
    const { signal } = solving;
    const [pace, quietUntil] = [pacer(), performance.now() + QUIET_MS];
    /** @type {Watcher} */
    const watcher = {
      async pace(share) {
        await pace(() => performance.now() > quietUntil && dispatch({ type: "progress", share }));
        signal.throwIfAborted();
      },
      freeBytes: hasLeave ? undefined : FREE_BYTES / (asksToCompare(settings) ? 2 : 1),
    };
    const shown = state().solved;
    /** @type {{ solved: Solved, error: GamedpError | null, notes: Note[] }} */
    const outcome = { solved: shown, error: null, notes: [] };
    try {
      await parts.fetchFor(settings, state().words.language);
      await init();
      // The page has just been built, or laid out for long text, and the input is yet to be read.
      if (!shown.key || Object.values(settings).some(({ length }) => length > LONG_TEXT)) await turn();
      signal.throwIfAborted();
      const began = performance.now();
      const { specs, notes } = await parts.withFitCore(() => inOneGo(() => specsOf(settings), watcher));
      // Only a spec that can be faulty has another table in a quiz.
      const isQuiz = choiceOf(settings, "mode") === "quiz" && Boolean(specs[0].mistake ?? specs[0].order);
      const standIn = this.standIn?.();
      const key = standIn?.key ?? JSON.stringify([isQuiz, specs, settings.names, settings.from]);
      outcome.notes = notes;
      if (key !== shown.key && standIn) outcome.solved = { key, models: [standIn.open()], bare: null };
      else if (key !== shown.key) outcome.solved = { key, ...(await solveAll(specs, isQuiz, settings, watcher)) };
      if (outcome.solved !== shown) await this.#store.rehearse({ type: "settle", ...outcome, mode: WATCHING }, watcher);
      // The first drawing of a large table is a long task even without the last slice of its solve.
      if (performance.now() > began + SLICE_MS) await turn();
    } catch (error) {
      outcome.error = /** @type {GamedpError} */ (error);
    }
    const isNew = outcome.solved !== shown;
    const drop = () => {
      if (isNew) for (const model of outcome.solved.models) model.free();
    };
    if (solving !== this.#current) return drop();
    if (outcome.error?.reason === NOT_FETCHED) retries.addEventListener("retry", () => this.start(), { signal });
    const resumed = shown.models.length === 0 ? recall(state()) : undefined;
    // Settings that name a place open their table anew, even if it is the same one.
    const isOpened = isNew || (!outcome.error && state().wanted.step !== undefined);
    const placed = resumed ? { ...withoutPlace(settings), ...resumed.place } : settings;
    const [model] = outcome.solved.models;
    let mode = modeFor(parts.atHand(placed), model, isOpened ? null : state().mode, true);
    while (mode.name === "play" && mode.script) {
      // Cancelling keeps the table, and the moves made so far.
      await watcher.pace(mode.log.length / mode.script.length).catch(() => {});
      if (solving !== this.#current) return drop();
      mode = scriptedOn(mode, model, signal.aborted);
    }
    dispatch({ type: "settle", ...outcome, mode, resumed });
    if (!outcome.error) dispatch({ type: "autoplay", holdsStill: holdsStill() });
  }
}
