// Plays a game again from its start, to look back at it. The game itself is left alone.
import { Game, SPECTATOR } from "cardgolf";

/**
 * Yields each decision with the position before it, and last the position now, with a null move.
 * The position is one object, which moves on at each step and is freed at the end.
 * @param {Game} game
 * @returns {Generator<{ position: Game, move: string | null }>}
 */
export function* replay(game) {
  const position = Game.loadAt(game.save(), 0);
  try {
    for (const move of decisions(game)) {
      yield { position, move };
      position.apply(move);
    }
    yield { position, move: null };
  } finally {
    position.dispose();
  }
}

/** The players' moves, without the dealer's. @param {Game} game */
export function decisions(game) {
  const { rules } = game;
  return game.moves().filter((move) => rules.move(move).id < rules.decisionCount);
}

/**
 * What everyone saw just after a hole ended, and whether a playoff came next.
 * @param {Game} game
 * @param {number} hole
 * @returns {{ view: import("cardgolf").View, playoff: boolean } | null} Null if it has not ended.
 */
export function afterHole(game, hole) {
  let seen = 0;
  for (const { position } of replay(game)) {
    const events = position.events(SPECTATOR, seen);
    seen += events.length;
    if (events.some((event) => event.kind === "hole_end" && event.hole === hole)) {
      const playoff = events.some(({ kind }) => kind === "playoff");
      return { view: position.view(SPECTATOR), playoff };
    }
  }
  return null;
}
