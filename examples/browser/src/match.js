// A game, who sits at it, and who may look at the screen. Nothing here touches the page.
import { Bot, CardgolfError, Game, SPECTATOR } from "cardgolf";

/** @typedef {import("cardgolf").Level | "human"} Controller */
/** @typedef {{ name: string, controller: Controller }} Player */

export class Match {
  #seen = 0;

  /** What happened before the game was resumed. @type {import("cardgolf").GameEvent[]} */
  earlierEvents = [];

  /**
   * @param {import("cardgolf").RulesOptions} rules
   * @param {Player[]} players
   * @param {bigint} [seed]
   */
  static start(rules, players, seed) {
    const game = new Game(rules, { seed });
    players.forEach(({ name }, seat) => game.setName(seat, name));
    game.meta = players.map(({ controller }) => controller);
    return new Match(game);
  }

  /** @param {string} record From `game.save()`. Throws if it is not one of ours. */
  static resume(record) {
    const match = new Match(Game.load(record));
    match.earlierEvents = match.takeEvents();
    return match;
  }

  /** @param {Game} game Its meta lists each seat's controller. */
  constructor(game) {
    const controllers = game.meta;
    if (!Array.isArray(controllers) || controllers.length !== game.rules.players) {
      throw new Error("it does not say who plays each seat");
    }
    this.game = game;
    this.names = controllers.map((_, seat) => game.name(seat) || `Player ${seat + 1}`);
    this.bots = controllers.map((level, seat) =>
      (level === "human" ? null : new Bot(game.rules, level, seat)));
    this.humans = [...this.bots.keys()].filter((seat) => this.bots[seat] === null);
    this.adviser = new Bot(game.rules);
    /** Whose eyes the screen shows the game through. */
    this.viewer = this.humans[0] ?? SPECTATOR;
    if (this.#passesHands) this.viewer = SPECTATOR;
  }

  /** Only Golf-Go has secrets that outlast a turn. */
  get #passesHands() {
    return this.humans.length > 1 && this.game.rules.game === "golf_go";
  }

  get botToMove() {
    return this.bots[this.game.toMove] ?? null;
  }

  get viewerToMove() {
    return this.viewer === this.game.toMove;
  }

  /** Whether the player to move has yet to say that the device is in their hands. */
  get awaitsHandover() {
    return this.#passesHands && this.humans.includes(this.game.toMove) && !this.viewerToMove;
  }

  /** Gives the screen to the player to move. */
  handOver() {
    if (this.humans.includes(this.game.toMove)) this.viewer = this.game.toMove;
  }

  /** Puts the viewer's hand away if the device must now be passed on. */
  conceal() {
    if (this.#passesHands && !this.viewerToMove) this.viewer = SPECTATOR;
  }

  /** The same, but where nothing is secret the screen follows the turn at once. */
  followTurn() {
    if (this.#passesHands) this.conceal();
    else this.handOver();
  }

  view() {
    return this.game.view(this.viewer);
  }

  /** What has happened since the last call. */
  takeEvents() {
    const events = this.game.events(this.viewer, this.#seen);
    this.#seen += events.length;
    return events;
  }

  /** How many moves back a person last decided, or 0 if none has. */
  undoDistance() {
    if (this.humans.length === 0) return 0;
    const trial = this.game.clone();
    try {
      for (let steps = 1; ; ++steps) {
        trial.undo();
        if (this.humans.includes(trial.toMove)) return steps;
      }
    } catch (error) {
      if (error instanceof CardgolfError && error.code === "nothing_to_undo") return 0;
      throw error;
    } finally {
      trial.dispose();
    }
  }

  /** Takes back a person's last move, and the bots' moves since. */
  undo() {
    for (let steps = this.undoDistance(); steps > 0; --steps) this.game.undo();
  }
}
