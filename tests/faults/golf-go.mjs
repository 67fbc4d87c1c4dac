// A Golf-Go engine written from the rules page, for faults to be injected into. It has mixed
// difficulty and refills hands, and it logs each card as it is turned.

const CATEGORIES = ["long_game", "approach", "recovery", "putting"];
const KINDS = ["sharp_shooter", "hawkeye", "recovery", "swing_master", "reshuffler"];
const CARD_FOR_LIE = {
  LP: "sharp_shooter",
  SF: "hawkeye",
  FB: "recovery",
  R: "recovery",
  GB: "recovery",
  LF: "swing_master",
};

export class GolfGo {
  log = [];
  scores = [];
  discards = [];
  drawnGrades = [];
  played = [];
  course = [];
  tables = {};
  arrivals = 0;

  constructor({ players, holes, cards }, random) {
    Object.assign(this, { holes, cards, random });
    this.seats = [...Array(players).keys()];
    this.hands = this.seats.map(() => []);
    this.deck = Object.entries(cards.impact_cards).flatMap(([kind, n]) => Array(n).fill(kind));
    this.reshuffleGrades();
  }

  start() {
    for (const category of CATEGORIES) {
      const difficulty = this.turn("outcomes", ["normal", "hard"]);
      Object.assign(this.tables, this.cards.outcomes[category][difficulty]);
    }
    this.startHole();
  }

  /** Takes a card out of `deck`, passing over those that are not `allowed`. */
  turn(verb, deck, allowed = () => true) {
    const card = this.choose(verb, deck, allowed);
    deck.splice(deck.indexOf(card), 1);
    this.log.push({ move: `${verb} ${card}` });
    return card;
  }

  choose(verb, deck, allowed) {
    for (;;) {
      const card = deck[Math.floor(this.random() * deck.length)];
      if (allowed(card)) return card;
    }
  }

  startHole() {
    for (const hand of this.hands) {
      for (let draws = this.drawsDue(hand); draws > 0; draws--) {
        if (this.deck.length === 0) this.recycleImpacts();
        if (this.deck.length === 0) break;
        hand.push(this.turn("impact", this.deck));
        if (this.deck.length === 0) this.recycleImpacts();
      }
    }
    this.par = this.turnCourseCard();
    this.balls = this.seats.map((seat) => ({ seat, lie: `tee${this.par}`, strokes: 0, since: 0 }));
  }

  drawsDue(hand) {
    return 2 - hand.length;
  }

  recycleImpacts() {
    this.deck = this.discards.splice(0);
  }

  turnCourseCard() {
    if (this.course.length === 0) this.course = [...this.cards.course];
    return this.turn("par", this.course);
  }

  reshuffleGrades() {
    this.grades = this.cards.shot_grades.flatMap((n, index) => Array(n).fill(index + 1));
    this.drawnGrades = [];
  }

  isOver() {
    return this.scores.length === this.holes;
  }

  isFinished({ lie, strokes }) {
    return lie === "H" || strokes >= this.par + 3;
  }

  /** A tee is not in the order, and so comes first. */
  nearness({ lie }) {
    return this.cards.order.indexOf(lie);
  }

  byArrival(first, second) {
    return first.since - second.since;
  }

  get ball() {
    return this.balls
      .filter((ball) => !this.isFinished(ball))
      .sort((a, b) => this.nearness(a) - this.nearness(b) || this.byArrival(a, b))[0];
  }

  fits(kind, lie) {
    return !lie.startsWith("tee") && (kind === "reshuffler" || kind === CARD_FOR_LIE[lie]);
  }

  reusable() {
    return this.discards.slice(-2);
  }

  legalMoves() {
    if (this.isOver()) return [];
    const { seat, lie } = this.ball;
    const hand = this.hands[seat];
    const usable = KINDS.filter(
      (kind) => this.fits(kind, lie) && this.played.filter((other) => other === kind).length < 2,
    );
    const reusable = hand.includes("opportunist") ? this.reusable() : [];
    return [
      ...["aggressive", "neutral", "defensive"],
      ...usable.filter((kind) => hand.includes(kind)).map((kind) => `play ${kind}`),
      ...usable.filter((kind) => reusable.includes(kind)).map((kind) => `reuse ${kind}`),
    ];
  }

  play(move) {
    this.log.push({ move, seat: this.ball.seat, legal: this.legalMoves() });
    const [verb, kind] = move.split(" ");
    if (kind === undefined) this.shoot(verb);
    else this.playImpact(kind, verb === "reuse" ? "opportunist" : kind);
    this.log.at(-1).after = {
      lies: this.balls.map(({ lie }) => lie),
      strokes: this.balls.map(({ strokes }) => strokes),
      drawn_grades: [...this.drawnGrades],
      hands: this.hands.map((hand) => [...hand]),
      discards: [...this.discards],
    };
  }

  playImpact(kind, spent) {
    const hand = this.hands[this.ball.seat];
    this.discards.push(...hand.splice(hand.indexOf(spent), 1));
    this.played.push(kind);
    if (kind === "reshuffler") this.reshuffleGrades();
  }

  worstGrade() {
    return 6 - this.played.filter((kind) => kind !== "reshuffler").length;
  }

  shoot(type) {
    const allowed = (grade) => grade <= this.worstGrade();
    if (!this.grades.some(allowed)) this.reshuffleGrades();
    const grade = this.turn("grade", this.grades, allowed);
    this.played = [];
    this.drawnGrades.push(grade);
    if (this.drawnGrades.length === this.gradesPerShuffle()) this.reshuffleGrades();

    const ball = this.ball;
    ball.lie = this.tables[ball.lie][type].split(" ")[grade - 1];
    ball.strokes += this.strokesFor(ball.lie);
    ball.since = ++this.arrivals;
    if (this.ball === undefined) this.endHole();
  }

  gradesPerShuffle() {
    return 10;
  }

  strokesFor(lie) {
    return lie === "OW" ? 2 : 1;
  }

  score({ strokes }) {
    return Math.min(strokes - this.par, 3);
  }

  endHole() {
    this.scores.push(this.balls.map((ball) => this.score(ball)));
    if (!this.isOver()) this.startHole();
  }

  winners() {
    const totals = this.seats.map((seat) => this.scores.reduce((sum, row) => sum + row[seat], 0));
    return this.seats.filter((seat) => totals[seat] === Math.min(...totals));
  }
}

export function playAndRecord(game, random) {
  game.start();
  while (!game.isOver()) {
    const legal = game.legalMoves();
    game.play(legal[Math.floor(random() * legal.length)]);
  }
  return {
    format: 1,
    rules: { game: "golf_go", players: game.seats.length, holes: game.holes, cards: game.cards },
    moves: game.log,
    scores: game.scores,
    winners: game.winners(),
  };
}
