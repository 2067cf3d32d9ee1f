// A browser and a server for one test file. Every page that it opens fails its test on a console error,
// an uncaught exception or a request to another site.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, before } from "node:test";
import { launchChromium } from "../../scripts/browsers.mjs";
import { serve } from "../../scripts/serve.mjs";
import { root } from "../../scripts/shell.mjs";

export const DESKTOP = { width: 1280, height: 720 };
export const PHONE = { width: 360, height: 740 };

/** dist/ is served from the subfolder `tools/gamedp/` of a scratch site. */
export function useSite() {
  const folder = mkdtempSync(join(tmpdir(), "gamedp-site-"));
  let server;
  let posts = 0;
  const site = {
    folder,
    browser: null,
    url: (path) => new URL(path, server.url).href,

    /** Adds a file to the site, and gives its address. */
    write(path, content) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
      return site.url(path);
    },

    /** Opens an address. `allow` matches the console errors that the test expects. */
    async visit(t, url, { allow, ...options } = {}) {
      const context = await site.browser.newContext({ viewport: DESKTOP, locale: "en-US", ...options });
      context.setDefaultTimeout(20_000);
      const complaints = [];
      context.on("weberror", (error) => complaints.push(String(error.error().stack)));
      context.on("console", (message) => {
        if (message.type() === "error" && !allow?.test(message.text())) complaints.push(message.text());
      });
      context.on("request", (request) => {
        const isOwn = request.url().startsWith(server.url) || /^(file|data|blob|about):/.test(request.url());
        if (!isOwn) complaints.push(`request to ${request.url()}`);
      });
      t.after(async () => {
        await context.close();
        assert.deepEqual(complaints, []);
      });
      const page = await context.newPage();
      await page.goto(url);
      return page;
    },

    /** Opens the full page at a link's fragment, and waits for its table. */
    async open(t, fragment = "", options = {}) {
      const page = await site.visit(t, site.url(`tools/gamedp/index.html#${fragment}`), options);
      await settled(page);
      return page;
    },

    /** Opens a page of someone else's that loads gamedp.js. */
    post(t, body, options = {}) {
      const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Post</title><link rel="icon" href="data:,">`;
      const html = `<!doctype html><html lang="en">${head}<script src="tools/gamedp/gamedp.js" defer></script>${body}`;
      return site.visit(t, site.write(`post-${posts++}.html`, html), options);
    },
  };
  before(async () => {
    cpSync(join(root, "dist"), join(folder, "tools", "gamedp"), { recursive: true });
    [server, site.browser] = await Promise.all([serve(folder), launchChromium()]);
  });
  after(async () => {
    await site.browser?.close();
    server?.close();
    rmSync(folder, { recursive: true, force: true });
  });
  return site;
}

/** Runs a function on the first figure. */
export const onFigure = (page, use, argument) => page.locator("game-dp").first().evaluate(use, argument);

/** Waits until the first figure has solved or refused its latest change. */
export const settled = (page) => onFigure(page, (figure) => figure.ready);
