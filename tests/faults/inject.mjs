// Prints a line of JSON for each fault and each kind of log: the games up to the first that shows
// the fault, and the index of the move where it does.
import console from "node:console";
import { readFileSync } from "node:fs";
import { URL } from "node:url";

import { PlayNine } from "../../examples/js-engine/play-nine.mjs";
import { collectors, seeded } from "../../examples/js-engine/players.mjs";
import { playAndRecord as recordPlayNine } from "../../examples/js-engine/record.mjs";
import * as faults from "./faults.mjs";
import { byComparing, byFollowing } from "./first-fault.mjs";
import { GolfGo, playAndRecord as recordGolfGo } from "./golf-go.mjs";

const cards = JSON.parse(readFileSync(new URL("../cases/card-set.json", import.meta.url), "utf8"));

function playGame(Engine, number) {
  const [deck, choices] = [seeded(`deck ${number}`), seeded(`moves ${number}`)];
  if (Engine === GolfGo || Engine.prototype instanceof GolfGo) {
    return recordGolfGo(new Engine({ players: 1 + (number % 4), holes: 9, cards }, deck), choices);
  }
  const players = 6 - (number % 5);
  return recordPlayNine(new Engine({ players, holes: 2 }, deck), collectors(players, choices));
}

function withoutClaims(record) {
  return { ...record, moves: record.moves.map((entry) => entry.move ?? entry) };
}

function hunt(Engine, claims, games) {
  const Correct = Engine.prototype instanceof PlayNine ? PlayNine : GolfGo;
  const records = [];
  for (let number = 0; number < games; number++) {
    const record = playGame(Engine, number);
    records.push(claims ? record : withoutClaims(record));
    const indices = [byFollowing(withoutClaims(record), seeded(`deck ${number}`))];
    if (claims) indices.push(byComparing(record, playGame(Correct, number)));
    const found = indices.filter((index) => index !== null);
    if (found.length > 0) return { records, index: Math.min(...found) };
  }
  return { records, index: null };
}

for (const claims of [true, false]) {
  console.log(JSON.stringify({ fault: "none", claims, ...hunt(GolfGo, claims, 40) }));
  for (const [fault, Engine] of Object.entries(faults)) {
    console.log(JSON.stringify({ fault, claims, rule: Engine.rule, ...hunt(Engine, claims, 200) }));
  }
}
