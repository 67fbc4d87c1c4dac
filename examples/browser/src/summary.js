// The end of a hole: how each score came about, then the scorecard.
import { isGridView, OVER } from "cardgolf";
import { ball, gridCard, lieChip } from "./cards.js";
import { byId, fill, h } from "./dom.js";
import { scorecard } from "./scorecard.js";
import { againstPar, cardName, count, golfTerm, nameList, number } from "./words.js";

/** @import { GolfGoView, GridView, Lie, Rules, View } from "cardgolf" */

/** @param {Rules} rules @param {number[]} cards */
function scoredGrid(rules, cards) {
  const { columns, bonuses } = rules.explainGrid(cards);
  return [
    h("div.columns", {}, ...columns.map(({ score, pair }, index) => {
      const column = [cards[index], cards[index + columns.length]];
      const cancelled = pair !== null && score === 0;
      const spoken = column.map((card) => cardName(rules, card)).join(" and ");
      return h(cancelled ? "div.column.cancelled" : "div.column", {},
        ...column.map((card) => gridCard(rules, card)),
        h("span.unseen", {}, `${spoken}: `),
        h("span.sum", {}, cancelled ? "cancel" : number(score)));
    })),
    ...bonuses.map(({ card, columns: matched, score }) => h("p.bonus", {},
      `${matched} columns of ${cardName(rules, card)}: bonus ${number(score)}`)),
  ];
}

/**
 * @param {string[]} names
 * @param {number} seat
 * @param {string} score
 * @param {HTMLElement[]} details
 */
function result(names, seat, score, details) {
  return h("section.result", {},
    h("h3", {}, ball(seat), h("bdi", {}, names[seat]), h("strong", {}, score)), ...details);
}

/** @param {Rules} rules @param {GridView} view @param {string[]} names */
function gridResults(rules, { last_hole: last }, names) {
  return last?.scores.map((score, seat) => score !== null &&
    result(names, seat, number(score), scoredGrid(rules, last.grids[seat].map(Number)))) ?? [];
}

/** @param {GolfGoView} view @param {string[]} names */
function golfGoResults({ last_hole: last }, names) {
  return last?.scores.map((score, seat) => result(names, seat, againstPar(score), [
    h("p", {}, `${golfTerm(score)} · ${count(last.strokes[seat], "stroke")}`),
    h("p.landings", {}, ...Object.entries(last.landings[seat]).map(([lie, times]) =>
      h("span", {}, lieChip(/** @type {Lie} */ (lie)), times > 1 && `×${times}`))),
  ])) ?? [];
}

/**
 * Resolves when the dialog is closed.
 * @param {Rules} rules
 * @param {View} view Its `last_hole` is the one to show.
 * @param {string[]} names
 */
export async function showSummary(rules, view, names) {
  const dialog = byId("summary", HTMLDialogElement);
  const over = view.to_move === OVER;
  const verb = view.winners.length > 1 ? "shared the win" : "won";
  const heading = over
    ? `${nameList(names, view.winners)} ${verb}!`
    : `Hole ${(view.last_hole?.hole ?? 0) + 1} is in the books`;
  const results = isGridView(view) ? gridResults(rules, view, names) : golfGoResults(view, names);
  const next = view.hole < rules.holes ? "Next hole" : "To the playoff";
  fill(dialog, h("form", { method: "dialog" },
    h("h2", { id: "summary-title" }, heading),
    h("div.recap", {}, h("div.results", {}, ...results), scorecard(view, names)),
    h("footer", {}, h("button.primary", { autofocus: "" }, over ? "Done" : next))));
  dialog.showModal();
  dialog.scrollTop = 0;
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
}
