// Plays a game and writes down what it does, as a cardgolf record.
// This is the file to adapt to your own engine.
/** @import { PlayNine } from "./play-nine.mjs" */

/**
 * Any part of the referee's view will do. The more it holds, the sooner a fault shows.
 * @param {PlayNine} game
 */
function table(game) {
  return {
    grids: game.grids.map((grid) => grid.map(({ card, up }) => (up ? card : null))),
    top: game.discards[0],
    drawn: game.drawn,
    stock_size: game.stock.length,
    dealer: game.dealer,
  };
}

/**
 * @param {PlayNine} game A new game.
 * @param {(game: PlayNine, legal: string[]) => string} choose
 */
export function playAndRecord(game, choose) {
  /** @type {(string | object)[]} */
  const moves = game.cuts.map((card) => `card ${card}`);
  while (!game.isOver()) {
    const seat = game.seat;
    const legal = game.legalMoves();
    const move = choose(game, legal);
    game.play(move);
    moves.push({ move, seat, legal, after: table(game) });
  }
  return {
    format: 1,
    rules: { game: "play_nine", players: game.seats.length, holes: game.holes, turn_limit: 0 },
    deals: game.deals,
    moves,
    scores: game.scores,
    winners: game.winners(),
  };
}
