// Runs a match on the page: plays each move's events on the board, then shows the new view.
import { isGridView } from "cardgolf";
import { byId, fill, h } from "./dom.js";
import { GolfGoBoard } from "./golf-go-board.js";
import { GridBoard } from "./grid-board.js";
import { pause, shake } from "./motion.js";
import { scorecard } from "./scorecard.js";
import { remember } from "./storage.js";
import { showSummary } from "./summary.js";
import { gameTitles, instruction, isolated, nameList, narrate, number } from "./words.js";

/** @import { GameEvent, MoveInfo, View } from "cardgolf" */

/**
 * What draws one kind of game.
 * @typedef {{
 *   element: HTMLElement,
 *   render(view: View): void,
 *   animate(event: GameEvent): Promise<void>,
 *   prompt(): string,
 *   point(move: MoveInfo): HTMLElement | undefined,
 * }} Board
 */

const longestLog = 60;

export class Table {
  #closed = false;
  #busy = false;
  #running = Promise.resolve();

  /** @param {import("./match.js").Match} match */
  constructor(match) {
    this.match = match;
    this.rules = match.game.rules;
    /** @type {Board} */
    this.board = this.rules.game === "golf_go" ? new GolfGoBoard(this) : new GridBoard(this);
    fill(byId("board"), this.board.element);
    fill(byId("log"));
    this.remark("");
    this.#render();
    for (const event of match.earlierEvents.slice(-longestLog)) this.#tell(event);
    this.#run();
  }

  /** Stops the bots, so that another table can have the page. */
  close() {
    this.#closed = true;
  }

  /** @param {string} text */
  remark(text, tone = "") {
    fill(byId("remark"), text);
    byId("remark").className = tone;
  }

  /** @param {string} why @param {Element} control */
  refuse(why, control) {
    this.remark(why, "refusal");
    void shake(control);
  }

  /**
   * Makes a click handler that acts only for the player to move. A click made while that player's
   * last move is still being shown waits for it.
   * @param {(control: HTMLElement) => void} action
   * @returns {(event: Event) => Promise<void>}
   */
  onTurn(action) {
    return async (event) => {
      const control = /** @type {HTMLElement} */ (event.currentTarget);
      if (this.match.viewerToMove) await this.#running;
      if (this.#closed) return;
      if (this.match.viewerToMove && !this.#busy) action(control);
      else this.refuse(this.#whyNotNow(), control);
    };
  }

  #whyNotNow() {
    const { game, names, awaitsHandover } = this.match;
    if (game.isOver) return "The game is over.";
    const mover = isolated(names[game.toMove]);
    return awaitsHandover ? `${mover} must take the device first.` : `Wait for ${mover} to play.`;
  }

  /** Says why and returns true if the rules refuse it. @param {string} move @param {Element} at */
  refuses(move, at) {
    const refusal = this.match.game.refusal(move);
    if (refusal) this.refuse(refusal.message, at);
    return refusal !== null;
  }

  /** @param {string} move @param {Element} control */
  play(move, control) {
    if (this.refuses(move, control)) return;
    this.remark("");
    this.match.game.apply(move);
    this.#run();
  }

  async handOver() {
    await this.#running;
    if (this.#closed) return;
    this.match.handOver();
    this.remark("");
    this.#render();
  }

  /** Call after the board changes what it is waiting for. */
  updatePrompt() {
    const { game, names, viewerToMove, awaitsHandover, humans } = this.match;
    const mover = isolated(names[game.toMove] ?? "");
    let text = `${mover} to play…`;
    if (game.isOver) text = `Game over. ${nameList(names, game.winners)} won.`;
    if (awaitsHandover) text = `Pass the device to ${mover}.`;
    if (viewerToMove) text = `${humans.length > 1 ? `${mover}: ` : ""}${this.board.prompt()}`;
    fill(byId("prompt"), text);
  }

  hint() {
    const [best] = this.match.adviser.advise(this.match.game);
    const move = this.rules.move(best.move);
    const target = this.board.point(move);
    target?.classList.add("hinted");
    target?.focus();
    this.updatePrompt();
    const strokes = number(Number(best.strokes.toFixed(1)));
    this.remark(`${instruction(this.rules, move)}. Expect about ${strokes} this hole.`, "advice");
  }

  /** @param {Element} control */
  async undo(control) {
    await this.#running;
    if (this.#closed || this.#busy) return;
    if (this.match.undoDistance() === 0) {
      this.refuse("There is no move to take back.", control);
      return;
    }
    this.match.undo();
    this.remark("");
    this.#log("A move was taken back.");
    this.#run();
  }

  /** @param {GameEvent} event */
  #tell(event) {
    this.#log(narrate(this.rules, this.match.names, event));
  }

  /** @param {string} sentence */
  #log(sentence) {
    if (sentence === "") return;
    const log = byId("log");
    log.append(h("p", {}, sentence));
    if (log.childElementCount > longestLog) log.firstElementChild?.remove();
    log.scrollTop = log.scrollHeight;
  }

  #render() {
    this.match.followTurn();
    const view = this.match.view();
    const { holes, game } = this.rules;
    const hole = view.hole < holes ? `Hole ${view.hole + 1} of ${holes}` : "Playoff";
    const par = isGridView(view) ? "" : ` · Par ${view.par}`;
    fill(byId("heading"), h("b", {}, gameTitles[game]), h("span", {}, hole + par));
    fill(byId("scores"), scorecard(view, this.match.names));
    this.board.render(view);
    this.updatePrompt();
  }

  #run() {
    this.#busy = true;
    byId("board").setAttribute("aria-busy", "true");
    this.#running = this.#playOn().then(() => {
      if (this.#closed) return;
      this.#busy = false;
      byId("board").setAttribute("aria-busy", "false");
    });
  }

  /** Shows what has happened and lets the bots move, until a person must decide. */
  async #playOn() {
    const { match } = this;
    while (!this.#closed) {
      if (!remember("game", match.game.save())) {
        this.remark("This browser is not saving the game, so a reload will lose it.");
      }
      match.conceal();
      await this.#showEvents();
      if (this.#closed) return;
      this.#render();
      const bot = match.botToMove;
      if (!bot) return;
      // Even at the instant pace, the page gets to draw and to take a click.
      await Promise.all([pause(500), new Promise((resolve) => setTimeout(resolve))]);
      match.game.apply(bot.choose(match.game));
    }
  }

  async #showEvents() {
    for (const event of this.match.takeEvents()) {
      if (this.#closed) return;
      this.#tell(event);
      await this.board.animate(event);
      if (event.kind === "hole_end") {
        await pause(800);
        if (!this.#closed) await showSummary(this.rules, this.match.view(), this.match.names);
      }
    }
  }
}
