// Golf-Go: the hole, the players, the outcome table, the drawn grades and the Impact cards.
import { lieName } from "cardgolf";
import { remark, setPrompt } from "./bar.js";
import { ball, impactFace } from "./cards.js";
import { Course } from "./course.js";
import { button, fill, h, markHinted, markLegal } from "./dom.js";
import { pause, slideFrom, turnOver } from "./motion.js";
import { Outcomes } from "./outcomes.js";
import { count } from "./words.js";

/** @import { GameEvent, GolfGoView, Impact, MoveInfo } from "cardgolf" */

/** @param {string} name @param {string} heading @param {HTMLElement} content */
function tray(name, heading, content) {
  return h(`section.tray.${name}`, {}, h("h2", {}, heading), content);
}

/** @param {number} grade */
function gradeCard(grade) {
  return h("li.grade", { "data-grade": grade }, grade);
}

export class GolfGoBoard {
  /** The Impact card that plays each move. @type {Map<string, HTMLElement>} */
  #controls = new Map();

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
    this.view = /** @type {GolfGoView} */ (table.match.view());
    this.course = new Course(table.rules);
    this.outcomes = new Outcomes(table);
    this.players = h("ul.golfers", { "aria-label": "Players" });
    this.grades = h("ol.grades");
    this.hand = h("div.impacts", { role: "group", "aria-label": "Your hand", tabindex: -1 });
    this.discards = h("div.impacts");
    this.element = h("div.golf-go-board", {},
      this.course.element, this.players,
      h("div.shot-panel.paper", {}, this.outcomes.element, this.outcomes.key,
        h("p.small.credit", {}, "These tables are cardgolf’s own, not the publisher’s.")),
      h("div.trays", {},
        tray("own", "Your Impact cards", this.hand),
        tray("recent", "Top discards", this.discards),
        tray("drawn", "Shot Grades drawn", this.grades)));
  }

  prompt() {
    const impact = [...this.#controls.values()].some((card) => card.matches(".legal"));
    return impact ? "Play an Impact card, or choose your shot." : "Choose your shot.";
  }

  /** @param {MoveInfo} move */
  point({ text, card }) {
    markHinted(this.#controls.get(text) ?? this.outcomes.control(card));
  }

  /** @param {GolfGoView} view */
  render(view) {
    this.view = view;
    const hadFocus = this.element.contains(document.activeElement);
    this.course.render(view.lies, view.active);
    this.outcomes.render(view);
    fill(this.players, ...view.lies.map((_, seat) => this.#player(seat)));
    fill(this.grades, ...view.drawn_grades.map(gradeCard));
    this.#controls.clear();
    fill(this.discards, ...view.discards.slice(-2).reverse().map((c) => this.#card("reuse", c)));
    // On a phone the hand scrolls, so the cards that can be played come first.
    const hand = (view.hand ?? []).map((card) => this.#card("play", card));
    fill(this.hand, ...hand.filter((card) => card.matches(".legal")),
      ...hand.filter((card) => !card.matches(".legal")));
    // Cards are made anew, so a keyboard player's place has to be found again. It is never put on
    // a move, which one press too many would play.
    if (hadFocus && !this.element.contains(document.activeElement)) {
      this.hand.focus({ preventScroll: true });
    }
  }

  /** @param {number} seat */
  #player(seat) {
    const { lies, strokes, hand_sizes: held, active, order } = this.view;
    const lie = lies[seat];
    const where = order.includes(seat)
      ? lie && lieName(lie)
      : h("span.badge", {}, lie === "H" ? "Holed" : "Picked up");
    return h(seat === active ? "li.to-move" : "li", {}, ball(seat),
      h("bdi", {}, this.table.match.names[seat]),
      h("small", {}, where, ` · ${count(strokes[seat], "stroke")}`,
        " ", h("span.held", {}, count(held[seat], "Impact card"))));
  }

  /** Whether a legal Impact card would change the odds of this shot. @param {string} move */
  #helps(move) {
    const trial = this.table.match.game.sample(this.view.seat, { history: false });
    trial.apply(move);
    const odds = /** @type {GolfGoView} */ (trial.view(this.view.seat)).grade_odds;
    trial.dispose();
    return String(odds) !== String(this.view.grade_odds);
  }

  /** @param {"play" | "reuse"} verb @param {Impact} card */
  #card(verb, card) {
    const { table, view: { legal } } = this;
    const move = `${verb} ${card}`;
    const control = button("impact", { "data-card": card }, table.onTurn((at) => {
      if (card === "opportunist") remark("To spend an Opportunist, choose a top discard.");
      else table.play(move, at);
    }), verb === "reuse" && h("span.unseen", {}, "Reuse "), ...impactFace(card));
    markLegal(control, legal.includes(move));
    if (legal.includes(move) && !this.#helps(move)) control.classList.remove("legal");
    this.#controls.set(move, control);
    return control;
  }

  /** @param {GameEvent & { kind: "landing" }} event */
  async #land({ seat, grade, from, to }) {
    const card = gradeCard(grade);
    this.grades.append(card);
    this.outcomes.showGrade(grade);
    await turnOver(card);
    await this.course.hit(seat, from, to);
    await pause(300);
  }

  /** @param {GameEvent & { kind: "impact" }} event */
  async #discard({ seat, card, reused }) {
    const spent = h("span.impact", {}, ...impactFace(reused ? "opportunist" : card));
    fill(this.discards, spent, this.discards.firstElementChild);
    await slideFrom(spent, this.players.children[seat], 500);
  }

  /** Removes all that tells of the hand: its cards, the discards it could reuse, and the prompt. */
  #putHandAway() {
    if (this.hand.contains(document.activeElement)) this.hand.focus({ preventScroll: true });
    fill(this.hand);
    for (const control of this.#controls.values()) markLegal(control, false);
    setPrompt("");
  }

  /** @param {GameEvent} event */
  async animate(event) {
    if (this.table.match.viewer !== this.view.seat) this.#putHandAway();
    if (event.kind === "landing") await this.#land(event);
    if (event.kind === "impact") await this.#discard(event);
    if (event.kind === "shot") {
      this.outcomes.showChoice(event.shot);
      await pause(300);
    }
  }
}
