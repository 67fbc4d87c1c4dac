// A game, who sits at it, and who may look at the screen. Nothing here touches the page.
import { Bot, CardgolfError, Game, SPECTATOR } from "cardgolf";
import { makeBot } from "./controllers.js";

/** @import { GameEvent, RulesOptions } from "cardgolf" */
/** @import { Controller } from "./controllers.js" */
/** @typedef {{ name: string, controller: Controller }} Player */

export class Match {
  #seen = 0;

  /** The events taken so far, less those that were undone. @type {GameEvent[]} */
  story = [];

  /**
   * @param {RulesOptions} rules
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
    match.takeEvents();
    return match;
  }

  /** @param {Game} game Its meta lists each seat's controller. */
  constructor(game) {
    const { meta, rules } = game;
    if (!Array.isArray(meta) || meta.length !== rules.players) {
      throw new Error("it does not say who plays each seat");
    }
    this.game = game;
    this.controllers = /** @type {Controller[]} */ (meta.map(String));
    this.names = this.controllers.map((_, seat) => game.name(seat) || `Player ${seat + 1}`);
    this.bots = this.controllers.map((controller, seat) => makeBot(rules, controller, seat));
    this.humans = [...this.bots.keys()].filter((seat) => this.bots[seat] === null);
    this.adviser = new Bot(rules);
    /** Whose eyes the screen shows the game through. */
    this.viewer = this.#passesHands ? SPECTATOR : this.humans[0] ?? SPECTATOR;
    this.followTurn();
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

  /** Puts the viewer's hand away, if other people share the screen. */
  conceal() {
    if (this.#passesHands) this.viewer = SPECTATOR;
  }

  /** Where nothing is secret, the screen follows the turn with no handover. */
  followTurn() {
    if (!this.#passesHands) this.handOver();
  }

  view() {
    return this.game.view(this.viewer);
  }

  /**
   * What has happened since the last call. Everyone at the device reads the play by play, so where
   * hands are secret these are a spectator's events. Such a hand is also put away here, when its
   * turn passes and when a hole ends, since everyone then gathers round the summary.
   */
  takeEvents() {
    const events = this.game.events(this.#passesHands ? SPECTATOR : this.viewer, this.#seen);
    this.#seen += events.length;
    for (const event of events) {
      if (event.kind !== "undo") this.story.push(event);
      else this.story = this.story.filter(({ sequence }) => sequence < event.before);
    }
    if (!this.viewerToMove || events.some(({ kind }) => kind === "hole_end")) this.conceal();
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

  /** Whether someone would miss this game: a person has moved, and it is not over. */
  get isUnderWay() {
    return !this.game.isOver && this.undoDistance() > 0;
  }
}
