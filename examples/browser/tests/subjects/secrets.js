// With several people at one device, nobody learns another's Golf-Go hand.
import assert from "node:assert/strict";
import { test } from "node:test";
import { REFEREE } from "cardgolf";
import { beforeEndOf, controlFor, newGame, people, saved, stored } from "../games.js";
import {
  choose, hand, numbers, press, reload, rest, storedGame, tap, text, texts,
} from "../player.js";
import { phone } from "../site.js";

/** The first seat plays every Impact card that it can. */
const policy = (game) =>
  (game.toMove === 0 && game.legalMoves().find((move) => move.startsWith("play"))) || "neutral";

/** The first seat ends hole 1, draws new cards, and then starts hole 2. */
function beforeDrawing() {
  for (let seed = 3; ; ++seed) {
    const game = beforeEndOf(1, newGame({ game: "golf_go" }, people(3), { seed }), policy);
    if (game.toMove === 0 && game.view(REFEREE).hand_sizes[0] < 2) return game;
  }
}

async function assertHidden(page) {
  assert.deepEqual(await hand(page), []);
  assert.equal(await page.locator(".recent .legal, .hinted.impact").count(), 0);
  assert.doesNotMatch(await text(page, ".words"), /Impact|Expect/);
}

export default function (site) {
  test("a hand is shown only once its player has the device", () =>
    site.visit(phone, saved({ game: "golf_go" }, people(2)), async (page) => {
      for (const seat of [0, 1]) {
        await assertHidden(page);
        assert.match(await text(page, "#prompt"), /Pass the device/);
        await press(page, "2");
        assert.match(await text(page, "#remark"), /take the device first/);
        await choose(page, ".handover");
        const view = (await storedGame(page)).view(seat);
        assert.deepEqual(await hand(page), view.hand);
        const cards = view.grade_odds.reduce((a, b) => a + b);
        assert.deepEqual(await texts(page, ".outcomes thead small"),
          view.grade_odds.map((n) => `${Math.round(100 * n / cards)}%`));
        await press(page, "h", "2");
      }
      const { drawn_grades: grades } = (await storedGame(page)).view(0);
      assert.deepEqual(await numbers(page, ".grade"), grades);
      await choose(page, ".handover");
      await reload(page);
      await assertHidden(page);
    }));

  test("the end of a hole puts the hand away, and new cards are never named", () => {
    const game = beforeDrawing();
    return site.visit(phone, stored(game), async (page) => {
      await choose(page, ".handover");
      await tap(page, controlFor(game, "neutral"));
      await assertHidden(page);
      await rest(page);
      await choose(page, "#summary .primary");
      assert.equal(await text(page, "#prompt"), "Pass the device to Player 1.");
      await assertHidden(page);
      await choose(page, ".handover", controlFor(game, "neutral"), ".handover");
      for (const look of [() => {}, reload]) {
        await look(page);
        const draws = (await texts(page, "#log p")).filter((line) => /drew (?!grade)/.test(line));
        assert.ok(draws.length > 6);
        for (const line of draws) assert.match(line, /drew a card\.$/);
      }
    });
  });

  test("a reopened summary puts the hand away, and Undo does not cross a draw", () => {
    const game = beforeDrawing();
    game.apply("neutral");
    return site.visit(phone, stored(game), async (page) => {
      await choose(page, ".handover", "#undo");
      assert.match(await text(page, "#remark"), /That move stands/);
      await choose(page, ".reopen");
      await assertHidden(page);
      await choose(page, "#summary .primary");
      assert.match(await text(page, "#prompt"), /Pass the device/);
    });
  });

  test("a summary reopened while a hint is on its way also puts the hand away", () => {
    const game = beforeDrawing();
    game.apply("neutral");
    return site.visit(phone, stored(game), async (page) => {
      await choose(page, ".handover");
      await page.evaluate(() => {
        for (const selector of ["#hint", ".reopen"]) document.querySelector(selector).click();
      });
      await assertHidden(page);
      await choose(page, "#summary .primary", ".handover");
      assert.deepEqual(await hand(page), game.view(game.toMove).hand);
    });
  });

  test("a tab that has been left for another shows no hand", () =>
    site.visit(phone, saved({ game: "golf_go" }, people(2)), async (page) => {
      await choose(page, ".handover", "#hint");
      const other = await page.context().newPage();
      await other.goto(site.url);
      await rest(other);
      await choose(other, ".handover", ".shot");
      await page.locator("#elsewhere[open]").waitFor();
      await assertHidden(page);
    }));

  test("Undo does not show the last player's hand to this one", () =>
    site.visit(phone, saved({ game: "golf_go" }, people(2), { moves: ["neutral"] }),
      async (page) => {
        await choose(page, ".handover", "#undo");
        assert.equal(await text(page, "#prompt"), "Pass the device to Player 1.");
        await assertHidden(page);
      }));
}
