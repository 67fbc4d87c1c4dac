// Who plays a seat: a person, a bot of some level, or a bot at some skill, such as "skill:65".
import { Bot } from "cardgolf";
import { title } from "./words.js";

/** @import { Level, Rules } from "cardgolf" */
/** @typedef {"human" | Level | `skill:${number}`} Controller */

/** @param {Controller} controller @returns {number | null} Null unless it names a skill. */
export function skillOf(controller) {
  return controller.startsWith("skill:") ? Number(controller.slice("skill:".length)) : null;
}

/** @param {Controller} controller */
export function controllerTitle(controller) {
  if (controller === "human") return "Person";
  const skill = skillOf(controller);
  return skill === null ? `${title(controller)} bot` : `Skill ${skill} bot`;
}

/**
 * @param {Rules} rules
 * @param {Controller} controller
 * @param {number} seed
 * @returns {Bot | null} Null for a person.
 */
export function makeBot(rules, controller, seed) {
  if (controller === "human") return null;
  const skill = skillOf(controller);
  if (skill === null) return new Bot(rules, /** @type {Level} */ (controller), seed);
  const bot = new Bot(rules, "expert", seed);
  bot.setSkill(skill);
  return bot;
}
