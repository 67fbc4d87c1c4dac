// Events as sentences. The past tense suits both "You" and a name.
import { lieName } from "cardgolf";
import { aCard, golfTerm, isolated, nameList, slotName, title } from "./words.js";

/** @import { GameEvent, Rules } from "cardgolf" */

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
    case "stock_empty": return "The stock ran out, which ends the hole.";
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
