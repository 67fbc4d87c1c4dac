// Runs a match on the page: plays each move's events on the board, then shows the new view.
import { hintText } from "./advice.js";
import { refuse, remark, setPrompt } from "./bar.js";
import { uncovered } from "./dialogs.js";
import { byId, fill } from "./dom.js";
import { GolfGoBoard } from "./golf-go-board.js";
import { GridBoard } from "./grid-board.js";
import { showHeading } from "./heading.js";
import { pause } from "./motion.js";
import { PlayByPlay } from "./play-by-play.js";
import { refusalText } from "./refusals.js";
import { showReview } from "./review-dialog.js";
import { isStale, openSummary, save, setOpenSummary } from "./saves.js";
import { showScorecard } from "./scorecard.js";
import { secureShelf } from "./shelf.js";
import { showSummary } from "./summary.js";
import { Thinker } from "./thinker.js";
import { isolated, nameList, targetText } from "./words.js";

/** @import { GameEvent, MoveInfo, View } from "cardgolf" */
/** @import { Controller } from "./controllers.js" */

/**
 * What draws one kind of game. `point` shows how to play a move, and changes nothing else.
 * `cancel` drops a move that is half chosen, and says whether there was one.
 * @typedef {{
 *   element: HTMLElement,
 *   view: View,
 *   render(view: View): void,
 *   animate(event: GameEvent): Promise<void>,
 *   prompt(): string,
 *   point(move: MoveInfo): void,
 *   cancel?(): boolean,
 * }} Board
 */

export class Table {
  #closed = false;
  #busy = false;
  #thinker = new Thinker();

  /**
   * @param {import("./match.js").Match} match
   * @param {boolean} remembers Whether to show a player the face-down cards that they have seen.
   * @param {() => void} onStale Called, in place of saving, if another tab has played on.
   */
  constructor(match, remembers, onStale) {
    this.match = match;
    this.remembers = remembers;
    this.onStale = onStale;
    this.rules = match.game.rules;
    /** @type {Board} */
    this.board = this.rules.game === "golf_go" ? new GolfGoBoard(this) : new GridBoard(this);
    fill(byId("board"), this.board.element);
    fill(byId("scores"));
    this.#render();
    this.playByPlay = new PlayByPlay(match);
    void this.#run();
  }

  /** Stops the bots and the saving, and clears the board, which may show a hand. */
  close() {
    this.#closed = true;
    this.#thinker.stop();
    fill(byId("board"));
    setPrompt("");
    remark("");
  }

  /**
   * Makes a click handler that acts only for the player to move, and only while the table is at
   * rest. No click is kept for later, when it would mean a move that its player has not seen.
   * @param {(control: HTMLElement) => void} action
   * @returns {(event: Event) => void}
   */
  onTurn(action) {
    return (event) => {
      const control = /** @type {HTMLElement} */ (event.currentTarget);
      if (this.match.viewerToMove && !this.#busy) action(control);
      else refuse(this.#whyNotNow(), control);
    };
  }

  #whyNotNow() {
    const { game, names, botToMove } = this.match;
    if (game.isOver) return "The game is over.";
    const mover = isolated(names[game.toMove]);
    if (botToMove) return `Wait for ${mover} to play.`;
    return this.#busy ? "Wait for this move to finish." : `${mover} must take the device first.`;
  }

  /** Says why and returns true if the rules refuse it. @param {string} move @param {Element} at */
  refuses(move, at) {
    const refusal = this.match.game.refusalAs(this.match.viewer, move);
    if (refusal) refuse(refusalText(this.match.view(), this.rules.move(move), refusal.rule), at);
    return refusal !== null;
  }

  /** @param {string} move @param {Element} control */
  play(move, control) {
    if (this.refuses(move, control)) return;
    this.match.game.applyAs(this.match.viewer, move);
    void this.#run();
  }

  handOver() {
    if (this.#busy) return;
    this.match.handOver();
    this.#render();
    // The focus is never put on a move, which one press too many would play.
    byId("board").focus({ preventScroll: true });
  }

  /** Call after the board changes what it is waiting for. */
  updatePrompt() {
    const { game, names, viewerToMove, awaitsHandover, humans } = this.match;
    const mover = isolated(names[game.toMove] ?? "");
    let text = `${mover} to play…`;
    if (game.isOver) {
      text = `Game over. ${nameList(names, game.winners)} won. ${targetText(this.match.view())}`;
    }
    if (awaitsHandover) text = `Pass the device to ${mover}.`;
    if (viewerToMove) text = `${humans.length > 1 ? `${mover}: ` : ""}${this.board.prompt()}`;
    setPrompt(text.trim());
  }

  async hint() {
    this.#setBusy(true);
    const best = await this.#think(this.#thinker.hint(this.match.game));
    this.#setBusy(false);
    if (this.#closed || !this.match.viewerToMove) return;
    if (best === null) return remark("There is no hint. Reload the page.", "refusal");
    this.board.point(this.rules.move(best.move));
    remark(hintText(this.match.view(), this.rules, best), "advice");
  }

  /** Takes back a person's last move, and the bots' moves since. @param {Element} control */
  undo(control) {
    const { game, names, humans, lastPerson: seat } = this.match;
    if (!this.#busy && this.board.cancel?.()) return;
    if (seat === undefined) return refuse("There is no move to take back.", control);
    if (this.#busy) return refuse("Undo works once the cards are at rest.", control);
    if (this.match.undoWouldLeak(seat)) {
      return refuse("That move stands, because a hidden card has been seen since.", control);
    }
    game.undoTo(seat);
    const whose = humans.length > 1 ? `${isolated(names[seat])}’s` : "The";
    void this.#run(`${whose} move was taken back.`);
  }

  /** Shows a finished hole's summary, until it is closed. @param {number} hole */
  async #summarize(hole) {
    setOpenSummary(hole);
    // Everyone gathers round, and the final table stays behind the review.
    this.match.conceal();
    if (this.match.game.isOver) this.#render();
    const choice = await showSummary(this.match, hole);
    if (this.#closed) return;
    setOpenSummary(null);
    if (choice === "review") await showReview(this.match);
  }

  /** A hand on the board is put away even in the middle of a move. @param {number} hole */
  #reopen(hole) {
    this.match.conceal();
    if (!this.#busy || this.board.view.seat !== this.match.viewer) this.#render();
    void this.#summarize(hole);
  }

  #render() {
    const { match } = this;
    match.followTurn();
    const view = match.view();
    showHeading(view, match.story);
    showScorecard(view, match.names, (hole) => this.#reopen(hole));
    byId("hint").hidden = match.game.isOver || match.awaitsHandover;
    byId("handover").hidden = !match.awaitsHandover;
    byId("show-review").hidden = !match.game.isOver;
    this.board.render(view);
    if (match.awaitsHandover) byId("handover").focus({ preventScroll: true });
    this.updatePrompt();
    remark("");
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.#busy = busy;
    byId("board").ariaBusy = String(busy);
  }

  /** Shows what has happened and lets the bots move, until a person must decide. */
  async #run(closingRemark = "") {
    const { match } = this;
    this.#setBusy(true);
    remark("");
    while (!this.#closed) {
      if (isStale()) return this.onStale();
      const [kept, shelfKept] = [save(match), secureShelf()];
      byId("unsaved").hidden = kept && shelfKept;
      fill(byId("unsaved-game"), kept ? "a game that you put aside" : "the game");
      await this.#show(match.takeEvents());
      if (this.#closed) return;
      this.#render();
      const bot = match.botToMove;
      if (!bot) {
        this.#setBusy(false);
        return remark(closingRemark);
      }
      const thought = this.#think(this.#thinker.choose(match.game, bot));
      const [move] = await Promise.all([thought, pause(500)]);
      await uncovered();
      if (move === null) return remark("The bot could not move. Reload the page.", "refusal");
      match.game.apply(move);
    }
  }

  /** The job's result, or null if its worker fails. @template T @param {Promise<T>} job */
  async #think(job) {
    this.board.element.classList.add("thinking");
    const result = await job.catch(() => null);
    this.board.element.classList.remove("thinking");
    return result;
  }

  /** @param {import("./match.js").Told[]} events */
  async #show(events) {
    const ended = events.find((event) => event.kind === "hole_end");
    // Noted before the reveal, so that a reload at any point in it still shows the summary.
    if (ended) setOpenSummary(ended.hole);
    const unread = openSummary();
    if (events.length === 0 && unread !== null) await this.#summarize(unread);
    for (const event of events) {
      if (this.#closed) return;
      this.playByPlay.tell(event);
      await this.board.animate(event);
      if (event === ended) {
        await pause(800);
        await uncovered();
        if (!this.#closed) await this.#summarize(ended.hole);
      }
    }
  }
}
