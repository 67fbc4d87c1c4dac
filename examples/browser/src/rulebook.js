// The Rules dialog: the printed rules of the game in play, and how this table departs from them.
import { show } from "./dialogs.js";
import { byId, fill, h } from "./dom.js";
import { helpText, houseRulesOf, optionsOf, valueText } from "./options.js";
import { gameTitles } from "./words.js";

/** @param {import("cardgolf").Rules} rules */
export async function showRules(rules) {
  const dialog = byId("rules", HTMLDialogElement);
  fill(byId("rules-title"), `How to play ${gameTitles[rules.game]}`);
  // index.html has the text, and marks each passage with the games that it is about.
  for (const passage of dialog.querySelectorAll("[data-games]")) {
    passage.toggleAttribute("hidden", !passage.matches(`[data-games~=${rules.game}]`));
  }
  const options = optionsOf(rules.game);
  const changes = Object.entries(houseRulesOf(rules)).map(([key, value]) => h("li", {},
    h("b", {}, `${options[key].title}: ${valueText(options[key], value)}`),
    h("p.small", {}, helpText(options[key]))));
  fill(byId("changes"), ...changes);
  byId("in-force").hidden = changes.length === 0;
  await show(dialog);
}
