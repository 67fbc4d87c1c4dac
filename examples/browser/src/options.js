// A game's options, as the library's schema describes them. Nothing here touches the page.
import { Rules } from "cardgolf";
import { number } from "./words.js";

/** @import { GameKind } from "cardgolf" */

/**
 * The keywords of JSON Schema that the library uses.
 * @typedef {{
 *   type?: string, enum?: (string | number)[], minimum?: number, maximum?: number,
 *   items?: Shape, minItems?: number, maxItems?: number,
 *   propertyNames?: Shape, additionalProperties?: Shape,
 * }} Shape
 * @typedef {Shape & { title: string, description: string, default: unknown }} Option
 */

/** The set-up has fields of its own for the first three, and no editor for a card set. */
const notHouseRules = ["game", "players", "holes", "cards"];

/** @param {GameKind} game @returns {Record<string, Option>} */
export function optionsOf(game) {
  return Rules.schema(game).properties;
}

/** The options that make a game differ from the usual one. @param {GameKind} game */
export function houseOptions(game) {
  return Object.entries(optionsOf(game)).filter(([key]) => !notHouseRules.includes(key));
}

/** Those that are not at their defaults, by key. @param {Rules} rules */
export function houseRulesOf(rules) {
  const plain = new Rules({ game: rules.game, players: rules.players });
  /** @type {Record<string, unknown>} */
  const usual = { ...plain.toJSON() };
  plain.dispose();
  return Object.fromEntries(Object.entries(rules.toJSON()).filter(([key, value]) =>
    !notHouseRules.includes(key) && JSON.stringify(value) !== JSON.stringify(usual[key])));
}

/** A number among an option's choices is a seat. @param {string | number} choice */
export function choiceText(choice) {
  if (typeof choice === "number") return `Seat ${choice + 1}`;
  return choice[0].toUpperCase() + choice.slice(1).replaceAll("_", " ");
}

/** The schema's line of help, unless it counts seats from 0. @param {Option} option */
export function helpText({ enum: choices, description }) {
  return choices?.includes(0) ? "Choose a seat, or cut the cards for it." : description;
}

/** @param {Option} option @param {unknown} value */
export function valueText(option, value) {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (option.enum) return choiceText(/** @type {string | number} */ (value));
  if (Array.isArray(value)) return value.map(number).join(", ") || "None";
  if (typeof value !== "object" || value === null) return String(value);
  return Object.entries(value).map(([card, worth]) => `${card} counts ${number(worth)}`).join(", ");
}
