// Usage: node write-log.mjs [GAMES] | cardgolf verify --complete -
import console from "node:console";
import process from "node:process";

import { PlayNine } from "./play-nine.mjs";
import { collectors, seeded } from "./players.mjs";
import { playAndRecord } from "./record.mjs";

const games = Number(process.argv[2] ?? 20);
if (!Number.isInteger(games) || games < 1) {
  console.error("usage: node write-log.mjs [GAMES], where GAMES is a whole number from 1");
  process.exit(2);
}
for (let number = 0; number < games; number++) {
  const players = 2 + (number % 5);
  const game = new PlayNine({ players, holes: 2 }, seeded(`deck ${number}`));
  const record = playAndRecord(game, collectors(players, seeded(`moves ${number}`)));
  console.log(JSON.stringify({ ...record, meta: { number } }));
}
