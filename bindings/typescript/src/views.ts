// Generated from cardgolf.h and api.toml by bindings/generator. Do not edit.

import type { Category, Difficulty, GameKind, GolfGoRules, GridRules, Impact, Level, Lie, MoveKind, Phase, Reason, Reshuffle, Shot, Zone } from "./types.js";

/** What a view has only where it applies. */
export interface OptionalKeys {
  /** The seats that have left, in order. Their `scores` from then on are null. */
  retired?: number[];
  /** Grid games: the turns that retired seats had on this hole. */
  retired_turns?: number;
}

/** What one viewer knows of the parts that all games have. */
export interface CommonView extends OptionalKeys {
  /** The viewer. */
  seat: number;
  /** A seat, or else chance, or nobody since the game is over. */
  to_move: number;
  /** What the game waits for. */
  phase: Phase;
  /** Playoff holes count on. After the end it is the last one played. */
  hole: number;
  /** By finished hole, then seat. */
  scores: number[][];
  /** By seat. Lowest wins. */
  totals: number[];
  /** From 1; equal totals share one. Final once the game is over. */
  places: number[];
  /** Empty until the game is over. */
  winners: number[];
  /** Empty unless the viewer may move or is the referee. */
  legal: string[];
  format: number;
}

/**
 * The table in Play Nine and six-card Golf, as one viewer knows it. Counts by rank still
 * include a card that another seat has drawn.
 */
export interface GridView extends CommonView {
  /** By seat, then slot: a card or null. */
  grids: (number | null)[][];
  /** What each grid scores if its face-down cards count nothing. */
  showing: number[];
  /** The seats that play this hole. */
  playing: number[];
  /** The top discard, or null. */
  top: number | null;
  /** The card in the mover's hand, if this viewer may see it. */
  drawn: number | null;
  /** A seat, or null during the cut. */
  dealer: number | null;
  /** The seat that has put out, or null. */
  out: number | null;
  /** Finished on this hole, by all seats together. */
  turns: number;
  /** The seat that decides, or whose card chance must name. */
  active: number | null;
  /** Where the card that chance must name lies. */
  slot: number | null;
  /** The cards cut so far while a cut is under way. */
  cut: (number | null)[];
  stock_size: number;
  /** What a face-down card may be; until a restock, also a drawn one. */
  unseen: Record<number, number>;
  /** What a drawn card may be after a restock. */
  stock: Record<number, number> | null;
  /** The discards under the top one. */
  discards: Record<number, number>;
  /** By finished playoff hole, then seat. */
  playoff_scores: (number | null)[][];
  /** The last finished hole. */
  last_hole: {
    hole: number;
    grids: (number | null)[][];
    scores: (number | null)[];
    out: number | null;
    cut_short: boolean;
  } | null;
  rules: GridRules;
}

/** The table in Golf-Go, as one viewer knows it. Lists of grades start with grade 1. */
export interface GolfGoView extends CommonView {
  /** There is none until the Course card is turned. */
  par: number | null;
  /** By hole, up to this one. */
  pars: (number | null)[];
  /** By category, the cards drawn so far. */
  outcomes: Record<Category, Difficulty | null>;
  /** The seat that is playing a shot or drawing Impact cards. */
  active: number | null;
  /** By seat, from the Course card on, unless it has retired. */
  lies: (Lie | null)[];
  /** On this hole so far. */
  strokes: number[];
  /** How often each seat has landed on each spot: the Multipliers. */
  landings: Partial<Record<Lie, number>>[];
  /** Seats still on the hole: farthest first, then by arrival. */
  order: number[];
  /** Where the active seat would land, by shot type, then grade. */
  table: Record<Shot, Lie[]> | null;
  /** Copies of each grade that this shot may draw. */
  grade_odds: number[];
  /** Copies of each grade in the deck. */
  grades_left: number[];
  /** Oldest first. */
  drawn_grades: number[];
  /** The grades that this shot cannot have. */
  ruled_out: number[];
  /** How many were used for this shot. */
  reshufflers: number;
  /** The type chosen, while chance must name its grade. */
  shot: Shot | null;
  /** Impact cards that the active seat has yet to draw. */
  draws_left: number;
  /** By seat, unless hidden. */
  hands: (Impact[] | null)[];
  hand_sizes: number[];
  /** Oldest first. */
  discards: Impact[];
  impact_deck_size: number;
  /** In the deck, or in a hand that the viewer cannot see. */
  impact_unseen: Record<Impact, number>;
  /** The par of each Course card not yet turned. */
  course_left: number[];
  /** The last finished hole. */
  last_hole: {
    hole: number;
    par: number | null;
    lies: (Lie | null)[];
    strokes: number[];
    landings: Partial<Record<Lie, number>>[];
    scores: number[];
  } | null;
  rules: GolfGoRules;
  /** The viewer's own. */
  hand: Impact[] | null;
}
