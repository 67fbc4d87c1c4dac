// A game, who sits at it, and who may look at the screen. Nothing here touches the page.
import { Game, REFEREE, SPECTATOR } from "cardgolf";
import { isController } from "./controllers.js";
import { keepsSecrets } from "./options.js";
import { phrases } from "./words.js";

/** @import { GameEvent, RulesOptions } from "cardgolf" */
/** @import { Controller } from "./controllers.js" */
/** @typedef {{ name: string, controller: Controller }} Player */
/** @typedef {GameEvent & { sentence: string }} Told */

export class Match {
  #seen = 0;

  /** Whether a player may know cards that lie face down. */
  #hidesGrids;

  /** Whether people share the screen and have secrets that outlast a turn. */
  #passesHands;

  /** The events taken so far, less those that were undone. @type {Told[]} */
  story = [];

  /**
   * @param {RulesOptions} rules
   * @param {Player[]} players
   * @param {bigint} [seed] Without one, the cards come from a fresh key.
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
    this.game = game;
    this.controllers = /** @type {Controller[]} */ (Array.isArray(meta) ? meta.map(String) : []);
    if (this.controllers.length !== rules.players || !this.controllers.every(isController)) {
      throw new Error("it does not say who plays each seat");
    }
    this.names = this.controllers.map((_, seat) => game.name(seat) || `Player ${seat + 1}`);
    this.humans = [...this.names.keys()].filter((seat) => this.controllers[seat] === "human");
    this.#hidesGrids = keepsSecrets(rules.toJSON());
    this.#passesHands = this.humans.length > 1 && (this.#hidesGrids || rules.game === "golf_go");
    /** Whose eyes the screen shows the game through. */
    this.viewer = this.#passesHands ? SPECTATOR : this.humans[0] ?? SPECTATOR;
    this.followTurn();
  }

  /** The bot that plays the seat to move, if one does. */
  get botToMove() {
    const { isOver, toMove } = this.game;
    return isOver || this.humans.includes(toMove) ? null : this.controllers[toMove];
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
   * What has happened since the last call. The play by play must not tell one person another's
   * secrets, or remember a face-down card for anyone, so in such games these are a spectator's
   * events. Secrets are also put away here, when their turn passes and when a hole ends, since
   * everyone then gathers round the summary.
   */
  takeEvents() {
    const reader = this.#passesHands || this.#hidesGrids ? SPECTATOR : this.viewer;
    const sentences = this.game.eventsText(reader, this.#seen, phrases);
    const events = this.game.events(reader, this.#seen)
      .map((event, n) => ({ ...event, sentence: sentences[n] }));
    this.#seen += events.length;
    for (const event of events) {
      if (event.kind !== "undo") this.story.push(event);
      else this.story = this.story.filter(({ sequence }) => sequence < event.before);
    }
    if (!this.viewerToMove || events.some(({ kind }) => kind === "hole_end")) this.conceal();
    return events;
  }

  /** The seat of the person who decided last, if any has. */
  get lastPerson() {
    return this.game.moves().findLast(({ seat }) => this.humans.includes(seat))?.seat;
  }

  /**
   * Whether taking back that seat's last move would leave someone knowing a card that is, or
   * could then become, another person's secret.
   * @param {number} seat
   */
  undoWouldLeak(seat) {
    if (!this.#passesHands) return false;
    const copy = this.game.clone();
    copy.undoTo(seat);
    const undo = copy.events(REFEREE, this.game.eventCount).find((event) => event.kind === "undo");
    copy.dispose();
    const undone = this.story.filter(({ sequence }) => sequence >= (undo?.before ?? 0));
    return undone.some((event) => {
      if (event.kind === "reveal") return true;
      if (event.kind === "card_moved" && event.to === "discards") return true;
      if (!("seat" in event) || !this.humans.includes(event.seat ?? SPECTATOR)) return false;
      if (event.kind === "card_moved") return event.to === "hand";
      if (event.kind === "impact") return event.seat !== this.viewer;
      return event.kind === "peek" || event.kind === "flip";
    });
  }

  /** Whether the viewer has yet to start a turn on this hole. */
  get beforeFirstTurn() {
    const deal = this.story.findLastIndex(({ kind }) => kind === "deal");
    return !this.story.slice(deal + 1).some((event) =>
      "seat" in event && event.seat === this.viewer && !["turn", "peek"].includes(event.kind));
  }

  /** Whether someone would miss this game: a person has moved, and it is not over. */
  get isUnderWay() {
    return !this.game.isOver && this.lastPerson !== undefined;
  }
}
