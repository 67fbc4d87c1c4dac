// Players for testing. Purely random ones hardly ever earn a bonus or use up the stock.
/** @import { PlayNine } from "./play-nine.mjs" */
import { createHash } from "node:crypto";

import { HOLE_IN_ONE, SLOTS } from "./play-nine.mjs";

/**
 * A stand-in for Math.random that repeats, so that a game that fails can be played again.
 * @param {string} seed
 * @returns {() => number}
 */
export function seeded(seed) {
  let state = createHash("sha256").update(seed).digest().readUInt32BE() || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/**
 * Each seat wants one of two ranks in each column, and goes after them on some of its moves.
 * @param {number} players
 * @param {() => number} random
 * @returns {(game: PlayNine, legal: string[]) => string}
 */
export function collectors(players, random) {
  /** @type {<Item>(items: Item[]) => Item} */
  const pick = (items) => items[Math.floor(random() * items.length)];
  const ranks = [HOLE_IN_ONE, ...Array(13).keys()];
  const wishes = Array.from({ length: players }, () => {
    const two = [pick(ranks), pick(ranks)];
    const row = Array.from({ length: 4 }, () => pick(two));
    return [...row, ...row];
  });
  const eagerness = pick([0, 0.8, 0.97]);

  return (game, legal) => {
    if (random() >= eagerness) return pick(legal);
    const [grid, wish] = [game.grids[game.seat], wishes[game.seat]];
    const verb = game.drawn === null ? "take" : "swap";
    const card = game.drawn ?? game.discards[0];
    const open = [...SLOTS.keys()].filter((n) => !grid[n].up || grid[n].card !== wish[n]);
    const bestFirst = [
      ...open.filter((n) => wish[n] === card).map((n) => `${verb} ${SLOTS[n]}`),
      "draw",
      "skip",
      ...open.filter((n) => grid[n].up).map((n) => `swap ${SLOTS[n]}`),
      ...open.map((n) => `flip ${SLOTS[n]}`),
    ];
    return bestFirst.find((move) => legal.includes(move)) ?? pick(legal);
  };
}
