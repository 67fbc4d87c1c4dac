import { AUTO_RESET, INVALID_ARGUMENT, layouts, OK, ROTATE_SEATS } from "./abi.js";
import { allowOnly, int32, int32s, invalid, uint64 } from "./arguments.js";
import { Bot } from "./bot.js";
import { RuleError } from "./errors.js";
import { Game } from "./game.js";
import { addressOf, Handle, Resource } from "./handle.js";
import { type Rules, type RulesSource, withRules } from "./rules.js";
import type { GameKind, Level, Seed } from "./types.js";
import {
  allocate, bytesAt, c, check, failure, output, outputBytes, readInt, withInput, writeInt,
} from "./wasm.js";

export interface BatchOptions {
  /** An entry for each seat: null if you play it, or else a level or a Bot, which is copied. */
  opponents?: readonly (Bot | Level | null)[];
  /** Everyone sits `seed % players` seats further on, and one more in each game that follows. */
  rotateSeats?: boolean;
  /** A game is truncated after this many steps. 0, the default, means never. */
  maxSteps?: number;
  /** A game that ends starts again at once, with a seed made from its own. */
  autoReset?: boolean;
}

const { bytes: structBytes, offsets } = layouts.batch_buffers;
/** The arrays of the struct, and one that has a call of its own. */
type Column = Exclude<keyof typeof offsets, "size" | "count"> | "last_seats";

function rowBytes(rules: Rules): Record<Column, number> {
  return {
    seeds: 8,
    seats: 4,
    last_seats: 4,
    rewards: 4 * rules.players,
    wins: 4 * rules.players,
    observations: 2 * rules.observationSize,
    final_observations: 2 * rules.observationSize,
    masks: rules.decisionCount,
    terminated: 1,
    truncated: 1,
  };
}

/** One block in the library's memory: a cardgolf_batch_buffers, a bad index, then the arrays. */
class Block {
  readonly #starts = new Map<Column, number>();
  readonly #count: number;
  readonly address: number;
  /** Lives in JavaScript, so that its arrays survive both memory growth and disposal. */
  readonly mirror: Uint8Array<ArrayBuffer>;

  constructor(rules: Rules, count: number) {
    this.#count = count;
    // The arrays go from the widest type to the narrowest, which keeps each one aligned.
    let bytes = 8 * Math.ceil((structBytes + 4) / 8);
    for (const [column, row] of Object.entries(rowBytes(rules))) {
      this.#starts.set(column as Column, bytes);
      bytes += row * count;
    }
    this.address = allocate(bytes);
    this.mirror = new Uint8Array(bytes);
    bytesAt(this.address, bytes).fill(0);
    writeInt(this.address + offsets.size, structBytes);
    writeInt(this.address + offsets.count, count);
    for (const [column, start] of this.#starts) {
      if (column !== "last_seats") writeInt(this.address + offsets[column], this.address + start);
    }
  }

  get badIndex(): number {
    return this.address + structBytes;
  }

  /** The arguments that make a typed array of one column. */
  column(name: Column, width = 1): [ArrayBuffer, number | undefined, number] {
    return [this.mirror.buffer, this.#starts.get(name), width * this.#count];
  }

  /** Completes what a step or an observation of `batch` wrote, and copies it all out. */
  refresh(batch: number): void {
    const seats = this.address + (this.#starts.get("last_seats") ?? 0);
    check(c.cardgolf_batch_last_seats(batch, seats, this.#count));
    this.mirror.set(bytesAt(this.address, this.mirror.length));
  }
}

/** `bots` starts empty, and is disposed with the batch. */
function newBatch(
  rules: Rules, seeds: BigUint64Array, steps: number, flags: number, bots: Map<Level, Bot>,
): [Resource, Block] {
  const address = withInput(seeds, (at) => readInt(output((out) =>
    c.cardgolf_batch_new(addressOf(rules, "Rules"), at, seeds.length, steps, 1, flags, out))));
  try {
    const block = new Block(rules, seeds.length);
    const resource = new Resource("Batch", address, () => {
      c.cardgolf_batch_free(address);
      c.free(block.address);
      for (const bot of bots.values()) bot.dispose();
    });
    return [resource, block];
  } catch (error) {
    c.cardgolf_batch_free(address);
    throw error;
  }
}

/**
 * Many games that step together on one thread. Each array has a row per game, and is filled again
 * by every `step` and `reset`. docs/batches.md gives their meaning.
 */
export class Batch<K extends GameKind = GameKind> extends Handle {
  readonly #block: Block;
  readonly #options: string;
  readonly #players: number;
  /** A bot for each level that has been asked for by name. */
  readonly #bots: Map<Level, Bot>;
  /** The number of games. */
  readonly size: number;
  /** What the seat to move sees: `rules.observationSize` values a row. */
  readonly observations: Int16Array;
  /** 1 for a legal move: `rules.decisionCount` values a row. */
  readonly masks: Uint8Array;
  /** The seat to move, or OVER. */
  readonly seats: Int32Array;
  /** Minus the scores of the regular holes that the step ended: `rules.players` values a row. */
  readonly rewards: Float32Array;
  /** On the step that ends a game, each seat's share of the win. */
  readonly wins: Float32Array;
  readonly terminated: Uint8Array;
  readonly truncated: Uint8Array;
  /** Written on the step that ends a game: what the seat in `lastSeats` then saw. */
  readonly finalObservations: Int16Array;
  /** The seed of the game that `observations` shows. */
  readonly seeds: BigUint64Array;
  /** The seat that the last step played for, even if another game has begun since. */
  readonly lastSeats: Int32Array;

  /** Starts one game for each seed. */
  constructor(source: RulesSource<K>, seeds: ArrayLike<Seed>, options: BatchOptions = {}) {
    allowOnly(options, ["opponents", "rotateSeats", "maxSteps", "autoReset"]);
    const values = BigUint64Array.from(seeds, uint64);
    if (values.length === 0) throw invalid("a batch needs a list of seeds, one for each game");
    const steps = int32(options.maxSteps ?? 0, "maxSteps");
    const flags = (options.autoReset ? AUTO_RESET : 0) | (options.rotateSeats ? ROTATE_SEATS : 0);
    const bots = new Map<Level, Bot>();
    const [rules, json, resource, block] = withRules(source, (_, made) =>
      [made, JSON.stringify(made), ...newBatch(made, values, steps, flags, bots)] as const);
    super(resource);
    this.#block = block;
    this.#options = json;
    this.#players = rules.players;
    this.#bots = bots;
    this.size = values.length;
    this.observations = new Int16Array(...block.column("observations", rules.observationSize));
    this.masks = new Uint8Array(...block.column("masks", rules.decisionCount));
    this.seats = new Int32Array(...block.column("seats"));
    this.rewards = new Float32Array(...block.column("rewards", rules.players));
    this.wins = new Float32Array(...block.column("wins", rules.players));
    this.terminated = new Uint8Array(...block.column("terminated"));
    this.truncated = new Uint8Array(...block.column("truncated"));
    this.finalObservations =
      new Int16Array(...block.column("final_observations", rules.observationSize));
    this.seeds = new BigUint64Array(...block.column("seeds"));
    this.lastSeats = new Int32Array(...block.column("last_seats"));
    if (options.opponents !== undefined) this.#seat(options.opponents);
    this.#observe();
  }

  #seat(opponents: readonly (Bot | Level | null)[]): void {
    try {
      if (typeof opponents === "string" || opponents.length !== this.#players) {
        throw invalid(`opponents is a list with an entry for each of ${this.#players} seats`);
      }
      opponents.forEach((opponent, seat) => {
        if (opponent !== null) this.setOpponent(seat, opponent);
      });
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  #botAddress(bot: Bot | Level): number {
    if (typeof bot !== "string") return addressOf(bot, "Bot");
    const kept = this.#bots.get(bot) ?? new Bot(this.#options, bot);
    this.#bots.set(bot, kept);
    return addressOf(kept, "Bot");
  }

  get #address(): number {
    return addressOf(this, "Batch");
  }

  #observe(): void {
    check(c.cardgolf_batch_observe(this.#address, this.#block.address));
    this.#block.refresh(this.#address);
  }

  #requireOneEach(length: number, what: string): void {
    if (length !== this.size) throw invalid(`expected ${this.size} ${what}, not ${length}`);
  }

  /**
   * Gives a seat to a bot, or with null back to you. Every game starts again from its seed.
   * A Bot is copied. In each game its seed is its own + 8 * the game's seed + its seat there.
   */
  setOpponent(seat: number, opponent: Bot | Level | null): void {
    const status = c.cardgolf_batch_set_opponent(
      this.#address, int32(seat, "a seat"), opponent === null ? 0 : this.#botAddress(opponent));
    if (status === INVALID_ARGUMENT) {
      throw invalid("the seat must exist, and at least one seat must be null, for you");
    }
    check(status);
    this.#observe();
  }

  /** Starts every game again, or only those marked in `where`. Both lists cover every game. */
  reset(seeds: ArrayLike<Seed>, where?: ArrayLike<boolean | number>): void {
    const values = BigUint64Array.from(seeds, uint64);
    this.#requireOneEach(values.length, "seeds");
    const marks = Uint8Array.from(where ?? new Uint8Array(this.size).fill(1), (on) => (on ? 1 : 0));
    this.#requireOneEach(marks.length, "marks");
    withInput(values, (at) => withInput(marks, (marked) =>
      check(c.cardgolf_batch_reset_where(this.#address, at, marked, this.size))));
    this.#observe();
  }

  /**
   * Plays one move id in every game, and the bots' replies. If a move is refused, no game changes,
   * and the RuleError has its `gameIndex`.
   */
  step(moves: ArrayLike<number>): void {
    const ids = int32s(moves, "a move id");
    this.#requireOneEach(ids.length, "moves");
    const block = this.#block;
    const status = withInput(ids, (at) =>
      c.cardgolf_batch_step(this.#address, at, ids.length, block.address, block.badIndex));
    if (status !== OK) {
      const error = failure(status);
      if (error instanceof RuleError) {
        const index = readInt(block.badIndex);
        error.gameIndex = index;
        error.message = `game ${index} refuses move ${ids[index]}: ${error.rule}`;
      }
      throw error;
    }
    block.refresh(this.#address);
  }

  /**
   * The id of a bot's move in every game, which is not played. A game that has ended gets 0.
   * "random" draws afresh for each game and step.
   */
  choose(bot: Bot | Level): Int32Array {
    const [batch, player] = [this.#address, this.#botAddress(bot)];
    return new Int32Array(outputBytes(
      (moves) => c.cardgolf_batch_choose(batch, player, moves, this.size), 4 * this.size));
  }

  /** The expert's `loss` for each move, laid out as `masks`. An illegal move has Infinity. */
  advise(): Float32Array {
    return new Float32Array(outputBytes(
      (losses) => c.cardgolf_batch_advise(this.#address, losses, this.size),
      4 * this.masks.length));
  }

  /** What every seat sees: `rules.players * rules.observationSize` values a row. */
  observeAll(): Int16Array {
    return new Int16Array(outputBytes(
      (values) => c.cardgolf_batch_observe_all(this.#address, values, this.size),
      this.#players * this.observations.byteLength));
  }

  /** A copy of one of the games, with no history. `into` is reused if it is given. */
  game(index: number, into = new Game<K>(this.#options, { seed: 0, history: false })): Game<K> {
    check(c.cardgolf_batch_copy_game(
      this.#address, int32(index, "an index"), addressOf(into, "Game")));
    return into;
  }
}
