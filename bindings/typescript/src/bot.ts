import { layouts, LIE_HOLED, names } from "./abi.js";
import { choice, uint64 } from "./arguments.js";
import type { Game } from "./game.js";
import { addressOf, Handle, Resource } from "./handle.js";
import { type RulesSource, withRules } from "./rules.js";
import type { Level, Lie, MoveInfo, Seed } from "./types.js";
import { c, check, output, outputList, readDouble, readInt } from "./wasm.js";

/** The expert's opinion of one move. */
export interface Advice {
  move: string;
  /** The mover's expected strokes for the whole hole, with those already played. */
  strokes: number;
  /** Strokes behind the best move; in grid games it counts the rivals' scores too. */
  loss: number;
  /** Golf-Go: the chance of each spot that can be landed on. */
  landings: Partial<Record<Lie, number>>;
}

function readAdvice(at: number, moves: readonly MoveInfo[]): Advice {
  const { offsets } = layouts.advice;
  const landings: Advice["landings"] = {};
  for (let spot = 0; spot <= LIE_HOLED; ++spot) {
    const chance = readDouble(at + offsets.landings + 8 * spot);
    if (chance > 0) landings[names.lie[spot]] = chance;
  }
  return {
    move: moves[readInt(at + offsets.move)].text,
    strokes: readDouble(at + offsets.strokes),
    loss: readDouble(at + offsets.loss),
    landings,
  };
}

/** An opponent for any seat of any game with its rules. It sees only what the mover sees. */
export class Bot extends Handle {
  readonly level: Level;

  /** Keep a bot for many moves: the Golf-Go solver warms up. */
  constructor(rules: RulesSource, level: Level = "expert", seed: Seed = 0) {
    const value = choice(names.level, level, "a bot's level");
    const address = withRules(rules, (at) =>
      readInt(output((out) => c.cardgolf_bot_new(at, value, uint64(seed), out))));
    super(new Resource("Bot", address, releaseBot(address)));
    this.level = level;
  }

  /** Gives the bot another seed. It stays warm. */
  reset(seed: Seed): void {
    check(c.cardgolf_bot_reset(addressOf(this, "Bot"), uint64(seed)));
  }

  /** Its move, which is not played. That depends only on the level, the seed and the view. */
  choose(game: Game): string {
    const id = check(c.cardgolf_bot_choose(addressOf(this, "Bot"), addressOf(game, "Game")));
    return game.rules.moves[id].text;
  }

  /** Every legal move of the seat to move, best first. Any level gives the expert's advice. */
  advise(game: Game): Advice[] {
    const address = addressOf(game, "Game");
    const { moves } = game.rules;
    return outputList(
      (...list) => c.cardgolf_bot_advise(addressOf(this, "Bot"), address, ...list),
      layouts.advice.bytes,
      (at) => readAdvice(at, moves));
  }
}

function releaseBot(address: number): () => void {
  return () => c.cardgolf_bot_free(address);
}
