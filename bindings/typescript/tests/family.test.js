import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Bot, Game, REFEREE, Rules, Scorecard, SPECTATOR, verify } from "cardgolf";
import { declaredKeys } from "./declared.js";

const cases = (name) => readFileSync(new URL(`../../../tests/cases/${name}`, import.meta.url));
const lines = (name) => cases(name).toString().trim().split("\n").map((line) => JSON.parse(line));
const ofKind = (game, viewer, kind) => game.events(viewer).filter((event) => event.kind === kind);

test("the independent model's records get its verdicts", () => {
  assert.deepEqual(verify(cases("family-valid.jsonl")).filter(({ ok }) => !ok), []);
  assert.deepEqual(verify(cases("family-broken.jsonl")).map(({ rule }) => rule),
    lines("family-broken-expected.jsonl").map(({ rule }) => rule));
});

test("a peeked or laid card is known only to those who have seen it", () => {
  const game = new Game({ game: "four_card_golf", first_dealer: 1 }, { seed: 1 });
  for (const move of ["peek a2", "peek b2", "peek a2", "peek b2", "draw"]) game.apply(move);
  const { drawn } = game.view(0);
  game.apply("swap a1");
  const { top } = game.view(1);
  game.apply("take b1");
  const peeks = ofKind(game, REFEREE, "peek").map(({ card }) => card);
  assert.deepEqual(game.view(0).known,
    [[drawn, null, ...peeks.slice(0, 2)], [null, top, null, null]]);
  assert.deepEqual(game.view(SPECTATOR).seen[1], ["nobody", "everyone", "owner", "owner"]);
  assert.deepEqual(ofKind(game, 1, "peek").map(({ card }) => card),
    [null, null, ...peeks.slice(2)]);
  assert.deepEqual(ofKind(game, 1, "lay").map(({ source, card }) => [source, card]),
    [["hand", null], ["discards", top]]);
  game.apply("knock");
  assert.equal(game.refusal("knock").rule, "already_out");
});

test("lines cancel, and a penalty is part of the score", () => {
  const rules = new Rules({ game: "nine_card_golf", matches: "lines" });
  const { score, cancelled } = rules.explainGrid("6 A 3 / K 6 3 / 2 9 6");
  assert.deepEqual([score, cancelled, rules.slots, rules.columns], [18, [0, 4, 8], 9, 3]);
  const game = new Game(
    { game: "four_card_golf", players: 8, holes: 4, matches: "pairs", out_penalty: 50 },
    { seed: 1 });
  game.playout("game_end", 1);
  const sum = (kind) => ofKind(game, 0, kind).reduce((total, event) => total + event.score, 0);
  assert.ok(sum("penalty") > 0);
  assert.equal(sum("column") + sum("penalty"), game.totals.reduce((a, b) => a + b));
  assert.deepEqual([...new Set(ofKind(game, 0, "cancel").map(({ line }) => line.length))], [2]);
});

test("a target has 36 holes, and the result says if they were too few", () => {
  assert.equal(new Rules({ game: "eight_card_golf", target: 100 }).holes, 36);
  const game = new Game({ game: "eight_card_golf", target: 200, holes: 1 }, { seed: 1 });
  new Bot(game.rules, "medium").playout(game);
  assert.deepEqual([game.view(0).short_of_target, game.review().short_of_target], [true, true]);
});

test("a scorecard adds the penalty of whoever went out", () => {
  const card = new Scorecard({ game: "four_card_golf", out_penalty: 10 });
  card.enter(9);
  card.enter(4);
  card.setOut(0, 0);
  assert.deepEqual(card.standing().totals, [19, 4]);
  card.setOut(0, null);
  assert.deepEqual(card.standing().totals, [9, 4]);
  const declared = declaredKeys("scorecard", "ScorecardStanding");
  assert.deepEqual(Object.keys(card.standing()).sort(), declared);
});
