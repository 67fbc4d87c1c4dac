// Usage: cardgolf probe --players 3 "exec:node adapter.mjs"
import console from "node:console";
import process from "node:process";
import { createInterface } from "node:readline";

import { PlayNine } from "./play-nine.mjs";

/** @type {number[][]} How each shuffle is to come out, top card first. */
let shuffles = [];
PlayNine.prototype.shuffled = (cards) => {
  const rest = [...cards];
  const take = (/** @type {number} */ card) =>
    rest.includes(card) ? rest.splice(rest.indexOf(card), 1) : [];
  return [...(shuffles.shift() ?? []).flatMap(take), ...rest];
};

let game;
for await (const line of createInterface({ input: process.stdin })) {
  const { start, move } = JSON.parse(line);
  if (start) {
    shuffles = [...start.cuts];
    for (const { grids, discard, stock, restocks } of start.deals) {
      shuffles.push([...grids.flat(), discard, ...stock], ...restocks);
    }
    game = new PlayNine(start.rules, Math.random);
  }
  const ok = !move || game.allows(move);
  if (move && ok) game.play(move);
  const table = {
    to_move: game.seat, legal: game.legalMoves(), dealer: game.dealer,
    grids: game.grids.map((grid) => grid.map(({ card, up }) => (up ? card : null))),
    top: game.discards[0], drawn: game.drawn, stock_size: game.stock.length,
    scores: game.scores, winners: game.isOver() ? game.winners() : [],
  };
  console.log(JSON.stringify({ ok, table }));
}
