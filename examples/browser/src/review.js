// Asks the expert about every decision of a finished game. Nothing here touches the page.
import { isGridView } from "cardgolf";
import { replay } from "./replay.js";

/** @import { Analysis, Bot, Game, View } from "cardgolf" */

/**
 * @typedef {object} Decision
 * @property {View} view What its player saw.
 * @property {Analysis} played
 * @property {Analysis} best
 * @property {number} cost The chance of winning that the move gave away.
 * @property {number[]} chances Each seat's chance of winning just after it.
 */

/**
 * Advice gives only the mover's chance. The others share the rest in the proportions they had.
 * @param {number[]} chances
 * @param {number} mover
 * @param {number} win
 */
function withChance(chances, mover, win) {
  // A chance of exactly 1 would wipe out those proportions.
  const own = Math.min(Math.max(win, 1e-9), 1 - 1e-9);
  const others = chances.reduce((sum, chance, seat) => (seat === mover ? sum : sum + chance), 0);
  return chances.map((chance, seat) => (seat === mover ? own : chance / others * (1 - own)));
}

/**
 * Yields one decision at a time, so that the caller can keep the page alive in between.
 * @param {Game} game
 * @param {Bot} adviser
 * @returns {Generator<Decision>}
 */
export function* judge(game, adviser) {
  const { players } = game.rules;
  let chances = Array.from({ length: players }, () => 1 / players);
  for (const { position, move } of replay(game)) {
    if (move === null) return;
    const view = position.view(position.toMove);
    const ranking = adviser.analyze(position);
    const [best] = ranking;
    const played = ranking.find((entry) => entry.move === move) ?? best;
    // A seat that has missed a playoff can no longer win.
    if (isGridView(view)) {
      chances = chances.map((chance, seat) => (view.playing.includes(seat) ? chance : 0));
    }
    chances = withChance(chances, view.seat, played.win);
    yield { view, played, best, cost: Math.max(best.win - played.win, 0), chances };
  }
}

/**
 * The decisions that cost enough for `cardgolf review` to mention them, the worst first.
 * @param {Decision[]} decisions
 */
export function errorsAmong(decisions) {
  return decisions.filter(({ cost, played }) => cost >= 0.0005 || played.loss >= 0.005)
    .sort((a, b) => b.cost - a.cost || b.played.loss - a.played.loss);
}
