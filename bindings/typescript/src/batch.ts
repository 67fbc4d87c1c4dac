import { AUTO_RESET, layouts, OK } from "./abi.js";
import { allowOnly, int32, int32s, invalid, uint64 } from "./arguments.js";
import { RuleError } from "./errors.js";
import { Game } from "./game.js";
import { addressOf, Handle, Resource } from "./handle.js";
import { type Rules, type RulesSource, withRules } from "./rules.js";
import type { GameKind, Seed } from "./types.js";
import {
  allocate, bytesAt, c, check, failure, output, readInt, withInput, writeInt,
} from "./wasm.js";

export interface BatchOptions {
  /** A game is truncated after this many steps. 0, the default, means never. */
  maxSteps?: number;
  /** A game that ends starts again at once, with a seed made from its own. */
  autoReset?: boolean;
}

const { bytes: structBytes, offsets } = layouts.batch_buffers;
type Column = Exclude<keyof typeof offsets, "size" | "count">;

function rowBytes(rules: Rules): Record<Column, number> {
  return {
    seeds: 8,
    seats: 4,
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
      writeInt(this.address + offsets[column], this.address + start);
    }
  }

  get badIndex(): number {
    return this.address + structBytes;
  }

  /** The arguments that make a typed array of one column. */
  column(name: Column, width = 1): [ArrayBuffer, number | undefined, number] {
    return [this.mirror.buffer, this.#starts.get(name), width * this.#count];
  }

  refresh(): void {
    this.mirror.set(bytesAt(this.address, this.mirror.length));
  }
}

function newBatch(rules: Rules, seeds: BigUint64Array, steps: number, flags: number):
[Resource, Block] {
  const address = withInput(seeds, (at) => readInt(output((out) =>
    c.cardgolf_batch_new(addressOf(rules, "Rules"), at, seeds.length, steps, 1, flags, out))));
  try {
    const block = new Block(rules, seeds.length);
    const resource = new Resource("Batch", address, () => {
      c.cardgolf_batch_free(address);
      c.free(block.address);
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
  /** The number of games. */
  readonly size: number;
  /** What the seat to move sees: `rules.observationSize` values a row. */
  readonly observations: Int16Array;
  /** 1 for a legal move: `rules.decisionCount` values a row. */
  readonly masks: Uint8Array;
  /** The seat to move, or OVER. */
  readonly seats: Int32Array;
  /** Minus the score of a regular hole that the step ended: `rules.players` values a row. */
  readonly rewards: Float32Array;
  /** On the step that ends a game, each seat's share of the win. */
  readonly wins: Float32Array;
  readonly terminated: Uint8Array;
  readonly truncated: Uint8Array;
  /** Written on the step that ends a game: what the seat that moved last then saw. */
  readonly finalObservations: Int16Array;
  /** The seed of the game that `observations` shows. */
  readonly seeds: BigUint64Array;

  /** Starts one game for each seed. */
  constructor(source: RulesSource<K>, seeds: ArrayLike<Seed>, options: BatchOptions = {}) {
    allowOnly(options, ["maxSteps", "autoReset"]);
    const values = BigUint64Array.from(seeds, uint64);
    if (values.length === 0) throw invalid("a batch needs a list of seeds, one for each game");
    const steps = int32(options.maxSteps ?? 0, "maxSteps");
    const flags = options.autoReset ? AUTO_RESET : 0;
    const [rules, json, resource, block] = withRules(source, (_, made) =>
      [made, JSON.stringify(made), ...newBatch(made, values, steps, flags)] as const);
    super(resource);
    this.#block = block;
    this.#options = json;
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
    this.#observe();
  }

  get #address(): number {
    return addressOf(this, "Batch");
  }

  #observe(): void {
    check(c.cardgolf_batch_observe(this.#address, this.#block.address));
    this.#block.refresh();
  }

  #requireOneEach(length: number, what: string): void {
    if (length !== this.size) throw invalid(`expected ${this.size} ${what}, not ${length}`);
  }

  /** Starts every game again. */
  reset(seeds: ArrayLike<Seed>): void {
    const values = BigUint64Array.from(seeds, uint64);
    this.#requireOneEach(values.length, "seeds");
    withInput(values, (at) => check(c.cardgolf_batch_reset(this.#address, at, values.length)));
    this.#observe();
  }

  /** Plays one move id in every game. If one is refused, none is: see RuleError.gameIndex. */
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
    block.refresh();
  }

  /** A copy of one of the games, with no history. `into` is reused if it is given. */
  game(index: number, into = new Game<K>(this.#options, { seed: 0, history: false })): Game<K> {
    check(c.cardgolf_batch_copy_game(
      this.#address, int32(index, "an index"), addressOf(into, "Game")));
    return into;
  }
}
