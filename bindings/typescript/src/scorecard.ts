import { NONE } from "./abi.js";
import { int32, jsonBytes } from "./arguments.js";
import { own, Resource } from "./handle.js";
import { ScorecardMethods } from "./methods.js";
import { type RulesSource, withRules } from "./rules.js";
import type { GameKind } from "./types.js";
import { c, checkWithMessage, outputJson, withText } from "./wasm.js";

/** The latest game on a card. A score that is missing is null. */
export interface ScorecardStanding {
  game: GameKind;
  names: string[];
  /** Golf-Go only. */
  pars?: (number | null)[];
  /** By hole, then seat. */
  scores: (number | null)[][];
  playoff_scores: (number | null)[][];
  totals: number[];
  /** While a playoff is owed, those who are still tied. */
  winners: number[];
  dealer: number | null;
  handicaps: number[];
  retired: number[];
  /** Each time that a player joined or came back, and the strokes that they were given. */
  joined: { seat: number; hole: number; start: number }[];
  /** Who went out on each hole where `setOut` said so, and the penalty that they paid. */
  outs: { hole: number; seat: number; penalty: number }[];
  /** Whether the last regular hole came before anyone reached the target. */
  short_of_target: boolean;
  /** Whose entry is next, until the game is over. There is no seat while Golf-Go needs a par. */
  next: { hole: number; seat: number | null; playoff: boolean } | null;
}

/**
 * The scores of an evening's games with real cards, by the rules of docs/scorecard.md. A seat is a
 * column of the latest game. A change that the game cannot have throws "bad_input".
 */
export class Scorecard extends ScorecardMethods {
  /** A card for the players of `rules`, who have no names yet. */
  constructor(rules: RulesSource);
  /** @internal */
  constructor(resource: Resource);
  constructor(source: RulesSource | Resource) {
    super(source instanceof Resource
      ? source
      : withRules(source, (at) => own("Scorecard", (out) => c.cardgolf_scorecard_new(at, out))));
  }

  /** Opens what `save` or `cardgolf scorecard --keep` wrote, given as text or parsed. */
  static load(file: string | object): Scorecard {
    return new Scorecard(own("Scorecard", (out) => withText(jsonBytes(file, "a scorecard"),
      (text, message) => c.cardgolf_scorecard_load(...text, out, ...message))));
  }

  /** Says who went out on a hole, or null for nobody, so that any `out_penalty` is added. */
  setOut(hole: number, seat: number | null): void {
    const [at, out] = [int32(hole, "the hole"), seat === null ? NONE : int32(seat, "the seat")];
    checkWithMessage((...why) => c.cardgolf_scorecard_set_out(this._address, at, out, ...why));
  }

  standing(): ScorecardStanding {
    return outputJson((...buffer) => c.cardgolf_scorecard_standing(this._address, ...buffer));
  }
}
