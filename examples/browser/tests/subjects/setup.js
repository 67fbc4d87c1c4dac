// The set-up and the Rules dialog.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Bot, Game, Rules } from "cardgolf";
import { decisions, people, playNine, saved, teeOff } from "../games.js";
import {
  choose, fillSetup, openDialogs, press, reload, storedGame, text, texts,
} from "../player.js";
import { desktop, phone } from "../site.js";

const games = [
  ["Play Nine", "play_nine"], ["Six-card Golf", "six_card_golf"], ["Golf-Go", "golf_go"],
];

export default function (site) {
  test("Escape does not dismiss the first dialog", () =>
    site.visit(desktop, {}, async (page) => {
      for (let n = 0; n < 3; ++n) {
        await page.keyboard.press("Escape");
        await page.locator("#setup[open]").waitFor();
        await page.clock.runFor(1000);
      }
      await choose(page, "#tee-off");
      assert.deepEqual(await openDialogs(page), []);
    }));

  test("each game is dealt from a fresh key, unless a seed is typed", () =>
    site.visit(desktop, {}, async (page) => {
      const record = async () => JSON.parse((await storedGame(page)).save());
      await choose(page, "#tee-off");
      const first = await record();
      await choose(page, "#show-setup", "#tee-off");
      assert.deepEqual([first.key.length, first.seed], [64, undefined]);
      assert.notEqual((await record()).key, first.key);
      await choose(page, "#show-setup");
      await page.fill("#seed", "0");
      await choose(page, "#tee-off");
      assert.equal((await record()).seed, "0");
    }));

  test("the house rules are the schema's options, and untouched they change nothing", () =>
    site.visit(desktop, {}, async (page) => {
      for (const [title, game] of [...games, ["Four-card Golf", "four_card_golf"]]) {
        await fillSetup(page, { game: title, holes: 9, controllers: people(2) });
        const options = Object.entries(Rules.schema(game).properties)
          .filter(([key]) => !["game", "players", "holes", "cards"].includes(key));
        assert.deepEqual(await texts(page, ".option > label"), options.map(([, o]) => o.title));
        await choose(page, "#tee-off");
        assert.deepEqual((await storedGame(page)).rules.toJSON(), new Rules({ game }).toJSON());
        await choose(page, "#show-setup");
      }
    }));

  test("a rule that followed from another goes when that one is put back", () =>
    site.visit(desktop, {}, async (page) => {
      await fillSetup(page, { game: "Play Nine", holes: 9, controllers: people(2) });
      await choose(page, "#house-rules summary");
      const flip = page.getByLabel("Flip after a discard");
      await flip.uncheck();
      await choose(page, "#tee-off");
      assert.equal((await storedGame(page)).rules.toJSON().skip, "always");
      await choose(page, "#show-setup");
      assert.deepEqual(await texts(page, "#house-count"), [" (1 changed)"]);
      await flip.check();
      await choose(page, "#tee-off");
      const printed = new Rules({ game: "play_nine" });
      assert.deepEqual((await storedGame(page)).rules.toJSON(), printed.toJSON());
    }));

  test("every kind of option reaches the game, Rules follows it, and the set-up remembers", () =>
    site.visit(phone, {}, async (page) => {
      const controllers = ["human", "skill", "master"];
      await fillSetup(page, { game: "Six-card Golf", holes: 4, controllers });
      await page.getByLabel("Name of player 1").fill("  Ann ");
      await page.getByLabel("Skill of seat 2").fill("65");
      await choose(page, "#house-rules summary");
      const part = (group, name) =>
        page.getByRole("group", { name: group }).getByLabel(name, { exact: true });
      await page.getByLabel("Jokers", { exact: true }).fill("2");
      await page.getByLabel("First dealer").selectOption("Seat 3");
      await page.getByLabel("Flip after a discard").uncheck();
      await part("Card values", "joker").fill("-5");
      await part("Cards that never cancel", "2").check();
      await part("Bonuses", "First").fill("-20");
      await part("Handicaps", "Seat 3").fill("7");
      await choose(page, "#tee-off");
      const expected = new Rules({
        game: "six_card_golf", players: 3, holes: 4, jokers: 2, first_dealer: 2,
        flip_after_discard: false, strokes: { joker: -5 }, never_cancel: ["2"], bonuses: [-20, 0],
        handicaps: [0, 0, 7],
      }).toJSON();
      for (let round = 0; round < 2; ++round) {
        const game = await storedGame(page);
        assert.deepEqual(game.rules.toJSON(), expected);
        assert.deepEqual(game.meta, ["human", "skill:65", "master"]);
        assert.deepEqual(await texts(page, "#scores bdi"), ["Ann", "Skill 65 bot", "Master bot"]);
        await reload(page);
        await choose(page, "#show-setup", "#tee-off");
      }
      await choose(page, "#show-rules");
      const sheet = new Rules(expected).text().split("\n").filter(Boolean);
      assert.deepEqual(await texts(page, "#rules-title, #sheet :is(h3, p)"),
        sheet.map((line) => line.replace(/^- /, "")));
    }));

  test("a bot on the dial plays at its skill", () =>
    site.visit(desktop, saved(playNine, ["human", "skill:10"], { moves: teeOff }), async (page) => {
      for (const slot of [3, 4, 5]) await choose(page, ".stock", `.near .place:nth-child(${slot})`);
      const game = await storedGame(page);
      const again = Game.loadAt(game.save(), 0);
      const bot = new Bot(game.rules, "expert", 1);
      bot.setSkill(10);
      for (const [n, move] of decisions(game).entries()) {
        if (n >= teeOff.length && again.toMove === 1) assert.equal(move, bot.choose(again));
        again.apply(move);
      }
      assert.equal(again.view(0).turns, 6);
    }));

  test("equal names and rules that clash are refused, with the reason", () =>
    site.visit(desktop, {}, async (page) => {
      await page.getByLabel("Name of player 2").fill(" yOU");
      await choose(page, "#tee-off");
      assert.match(await text(page, "#setup-notice"), /^Two players are called yOU/);
      await page.getByLabel("Name of player 2").fill("\u200b\u3164");
      await press(page, "Enter");
      assert.equal(await text(page, "#setup-notice"), "");
      await choose(page, "#house-rules summary");
      await page.getByLabel("Flip after a discard").uncheck();
      await page.getByLabel("Skipping").selectOption("Never");
      await choose(page, "#tee-off");
      assert.match(await text(page, "#setup-notice"), /cannot start.*Flip after a discard.*\.$/);
      await page.getByLabel("Skipping").selectOption("Always");
      await choose(page, "#tee-off");
      assert.deepEqual(await texts(page, "#scores bdi"), ["You", "Medium bot"]);
    }));

  test("Rules covers the game in play and no other", async () => {
    const telltales = { play_nine: /108 cards/, six_card_golf: /52 cards/, golf_go: /Shot Grade/ };
    for (const [title, game] of games) {
      await site.visit(desktop, saved({ game }, people(2)), async (page) => {
        await choose(page, "#show-rules");
        const shown = await page.innerText("#rules");
        assert.ok(shown.toLowerCase().includes(title.toLowerCase()));
        assert.equal(shown.includes("D draws"), game !== "golf_go");
        for (const [other, telltale] of Object.entries(telltales)) {
          assert.equal(telltale.test(shown), other === game);
        }
      });
    }
  });
}
