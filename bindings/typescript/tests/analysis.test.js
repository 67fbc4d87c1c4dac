import assert from "node:assert/strict";
import { test } from "node:test";
import { Bot, Game, MAX_SKILL } from "cardgolf";

for (const kind of ["play_nine", "golf_go"]) {
  test(`an analysis of ${kind} agrees with the bot's advice and its move`, () => {
    const game = new Game({ game: kind, holes: 1 }, { seed: 1 });
    const bot = new Bot(game.rules);
    const byMove = (list) => new Map(list.map((m) => [m.move, [m.strokes, m.landings]]));
    const moves = bot.analyze(game);
    assert.deepEqual(byMove(moves), byMove(bot.advise(game)));
    assert.ok(moves.every(({ win, reasons }) => win > 0 && win < 1 && reasons.length > 0));
    assert.equal(bot.analyze(game, "master")[0].move, new Bot(game.rules, "master").choose(game));
    assert.throws(() => bot.analyze(game, "easy"), { code: "invalid_argument" });
  });
}

test("a draw has its reason", () => {
  const game = new Game({ game: "play_nine", tee_off_cards: 0 }, { seed: 1 });
  const draw = new Bot(game.rules).analyze(game).find(({ move }) => move === "draw");
  assert.ok(draw.reasons.includes("tries_the_stock"));
});

test("a skill replaces the level", () => {
  const game = new Game({ game: "play_nine" }, { seed: 1 });
  const [bot, easy] = [new Bot(game.rules, "random"), new Bot(game.rules, "easy")];
  bot.setSkill(0);
  assert.throws(() => bot.setSkill(MAX_SKILL + 1), { code: "invalid_argument" });
  for (let n = 0; n < 30; ++n) {
    assert.equal(bot.choose(game), easy.choose(game));
    game.apply(easy.choose(game));
  }
});
