// Works out a table's first drawing beforehand, a piece at a time. The model keeps what the core has answered, and
// the browser the code that it has compiled, so the real one is a short task.
/** @import { Watcher } from "../core/pacing.js" */
/** @import { StageView } from "./stage.js" */
/** @import { State } from "./types.js" */
import { following, UNMOVED } from "../view/camera.js";
import { sceneOf } from "../view/scene.js";
import { handsOn, routeOf } from "../view/walk.js";
import { displayOf } from "./showing.js";

/** A table of fewer steps is drawn quickly enough. */
const FEWEST_STEPS = 30;
/** The real one has no size yet. */
const STAGE = { width: 900, height: 480, large: false, camera: UNMOVED };

/** @param {State} state The one that is about to be shown. @param {(state: State, table: number) => StageView} viewOf @param {Watcher} watcher */
export async function rehearse(state, viewOf, { pace }) {
  const { panels, language } = displayOf(state);
  for (const [table, model] of state.solved.models.entries()) {
    const { shown, style } = viewOf(state, table);
    await pace(1);
    if (panels.has("code")) model.codeIn(language);
    await pace(1);
    for (const stop of shown.traced && model.outline.strips.length > 0 ? routeOf(model).stops.values() : []) {
      handsOn(stop, model);
      await pace(1);
    }
    if (style.view === "table" && model.outline.steps < FEWEST_STEPS) continue;
    const setting = { ...style, ...STAGE, model };
    const camera = style.view !== "graph" && shown.centre ? following(setting, shown.centre) : setting.camera;
    await pace(1);
    sceneOf(shown, { ...setting, camera });
  }
}
