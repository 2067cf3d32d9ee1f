// Redraws the pictures in docs/images with the product itself: node scripts/pictures.mjs
import "./build.mjs";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./browsers.mjs";
import { root, say } from "./shell.mjs";

const images = join(root, "docs", "images");
mkdirSync(images, { recursive: true });
const browser = await launchChromium();

/** @param {string} fragment */
async function open(fragment) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-US", colorScheme: "light" });
  await page.goto(`${pathToFileURL(join(root, "dist", "index.html"))}#${fragment}`);
  await page.getByRole("grid").waitFor();
  return page;
}

try {
  const whole = await open("game=stone-game&piles=4,7,2,9,5,2&step=17");
  await whole.screenshot({ path: join(images, "page.png") });

  const page = await open("game=stone-game&piles=1,3,6,7");
  await page.getByRole("button", { name: "Export", exact: true }).click();
  await page.getByRole("button", { name: "GIF" }).click();
  await page.locator("dialog img").waitFor();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).click();
  await (await download).saveAs(join(images, "fill.gif"));
} finally {
  await browser.close();
}
say("wrote docs/images/page.png and fill.gif");
