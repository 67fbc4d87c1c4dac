// Usage: node write-log.mjs FAULT
// Writes a log of the example engine with that fault in it.
import console from "node:console";
import process from "node:process";

import { collectors, seeded } from "../../examples/js-engine/players.mjs";
import { playAndRecord } from "../../examples/js-engine/record.mjs";
import * as faults from "./faults.mjs";

for (let number = 0; number < 30; number++) {
  const players = 2 + (number % 3);
  const game = new faults[process.argv[2]]({ players, holes: 2 }, seeded(`deck ${number}`));
  console.log(JSON.stringify(playAndRecord(game, collectors(players, seeded(`moves ${number}`)))));
}
