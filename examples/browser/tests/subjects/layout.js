// Everything needed for a move is in view and can be read, on any screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { lieName } from "cardgolf";
import { beforeEndOf, newGame, people, playNine, playUntil, stored } from "../games.js";
import { choose, press, texts } from "../player.js";
import { desktop, landscape, phone } from "../site.js";

/** Runs in the page, and lists what is wrong with it. */
function faults() {
  for (const animation of document.getAnimations()) animation.finish();
  const dialog = document.querySelector("dialog[open]");
  const shown = (selector) => [...(dialog ?? document).querySelectorAll(selector)]
    .filter((element) => element.checkVisibility());
  const floor = Math.min(document.querySelector(".bar").getBoundingClientRect().top, innerHeight);
  const isOut = (element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const ceiling = document.querySelector("header").getBoundingClientRect().bottom;
    return top < ceiling || bottom > floor || left < 0 || right > innerWidth;
  };
  const isTiny = (element) => {
    const size = parseFloat(getComputedStyle(element).fontSize);
    return size > 0 && size < 11 && [...element.childNodes].some((node) => node.data?.trim());
  };
  const isCut = (e) => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 2;
  const frame = dialog ?? document.documentElement;
  const name = (fault) => (element) => `${fault}: ${element.className} ${element.textContent}`;
  return [
    ...shown(".seat, .pile, .skip, .shot-panel, .tray, .golfers").filter(isOut).map(name("hidden")),
    ...shown("*").filter(isTiny).map(name("tiny")),
    ...shown("bdi, .handover, header, .impact").filter(isCut).map(name("cut")),
    ...(frame.scrollWidth > frame.clientWidth ? ["too wide"] : []),
  ];
}

const tables = [["play_nine", 6], ["four_card_golf", 2], ["nine_card_golf", 8], ["golf_go", 4]];

export default function (site) {
  for (const [screen, device] of Object.entries({ desktop, phone, landscape })) {
    for (const [game, players] of tables) {
      test(`${game} for ${players} fits the ${screen}`, () => {
        const names = people(players)
          .map((_, seat) => `${players > 6 ? "Bot" : "Medium bot"} ${seat + 1}`);
        const match = beforeEndOf(2, newGame({ game, holes: 18 }, people(players), { names }));
        return site.visit(device, stored(match), async (page) => {
          const steps = await page.isVisible(".handover") ? [".handover", "#hint"] : ["#hint"];
          for (const step of [...steps, "#show-setup", "#house-rules summary"]) {
            assert.deepEqual(await page.evaluate(faults), [], `before ${step}`);
            await choose(page, step);
          }
          assert.ok(await page.isVisible("#option-handicaps"));
          const unfolded = await page.locator("#options").boundingBox();
          assert.ok(unfolded.y < 0.75 * device.viewport.height, "the house rules come into view");
          assert.deepEqual(await page.evaluate(faults), [], "with the house rules");
          await press(page, "Escape");
          await choose(page, ".reopen");
          assert.deepEqual(await page.evaluate(faults), [], "with a summary");
        });
      });
    }
  }

  test("a large hand can be read on a desktop, and at 320 px", () => {
    const game = newGame({ game: "golf_go", impact_draw: "one", holes: 18 }, people(1));
    playUntil(game, () => game.view(0).hand.length === 6);
    return site.visit(desktop, stored(game), async (page) => {
      assert.deepEqual(await page.evaluate(faults), []);
      await page.setViewportSize({ width: 320, height: 568 });
      const narrow = await page.evaluate(faults);
      await page.setViewportSize(desktop.viewport);
      assert.deepEqual(narrow, []);
    });
  });

  test("the mark of a holed ball does not cover its player's name", () => {
    const game = newGame({ game: "golf_go" }, people(2), { names: ["Grandma Jo", "Christopher"] });
    return site.visit(phone, stored(beforeEndOf(1, game)), async (page) => {
      const name = await page.locator(".golfers li:has(.badge) bdi").boundingBox();
      const mark = await page.locator(".golfers .badge").boundingBox();
      assert.ok(mark.y >= name.y + name.height - 1);
    });
  });

  test("a summary for four keeps each name whole at 320 px", () => {
    const game = newGame({ game: "golf_go", holes: 1 }, people(4), { names: ["Christopher"] });
    return site.visit(phone, stored(playUntil(game, () => game.isOver)), async (page) => {
      await choose(page, ".reopen");
      await page.setViewportSize({ width: 320, height: 568 });
      const [long, short] = await page.locator(".result bdi")
        .evaluateAll((names) => names.map((name) => name.offsetHeight));
      await page.setViewportSize(phone.viewport);
      assert.equal(long, short);
    });
  });

  test("a phone has a key to the outcome table's codes", () =>
    site.visit(phone, stored(newGame({ game: "golf_go" }, people(1))), async (page) => {
      const key = await texts(page, ".key > span:visible");
      const codes = await texts(page, ".outcomes .lie [aria-hidden]");
      assert.equal(codes.length, 18);
      for (const code of codes) assert.ok(key.includes(`${code} ${lieName(code)}`), code);
    }));

  test("names stay text, and long ones do not break the layout", () => {
    const names = ["<img src=x onerror=alert(1)>", "芽".repeat(80)];
    const game = newGame({ ...playNine, holes: 1 }, people(2), { names });
    playUntil(game, () => game.isOver);
    return site.visit(phone, stored(game), async (page) => {
      for (const step of [".reopen", "[value=review]", "#review h2"]) {
        const found = await page.evaluate(faults);
        assert.deepEqual(found.filter((fault) => !fault.startsWith("cut")), [], `before ${step}`);
        await choose(page, step);
      }
      assert.deepEqual(await texts(page, ".result bdi"), names);
      assert.equal(await page.locator("img[src=x]").count(), 0);
    });
  });
}
