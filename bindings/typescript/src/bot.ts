import { layouts, LIE_HOLED, names } from "./abi.js";
import { choice, int32, playoutEnd, uint64 } from "./arguments.js";
import type { Game } from "./game.js";
import { addressOf, Handle, Resource } from "./handle.js";
import { type RulesSource, withRules } from "./rules.js";
import type { Level, Lie, MoveInfo, Reason, Seed } from "./types.js";
import { c, check, members, output, outputList, readDouble, readInt } from "./wasm.js";

/** The expert's opinion of one move. */
export interface Advice {
  move: string;
  /** The mover's expected strokes for the whole hole, with those already played. */
  strokes: number;
  /** Strokes behind the first move, or 0; in grid games it counts the rivals' scores too. */
  loss: number;
  /** Golf-Go: the chance of each spot that can be landed on. */
  landings: Partial<Record<Lie, number>>;
}

/** Advice for the match. The best move for that may give strokes up. */
export interface Analysis extends Advice {
  /** The mover's chance of winning the match; a shared win is a fraction. */
  win: number;
  /** `strokes` less the mean of the rivals'. */
  margin: number;
  /** What can be said for the move, most telling first, and then against it. */
  reasons: Reason[];
}

const spots = LIE_HOLED + 1;

function readLandings(at: number): Advice["landings"] {
  const landings: Advice["landings"] = {};
  for (let spot = 0; spot < spots; ++spot) {
    const chance = readDouble(at + 8 * spot);
    if (chance > 0) landings[names.lie[spot]] = chance;
  }
  return landings;
}

function readAdvice(at: number, moves: readonly MoveInfo[]): Advice {
  const { offsets } = layouts.advice;
  return {
    move: moves[readInt(at + offsets.move)].text,
    strokes: readDouble(at + offsets.strokes),
    loss: readDouble(at + offsets.loss),
    landings: readLandings(at + offsets.landings),
  };
}

function readAnalysis(at: number, moves: readonly MoveInfo[]): Analysis[] {
  const { offsets } = layouts.analysis;
  return Array.from({ length: readInt(at + offsets.count) }, (_, n) => ({
    move: moves[readInt(at + offsets.moves + 4 * n)].text,
    strokes: readDouble(at + offsets.strokes + 8 * n),
    loss: readDouble(at + offsets.losses + 8 * n),
    landings: readLandings(at + offsets.landings + 8 * spots * n),
    win: readDouble(at + offsets.wins + 8 * n),
    margin: readDouble(at + offsets.margins + 8 * n),
    reasons: members(readInt(at + offsets.reasons + 4 * n)).map((reason) => names.reason[reason]),
  }));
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

  /** Plays at a skill in place of its level: 0 is easy, 50 medium and 100 expert. */
  setSkill(skill: number): void {
    check(c.cardgolf_bot_set_skill(addressOf(this, "Bot"), int32(skill, "a skill")));
  }

  /** Its move, which is not played. That depends only on its strength, its seed and the view. */
  choose(game: Game): string {
    const id = check(c.cardgolf_bot_choose(addressOf(this, "Bot"), addressOf(game, "Game")));
    return game.rules.moves[id].text;
  }

  /** Plays its moves for every seat, and returns how many. Search should play out a sample. */
  playout(game: Game, until: "hole_end" | "game_end" = "game_end"): number {
    const [bot, address] = [addressOf(this, "Bot"), addressOf(game, "Game")];
    return check(c.cardgolf_bot_playout(bot, address, playoutEnd(until)));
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

  /** Every legal move, best for the match first, as the expert or the master sees it. */
  analyze(game: Game, level: "expert" | "master" = "expert"): Analysis[] {
    const [bot, address] = [addressOf(this, "Bot"), addressOf(game, "Game")];
    const { moves } = game.rules;
    const value = choice(names.level, level, "a level");
    return readAnalysis(
      output((out) => c.cardgolf_bot_analyze(bot, address, value, out), layouts.analysis.bytes),
      moves);
  }
}

function releaseBot(address: number): () => void {
  return () => c.cardgolf_bot_free(address);
}
