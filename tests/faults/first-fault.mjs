// Where a log first shows a fault, found with the correct engines and without cardgolf.
import { isDeepStrictEqual as same } from "node:util";

import { PlayNine } from "../../examples/js-engine/play-nine.mjs";
import { GolfGo } from "./golf-go.mjs";

class Departure {
  constructor(index) {
    this.index = index;
  }
}

/** Turns the cards that a log names, for as long as they are there to turn. */
class LedGolfGo extends GolfGo {
  choose(verb, deck, allowed) {
    const index = this.log.length;
    const card = deck.find((other) => allowed(other) && `${verb} ${other}` === this.moves[index]);
    if (card === undefined) throw new Departure(Math.min(index, this.moves.length - 1));
    return card;
  }

  endHole() {
    const row = this.balls.map((ball) => this.score(ball));
    if (!same(row, this.claimed[this.scores.length])) throw new Departure(this.log.length - 1);
    super.endHole();
  }
}

function followGolfGo(record) {
  const game = new LedGolfGo(record.rules);
  Object.assign(game, { moves: record.moves, claimed: record.scores });
  game.start();
  while (game.log.length < record.moves.length) {
    const move = record.moves[game.log.length];
    if (!game.legalMoves().includes(move)) throw new Departure(game.log.length);
    game.play(move);
  }
  return game;
}

function followPlayNine(record, deck) {
  const game = new PlayNine(record.rules, deck);
  for (let index = game.cuts.length; index < record.moves.length; index++) {
    if (!game.legalMoves().includes(record.moves[index])) throw new Departure(index);
    game.play(record.moves[index]);
    const restocks = (source) => source.deals[game.deals.length - 1].restocks;
    const agrees = (list, claimed) => same(list, claimed.slice(0, list.length));
    if (!agrees(game.scores, record.scores) || !agrees(restocks(game), restocks(record))) {
      throw new Departure(index);
    }
  }
  return game;
}

/** For a log of bare moves: the first that the correct engine refuses or scores otherwise. */
export function byFollowing(record, deck) {
  try {
    const game = record.deals ? followPlayNine(record, deck) : followGolfGo(record);
    const agrees = same([game.scores, game.winners()], [record.scores, record.winners]);
    return agrees ? null : record.moves.length - 1;
  } catch (error) {
    if (error instanceof Departure) return error.index;
    throw error;
  }
}

/** For a log with claims: where it departs from the correct engine's log of the same seeds. */
export function byComparing(record, correct) {
  const index = record.moves.findIndex((entry, place) => !same(entry, correct.moves[place]));
  return index < 0 ? null : index;
}
