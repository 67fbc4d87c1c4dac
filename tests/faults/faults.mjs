// Engines that each get one thing wrong. `rule` is what a log with every claim should fail by.
import { BONUSES, HOLE_IN_ONE, PlayNine, SLOTS } from "../../examples/js-engine/play-nine.mjs";
import { GolfGo } from "./golf-go.mjs";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const matched = (cards) => cards.slice(0, 4).filter((card, column) => card === cards[column + 4]);
const bonuses = (cards) =>
  [...new Set(matched(cards))]
    .map((rank) => BONUSES[matched(cards).filter((card) => card === rank).length]);

export class OnlyTheLargestBonus extends PlayNine {
  static rule = "wrong_score";
  score(cards) {
    return super.score(cards) - sum(bonuses(cards)) + Math.min(0, ...bonuses(cards));
  }
}

export class BonusNeedsAdjacentColumns extends PlayNine {
  static rule = "wrong_score";
  score(cards) {
    const block = (left) => [1, 4, 5].every((step) => cards[left + step] === cards[left]);
    return super.score(cards) - ([0, 1, 2].some(block) ? 0 : sum(bonuses(cards)));
  }
}

export class HoleInOnesCancel extends PlayNine {
  static rule = "wrong_score";
  score(cards) {
    return super.score(cards) + 10 * matched(cards).filter((card) => card === HOLE_IN_ONE).length;
  }
}

export class RowsCancel extends PlayNine {
  static rule = "wrong_score";
  score(cards) {
    return super.score(cards) - (cards[0] === cards[1] ? 2 * cards[0] : 0);
  }
}

export class SkipWithTwoCardsDown extends PlayNine {
  static rule = "wrong_legal_moves";
  maySkip() {
    return this.faceDown().length === 2 || super.maySkip();
  }
}

export class FlipOfAFaceUpCard extends PlayNine {
  static rule = "wrong_legal_moves";
  legalMoves() {
    const flips = this.drawn === null ? [] : SLOTS.map((slot) => `flip ${slot}`);
    return [...new Set([...super.legalMoves(), ...flips])];
  }
}

export class NoLastShot extends PlayNine {
  static rule = "wrong_state";
  lastShotsPlayed() {
    return this.out !== null;
  }
}

export class DealerDoesNotRotate extends PlayNine {
  static rule = "wrong_state";
  passTheDeal() {}
}

export class DealerTeesOffFirst extends PlayNine {
  static rule = "wrong_seat";
  deal() {
    super.deal();
    this.seat = this.dealer;
  }
}

export class DrawnCardStaysInTheStock extends PlayNine {
  static rule = "wrong_state";
  draw() {
    super.draw();
    this.stock.unshift(this.drawn);
  }
}

export class WrongTopDiscard extends PlayNine {
  static rule = "wrong_state";
  discard(card) {
    this.discards.push(card);
  }
}

export class SkipLosesTheDrawnCard extends PlayNine {
  static rule = "wrong_state";
  play(move) {
    this.skipping = move === "skip";
    super.play(move);
  }

  discard(card) {
    if (!this.skipping) super.discard(card);
  }
}

export class TakenCardStaysFaceDown extends PlayNine {
  static rule = "wrong_state";
  replace(place, card) {
    this.discard(place.card);
    place.card = card;
  }
}

export class RestockDuplicatesTheTopDiscard extends PlayNine {
  static rule = "wrong_deck";
  cardsToRestock() {
    return [...super.cardsToRestock(), this.discards[0]];
  }
}

export class LastHoleDecidesTheWinner extends PlayNine {
  static rule = "wrong_winners";
  totals() {
    return this.scores.at(-1);
  }
}

export class OutOfBoundsCountsOneStroke extends GolfGo {
  static rule = "wrong_state";
  strokesFor() {
    return 1;
  }
}

export class GradesRecycledAfterNine extends GolfGo {
  static rule = "wrong_state";
  gradesPerShuffle() {
    return 9;
  }
}

export class GradesRecycledEveryHole extends GolfGo {
  static rule = "wrong_state";
  startHole() {
    this.reshuffleGrades();
    super.startHole();
  }
}

export class NearestPlayerShootsFirst extends GolfGo {
  static rule = "wrong_seat";
  nearness(ball) {
    return ball.strokes === 0 ? -Infinity : -super.nearness(ball);
  }
}

export class LatestArrivalShootsFirst extends GolfGo {
  static rule = "wrong_seat";
  byArrival(first, second) {
    return super.byArrival(second, first);
  }
}

export class ImpactCardOnTheTee extends GolfGo {
  static rule = "wrong_legal_moves";
  fits(kind, lie) {
    return kind === "reshuffler" || super.fits(kind, lie);
  }
}

export class HawkeyeOnTheLongFairway extends GolfGo {
  static rule = "wrong_legal_moves";
  fits(kind, lie) {
    return (kind === "hawkeye" && lie === "LF") || super.fits(kind, lie);
  }
}

export class OpportunistReusesAnyDiscard extends GolfGo {
  static rule = "wrong_legal_moves";
  reusable() {
    return this.discards;
  }
}

export class RuledOutGradeIsDrawn extends GolfGo {
  static rule = "card_unavailable";
  worstGrade() {
    return 6;
  }
}

export class ScoreIsNotCapped extends GolfGo {
  static rule = "wrong_score";
  score({ strokes }) {
    return strokes - this.par;
  }
}

export class HandsAreNotRefilled extends GolfGo {
  static rule = "card_unavailable";
  drawsDue(hand) {
    return this.scores.length === 0 ? super.drawsDue(hand) : 0;
  }
}
