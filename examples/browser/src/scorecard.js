import { isGridView } from "cardgolf";
import { ball } from "./cards.js";
import { h } from "./dom.js";
import { againstPar, number } from "./words.js";

/**
 * @param {import("cardgolf").View} view
 * @param {string[]} names
 */
export function scorecard(view, names) {
  const pars = isGridView(view) ? null : view.pars;
  const playoffs = isGridView(view) ? view.playoff_scores : [];
  const format = pars ? againstPar : number;

  /**
   * @param {string | number} label
   * @param {number | string} par
   * @param {(number | null)[]} scores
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

  const rows = Array.from({ length: view.rules.holes },
    (_, hole) => row(hole + 1, pars?.[hole] ?? "", view.scores[hole] ?? []));
  if (view.scores.length === view.hole) rows[view.hole]?.classList.add("current");
  return h("table.scorecard", {},
    h("caption.unseen", {}, "Scorecard"),
    h("thead", {}, h("tr", {},
      h("th", { scope: "col" }, "Hole"), pars && h("th.par", { scope: "col" }, "Par"),
      ...names.map((name, seat) =>
        h("th", { scope: "col", title: name }, ball(seat), h("bdi", {}, name))))),
    h("tbody", {}, ...rows),
    h("tfoot", {},
      row("Total", "", view.scores.length > 0 ? view.totals : []),
      ...playoffs.map((scores, hole) => row(`P${hole + 1}`, "", scores))));
}
