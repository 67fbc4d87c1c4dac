// Peeking, knocking, three rows, and what the summary says of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { REFEREE } from "cardgolf";
import { controlFor, decisions, newGame, people, saved, stored } from "../games.js";
import { choose, fillSetup, press, reload, storedGame, text, texts } from "../player.js";
import { desktop, phone } from "../site.js";

const fourCard = { game: "four_card_golf", first_dealer: 1 };
const peeks = ["peek a2", "peek b2", "peek a2", "peek b2"];
const known = (page, side) => page.locator(`.${side} .known`).count();

/** A game played at random, whose events include each of these kinds. */
function finishedWith(rules, ...kinds) {
  for (let seed = 1; ; ++seed) {
    const game = newGame({ ...rules, holes: 1 }, people(2), { seed });
    game.playout("game_end", seed);
    const events = game.events(REFEREE);
    if (kinds.every((kind) => events.some((event) => event.kind === kind))) return game;
  }
}

export default function (site) {
  test("on a shared device, peeked and laid cards show only to their owner", () => {
    const game = newGame(fourCard, people(2));
    return site.visit(phone, stored(game), async (page) => {
      for (const name of ["Player 1", "Player 2"]) {
        assert.equal(await text(page, "#prompt"), `Pass the device to ${name}.`);
        assert.equal(await page.locator(".known").count(), 0);
        await choose(page, ".handover", ".near .place");
        assert.match(await text(page, "#remark"), /gold edge/);
        await choose(page, controlFor(game, "peek a2"));
        assert.deepEqual([await known(page, "near"), await known(page, "far")], [1, 0]);
        await choose(page, controlFor(game, "peek b2"));
      }
      await choose(page, ".handover", ".stock", controlFor(game, "swap a1"), ".handover");
      assert.deepEqual([await known(page, "near"), await known(page, "far")], [2, 0]);
      assert.equal(await page.locator(".far .seen").count(), 3);
      assert.doesNotMatch(await text(page, "#log"), /saw|drew an? [^c]|laid an? /);
      await choose(page, "#undo");
      assert.match(await text(page, "#remark"), /That move stands/);
      await press(page, "k");
      assert.deepEqual(decisions(await storedGame(page)), [...peeks, "draw", "swap a1", "knock"]);
    });
  });

  test("on a shared device, Undo does not hide a card that everyone saw discarded", async () => {
    const moves = [...peeks, "peek a2", "peek b2"];
    for (const turns of [["draw", "skip"], ["knock", "draw", "skip"]]) {
      const controllers = ["human", turns.includes("knock") ? "easy" : "human", "human"];
      const game = saved({ ...fourCard, first_dealer: 2 }, controllers,
        { moves: [...moves, ...turns] });
      await site.visit(phone, game, async (page) => {
        await choose(page, "#undo");
        assert.match(await text(page, "#remark"), /That move stands/);
      });
    }
  });

  test("a table that does not remember shows the peeked cards only until play starts", () =>
    site.visit(desktop, {}, async (page) => {
      assert.ok(!await page.isVisible("#memory"));
      await fillSetup(page, { game: "Four-card Golf", holes: 9, controllers: ["human", "easy"] });
      await page.uncheck("#memory");
      await choose(page, "#tee-off", ".near .legal", ".near .legal");
      await reload(page);
      assert.equal(await known(page, "near"), 2);
      await choose(page, ".discards", ".near .place");
      assert.equal(await page.locator(".known").count(), 0);
      assert.doesNotMatch(await page.locator("#board").ariaSnapshot(), /, face down/);
    }));

  test("going back from the set-up leaves the table's memory as it was", () =>
    site.visit(desktop, saved(fourCard, ["human", "easy"], { moves: [...peeks, "draw"] }),
      async (page) => {
        await choose(page, "#show-setup", "#memory", "#cancel-setup");
        await reload(page);
        assert.equal(await known(page, "near"), 2);
      }));

  test("the summary shows each cancelled line and the penalty", () => {
    const rules = { game: "nine_card_golf", matches: "lines", out_penalty: 25 };
    const game = finishedWith(rules, "cancel", "penalty");
    const lines = game.events(REFEREE).filter(({ kind }) => kind === "cancel");
    return site.visit(phone, stored(game), async (page) => {
      await choose(page, ".reopen");
      assert.equal(await page.locator(".cancelled").count(),
        new Set(lines.flatMap(({ seat, line }) => line.map((slot) => `${seat} ${slot}`))).size);
      assert.equal((await texts(page, ".line")).length, lines.length);
      assert.match(await text(page, ".line"), /^(Row \d|Column \d|A diagonal) of \w+s cancels/);
      assert.equal(await text(page, ".result:has(.badge) .penalty"), "Out but not lowest: +25");
    });
  });

  test("the summary says why a hole or a game ended as it did", async () => {
    for (const [rules, why] of [
      [{ target: 200, holes: 1 }, /^The turn limit ended .* before anyone reached 200\.$/],
      [{ target: 1 }, /A total reached the target of 1\.$/],
    ]) {
      const game = newGame({ game: "six_card_golf", turn_limit: 1, ...rules }, people(2));
      game.playout("game_end", 1);
      await site.visit(desktop, stored(game), async (page) => {
        assert.equal(/before anyone/.test(await text(page, "#prompt")), rules.holes === 1);
        await choose(page, ".reopen");
        assert.match(await text(page, "#summary .notice"), why);
      });
    }
  });

  test("the set-up shows the defaults that follow from other choices", () =>
    site.visit(desktop, saved(fourCard, people(2)), async (page) => {
      await choose(page, "#show-setup", "#house-rules summary");
      await page.getByLabel("Target").fill("100");
      await page.getByLabel("Knock", { exact: true }).uncheck();
      assert.equal(await page.inputValue("#holes"), "36");
      assert.ok(!await page.isChecked("#option-lay_face_down"));
      for (const name of ["Golf-Go", "Four-card"]) await page.getByRole("radio", { name }).check();
      await choose(page, "#tee-off");
      const { holes, target, knock } = (await storedGame(page)).rules.toJSON();
      assert.deepEqual([holes, target, knock], [36, 100, false]);
    }));
}
