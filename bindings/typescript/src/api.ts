// Everything that is public. The entry points differ only in how they load the library.
export {
  CHANCE, type ErrorCode, KEY_BYTES, MAX_SKILL, OVER, REFEREE, type RuleId, SPECTATOR,
} from "./abi.js";
export { Batch, type BatchOptions } from "./batch.js";
export { type Advice, Bot } from "./bot.js";
export { CardgolfError, RuleError } from "./errors.js";
export type { GameEvent } from "./events.js";
export { Game, type GameFlags, type GameOptions, type Refusal, type Step } from "./game.js";
export { isGridView, lieName, newKey, version } from "./library.js";
export { Phrases, reasonText } from "./phrases.js";
export * from "./probe.js";
export type * from "./review.js";
export { Rules, type RulesSource } from "./rules.js";
export { Scorecard, type ScorecardStanding } from "./scorecard.js";
export type * from "./types.js";
export * from "./verifier.js";
export type { GolfGoView, GridView } from "./views.js";
