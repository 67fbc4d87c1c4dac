// The expert's advice in words, for hints and the review.
import { isGridView } from "cardgolf";
import { cardName, decimal, list, percent, slotName, title } from "./words.js";

/** @import { Analysis, MoveInfo, Reason, Rules, View } from "cardgolf" */

/** @type {Record<Reason, [side: "for" | "against", phrase: string]>} */
const phrases = {
  needs_the_risk: ["for", "takes a risk that is needed to catch up"],
  protects_the_lead: ["for", "protects the lead"],
  puts_out_ahead: ["for", "goes out while ahead"],
  stays_in: ["for", "keeps the hole going"],
  goes_for_bonus: ["for", "goes for a bonus"],
  makes_pair: ["for", "makes a pair"],
  keeps_card_from_next: ["for", "keeps a card from the next player"],
  lowers_score: ["for", "replaces a worse card"],
  improves_odds: ["for", "improves the odds"],
  may_hole_out: ["for", "may hole out"],
  avoids_trouble: ["for", "avoids trouble"],
  saves_card: ["for", "saves an Impact card"],
  turns_card_up: ["for", "shows another card"],
  tries_the_stock: ["for", "may find a better card"],
  fewest_strokes: ["for", "is best for this hole"],
  puts_out_behind: ["against", "goes out while behind"],
  breaks_pair: ["against", "breaks up a pair"],
  feeds_next: ["against", "helps the next player"],
  risks_penalty: ["against", "risks a penalty"],
  costs_strokes: ["against", "is not the best for this hole"],
};

/** Such as "It makes a pair, but helps the next player." @param {Reason[]} reasons */
export function reasonText(reasons) {
  /** @param {string} side @param {number} most */
  const telling = (side, most) => list(reasons.map((reason) => phrases[reason])
    .filter((entry) => entry[0] === side).slice(0, most).map((entry) => entry[1]));
  const clauses = [telling("for", 2), telling("against", 1)].filter((clause) => clause !== "");
  return clauses.length > 0 ? `It ${clauses.join(", but ")}.` : "";
}

/**
 * @param {View} view The mover's.
 * @param {Rules} rules
 * @param {MoveInfo} move
 */
export function instruction(view, rules, { kind, slot, card }) {
  const place = slot === null ? "" : slotName(rules, slot);
  const it = isGridView(view) && view.drawn !== null && `the ${cardName(rules, view.drawn)}`;
  switch (kind) {
    case "take": return `Take the discard for the ${place}.`;
    case "swap": return `Swap ${it} into the ${place}.`;
    case "flip": return it ? `Discard ${it} and turn up the ${place}.` : `Turn up the ${place}.`;
    case "draw": return "Draw from the stock.";
    case "skip": return it ? `Discard ${it} and turn nothing up.` : "Pass.";
    case "shot": return `Play the ${title(String(card))} shot.`;
    default: return `${title(kind)} ${title(String(card))}.`;
  }
}

/** @param {View} view The mover's. @param {Rules} rules @param {Analysis} best */
export function hintText(view, rules, { move, reasons, strokes, win }) {
  const chance = rules.players > 1 ? `, ${percent(win)} to win` : "";
  const outlook = `Expect ${decimal(strokes)} this hole${chance}.`;
  return `${instruction(view, rules, rules.move(move))} ${reasonText(reasons)} ${outlook}`;
}
