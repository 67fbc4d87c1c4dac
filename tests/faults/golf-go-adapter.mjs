// The probe's adapter for the Golf-Go engine.
import console from "node:console";
import process from "node:process";
import { createInterface } from "node:readline";

import { GolfGo } from "./golf-go.mjs";

let decks;
const chooseAtRandom = GolfGo.prototype.choose;
GolfGo.prototype.choose = function (verb, deck, allowed) {
  while (decks[verb].length > 0) {
    const card = decks[verb].shift();
    if (deck.includes(card) && allowed(card)) return card;
  }
  return chooseAtRandom.call(this, verb, deck, allowed);
};

let game;
for await (const line of createInterface({ input: process.stdin })) {
  const { start, move } = JSON.parse(line);
  if (start) {
    decks = start.decks;
    game = new GolfGo(start.rules, Math.random);
    game.start();
  }
  const ok = !move || (game.allows?.(move) ?? game.legalMoves().includes(move));
  if (move && ok) game.play(move);
  const table = {
    to_move: game.ball?.seat, legal: game.legalMoves(), scores: game.scores,
    winners: game.winners(), hands: game.hands, drawn_grades: game.drawnGrades,
    lies: game.balls.map(({ lie }) => lie), strokes: game.balls.map(({ strokes }) => strokes),
  };
  console.log(JSON.stringify({ ok, table }));
}
