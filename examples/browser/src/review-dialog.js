// After the game: a graph of the chances, and each player's costliest moves.
import { isGridView, lieName } from "cardgolf";
import { instruction, reasonText } from "./advice.js";
import { ball, gridCard } from "./cards.js";
import { show } from "./dialogs.js";
import { byId, fill, h } from "./dom.js";
import { chanceGraph } from "./graph.js";
import { breathe } from "./motion.js";
import { decisions } from "./replay.js";
import { errorsAmong, judge } from "./review.js";
import { aCard, count, decimal, isolated, percent } from "./words.js";

/** @import { Analysis, Rules, View } from "cardgolf" */
/** @import { Match } from "./match.js" */
/** @import { Decision } from "./review.js" */

const errorsShown = 3;

/** Where the mover stood. @param {Rules} rules @param {View} view */
function situation(rules, view) {
  const hole = `Hole ${view.hole + 1}`;
  if (!isGridView(view)) return `${hole}, from the ${lieName(view.lies[view.seat] ?? "H")}`;
  if (view.phase !== "turn" || view.top === null) return hole;
  return `${hole}, with ${aCard(rules, view.top)} on the discards`;
}

/** @param {Rules} rules @param {Decision} decision */
function errorItem(rules, { view, played, best, cost }) {
  /** @param {string} label @param {Analysis} advice */
  const line = (label, { move, reasons }) => h("p", {}, h("b", {}, `${label}: `),
    `${instruction(view, rules, rules.move(move))} ${reasonText(reasons)}`);
  const chance = rules.players > 1 ? ` and ${decimal(100 * cost)}% of the chance to win` : "";
  const price = `Cost: ${played.loss.toFixed(2)} strokes${chance}.`;
  return h("li", {},
    isGridView(view) && h("div.slots", { style: `--columns: ${rules.slots / 2}` },
      ...view.grids[view.seat].map((card) => gridCard(rules, card))),
    h("div", {},
      h("p.small", {}, `${situation(rules, view)}. ${price}`),
      line("Played", played), line("Better", best)));
}

/** @param {Match} match @param {Decision[]} all @param {number} seat */
function account({ game, names, humans }, all, seat) {
  const own = all.filter(({ view }) => view.seat === seat);
  const errors = errorsAmong(own);
  const lost = own.reduce((sum, { played }) => sum + played.loss, 0);
  const tally = `${count(errors.length, "error")} in ${count(own.length, "move")}`;
  return h("details.account", humans.includes(seat) ? { open: "" } : {},
    h("summary", {}, ball(seat), " ", h("b", {}, isolated(names[seat])),
      `: ${tally}, ${decimal(lost)} strokes lost`),
    h("ol", {}, ...errors.slice(0, errorsShown).map((error) => errorItem(game.rules, error))));
}

/** @param {Match} match @param {Decision[]} all */
function graph({ game: { winners }, names }, all) {
  const points = all.map(({ view, chances }) => ({ hole: view.hole, chances }));
  const result = names.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
  const ranges = names.map((name, seat) => {
    const own = points.map(({ chances }) => chances[seat]);
    return `${name} had between ${percent(Math.min(...own))} and ${percent(Math.max(...own))}.`;
  });
  points.push({ hole: points[points.length - 1].hole, chances: result });
  return h("figure", {},
    h("figcaption.label", {}, "The chance of winning, hole by hole"),
    chanceGraph(points, ranges.join(" ")),
    h("p.legend", {}, ...names.map((name, seat) => h("span", {}, ball(seat), h("bdi", {}, name)))));
}

/** Resolves when the dialog is closed, which also stops the work. @param {Match} match */
export async function showReview(match) {
  const dialog = byId("review", HTMLDialogElement);
  const progress = /** @type {HTMLProgressElement} */ (
    h("progress", { max: decisions(match.game).length, "aria-label": "Moves reviewed" }));
  fill(byId("findings"), progress);
  const closed = show(dialog);
  /** @type {Decision[]} */
  const all = [];
  let rested = -Infinity;
  for (const decision of judge(match.game, match.adviser)) {
    progress.value = all.push(decision);
    if (performance.now() - rested < 50) continue;
    await breathe();
    if (!dialog.open || !progress.isConnected) return;
    rested = performance.now();
  }
  fill(byId("findings"), match.names.length > 1 && graph(match, all),
    ...match.names.map((_, seat) => account(match, all, seat)));
  await closed;
}
