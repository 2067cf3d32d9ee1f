import assert from "node:assert/strict";
import { test } from "node:test";
import { onFigure, useSite } from "./harness.mjs";
import { says, status, stepOf } from "./looking.mjs";

const site = useSite();

test("attributes are read as tolerantly as pasted text, and properties give the table", async (t) => {
  const page = await site.post(t, `<game-dp game="stone-game" piles="【１，3, 6 7】" step="8"></game-dp>`);
  const found = await onFigure(page, async (figure) => {
    await figure.ready;
    const { steps, step, error, answer, frame } = figure;
    return {
      steps,
      step,
      error,
      answer,
      frame: { kind: frame.kind, cell: frame.cell, reads: frame.reads, value: frame.value },
    };
  });
  assert.deepEqual(found, {
    steps: 10,
    step: 8,
    error: null,
    answer: { winner: "first", scores: [10, 7], margin: 3 },
    frame: {
      kind: "write",
      cell: [0, 2],
      reads: [
        [1, 2],
        [0, 1],
      ],
      value: [7, 3],
    },
  });
});

test("`ready` waits for the latest change, and events tell of steps and errors", async (t) => {
  const page = await site.post(t, `<game-dp piles="1 3 6 7"></game-dp>`);
  const log = await onFigure(page, async (figure) => {
    await figure.ready;
    const log = [];
    document.addEventListener("gamedp-step", ({ detail }) => log.push(`step ${detail.step} at ${detail.frame?.cell}`));
    document.addEventListener("gamedp-error", ({ detail }) => log.push(`${detail.code} at ${detail.span}`));
    figure.step = 5;
    figure.setAttribute("step", "end");
    log.push(figure.step);
    figure.setAttribute("piles", "9");
    const { ready } = figure;
    figure.setAttribute("piles", "1 5 2");
    await ready;
    figure.setAttribute("piles", "1 x");
    await figure.ready;
    log.push(figure.error.code, figure.steps);
    figure.setAttribute("piles", "1 5 2");
    figure.step = -3;
    await figure.ready;
    log.push(figure.error);
    return log;
  });
  assert.deepEqual(log, [
    "step 5 at 0,1",
    "step 10 at 0,3",
    10,
    "step 6 at 0,2",
    "bad-input at 2,3",
    "bad-input",
    6,
    "step 0 at undefined",
    null,
  ]);
});

test("a step that is set before the script has run is kept", async (t) => {
  const page = await site.post(
    t,
    `<game-dp piles="1 3 6 7"></game-dp><script>document.querySelector("game-dp").step = 8</script>`,
  );
  await says(status(page), /^dp\[0\]\[2\]/);
});

test("a removed figure can be collected", async (t) => {
  const page = await site.post(t, `<game-dp piles="1 3 6 7" step="3"></game-dp>`);
  await page.evaluate(async () => {
    const figure = document.querySelector("game-dp");
    await figure.ready;
    figure.remove();
    window.removed = new WeakRef(figure);
  });
  let isGone = false;
  for (let tries = 0; tries < 20 && !isGone; tries++) {
    await page.requestGC();
    isGone = await page.evaluate(() => new Promise(requestAnimationFrame).then(() => !window.removed.deref()));
  }
  assert.ok(isGone);
});

test("a step is taken when it is set together with one of the host's own attributes", async (t) => {
  const page = await site.post(t, `<game-dp piles="1 3 6 7"></game-dp>`);
  const steps = await onFigure(page, async (figure) => {
    await figure.ready;
    return ["class", "data-note", "aria-label"].map((name, index) => {
      figure.setAttribute(name, "x");
      figure.setAttribute("step", index + 1);
      return figure.step;
    });
  });
  assert.deepEqual(steps, [1, 2, 3]);
});

test("a change of look keeps the step", async (t) => {
  const page = await site.post(t, `<game-dp piles="1 3 6 7" step="2"></game-dp>`);
  await onFigure(page, async (figure) => {
    await figure.ready;
    figure.step = 8;
    figure.setAttribute("lang", "zh");
    figure.setAttribute("theme", "dark");
  });
  await says(status(page), /^dp\[0\]\[2\].*行动方得 7/);
});

test("keys work only while it has the focus, and a click on the table gives it that", async (t) => {
  const page = await site.post(t, `<game-dp piles="1 3 6 7"></game-dp>`);
  await onFigure(page, (figure) => figure.ready);
  await page.keyboard.press("ArrowRight");
  assert.equal(await stepOf(page), 0);
  await page.locator("game-dp").focus();
  await page.keyboard.press("ArrowRight");
  await page.getByRole("gridcell").first().click();
  await page.keyboard.press("ArrowRight");
  assert.equal(await stepOf(page), 2);
  assert.equal(await page.evaluate(() => location.hash), "");
});

test("autoplay plays, unless it is `false` or motion is unwelcome; play() and pause() always work", async (t) => {
  const body = `<game-dp piles="1 2" autoplay></game-dp><game-dp piles="1 2" autoplay="false"></game-dp>`;
  const isPlaying = (page) =>
    page
      .locator("game-dp")
      .evaluateAll((figures) =>
        Promise.all(
          figures.map((figure) =>
            figure.ready.then(() => Boolean(figure.shadowRoot.querySelector("[aria-label=Pause]"))),
          ),
        ),
      );
  const page = await site.post(t, body);
  await page.waitForFunction(() => document.querySelector("game-dp").step === 3);
  assert.equal(
    await page
      .locator("game-dp")
      .nth(1)
      .evaluate((figure) => figure.step),
    0,
  );
  const calm = await site.post(t, body, { reducedMotion: "reduce" });
  assert.deepEqual(await isPlaying(calm), [false, false]);
  await onFigure(calm, (figure) => figure.play());
  assert.deepEqual(await isPlaying(calm), [true, false]);
  await onFigure(calm, (figure) => figure.pause());
  assert.deepEqual(await isPlaying(calm), [false, false]);
});

test("a field that the game does not have is an error that names it", async (t) => {
  const page = await site.post(t, `<game-dp game="divisor" n="4" form="pair" id="mine" data-note="x"></game-dp>`);
  await says(page.getByRole("alert"), /divisor has no field “form”/);
});
