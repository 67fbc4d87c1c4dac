// The faces of the cards. styles/cards.css draws them.
import { lieName } from "cardgolf";
import { h } from "./dom.js";
import { cardName, number, title } from "./words.js";

/** @import { Impact, Lie, Rules } from "cardgolf" */

/** What is printed on each Impact card. @type {Record<Impact, [where: string, effect: string]>} */
export const impactTexts = {
  sharp_shooter: ["Long Putt", "Rules out the worst grade"],
  hawkeye: ["Short Fairway", "Rules out the worst grade"],
  recovery: ["Bunker or Rough", "Rules out the worst grade"],
  swing_master: ["Long Fairway", "Rules out the worst grade"],
  reshuffler: ["Past the tee", "Returns the drawn grades"],
  opportunist: ["Past the tee", "Reuses a recent discard"],
};

export function cardBack() {
  return h("span.card.back", { "aria-hidden": "true" });
}

/** @param {number} strokes */
function tone(strokes) {
  if (strokes < 0) return "gold";
  return ["teal", "green", "blue", "amber", "red"][Math.ceil(strokes / 3)] ?? "red";
}

/** @param {Rules} rules @param {number | null} card Null is face down. */
export function gridCard(rules, card) {
  const rank = rules.ranks.find((entry) => entry.card === card);
  if (!rank) return cardBack();
  const name = cardName(rules, rank.card);
  const face = name === "joker" ? "★" : name.replace(/^[a-z]+/, (word) => word[0].toUpperCase());
  const worth = number(rank.strokes);
  return h(`span.card.${tone(rank.strokes)}`, { "aria-hidden": "true" },
    h("b", {}, face), h("small", {}, face === worth ? "" : `= ${worth}`));
}

/** @param {Impact} card */
export function impactFace(card) {
  const [where, effect] = impactTexts[card];
  return [h("b", {}, title(card)), h("i", {}, where), h("small", {}, effect)];
}

/** @param {Lie} lie */
export function lieChip(lie) {
  return h("span.lie", { "data-lie": lie, title: lieName(lie) },
    h("span", { "aria-hidden": "true" }, lie), h("span.unseen", {}, lieName(lie)));
}

/** A seat's colour and number. @param {number} seat */
export function ball(seat) {
  return h("span.ball", { "data-seat": seat, "aria-hidden": "true" }, seat + 1);
}
