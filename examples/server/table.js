// One table. The game lives here, and each method returns only what its seat may know.
import { randomUUID } from "node:crypto";
import { Bot, CardgolfError, Game, Rules } from "cardgolf";
import { commitmentTo, keyFrom, randomText } from "./fairness.js";

/**
 * All that a restart needs. It is for the host's eyes only.
 * @typedef {object} Saved
 * @property {import("cardgolf").RulesOptions} rules
 * @property {string[]} tokens By seat.
 * @property {string} secret
 * @property {string[]} texts By seat: the player's own randomness, or "" until they join.
 * @property {string} [record] From when all have joined.
 */

/** A request that the table turns down, for a reason other than the game's rules. */
export class Refused extends Error {
  /**
   * @param {number} status For HTTP.
   * @param {string} code
   */
  constructor(status, code) {
    super(code);
    this.status = status;
  }
}

/**
 * @param {import("cardgolf").RulesOptions | string} options
 * @returns {Saved}
 */
export function newTable(options) {
  const rules = new Rules(options);
  return {
    rules: rules.toJSON(),
    tokens: Array.from({ length: rules.players }, () => randomUUID()),
    secret: randomText(),
    texts: Array(rules.players).fill(""),
  };
}

export class Table {
  #saved;
  #store;
  #turnSeconds;
  #standIn;
  /** @type {Game | undefined} */
  #started;
  /** @type {NodeJS.Timeout | undefined} */
  #timer;

  /**
   * @param {Saved} saved From newTable(), or as `store` last had it.
   * @param {object} settings
   * @param {(saved: Saved) => void} settings.store Is called before any client hears of a change.
   * @param {number} settings.turnSeconds After this, a bot makes one move for the seat to move.
   */
  constructor(saved, { store, turnSeconds }) {
    this.#saved = saved;
    this.#store = store;
    this.#turnSeconds = turnSeconds;
    this.#standIn = new Bot(saved.rules, "medium");
    if (saved.record) this.#started = Game.load(saved.record);
    this.#changed();
  }

  get #game() {
    if (!this.#started) throw new Refused(409, "not_started");
    return this.#started;
  }

  #changed() {
    this.#saved.record = this.#started?.save();
    this.#store(this.#saved);
    this.stopTimer();
    if (!this.#started || this.#started.isOver) return;
    this.#timer = setTimeout(
      () => this.move(this.#game.toMove, this.#standIn.choose(this.#game)),
      1000 * this.#turnSeconds);
  }

  stopTimer() {
    clearTimeout(this.#timer);
  }

  /** @param {string} token */
  seatOf(token) {
    const seat = this.#saved.tokens.indexOf(token);
    if (seat < 0) throw new Refused(401, "unknown_token");
    return seat;
  }

  /**
   * The texts are shown once they are all in, and the secret and record once the game is over.
   * @param {number} seat
   */
  describe(seat) {
    const { rules, secret, texts, record } = this.#saved;
    return {
      seat, rules, commitment: commitmentTo(secret),
      ...this.#started && { texts },
      ...this.#started?.isOver && { secret, record },
    };
  }

  /**
   * @param {number} seat
   * @param {string} text The player's own randomness. The last to arrive starts the game.
   */
  join(seat, text) {
    const { rules, secret, texts } = this.#saved;
    if (!/^[0-9a-f]{64}$/.test(text)) throw new Refused(400, "expected_64_hex_digits");
    if (texts[seat]) throw new Refused(409, "already_joined");
    texts[seat] = text;
    if (texts.every(Boolean)) this.#started = Game.keyed(rules, keyFrom(secret, texts));
    this.#changed();
  }

  /**
   * @param {number} seat
   * @param {string} move
   */
  move(seat, move) {
    this.#game.applyAs(seat, move);
    this.#changed();
  }

  /** @param {number} seat */
  leave(seat) {
    this.#game.retire(seat);
    this.#changed();
  }

  /**
   * `events` is null if the cursor is stale. The client then draws the table afresh from `view`.
   * @param {number} seat
   * @param {number} cursor
   */
  poll(seat, cursor) {
    const game = this.#game;
    const now = { view: game.viewWithoutRules(seat), cursor: game.cursor(seat) };
    try {
      return { ...now, events: game.events(seat, game.checkCursor(seat, cursor)) };
    } catch (error) {
      if (!(error instanceof CardgolfError && error.code === "stale_cursor")) throw error;
      return { ...now, events: null };
    }
  }
}
