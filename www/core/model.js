// A solved spec, as the figure asks about it.
/** @import { Cell, Frame, GamedpError, Phrase } from "./api.js" */
/** @import { AnyAnswer, AnySpec, Job, Listing, JudgeOutput, Look, Ply, RawTrace } from "../../pkg/gamedp.js" */
/** @import { Watcher } from "./pacing.js" */
/** @import { Settings } from "./settings.js" */
import { call, Handle } from "./engine.js";
import { Memo } from "./memo.js";
import { Notation } from "./notation.js";
import { asksLeave, BUDGET, complete, FREE_BYTES, inOneGo, onAllowance } from "./pacing.js";
import { gameNamed, LANGUAGES, MOST_ITEMS, namesOf, ownFieldsOf } from "./settings.js";

/** In budgets. */
const MOST_AT_ONCE = 200;
const CACHED_LOOKS = 8000;
/** Of explanations, and of lists of calls. Either may have a thousand moves. */
const CACHED_LISTS = 300;
const LONGEST_LINE = 64;
/** In cells. Every drawing of a solution goes through them all. */
const LONGEST_SOLUTION = 20_000;

/** An answer whose table is too large to draw. @typedef {{ answer: AnyAnswer, how: Phrase, judgeOutputs: JudgeOutput[], refusal: GamedpError, spec: AnySpec }} BareAnswer */

/** @param {Cell | null | undefined} a @param {Cell | null | undefined} b */
export const sameCell = (a, b) => Boolean(a && b && a.every((index, axis) => index === b[axis]));

/** Whether a cell was too much work to explain, so that a frame has only its first moves and reads. @param {Frame | null} frame */
export const isCutShort = (frame) => frame?.sentences[0]?.key === "cut-short";

/** The small core writes no code, so a table of that core is solved again by the whole one. @param {AnySpec} spec @param {Parameters<RawTrace["listing"]>} asked */
function listAfresh(spec, ...asked) {
  const raw = /** @type {RawTrace} */ (call((core) => core.Job.forTrace(spec).trace()));
  try {
    return raw.listing(...asked);
  } finally {
    raw.free();
  }
}

export class Model {
  #handle;
  /** @type {Memo<Look | null>} */
  #looks = new Memo(CACHED_LOOKS);
  /** @type {Memo<Frame | null>} */
  #explanations = new Memo(CACHED_LISTS);
  /** @type {Memo<ReturnType<RawTrace["branches"]>>} */
  #branches = new Memo(CACHED_LISTS);
  /** @type {{ step: number, frame: Frame | null }} */
  #last = { step: 0, frame: null };
  /** @type {Phrase[] | undefined} */
  #insights;
  /** @type {AnyAnswer | undefined} */
  #answer;
  /** @type {Ply[] | undefined} */
  #bestLine;
  /** @type {Map<string, { listing?: Listing, refusal?: GamedpError }>} */
  #codes = new Map([[LANGUAGES[0], {}]]);
  /** @type {JudgeOutput[] | undefined} */
  #judgeOutputs;
  /** @type {ReturnType<RawTrace["solution"]> | undefined} */
  #solution;
  /** @type {ReturnType<RawTrace["story"]> | undefined} */
  #story;

  /** @type {ReturnType<RawTrace["growth"]> | undefined} */
  #growth;

  /** Whether it has a solution that is too long, or too much work, to show. */
  isUntraced = false;

  /** The same table in the core's own names and indices, as programs read it. @type {Model} */
  plain = this;
  /** @type {Notation | undefined} */
  notation;
  /** A recorded program words its own steps. @type {((frame: any, beat: number, words: any) => (Node | false)[]) | undefined} */
  tell;

  /** @param {AnySpec} spec @param {Pick<Handle<RawTrace>, "use" | "free">} handle */
  constructor(spec, handle) {
    this.#handle = handle;
    this.spec = spec;
    this.outline = this.#handle.use((raw) => raw.briefOutline?.(MOST_ITEMS + 1) ?? raw.outline());
    /** Whether a function calls itself for each cell, with a cache or without. */
    this.hasCalls = this.outline.order === "memo" || this.outline.order === "recursion";
    /** Whether no cell is read too early. */
    this.hasSoundOrder = this.hasCalls || this.outline.soundOrders.some((order) => order === this.outline.order);
    /** Their names, where they are not just first and second. */
    this.players = gameNamed(spec.game)?.players ?? [];
    /** The row that a picture of piles is a part of. */
    this.piles = /** @type {number[] | undefined} */ (spec.piles);
  }

  /** The same table in the notation that a writer's settings ask for. Freeing either frees both. @param {Settings} settings @returns {Model} */
  writtenIn(settings) {
    const conventions = { names: namesOf(settings) ?? new Map(), from: Number(settings.from?.trim() === "1") };
    if (conventions.names.size === 0 && conventions.from === 0) return this;
    const notation = new Notation(this.outline, conventions, ownFieldsOf(this.spec.game)[0].name);
    const told = new Model(this.spec, { use: (use) => notation.tell(this.#handle.use(use)), free: this.free });
    return Object.assign(told, { notation, plain: this });
  }

  /** For programs. The outline's has only as much of a list as can be shown. */
  get answer() {
    const { answer } = this.outline;
    if (!Array.isArray(answer.value) || answer.value.length <= MOST_ITEMS) return answer;
    this.#answer ??= this.#handle.use((raw) => raw.outline().answer);
    return this.#answer;
  }

  /** @param {number} step @returns {Frame | null} */
  frame(step) {
    if (step !== this.#last.step) this.#last = { step, frame: this.#handle.use((raw) => raw.frame(step)) };
    return this.#last.frame;
  }

  /** The step matters only where a cell is written several times. @type {(cell: Cell, step?: number) => Frame | null} */
  explain = (cell) =>
    this.#explanations.get(
      cell.join(),
      () => this.#handle.use((raw) => raw.explain(Float64Array.from(cell))),
      // More of the allowance may be left next time.
      (frame) => !isCutShort(frame),
    );

  /** What each classic mistake would write in a cell, from right inputs. @param {Cell} cell */
  slips = (cell) => this.#handle.use((raw) => raw.slips(Float64Array.from(cell)));

  /** Which line of the short listing's body has a cell's clause. @param {Cell} cell */
  lineOf = (cell) => this.#handle.use((raw) => raw.line(Float64Array.from(cell)));

  /** The whole function, or why there is none. The short listing has neither. @param {string} language */
  codeIn(language) {
    let code = this.#codes.get(language);
    const asked = /** @type {const} */ ([language, this.notation?.restate]);
    try {
      code ??= { listing: this.#handle.use((raw) => raw.listing?.(...asked) ?? listAfresh(this.spec, ...asked)) };
    } catch (refusal) {
      code = { refusal: /** @type {GamedpError} */ (refusal) };
    }
    this.#codes.set(language, code);
    return code;
  }

  /** @param {number} step */
  pass = (step) => this.#handle.use((raw) => raw.pass(step));

  /** @param {number} step */
  callPath = (step) => this.#handle.use((raw) => raw.callPath(step));

  /** With no indices, the answer's calls. @param {Cell} cell @param {number} called @param {number} near */
  branches = (cell, called, near) =>
    this.#branches.get([cell, called, near].join(" "), () =>
      this.#handle.use((raw) => raw.branches(Float64Array.from(cell), called, near)),
    );

  get growth() {
    this.#growth ??= this.#followed((raw) => raw.growth(), []);
    return this.#growth;
  }

  /** @param {Cell} cell @param {number} [_step] As for `explain`. @returns {Look & { initial?: Frame["value"] } | null} */
  look(cell, _step) {
    return this.#looks.get(cell.join(), () => this.#handle.use((raw) => raw.look(Float64Array.from(cell))));
  }

  /** Whether a cell has been written by this step. @param {Cell} cell @param {number} step */
  isFilled = (cell, step) => (this.look(cell)?.written ?? Number.POSITIVE_INFINITY) <= step;

  /** @param {number} place */
  listed = (place) => this.#handle.use((raw) => raw.listed(place));

  /** @param {Cell} cell */
  place = (cell) => this.#handle.use((raw) => raw.place(Float64Array.from(cell)));

  entries = () => this.#handle.use((raw) => raw.entries());

  get insights() {
    this.#insights ??= this.#followed((raw) => raw.insights(), []);
    return this.#insights;
  }

  get judgeOutputs() {
    this.#judgeOutputs ??= this.#handle.use((raw) => raw.judgeOutputs());
    return this.#judgeOutputs;
  }

  /** Where a line repeats, if the table is long enough to prove it. */
  get period() {
    const params =
      this.outline.layout.kind === "line"
        ? this.insights.find(({ params }) => "provedAt" in params)?.params
        : undefined;
    return /** @type {{ start: number, length: number, provedAt: number } | undefined} */ (params);
  }

  /** What has too many moves to follow is left out. @template T @param {(raw: RawTrace) => T} follow @param {T} nothing */
  #followed(follow, nothing) {
    try {
      return this.#handle.use(follow);
    } catch (error) {
      if (!["too-large", "overflow"].includes(/** @type {GamedpError} */ (error).code)) throw error;
      return nothing;
    }
  }

  get bestLine() {
    this.#bestLine ??= this.#followed((raw) => raw.bestLine(LONGEST_LINE), []);
    return this.#bestLine;
  }

  /** Finds `bestLine` a move at a time. The small core's games have too few moves to need that. @param {Watcher} watcher */
  async playOut({ pace }) {
    while (this.#followed((raw) => raw.extendBestLine?.(LONGEST_LINE), false)) await pace(1);
  }

  /** Finds `solution` and `story` in slices. Otherwise each is found in one go, when it is first read. @param {Watcher} watcher */
  async traceBack({ pace }) {
    // Only a trace of the whole core has a trail.
    const trail = this.#handle.use((raw) => raw.trail?.());
    if (!trail) return;
    const legs = [];
    try {
      for (let cells = 0; !legs.at(-1)?.isLast && !this.isUntraced; await pace(1)) {
        const leg = this.#followed((raw) => raw.leg(trail, BUDGET), null);
        cells += leg?.waypoints.length ?? Number.POSITIVE_INFINITY;
        this.isUntraced = cells > LONGEST_SOLUTION;
        if (leg) legs.push(leg);
      }
    } finally {
      trail.free();
    }
    const whole = this.isUntraced ? [] : legs;
    this.#solution = whole.flatMap(({ waypoints }) => waypoints);
    this.#story = { steps: whole.flatMap(({ story }) => story.steps), ending: whole.at(-1)?.story.ending ?? null };
  }

  /** The cells that an optimal solution passes through. */
  get solution() {
    this.#solution ??= this.#followed((raw) => raw.solution(), []);
    return this.#solution;
  }

  /** The same, as the steps that a person would take. */
  get story() {
    this.#story ??= this.#followed((raw) => raw.story(), { steps: [], ending: null });
    return this.#story;
  }

  /** @param {number} moves */
  turn = (moves) => this.#handle.use((raw) => raw.turn(moves));

  /** @param {number} moves @param {number} choice @param {number} outcome */
  choose = (moves, choice, outcome) => this.#handle.use((raw) => raw.choose(moves, choice, outcome));

  /** @param {Parameters<RawTrace["paint"]>} view @returns {ImageData} */
  paint = (...view) => this.#handle.use((raw) => raw.paint(...view));

  free = () => this.#handle.free();
}

/** Solves a spec without yielding. Null if that would keep a reader waiting. @param {AnySpec} spec */
export function loadAtOnce(spec) {
  const job = onAllowance(() => call((core) => core.Job.forTraceWithin(spec, FREE_BYTES)));
  let isDone = false;
  try {
    for (let slices = 0; slices < MOST_AT_ONCE && !isDone; slices++)
      isDone = onAllowance(() => call(() => job.advance(BUDGET)));
  } finally {
    if (!isDone) job.free();
  }
  return isDone ? modelOf(spec, job) : null;
}

/** The core takes a typed array whole, and any other list an item at a time. @param {AnySpec} spec @returns {AnySpec} */
function forCore(spec) {
  const [{ name, kind } = {}] = ownFieldsOf(spec.game);
  const list = name && kind === "numbers" && spec[name];
  return name && Array.isArray(list) && list.length > MOST_ITEMS ? { ...spec, [name]: new Float64Array(list) } : spec;
}

/** @param {AnySpec} spec @param {Job} job One that is done. */
function modelOf(spec, job) {
  const handle = new Handle(/** @type {RawTrace} */ (call(() => job.trace())));
  return new Model(spec, { use: (use) => onAllowance(() => handle.use(use)), free: () => handle.free() });
}

/**
 * Solves a spec for drawing or, where its table is too large, finds the answer alone.
 * @param {AnySpec} spec
 * @param {Watcher} watcher
 * @returns {Promise<Model | BareAnswer>}
 */
export async function load(spec, watcher) {
  /** @type {Job} */
  let tracing;
  await watcher.pace();
  try {
    tracing = inOneGo(() => call((core) => core.Job.forTraceWithin(forCore(spec), watcher.freeBytes)), watcher);
  } catch (error) {
    const refusal = /** @type {GamedpError} */ (error);
    if (refusal.code !== "too-large" || asksLeave(refusal) || spec.mistake) throw error;
    await watcher.pace();
    const job = await complete(
      inOneGo(() => call((core) => core.Job.forAnswer(forCore(spec))), watcher),
      watcher,
    );
    const [answer, how, judgeOutputs] = call(() => job.report());
    // A wrong answer is never shown without the right one.
    if (answer.faulty) throw error;
    return { answer, how, judgeOutputs, refusal, spec };
  }
  return modelOf(spec, await complete(tracing, watcher));
}
