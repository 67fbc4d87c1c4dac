// Names and options. Data that the library reads or writes as JSON keeps its snake_case keys.
import type { names } from "./abi.js";

type Name<Enumeration extends keyof typeof names> = (typeof names)[Enumeration][number];

export type GameKind = Name<"game">;
export type GridKind = Exclude<GameKind, "golf_go">;
export type Phase = Name<"phase">;
export type MoveKind = Name<"move">;
export type Lie = Name<"lie">;
export type Shot = Name<"shot">;
export type Impact = Name<"impact">;
export type Category = Name<"category">;
export type Difficulty = Exclude<Name<"difficulty">, "mixed">;
export type Zone = Name<"zone">;
export type Reshuffle = Name<"reshuffle">;
export type Level = Name<"level">;

/** From 0 to 2n ** 64n - 1n. A number must be a safe integer. */
export type Seed = number | bigint;

/** Text such as "swap b2", or a move id. */
export type Move = string | number;

/** docs/play-nine.md gives the meaning and default of each. */
export interface GridOptions {
  game: GridKind;
  players?: number;
  holes?: number;
  first_dealer?: number | "cut";
  last_shot?: boolean;
  skip?: "one_down" | "always" | "never";
  ties?: "shared" | "playoff";
  turn_limit?: number;
}

/** docs/golf-go.md gives the meaning and default of each. */
export interface GolfGoOptions {
  game: "golf_go";
  players?: number;
  holes?: number;
  difficulty?: Difficulty | "mixed";
  impact_draw?: "refill" | "one" | "none";
  /** A card set. The embedded one is cardgolf's own and not the publisher's. */
  cards?: Record<string, unknown>;
}

export type RulesOptions<K extends GameKind = GameKind> =
  (GridOptions | GolfGoOptions) & { game: K };

/** A move as data. */
export interface MoveInfo {
  readonly id: number;
  readonly text: string;
  readonly kind: MoveKind;
  /** The slot of a take, swap or flip. */
  readonly slot: number | null;
  /** A card's number, a par or a grade; or the shot type, Impact card or difficulty. */
  readonly card: number | Shot | Impact | Difficulty | null;
}

/** How a grid's score comes about. */
export interface GridScore {
  score: number;
  /** `pair` is the card where a column holds two of it. */
  columns: { score: number; pair: number | null }[];
  bonuses: { card: number; columns: number; score: number }[];
}
