// Finds or installs the browsers that the tests and the benchmark drive.
import { existsSync } from "node:fs";
import { ask, onPath, run, runPackage, say } from "./shell.mjs";

export const isRoot = process.getuid?.() === 0;
export const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-first-run",
];

const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/** An installed Chromium or Chrome. Undefined leaves it to Playwright's own download. */
export function findChromium() {
  return (
    process.env.GAMEDP_CHROMIUM ??
    onPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable") ??
    [MAC_CHROME].find(existsSync)
  );
}

export async function launchChromium() {
  const { chromium } = await import("playwright-core");
  return chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
}

export async function setUpBrowsers() {
  if (isRoot && onPath("apt-get") && existsSync("/etc/debian_version")) {
    const isInstalled = (/** @type {string} */ name) => ask("dpkg", ["-s", name])?.includes("ok installed");
    const missing = ["chromium", "chromium-driver", "firefox-esr", "fonts-noto-cjk", "hugo"].filter(
      (name) => !isInstalled(name),
    );
    if (missing.length === 0) return;
    say(`installing ${missing.join(", ")} for the tests`);
    const env = { DEBIAN_FRONTEND: "noninteractive" };
    run("apt-get", ["update", "-qq"], { env });
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...missing], { env });
    return;
  }
  const { chromium } = await import("playwright-core");
  if (findChromium() || existsSync(chromium.executablePath())) return;
  say("downloading Chromium for the tests; set GAMEDP_CHROMIUM to use one that you have");
  runPackage("playwright-core/cli.js", ["install", "chromium"]);
}
