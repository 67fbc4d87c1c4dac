// Serves the table as `npm run table` does, and drives it in headless Chromium.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { Game } from "cardgolf";
import { chromium } from "playwright-core";

export const desktop = { viewport: { width: 1280, height: 800 } };
export const phone = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };

export async function openSite() {
  const browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  const script = fileURLToPath(new URL("../serve.js", import.meta.url));
  const server = spawn(process.execPath, [script, "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const url = String((await once(server.stdout, "data"))[0]).trim();
  return {
    /** Runs `use` on a page whose localStorage starts as `stored`, and fails on any page error. */
    async visit(device, stored, use) {
      const localStorage = Object.entries({ pace: "0", ...stored })
        .map(([key, value]) => ({ name: `cardgolf.${key}`, value }));
      const storageState = { origins: [{ origin: new URL(url).origin, localStorage }] };
      const page = await browser.newPage({ ...device, storageState });
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.stack));
      page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      try {
        await page.goto(url);
        await settled(page);
        await use(page);
      } finally {
        await page.close();
        assert.deepEqual(errors, []);
      }
    },
    async close() {
      server.kill();
      await browser.close();
    },
  };
}

/** Waits until the page wants something from a person. */
export async function settled(page) {
  await page.waitForFunction(() => document.querySelector("dialog[open], [aria-busy=false]"));
}

/** A saved game as the table stores it. */
export function saved(rules, controllers, { seed = 1, moves = [], names = [] } = {}) {
  const game = new Game({ ...rules, players: controllers.length }, { seed });
  game.meta = controllers;
  names.forEach((name, seat) => game.setName(seat, name));
  for (const move of moves) game.apply(move);
  return { game: game.save() };
}

export async function storedGame(page) {
  return Game.load(await page.evaluate(() => localStorage.getItem("cardgolf.game")));
}

export async function startGame(page, { game, holes, controllers, seed = "1" }) {
  await page.getByRole("radio", { name: game }).check();
  await page.selectOption("#players", String(controllers.length));
  await page.selectOption("#holes", String(holes));
  await page.fill("#seed", seed);
  for (const [seat, controller] of controllers.entries()) {
    await page.getByLabel(`Who plays seat ${seat + 1}`).selectOption(controller);
  }
  await page.getByRole("button", { name: "Tee off" }).click();
  await settled(page);
}

/** Clicks highlighted targets, in a fixed pseudo-random order, until a dialog opens. */
export async function playToDialog(page) {
  await page.evaluate(async () => {
    for (let x = 1, idle = 0; !document.querySelector("dialog[open]");) {
      const targets = document.querySelectorAll("[aria-busy=false] :is(.legal, .handover)");
      x = (75 * x + 74) % 65537;
      targets[x % targets.length]?.click();
      idle = targets.length > 0 ? 0 : idle + 1;
      if (idle > 3000) throw new Error("there is nothing to click");
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
}
