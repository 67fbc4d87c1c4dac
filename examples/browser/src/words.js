// English for cards, moves and events. The past tense suits both "You" and a name.
import { lieName } from "cardgolf";

/** @import { GameEvent, MoveInfo, Rules } from "cardgolf" */

export const gameTitles = {
  play_nine: "Play Nine", six_card_golf: "Six-card Golf", golf_go: "Golf-Go",
};

/** @type {Record<number, string>} */
const pictureCards = { 1: "ace", 11: "jack", 12: "queen", 13: "king" };

/** @param {string} id Such as "sharp_shooter". */
export function title(id) {
  return id.split("_").map((word) => word[0].toUpperCase() + word.slice(1)).join(" ");
}

/** @param {number} value */
export function number(value) {
  return String(value).replace("-", "−");
}

/** @param {number} score */
export function againstPar(score) {
  return score === 0 ? "E" : `${score > 0 ? "+" : ""}${number(score)}`;
}

/** @param {number} score */
export function golfTerm(score) {
  const terms = ["Albatross", "Eagle", "Birdie", "Par", "Bogey", "Double bogey", "Triple bogey"];
  return terms[score + 3] ?? againstPar(score);
}

/** @param {number} amount @param {string} noun */
export function count(amount, noun) {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** @param {number} share */
export function percent(share) {
  return `${Math.round(100 * share)}%`;
}

/** Keeps a right-to-left name from reordering the sentence around it. @param {string} name */
export function isolated(name) {
  return `\u2068${name}\u2069`;
}

/** @param {string[]} names @param {number[]} seats */
export function nameList(names, seats) {
  return new Intl.ListFormat("en-GB").format(seats.map((seat) => isolated(names[seat])));
}

/** @param {Rules} rules @param {number} card */
export function cardName(rules, card) {
  return (rules.game === "six_card_golf" && pictureCards[card]) || number(card);
}

/** @param {Rules} rules @param {number} card */
function aCard(rules, card) {
  const name = cardName(rules, card);
  return `${["8", "11", "ace"].includes(name) ? "an" : "a"} ${name}`;
}

/** @param {Rules} rules @param {number} slot */
export function slotName(rules, slot) {
  const columns = rules.slots / 2;
  return `${slot < columns ? "top" : "bottom"} row, column ${(slot % columns) + 1}`;
}

/** @param {Rules} rules @param {MoveInfo} move */
export function instruction(rules, { kind, slot, card }) {
  const place = slot === null ? "" : slotName(rules, slot);
  switch (kind) {
    case "take": return `Take the discard for the ${place}`;
    case "swap": return `Swap it into the ${place}`;
    case "flip": return `Turn up the ${place}`;
    case "draw": return "Draw from the stock";
    case "skip": return "Discard it and turn nothing up";
    case "shot": return `Play the ${card} shot`;
    default: return `${title(kind)} ${title(String(card))}`;
  }
}

/** @param {Rules} rules @param {GameEvent & { kind: "card_moved" }} event @param {string} who */
function cardMoved(rules, { from, to, slot, card }, who) {
  if (typeof card === "string") return `${who} drew ${title(card)}.`;
  if (card === null) return `${who} drew a card.`;
  const it = aCard(rules, card);
  if (to === "hand") return `${who} drew ${it}.`;
  if (from === "stock") return `The discards open with ${it}.`;
  if (to === "discards") return `${who} discarded ${it}.`;
  return `${who} ${from === "hand" ? "put" : "took"} ${it} into the ${slotName(rules, slot ?? 0)}.`;
}

/**
 * A sentence for the play by play, or "" for an event that needs none.
 * @param {Rules} rules
 * @param {string[]} names
 * @param {GameEvent} event
 */
export function narrate(rules, names, event) {
  const who = "seat" in event && event.seat !== null ? isolated(names[event.seat]) : "";
  switch (event.kind) {
    case "cut": return `${who} cut ${aCard(rules, event.card)} for the deal.`;
    case "deal": return `Hole ${event.hole + 1}.`;
    case "card_moved": return cardMoved(rules, event, who);
    case "flip": return `${who} turned up ${aCard(rules, event.card)}.`;
    case "skip": return `${who} turned nothing up.`;
    case "restock": return "The discards were shuffled into a new stock.";
    case "out": return `${who} putted out!`;
    case "turn_limit": return "The turn limit ended the hole.";
    case "playoff": return `${nameList(names, event.seats)} go to a playoff.`;
    case "course": return `It is a par ${event.par}.`;
    case "impact": return `${who} ${event.reused ? "reused" : "played"} ${title(event.card)}.`;
    case "shot": return `${who} chose the ${event.shot} shot.`;
    case "landing": return `Grade ${event.grade}: ${lieName(event.to)}.`;
    case "finished":
      return `${who} ${event.holed ? "holed out" : "picked up"}: ${golfTerm(event.score)}.`;
    case "reshuffle":
      return `The ${event.cause.endsWith("_deck") ? title(event.cause) : "grades"} got a shuffle.`;
    case "game_end": return `${nameList(names, event.winners)} won.`;
    default: return "";
  }
}
