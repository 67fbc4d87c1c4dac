// Usage: cardgolf vectors --game play_nine | node check-scores.mjs
import assert from "node:assert/strict";
import console from "node:console";
import process from "node:process";
import { createInterface } from "node:readline";

import { scoreGrid } from "./play-nine.mjs";

let checked = 0;
for await (const line of createInterface({ input: process.stdin })) {
  const { kind, grid, score } = JSON.parse(line).meta;
  if (kind !== "score") continue;
  assert.equal(scoreGrid(grid), score, `${grid.join(" ")} should score ${score}`);
  checked++;
}
assert.ok(checked > 0, "the input has no scoring cases");
console.log(`${checked} grids scored right`);
