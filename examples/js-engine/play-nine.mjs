// A small Play Nine engine with a really shuffled deck. It shares no code with cardgolf, and stands
// for the engine that you want to test.

export const SLOTS = ["a1", "b1", "c1", "d1", "a2", "b2", "c2", "d2"];
export const HOLE_IN_ONE = -5;
export const BONUSES = [0, 0, -10, -15, -20];

/**
 * @param {number[]} cards The top row, then the bottom row.
 * @returns {number}
 */
export function scoreGrid(cards) {
  /** @type {Map<number, number>} */
  const matchedColumns = new Map();
  let strokes = 0;
  for (let column = 0; column < 4; column++) {
    const [top, bottom] = [cards[column], cards[column + 4]];
    if (top === bottom) matchedColumns.set(top, (matchedColumns.get(top) ?? 0) + 1);
    if (top !== bottom || top === HOLE_IN_ONE) strokes += top + bottom;
  }
  for (const columns of matchedColumns.values()) strokes += BONUSES[columns];
  return strokes;
}

export class PlayNine {
  /** @type {number[]} Every card that was cut for the deal. */
  cuts = [];
  /** @type {{grids: number[][], discard: number, stock: number[], restocks: number[][]}[]} */
  deals = [];
  /** @type {number[][]} A row for each finished hole. */
  scores = [];
  /** @type {{card: number, up: boolean}[][]} */
  grids = [];
  /** @type {number[]} The top card first. */
  stock = [];
  /** @type {number[]} The top card first. */
  discards = [];
  /** @type {number | null} */
  drawn = null;
  /** @type {number | null} */
  out = null;
  seat = 0;
  teeFlipsLeft = 0;

  /**
   * @param {{players: number, holes: number}} size
   * @param {() => number} random From 0 up to 1, like Math.random.
   */
  constructor({ players, holes }, random) {
    this.seats = [...Array(players).keys()];
    this.holes = holes;
    this.random = random;
    this.dealer = this.cutForDeal(this.seats);
    this.deal();
  }

  /** @param {number[]} cards */
  shuffled(cards) {
    const rest = [...cards];
    return cards.map(() => rest.splice(Math.floor(this.random() * rest.length), 1)[0]);
  }

  newDeck() {
    const numbered = Array.from({ length: 13 * 8 }, (_, index) => index % 13);
    return this.shuffled([...numbered, ...Array(4).fill(HOLE_IN_ONE)]);
  }

  /**
   * @param {number[]} seats
   * @returns {number}
   */
  cutForDeal(seats) {
    const cards = this.newDeck().slice(0, seats.length);
    this.cuts.push(...cards);
    const lowest = seats.filter((_, index) => cards[index] === Math.min(...cards));
    return lowest.length === 1 ? lowest[0] : this.cutForDeal(lowest);
  }

  deal() {
    const deck = this.newDeck();
    const grids = this.seats.map(() => deck.splice(0, 8));
    const [discard, ...stock] = deck;
    this.deals.push({ grids, discard, stock, restocks: [] });
    this.grids = grids.map((cards) => cards.map((card) => ({ card, up: false })));
    this.stock = [...stock];
    this.discards = [discard];
    this.out = null;
    this.seat = this.leftOf(this.dealer);
    this.teeFlipsLeft = 2 * this.seats.length;
  }

  /** @param {number} seat */
  leftOf(seat) {
    return (seat + 1) % this.seats.length;
  }

  isOver() {
    return this.scores.length === this.holes;
  }

  faceDown() {
    return SLOTS.filter((_, slot) => !this.grids[this.seat][slot].up);
  }

  maySkip() {
    return this.faceDown().length === 1;
  }

  legalMoves() {
    if (this.isOver()) return [];
    const flips = this.faceDown().map((slot) => `flip ${slot}`);
    if (this.teeFlipsLeft > 0) return flips;
    if (this.drawn === null) return ["draw", ...SLOTS.map((slot) => `take ${slot}`)];
    const swaps = SLOTS.map((slot) => `swap ${slot}`);
    return [...swaps, ...flips, ...(this.maySkip() ? ["skip"] : [])];
  }

  /** @param {string} move */
  allows(move) {
    return this.legalMoves().includes(move);
  }

  /** @param {string} move One of legalMoves(). */
  play(move) {
    const [verb, name] = move.split(" ");
    const place = this.grids[this.seat][SLOTS.indexOf(name)];
    if (this.teeFlipsLeft > 0) {
      place.up = true;
      if (--this.teeFlipsLeft % 2 === 0) this.seat = this.leftOf(this.seat);
    } else if (verb === "draw") {
      this.draw();
    } else {
      const card = this.drawn ?? this.discards.splice(0, 1)[0];
      this.drawn = null;
      if (verb === "take" || verb === "swap") this.replace(place, card);
      else this.discard(card);
      if (verb === "flip") place.up = true;
      this.endTurn();
    }
  }

  draw() {
    if (this.stock.length === 0) {
      this.stock = this.shuffled(this.cardsToRestock());
      this.deals[this.scores.length].restocks.push([...this.stock]);
    }
    [this.drawn] = this.stock.splice(0, 1);
  }

  cardsToRestock() {
    return this.discards.splice(1);
  }

  /**
   * @param {{card: number, up: boolean}} place
   * @param {number} card
   */
  replace(place, card) {
    this.discard(place.card);
    Object.assign(place, { card, up: true });
  }

  /** @param {number} card */
  discard(card) {
    this.discards.unshift(card);
  }

  endTurn() {
    if (this.faceDown().length === 0) this.out ??= this.seat;
    this.seat = this.leftOf(this.seat);
    if (this.lastShotsPlayed()) this.endHole();
  }

  lastShotsPlayed() {
    return this.seat === this.out;
  }

  endHole() {
    this.scores.push(this.grids.map((grid) => this.score(grid.map(({ card }) => card))));
    if (this.isOver()) {
      for (const place of this.grids.flat()) place.up = true;
    } else {
      this.passTheDeal();
      this.deal();
    }
  }

  /** @param {number[]} cards */
  score(cards) {
    return scoreGrid(cards);
  }

  passTheDeal() {
    this.dealer = this.leftOf(this.dealer);
  }

  totals() {
    return this.seats.map((seat) => this.scores.reduce((sum, row) => sum + row[seat], 0));
  }

  winners() {
    const totals = this.totals();
    return this.seats.filter((seat) => totals[seat] === Math.min(...totals));
  }
}
