// The scores so far, hole by hole.
import { isGridView } from "cardgolf";
import { ball } from "./cards.js";
import { button, byId, fill, h } from "./dom.js";
import { againstPar, number } from "./words.js";

/** @import { View } from "cardgolf" */

/**
 * @param {View} view
 * @param {string[]} names
 * @param {(hole: number) => void} [onOpen] If given, a finished hole's row can be chosen.
 */
export function scorecard(view, names, onOpen) {
  const pars = isGridView(view) ? null : view.pars;
  const playoffs = isGridView(view) ? view.playoff_scores : [];
  const { handicaps } = view.rules;
  const format = pars ? againstPar : number;

  /**
   * @param {string | number} label
   * @param {number | string} par
   * @param {readonly (number | null)[]} scores
   */
  function row(label, par, scores) {
    const best = Math.min(...scores.map((score) => score ?? Infinity));
    return h("tr", {}, h("th", { scope: "row" }, label), pars && h("td.par", {}, par),
      ...names.map((_, seat) => {
        const score = scores[seat] ?? null;
        const mark = score === best && names.length > 1 ? "span.best" : "span";
        return h("td", {}, score !== null && h(mark, {}, format(score)));
      }));
  }

  /** @param {string} label @param {number} hole @param {(number | null)[]} scores */
  function finishedRow(label, hole, scores) {
    const element = row(label, pars?.[hole] ?? "", scores);
    if (!onOpen) return element;
    // The style sheet stretches this button over its row.
    fill(element.children[0],
      button("reopen", { "aria-label": `Summary of hole ${label}` }, () => onOpen(hole), label));
    return element;
  }

  const rows = view.scores.map((scores, hole) => finishedRow(`${hole + 1}`, hole, scores));
  const holes = view.winners.length > 0 || playoffs.length > 0 ? 0 : view.rules.holes;
  for (let hole = rows.length; hole < holes; ++hole) {
    rows.push(row(hole + 1, pars?.[hole] ?? "", []));
    rows[hole].className = hole === view.hole ? "current" : "to-come";
  }
  return h("table.scorecard", { "data-players": names.length },
    h("caption.unseen", {}, "Scorecard"),
    h("thead", {}, h("tr", {},
      h("th", { scope: "col" }, "Hole"), pars && h("th.par", { scope: "col" }, "Par"),
      ...names.map((name, seat) =>
        h("th", { scope: "col", title: name }, h("bdi", {}, name), ball(seat))))),
    h("tbody", {}, handicaps ? row("Start", "", handicaps) : null, ...rows),
    h("tfoot", {},
      row("Total", "", view.scores.length > 0 ? view.totals : []),
      ...playoffs.map((scores, n) => finishedRow(`P${n + 1}`, view.scores.length + n, scores))));
}

/**
 * Puts the scorecard beside the board.
 * @param {View} view
 * @param {string[]} names
 * @param {(hole: number) => void} onOpen
 */
export function showScorecard(view, names, onOpen) {
  const card = scorecard(view, names, onOpen);
  // An unchanged card stays, so that it keeps the keyboard's focus while the bots play.
  const frame = byId("scores");
  if (card.isEqualNode(frame.firstChild)) return;
  fill(frame, card);
  const current = card.querySelector(".current");
  frame.scrollTop = current instanceof HTMLElement
    ? current.offsetTop - frame.clientHeight / 2
    : frame.scrollHeight;
}
