// Serves the table as `npm run table` does, and opens it in a headless browser: Chromium, or
// Firefox if CARDGOLF_BROWSER is "firefox".
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { chromium, firefox } from "playwright-core";
import { rest, settled } from "./player.js";

export const inFirefox = process.env.CARDGOLF_BROWSER === "firefox";
const touch = inFirefox ? {} : { isMobile: true, hasTouch: true };

export const desktop = { viewport: { width: 1280, height: 800 } };
export const phone = { viewport: { width: 375, height: 553 }, ...touch };
export const landscape = { viewport: { width: 667, height: 331 }, ...touch };

function launch() {
  const which = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();
  // The channel makes Playwright drive a stock Firefox, through WebDriver BiDi.
  return inFirefox
    ? firefox.launch({ channel: "moz-firefox", executablePath: which("firefox-esr") })
    : chromium.launch({
        executablePath: which("chromium"), args: ["--disable-gpu", "--disable-quic"],
      });
}

export async function openSite() {
  const browser = await launch();
  const script = fileURLToPath(new URL("../serve.js", import.meta.url));
  const server = spawn(process.execPath, [script, "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const url = String((await once(server.stdout, "data"))[0]).trim();
  const blank = `${url}tests/blank.html`;
  const errors = [];

  /** A new page costs more than most tests, so each device and clock keeps one. */
  const pages = new Map();

  async function pageFor(device, fakeClock) {
    const key = JSON.stringify([device, fakeClock]);
    if (!pages.has(key)) {
      const context = await browser.newContext(device);
      context.setDefaultTimeout(120_000);
      context.on("weberror", (event) => errors.push(event.error().stack));
      context.on("console", (note) => note.type() === "error" && errors.push(note.text()));
      const page = await context.newPage();
      if (fakeClock) {
        await page.clock.install({ time: 0 });
        await page.clock.pauseAt(3_600_000);
      }
      await page.goto(blank);
      pages.set(key, page);
    }
    return pages.get(key);
  }

  /** Runs `use` with a localStorage that starts as `stored`, and fails on any page error. */
  async function open(page, stored, use) {
    try {
      await page.bringToFront();
      await page.evaluate((entries) => {
        localStorage.clear();
        for (const [key, value] of entries) localStorage.setItem(`cardgolf.${key}`, value);
      }, Object.entries(stored));
      await page.goto(url);
      await use(page);
    } finally {
      for (const tab of page.context().pages()) if (tab !== page) await tab.close();
      await page.goto(blank);
      assert.deepEqual(errors.splice(0), []);
    }
  }

  return {
    url,
    /** At the Relaxed pace, on a clock that moves only when the test moves it. */
    async visit(device, stored, use) {
      await open(await pageFor(device, true), stored, (page) => rest(page).then(() => use(page)));
    },
    /** At the Instant pace, on the real clock. */
    async hurry(device, stored, use) {
      await open(await pageFor(device, false), { pace: "0", ...stored },
        (page) => settled(page).then(() => use(page)));
    },
    async close() {
      server.kill();
      await browser.close();
    },
  };
}
