// The one cursor: a step, and how far through it the picture is.
import { CELL, READS, VALUE } from "../view/cells.js";
import { clamp } from "../view/display.js";

/** A step at normal speed, and the shares of it at which its reads begin and its value lands. */
const STEP_MS = 1500;
const [READS_AT, VALUE_AT] = [0.15, 0.6];
/** Faster than this, nothing could be followed within a step. */
const FASTEST_ANIMATED = 4;

export const holdsStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** The speeds to offer: slow ones, and enough to see any table through. @param {number} steps */
export function speedsFor(steps) {
  const speeds = [0.5, 1, 2, 4];
  while ((steps * STEP_MS) / speeds[speeds.length - 1] > 15_000) speeds.push(speeds[speeds.length - 1] * 4);
  return speeds;
}

export class Player {
  step = 0;
  steps = 0;
  speed = 1;
  playing = false;
  /** The beat that a presenter has stopped on. */
  heldBeat = VALUE;
  /** A presenter has reached the last cell's value, and not yet gone on to the result. */
  isBeforeFinale = false;
  /** Playing pauses here, at a mistake. @type {number | null} */
  stopAt = null;
  #progress = 1;
  #frameRequest = 0;
  #listener;

  /** @param {{ changed: () => void, moved: () => void, hasReads: (step: number) => boolean }} listener `moved` is within a step. */
  constructor(listener) {
    this.#listener = listener;
  }

  get beat() {
    return Math.min(this.heldBeat, this.#progress < READS_AT ? CELL : this.#progress < VALUE_AT ? READS : VALUE);
  }

  get travel() {
    return this.#progress >= READS_AT && this.#progress < VALUE_AT
      ? (this.#progress - READS_AT) / (VALUE_AT - READS_AT)
      : null;
  }

  /** @param {number} steps @param {number | null} stopAt */
  load(steps, stopAt) {
    const speeds = speedsFor(steps);
    // A large table would take hours at reading speed.
    if (steps > 2000) this.speed = speeds.at(-2) ?? 1;
    else if (this.speed > 4) this.speed = 1;
    Object.assign(this, { steps, stopAt });
  }

  /** @param {number} step @param {{ animate?: boolean, beat?: number, isBeforeFinale?: boolean }} [how] */
  seek(step, { animate = false, beat = VALUE, isBeforeFinale = false } = {}) {
    this.halt();
    this.isBeforeFinale = isBeforeFinale;
    this.step = clamp(Math.trunc(step) || 0, 0, this.steps);
    this.heldBeat = this.step > 0 ? beat : VALUE;
    if (animate && !holdsStill() && this.#listener.hasReads(this.step)) {
      this.#progress = READS_AT;
      this.#run();
    }
    this.#listener.changed();
  }

  play() {
    if (this.playing || this.steps === 0) return;
    this.halt();
    this.playing = true;
    this.heldBeat = VALUE;
    this.isBeforeFinale = false;
    if (this.step === this.steps) this.step = 0;
    this.#run();
    this.#listener.changed();
  }

  pause() {
    if (!this.playing) return;
    this.halt();
    this.#listener.changed();
  }

  /** Stops all motion, and tells no one. */
  halt() {
    cancelAnimationFrame(this.#frameRequest);
    this.playing = false;
    this.#progress = 1;
  }

  #run() {
    let before = performance.now();
    let elapsed = this.#progress;
    const tick = () => {
      const now = performance.now();
      const isQuick = !this.playing || (this.speed <= FASTEST_ANIMATED && !this.#listener.hasReads(this.step));
      // A tab that was hidden goes on from where it was.
      elapsed += (Math.min(now - before, 100) / STEP_MS) * (this.playing ? this.speed : 0.8) * (isQuick ? 2 : 1);
      before = now;
      const [step, beat] = [this.step, this.beat];
      const stop = this.stopAt !== null && this.stopAt > step ? this.stopAt : this.steps;
      if (this.playing && elapsed >= 1) {
        this.step = Math.min(stop, step + Math.floor(elapsed));
        elapsed %= 1;
      }
      const isStill =
        holdsStill() || (this.playing && this.speed > FASTEST_ANIMATED) || !this.#listener.hasReads(this.step);
      this.#progress = isStill ? 1 : elapsed;
      const isLast = !this.playing || this.step === this.steps || this.step === this.stopAt;
      const isOver = isLast && this.#progress >= VALUE_AT && (this.step !== resumedAt || !this.playing);
      if (isOver) this.halt();
      else this.#frameRequest = requestAnimationFrame(tick);
      if (this.step !== step || isOver) this.#listener.changed();
      else if (this.travel !== null || this.beat !== beat) this.#listener.moved();
    };
    const resumedAt = this.step;
    this.#frameRequest = requestAnimationFrame(tick);
  }
}
