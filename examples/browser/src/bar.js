// The bar under the board: what the table is waiting for, and a remark on the last input.
import { byId, fill } from "./dom.js";
import { shake } from "./motion.js";

/** @param {string} text */
export function setPrompt(text) {
  // Screen readers would read an unchanged prompt out again.
  if (byId("prompt").textContent !== text) fill(byId("prompt"), text);
}

/** @param {string} text @param {"" | "advice" | "refusal"} [tone] */
export function remark(text, tone = "") {
  fill(byId("remark"), text);
  byId("remark").className = tone;
}

/** @param {string} why @param {Element} control */
export function refuse(why, control) {
  remark(why, "refusal");
  void shake(control);
}
