import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Batch, Bot, Game, Rules, Verifier } from "cardgolf";
import { c } from "../dist/wasm.js";

const options = { game: "play_nine" };
const invalid = { code: "invalid_argument" };
const memorySize = () => c.memory.buffer.byteLength;
const manySeeds = (length) => new BigUint64Array(length);

test("disposing frees all that a loop allocates, failures included", () => {
  const before = memorySize();
  for (let n = 0; n < 3000; ++n) {
    const game = new Game(options);
    const clone = game.clone();
    assert.throws(() => game.sample(9), invalid);
    assert.throws(() => Game.load(" ".repeat(2000)), { code: "bad_input" });
    clone.dispose();
    game[Symbol.dispose]();
  }
  assert.equal(memorySize(), before);
});

test("garbage is freed without dispose", async () => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const before = memorySize();
  const { length } = new Batch(options, manySeeds(1000)).observations;
  const rounds = 40;
  for (let n = 0; n < rounds; ++n) {
    new Batch(options, manySeeds(1000));
    collect();
    await setImmediate();
  }
  assert.ok(memorySize() - before < rounds * length, `grew by ${memorySize() - before}`);
});

test("a disposed object throws, and what was made from it lives on", () => {
  const rules = new Rules(options);
  const [game, bot, batch] = [new Game(rules), new Bot(rules), new Batch(rules, [1])];
  const [clone, verifier] = [game.clone(), new Verifier()];
  rules.dispose();
  game.apply(bot.choose(game));
  for (const handle of [game, bot, batch, verifier, rules, game]) handle.dispose();
  for (const use of [
    () => rules.scoreGrid([1]), () => new Game(rules), () => game.toMove, () => game.view(0),
    () => game.apply("draw"), () => game.rules, () => clone.copyFrom(game),
    () => bot.choose(clone), () => batch.step([0]), () => verifier.finish(),
  ]) {
    assert.throws(use, { ...invalid, message: /disposed/ });
  }
  assert.equal(clone.legalMoves().length, 8);
  assert.ok(batch.masks.includes(1));
});

test("wrong objects, numbers, sizes and options are refused", () => {
  const game = new Game(options);
  const [bot, batch] = [new Bot(options), new Batch(options, [1, 2])];
  for (const use of [
    () => bot.choose(bot), () => bot.choose({}), () => new Game(bot), () => game.copyFrom(null),
    () => game.view(), () => game.view("0"), () => game.view(2 ** 32), () => game.view(2),
    () => game.apply(), () => game.apply(0.5), () => game.events(0, 1e6), () => new Game(),
    () => game.reset(-1), () => game.reset(2 ** 53), () => game.reset(2n ** 64n),
    () => new Game(options, 7), () => new Game(options, { sed: 7 }), () => new Bot(options, "ace"),
    () => batch.step([0]), () => batch.step([0, 0, 0]), () => batch.step([0, NaN]),
    () => batch.reset([1]), () => batch.game(2), () => new Batch(options, []),
  ]) {
    assert.throws(use, invalid, use.toString());
  }
});

test("arrays and games survive memory growth", () => {
  const [game, batch] = [new Game(options, { seed: 1 }), new Batch(options, [1])];
  const observation = game.observation(game.toMove);
  const before = memorySize();
  new Batch(options, manySeeds(50_000)).dispose();
  assert.ok(memorySize() > before);
  assert.deepEqual(batch.observations, observation);
  const [move] = game.legalMoveIds();
  game.apply(move);
  batch.step([move]);
  assert.deepEqual(batch.observations, game.observation(game.toMove));
});

test("running out of memory is an error, and the library goes on", () => {
  const game = new Game(options, { seed: 1 });
  const hoard = [];
  for (let bytes = 2 ** 28; bytes >= 2 ** 20; bytes /= 2) {
    for (let at = c.malloc(bytes); at !== 0; at = c.malloc(bytes)) hoard.push(at);
  }
  assert.throws(() => new Batch(options, manySeeds(50_000)), { code: "out_of_memory" });
  assert.throws(() => Game.load(" ".repeat(2 ** 22)), { code: "out_of_memory" });
  hoard.forEach((at) => c.free(at));
  assert.ok(game.playout() > 0);
});

test("deeply nested input is refused within the stack", () => {
  assert.throws(() => Game.load("[".repeat(1e6)), { code: "too_large" });
});
