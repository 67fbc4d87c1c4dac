import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Bot, Game, REFEREE } from "cardgolf";
import {
  desktop, openSite, phone, playToDialog, saved, settled, startGame, storedGame,
} from "./site.js";

let site;
before(async () => (site = await openSite()));
after(() => site.close());

const playNine = { game: "play_nine", first_dealer: 1 };
const teeOff = ["flip a1", "flip b1", "flip a1", "flip b1"];
const texts = (page, selector) => page.locator(selector).allTextContents();
const numbers = async (page, selector) =>
  (await texts(page, selector)).map((text) => Number(text.replace("−", "-").replace("E", "0")));
const decisions = (game) => game.moves().filter((move) => !/^(card|grade) /.test(move));

async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await settled(page);
  }
}

async function assertFits(page) {
  const widths = await page.evaluate(() => [document.documentElement, ...document.querySelectorAll(
    "dialog[open]")].map((element) => element.scrollWidth - element.clientWidth));
  assert.equal(Math.max(...widths), 0);
}

for (const [game, device, holes, controllers] of [
  ["Play Nine", desktop, 9, ["human", "expert"]],
  ["Six-card Golf", phone, 3, ["human", "easy", "human", "medium", "random", "expert"]],
  ["Golf-Go", phone, 9, ["human", "expert", "human", "easy"]],
]) {
  test(`a whole game of ${game} ends with the library's scores`, () =>
    site.visit(device, {}, async (page) => {
      await startGame(page, { game, holes, controllers });
      await assertFits(page);
      for (let hole = 0; hole < holes; ++hole) {
        await playToDialog(page);
        const { scores } = (await storedGame(page)).view(REFEREE);
        assert.deepEqual(await numbers(page, ".result strong"), scores[hole]);
        await assertFits(page);
        await page.keyboard.press("Enter");
      }
      await settled(page);
      const record = await storedGame(page);
      assert.ok(record.isOver);
      assert.deepEqual(await numbers(page, "#scores tfoot td:not(.par)"), record.totals);
      assert.match(await page.textContent("#prompt"), /^Game over/);
    }));
}

test("only legal targets are highlighted, and a refused click says why", () =>
  site.visit(desktop, saved(playNine, ["human", "easy"], { moves: teeOff }), async (page) => {
    const game = await storedGame(page);
    const slot = page.locator(".near .place").first();
    const refuses = async (target, move) => {
      await target.click({ force: true });
      assert.equal(await page.textContent("#remark"), game.refusal(move).message);
    };
    assert.equal(await page.locator(".legal").count(), 2);
    await refuses(slot, "swap a1");
    await page.click(".stock");
    game.apply("draw");
    await refuses(page.locator(".stock"), "draw");
    await refuses(page.locator(".skip"), "skip");
    await page.click(".discards");
    assert.equal(await page.locator(".near .legal").count(), 6);
    await refuses(slot, "flip a1");
    await page.locator(".far .place").first().click({ force: true });
    assert.match(await page.textContent("#remark"), /belongs to .Player 2/);
    assert.equal((await storedGame(page)).save(), game.save());
  }));

test("the keyboard plays, undoes and follows hints", () =>
  site.visit(desktop, saved(playNine, ["human", "easy"], { moves: teeOff }), async (page) => {
    const start = await storedGame(page);
    await page.locator(".near .place").first().focus();
    await press(page, "t", "ArrowRight", "ArrowDown", "Enter");
    assert.equal(decisions(await storedGame(page))[4], "take b2");
    await press(page, "u");
    assert.equal((await storedGame(page)).save(), start.save());
    await press(page, "h", "Enter");
    assert.equal(decisions(await storedGame(page))[4], new Bot(start.rules).advise(start)[0].move);
  }));

test("a reload resumes in the middle of a turn", () =>
  site.visit(phone, saved(playNine, ["human", "easy"], { moves: teeOff }), async (page) => {
    await page.tap(".stock");
    await settled(page);
    const board = await page.locator("#board").ariaSnapshot();
    assert.match(board, /Drawn card: −?\d/);
    await page.reload();
    await settled(page);
    assert.equal(await page.locator("#board").ariaSnapshot(), board);
    assert.match((await texts(page, "#log p")).at(-1), /Player 1\W+drew/);
  }));

test("the end of a hole shows cancels and bonuses", async () => {
  const game = new Game({ ...playNine, players: 2, holes: 18 }, { seed: 1 });
  const bot = new Bot(game.rules);
  const events = (kind) => game.events(REFEREE).filter((event) => event.kind === kind);
  while (events("bonus").length === 0) game.apply(bot.choose(game));
  const pairs = events("column").slice(-8).filter((e) => e.pair !== null && e.score === 0);
  const bonuses = events("bonus").map(({ score }) => `bonus −${-score}`);
  game.undo();
  game.meta = ["expert", "expert"];
  await site.visit(desktop, { game: game.save() }, async (page) => {
    assert.equal(await page.locator(".cancelled").count(), pairs.length);
    assert.deepEqual((await texts(page, ".bonus")).map((text) => text.split(": ")[1]), bonuses);
  });
});

test("a Golf-Go hand is shown only once its player has the device", () =>
  site.visit(phone, saved({ game: "golf_go" }, ["human", "human"]), async (page) => {
    const hand = () => page.locator(".own .impact").evaluateAll((cards) =>
      cards.map((card) => card.dataset.card));
    for (const seat of [0, 1]) {
      assert.deepEqual(await hand(), []);
      assert.match(await page.textContent("#prompt"), /Pass the device/);
      await press(page, "h");
      assert.match(await page.textContent("#remark"), /take the device first/);
      await page.tap(".handover");
      const view = (await storedGame(page)).view(seat);
      assert.deepEqual(await hand(), view.hand);
      const cards = view.grade_odds.reduce((a, b) => a + b);
      assert.deepEqual(await texts(page, ".outcomes thead small"),
        view.grade_odds.map((n) => `${Math.round(100 * n / cards)}%`));
      await press(page, "2");
    }
    assert.deepEqual(await numbers(page, ".grade"), (await storedGame(page)).view(0).drawn_grades);
    await page.reload();
    await settled(page);
    assert.deepEqual(await hand(), []);
  }));

test("names stay text, and long ones do not break the layout", () => {
  const names = ["<img src=x onerror=alert(1)>", "芽".repeat(80)];
  const stored = saved({ ...playNine, holes: 1 }, ["human", "human"], { names });
  return site.visit(phone, stored, async (page) => {
    await playToDialog(page);
    assert.deepEqual(await texts(page, ".result bdi"), names);
    assert.equal(await page.locator("img[src=x]").count(), 0);
    await assertFits(page);
  });
});

test("a corrupt save is set aside, with the reason", async () => {
  const { game } = saved(playNine, ["human", "easy"]);
  const corrupt = [game.slice(0, 99), game.replace("easy", "ace"), new Game(playNine).save()];
  for (const text of corrupt) {
    await site.visit(desktop, { game: text }, async (page) => {
      assert.match(await page.textContent("#setup-notice"), /could not be read \(.+\)/);
      assert.equal(await page.evaluate(() => localStorage.getItem("cardgolf.unreadable")), text);
      await page.keyboard.press("Enter");
      await page.locator(".legal").first().waitFor();
    });
  }
});

for (const [reducedMotion, moves] of [["no-preference", true], ["reduce", false]]) {
  test(`cards ${moves ? "move" : "stay still"} if reduced motion is ${reducedMotion}`, () => {
    const stored = { ...saved(playNine, ["human", "easy"], { moves: teeOff }), pace: "1" };
    return site.visit({ ...desktop, reducedMotion }, stored, async (page) => {
      const moving = await page.evaluate(async () => {
        document.querySelector(".stock").click();
        await new Promise((resolve) => setTimeout(resolve));
        return document.querySelector(".hand .card").getAnimations().length > 0;
      });
      assert.equal(moving, moves);
    });
  });
}
