import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Game } from "cardgolf";

function lines(name) {
  const url = new URL(`../../../tests/golden/${name}`, import.meta.url);
  return readFileSync(url, "utf8").trimEnd().split("\n");
}

const records = lines("records.jsonl");
const games = lines("games.tsv").map((line) => line.split("\t"));
assert.equal(games.length, records.length);

for (const [index, [seed, stall, rules]] of games.entries()) {
  test(`seed ${seed} gives the golden record`, () => {
    const game = new Game(rules, { seed: BigInt(seed) });
    for (let x = 1, decisions = 0; !game.isOver; ++decisions) {
      x = (75 * x + 74) % 65537;
      const legal = game.legalMoves();
      game.apply(decisions < Number(stall) ? legal.at(-1) : legal[x % legal.length]);
    }
    assert.equal(game.save(), records[index]);
    assert.equal(Game.load(records[index]).save(), records[index]);
  });
}
