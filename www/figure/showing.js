// What a state shows, and where its keys lead.
/** @import { Model } from "../core/model.js" */
/** @import { Settings } from "../core/settings.js" */
/** @import { Destination, Shown } from "../view/types.js" */
/** @import { State } from "./types.js" */
import { asksLeave } from "../core/pacing.js";
import { NOT_FETCHED, parts } from "../core/parts.js";
import {
  asksToCompare,
  changesIn,
  choiceOf,
  kebab,
  needsCache,
  ownFieldsOf,
  panelsOf,
  unusable,
  valueIn,
} from "../core/settings.js";
import { adjusted, hasPanel } from "../modes/index.js";
import { nextPress } from "../modes/present.js";
import { VALUE } from "../view/cells.js";
import { clipped } from "../view/format.js";
import { shownAt } from "../view/scene.js";
import { hasSolution, walkLength } from "../view/walk.js";
import { beatOf, travelOf } from "./player.js";
import { shownInStill, stillOf } from "./still.js";

/** How the figure is laid out. @param {State} state */
export function displayOf({ settings, solved }) {
  const [theme, mode] = [choiceOf(settings, "theme"), choiceOf(settings, "mode")];
  const panels = panelsOf(settings);
  // A lesson that is being presented projects its other modes too.
  const isProjected = mode === "present" || "projected" in settings;
  return {
    view: choiceOf(parts.atHand(settings), "view"),
    language: choiceOf(parts.atHand(settings), "language"),
    panels,
    isProjected,
    // Projectors wash a dark picture out.
    theme: isProjected && theme === "auto" ? "light" : theme,
    hasSide: panels.has("explanation") || panels.has("code") || mode === "play" || mode === "quiz",
    // Until something is solved, room is kept for what was asked.
    isCompared: solved.key ? solved.models.length > 1 : asksToCompare(settings),
    fills: "fill" in settings,
    grows: settings.fill === "grow",
  };
}

/** Loops make no calls, and a game or a quiz needs the table's cells. @param {State} state @param {number} table */
export function viewOn(state, table) {
  const { view } = displayOf(state);
  const model = state.solved.models[table];
  return view === "tree" && (!model.hasCalls || model.outline.steps === 0 || hasPanel(state.mode)) ? "table" : view;
}

/** @param {State} state */
export const hasTree = (state) => state.solved.models.some((_, table) => viewOn(state, table) === "tree");

/** Where the cursor is, as a place to go to. @param {State} state @returns {Destination} */
export const placeAt = ({ cursor: { step, heldBeat, isBeforeFinale, walked } }) => ({
  step,
  beat: heldBeat,
  isBeforeFinale,
  walked,
});

/** The tree folded into its table, or back. @param {State} state @returns {Destination} */
export const otherFold = (state) => ({ ...placeAt(state), isFolded: !state.cursor.isFolded, animate: true });

/** Whether a clicker's keys are heard. A game has no steps for them, but its screen can be blanked. @param {State} state */
export const isOnStage = (state) =>
  state.mode.name === "present" || (state.mode.name === "play" && displayOf(state).isProjected);

/** What is said when something is the matter. @param {State} state */
export function messagesOf({ settings, words, solved, error, notes, isOutdated }) {
  const skipped = unusable(settings);
  const lacksTree = choiceOf(settings, "view") === "tree" && solved.models.some(({ hasCalls }) => !hasCalls);
  const asks = asksLeave(error);
  const cost = error && asks ? [words.error(error), asksToCompare(settings) ? words.say("one-of-two") : ""] : [];
  return {
    // A page that shows the error beside its own field says so with `quiet`.
    error: error && !asks && !("quiet" in settings) ? words.error(error) : "",
    question: cost.join(" ").trim(),
    canRetry: error?.reason === NOT_FETCHED,
    needsCache: needsCache(error?.reason),
    isStale: (Boolean(error) || isOutdated) && (solved.models.length > 0 || solved.bare !== null),
    notes: [
      ...(error || isOutdated ? [] : notes.map(words.note)),
      ...(solved.unpaired && !error ? [words.say(`unpaired-${solved.unpaired}`)] : []),
      ...(lacksTree && solved.models.length === 1 && choiceOf(settings, "mode") !== "play"
        ? [words.say("no-calls")]
        : []),
      ...(!error && solved.models.some(({ isUntraced }) => isUntraced) ? [words.say("untraced")] : []),
      ...(skipped.length > 0 ? [words.say("skipped", { names: skipped })] : []),
    ],
  };
}

/** The keys of the words that describe a table. @param {Model} model */
const traitsOf = ({ spec, outline }) => [
  `game-${spec.game}`,
  ...ownFieldsOf(spec.game).flatMap(({ name, kind }) =>
    kind === "choice" ? `${kebab(name)}-${valueIn(spec, name)}` : [],
  ),
  `order-${outline.order}`,
  `storage-${outline.storage}`,
  `mistake-${spec.mistake ?? "none"}`,
];

/** A longer one would take a while to lay out, and no screen has room for it. */
const LONGEST_CAPTION = 5000;

/** @param {Settings} settings */
export const captionOf = ({ caption = "" }) => clipped(caption, LONGEST_CAPTION);

/** What sets each of two tables apart. One table has no title. @param {State} state */
export function titlesOf(state) {
  const { settings, words } = state;
  const { models } = state.solved;
  if (models.length < 2) return models.map(() => "");
  const [traits, changes] = [models.map(traitsOf), changesIn(settings)];
  return traits.map((own, table) => {
    // A tree says for itself whether it has a cache.
    const isSaid = (/** @type {string} */ key) =>
      key.startsWith("order-") && models.every((_, each) => viewOn(state, each) === "tree");
    const named = own.filter((key) => !traits[1 - table].includes(key) && !isSaid(key)).map((key) => words.say(key));
    const typed = ownFieldsOf(models[table].spec.game).flatMap(({ name, kind }) =>
      kind === "choice" ? [] : kebab(name),
    );
    const written = changes
      .filter(([name]) => typed.includes(name))
      .map(([name, value]) => `${name} = ${((table ? value : settings[name]) || "–").slice(0, 40)}`);
    return [...named, ...written].join(" · ");
  });
}

/** The moment that a table shows. @param {State} state @param {number} table @returns {Shown} */
export function shownOn({ settings, solved, cursor, pointing, review, mode }, table) {
  const model = solved.models[table];
  const { hovered, pinned, candidate } = pointing[table];
  const [beat, travel] = [beatOf(cursor), travelOf(cursor)];
  const isMidStep = cursor.step <= model.outline.steps && (beat < VALUE || travel !== null);
  const shown = {
    ...(stillOf(settings)
      ? shownInStill(settings, model, cursor.step)
      : shownAt(model, cursor.step, !isMidStep && !cursor.isBeforeFinale, cursor.walked)),
    candidate,
    ...(isMidStep && { beat, travel }),
    review: table === 0 ? review : undefined,
    fold: cursor.fold,
  };
  const asked = hovered ?? pinned;
  // A game that is being played must not give its solution away.
  if (mode.name === "play") return adjusted(mode, { ...shown, traced: null }, model);
  if (hasPanel(mode)) return adjusted(mode, shown, model);
  if (!asked) return candidate === null ? shown : { ...shown, path: null, traced: null };
  const frame = model.isFilled(asked, cursor.step) ? model.explain(asked, cursor.step) : null;
  return {
    ...shown,
    frame,
    pointed: asked,
    centre: pinned ?? shown.centre,
    beat: VALUE,
    travel: null,
    path: null,
    traced: null,
  };
}

/** The same, with any motion over. @param {State} state @param {number} table */
export function stillOn(state, table) {
  const { cursor, solved } = state;
  const isMoving = travelOf(cursor) !== null || beatOf(cursor) !== cursor.heldBeat;
  const shown = isMoving ? shownAt(solved.models[table], cursor.step) : shownOn(state, table);
  return { ...shown, fold: Number(cursor.isFolded) };
}

/**
 * Past the end, the keys go on along the solution or the best line. A presenter's go into a best line only once it
 * has been begun, so that a game's slide is left after its result.
 * @param {State} state
 * @param {number} direction
 * @returns {Destination | null}
 */
function nextInWalk({ cursor: { step, steps, heldBeat, isBeforeFinale, walked }, solved, mode }, direction) {
  if (step < steps || heldBeat !== VALUE || isBeforeFinale || hasPanel(mode)) return null;
  if (direction < 0) return walked > 0 ? { step, walked: walked - 1 } : null;
  const walkable = mode.name === "present" && walked === 0 ? solved.models.filter(hasSolution) : solved.models;
  return walkable.some((model) => walked < walkLength(model)) ? { step, walked: walked + 1 } : null;
}

/** One step on or back, or one press of a presentation, which ends in null. @param {State} state @param {number} direction @returns {Destination | null} */
export function nextStep(state, direction) {
  const { cursor, solved, mode } = state;
  const { step, steps, heldBeat, isBeforeFinale, walked, isFolded } = cursor;
  const isAtEnd = step === steps && heldBeat === VALUE && !isBeforeFinale && walked === 0;
  // The fold comes between the last step and the walk.
  const crossesFold = direction > 0 ? !isFolded : isFolded;
  if (isAtEnd && crossesFold && hasTree(state)) return otherFold(state);
  const inWalk = nextInWalk(state, direction);
  if (inWalk) return inWalk;
  if (mode.name === "present") return nextPress(cursor, solved.models, direction, choiceOf(state.settings, "pace"));
  return { step: step + direction, animate: direction > 0 && step < steps, walked };
}

/** The end of the next diagonal, row or column, or of the one before. @param {State} state @param {number} direction @returns {Destination} */
export function nextPass({ cursor: { step, steps }, solved }, direction) {
  const [model] = solved.models;
  const own = model.outline.steps;
  if (step + Math.max(0, direction) > own) return { step: direction > 0 ? steps : own };
  return { step: direction > 0 ? model.pass(step + 1).last : model.pass(step).first - 1 };
}
