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

  /** Runs `use` on a page whose localStorage starts as `stored`, and fails on any page error. */
  async function open(device, stored, use) {
    const context = await browser.newContext(device);
    context.setDefaultTimeout(120_000);
    const errors = [];
    context.on("weberror", (event) => errors.push(event.error().stack));
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    try {
      const page = await context.newPage();
      await page.route("**/blank", (route) => route.fulfill({
        contentType: "text/html", body: '<!doctype html><link rel="icon" href="data:,">',
      }), { times: 1 });
      await page.goto(`${url}blank`);
      await page.evaluate((entries) => entries.forEach(([key, value]) =>
        localStorage.setItem(`cardgolf.${key}`, value)), Object.entries(stored));
      await use(page);
    } finally {
      await context.close();
      assert.deepEqual(errors, []);
    }
  }

  return {
    url,
    /** At the Relaxed pace, on a clock that moves only when the test moves it. */
    visit: (device, stored, use) => open(device, stored, async (page) => {
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(3_600_000);
      await page.goto(url);
      await rest(page);
      await use(page);
    }),
    /** At the Instant pace, on the real clock. */
    hurry: (device, stored, use) => open(device, { pace: "0", ...stored }, async (page) => {
      await page.goto(url);
      await settled(page);
      await use(page);
    }),
    async close() {
      server.kill();
      await browser.close();
    },
  };
}
