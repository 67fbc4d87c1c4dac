import type { ErrorCode, RuleId } from "./abi.js";

/** A call that failed. It has changed nothing. */
export class CardgolfError extends Error {
  override name = "CardgolfError";
  /** The C ABI's name for the status, such as "bad_input". */
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** A move that the rules refuse, or a record whose claim is false. */
export class RuleError extends CardgolfError {
  override name = "RuleError";
  /** The id of the rule, such as "draw_first". */
  readonly rule: RuleId;
  /** Which game of a batch refused its move. */
  gameIndex?: number;

  constructor(rule: RuleId, message: string) {
    super(rule, message);
    this.rule = rule;
  }
}
