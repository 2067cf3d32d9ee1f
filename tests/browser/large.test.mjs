import assert from "node:assert/strict";
import { test } from "node:test";
import { onFigure, PHONE, settled, useSite } from "./harness.mjs";
import { drawnTexts, press, says, status } from "./looking.mjs";

const site = useSite();
const pilesOf = (count) => Array.from({ length: count }, (_, index) => ((index * index * 31 + index * 7) % 499) + 1);
const firstCell = (page) => page.getByRole("gridcell").first().getAttribute("aria-label");

const drop = (page, bytes) =>
  page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([typeof bytes === "string" ? bytes : Uint8Array.from(bytes)], "input.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, bytes);

/** How many pixels of the canvas have a strong hue. */
const painted = (page) =>
  page.locator("canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, index) => index % 4 === 0 && Math.abs(red - data[index + 2]) > 20).length;
  });

test("5,000 piles open as a heat map that the fill sweeps across, and zoom in to single numbers", async (t) => {
  const piles = pilesOf(5000);
  const page = await site.open(t, `piles=${piles}`);
  const empty = await painted(page);
  await page.getByRole("slider").fill("4000000");
  const part = await painted(page);
  await page.locator("h1").click();
  await page.keyboard.press("End");
  assert.ok(empty < part && part < (await painted(page)) * 0.8);

  await page.getByRole("textbox", { name: "Go to cell" }).fill("dp[1200][1201]");
  await page.keyboard.press("Enter");
  const pair = piles.slice(1200, 1202).sort((a, b) => b - a);
  await says(status(page), new RegExp(`^dp\\[1200\\]\\[1201\\] = \\(${pair.join(", ")}\\)`));
  assert.ok((await drawnTexts(page)).some(({ text }) => text === pair.join(", ")));

  const views = [await firstCell(page)];
  const surface = await page.locator(".surface").boundingBox();
  const [x, y] = [surface.x + 300, surface.y + 250];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 150, y + 120, { steps: 4 });
  await page.mouse.up();
  views.push(await firstCell(page));
  await page.getByRole("grid").press("Shift+ArrowUp");
  views.push(await firstCell(page));
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(
    (before) => document.querySelector("game-dp").shadowRoot.querySelector("[role=gridcell]").ariaLabel !== before,
    views.at(-1),
  );
  assert.equal(new Set(views).size, 3);
  await page.keyboard.press("0");
  assert.equal(await page.getByRole("gridcell").count(), 1);
});

test("two fingers zoom", async (t) => {
  const page = await site.open(t, `game=predict-winner&piles=${pilesOf(70)}&step=end`, { hasTouch: true });
  assert.equal(await page.getByRole("gridcell").count(), 1);
  const touch = await page.context().newCDPSession(page);
  const fingers = (apart) => [-apart, apart].map((offset, id) => ({ x: 480 + offset, y: 330, id }));
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(15) });
  for (const apart of [40, 90, 200])
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(apart) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.getByRole("gridcell").nth(20).waitFor({ state: "attached" });
});

test("a dropped file too large for a table gets its answer, how it was found, and a word on the link", async (t) => {
  const page = await site.open(t, "game=predict-winner");
  await drop(page, `200000\n${"7 2 ".repeat(100_000)}`);
  await says(page.locator("#reading"), /Read as 200,000 piles/);
  await says(status(page), /First player wins by 500000.*No table is needed.*too large to draw.*at most 10000 piles/);
  await says(page.locator(".messages"), /too long for a link/);
  assert.equal(await page.evaluate(() => location.hash), "#game=predict-winner");
});

test("a file with a byte-order mark reads the same as plain UTF-8", async (t) => {
  const page = await site.open(t);
  await drop(page, [...Buffer.from("\ufeff5，3，4", "utf16le")]);
  await says(page.locator("#reading"), /Read as 3 piles/);
  await drop(page, [...Buffer.from("\ufeff5，3", "utf16le").swap16()]);
  await says(page.locator("#reading"), /Read as 2 piles/);
  await drop(page, "\ufeff5，3，4，5");
  await says(page.locator("#reading"), /Read as 4 piles/);
});

test("a file that cannot be decoded is refused with that cause, unless only its title is affected", async (t) => {
  const page = await site.open(t, "piles=1,5,2");
  // In GB 18030: 5，3 and 石子.
  const [wideComma, title] = [
    [0x35, 0xa3, 0xac, 0x33],
    [0xca, 0xaf, 0xd7, 0xd3],
  ];
  const unmarked = [...Buffer.from("5 3", "utf16le")];
  for (const bytes of [wideComma, [...title, 10, ...wideComma], [...wideComma, 10, 0x34], unmarked]) {
    await drop(page, bytes);
    await says(page.getByRole("alert"), /input.txt is not in UTF-8/);
    assert.equal(await page.getByText("Out of date").count(), 1);
    await drop(page, [...title, ...Buffer.from("\r\n1 5 2")]);
    await says(page.locator("#reading"), /Read as 3 piles/);
    assert.equal(await page.getByText("Out of date").count(), 0);
  }
  await press(page, "中文");
  await drop(page, wideComma);
  await says(page.getByRole("alert"), /input.txt 不是 UTF-8 编码/);
});

test("a long solve shows progress and can be cancelled, and the engine works after it", async (t) => {
  const page = await site.open(t, "piles=1,5,2&step=end");
  await page.evaluate((piles) => location.assign(`#piles=${piles}&order=memo`), pilesOf(5000));
  await press(page, "Solve it");
  await page.getByRole("progressbar").waitFor();
  await press(page, "Cancel");
  await says(page.getByRole("alert"), /cancelled/);
  assert.equal(await onFigure(page, (figure) => figure.steps), 6);
  await page.evaluate(() => location.assign("#piles=1,3,6,7&step=end"));
  await says(status(page), /First player wins by 3/);
});

test("a thousand changes of input, and of figures added and removed, leave memory flat", async (t) => {
  const page = await site.post(
    t,
    `<script>
      const instantiate = WebAssembly.instantiate;
      WebAssembly.instantiate = async (...given) => {
        const instance = await instantiate(...given);
        window.memory = instance.exports.memory;
        return instance;
      };
    </script><game-dp piles="1" hidden></game-dp>`,
  );
  await settled(page);
  const sizes = await onFigure(
    page,
    async (figure, piles) => {
      const sizes = [];
      for (let round = 0; round < 1000; round++) {
        figure.setAttribute("piles", `${round},${piles}`);
        const other = document.body.appendChild(figure.cloneNode());
        await Promise.all([figure.ready, other.ready]);
        other.remove();
        if (round === 20 || round === 999) sizes.push(window.memory.buffer.byteLength);
      }
      return sizes;
    },
    pilesOf(120),
  );
  // The heap may settle by a page or two. Keeping the tables would add over 100 MB.
  assert.ok(sizes[1] - sizes[0] <= 2 * 65_536, `${sizes}`);
});

test("on a phone, neither the step nor the speed is cut, however many digits it has", async (t) => {
  for (const count of [4, 100, 500, 5000]) {
    const page = await site.open(t, `game=predict-winner&step=end&piles=${pilesOf(count)}`, { viewport: PHONE });
    const cut = await page.locator(".controls").evaluate((controls) => {
      const [counter, speed] = controls.querySelectorAll(".counter, select");
      const text = new Range();
      text.selectNodeContents(counter);
      const whole = controls.appendChild(speed.cloneNode(true));
      whole.style.cssText = "position: absolute; max-width: none";
      const sticksOut = text.getBoundingClientRect().width > counter.getBoundingClientRect().width + 1;
      return [sticksOut, whole.offsetWidth > speed.offsetWidth, controls.scrollWidth > controls.clientWidth];
    });
    assert.deepEqual(cut, [false, false, false], `${count} piles`);
  }
});
