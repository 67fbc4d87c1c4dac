// The JSON views of docs/formats.md. Each can be sent as it is, and read by Game.fromView().
import type {
  Category, Difficulty, GameKind, GolfGoOptions, GridOptions, Impact, Lie, Phase, Shot,
} from "./types.js";

/** What all games have. Arrays with no other note are by seat. */
export interface CommonView {
  format: number;
  /** The viewer: a seat, SPECTATOR or REFEREE. */
  seat: number;
  /** A seat, CHANCE or OVER. */
  to_move: number;
  phase: Phase;
  /** From 0. Playoff holes count on. */
  hole: number;
  /** By finished hole, then seat. */
  scores: number[][];
  totals: number[];
  /** From 1; equal totals share one. */
  places: number[];
  winners: number[];
  /** Empty unless the viewer is to move or is the referee. */
  legal: string[];
  /** The seat that decides, or whose card chance must name. */
  active: number | null;
}

/** Copies of each card, by its number. */
export type CardCounts = Record<number, number>;

/** Play Nine and six-card Golf. */
export interface GridView extends CommonView {
  rules: Required<GridOptions>;
  /** By seat, then slot. A face-down card is null. */
  grids: (number | null)[][];
  /** What each grid scores if its face-down cards count nothing. */
  showing: number[];
  /** The top discard. */
  top: number | null;
  /** The card in the mover's hand, if there is one and the viewer may see it. */
  drawn: number | null;
  /** The seat that has put out. */
  out: number | null;
  dealer: number | null;
  /** Finished on this hole, by all seats together. */
  turns: number;
  /** The seats that play this hole. */
  playing: number[];
  /** Where the card that chance must name lies. */
  slot: number | null;
  cut: (number | null)[];
  stock_size: number;
  /** What a face-down card may be; until a restock, also a drawn one. */
  unseen: CardCounts;
  /** What a drawn card may be after a restock. */
  stock: CardCounts | null;
  /** The discards under the top one. */
  discards: CardCounts;
  playoff_scores: (number | null)[][];
  last_hole: {
    hole: number;
    grids: (number | null)[][];
    scores: (number | null)[];
    out: number | null;
    cut_short: boolean;
  } | null;
}

/** Where the balls are on one hole, by seat. */
export interface Balls {
  lies: (Lie | null)[];
  strokes: number[];
  /** How often each spot was landed on: the Multiplier cards. */
  landings: Partial<Record<Lie, number>>[];
}

/** Golf-Go. Arrays of grades start with grade 1. */
export interface GolfGoView extends CommonView, Balls {
  rules: Required<GolfGoOptions>;
  par: number | null;
  /** By hole so far. */
  pars: (number | null)[];
  /** The par of each Course card not yet turned. */
  course_left: number[];
  outcomes: Record<Category, Difficulty | null>;
  /** Where the active seat would land, by grade. */
  table: Record<Shot, Lie[]> | null;
  /** The seats still on the hole: farthest first, then by arrival. */
  order: number[];
  /** Oldest first. */
  drawn_grades: number[];
  ruled_out: number[];
  /** How many were used for this shot. */
  reshufflers: number;
  grades_left: number[];
  /** Copies of each grade that this shot may draw. */
  grade_odds: number[];
  /** The type chosen, while chance must name its grade. */
  shot: Shot | null;
  /** The viewer's own. */
  hand: Impact[] | null;
  hands: (Impact[] | null)[];
  hand_sizes: number[];
  draws_left: number;
  /** Oldest first. */
  discards: Impact[];
  impact_deck_size: number;
  /** In the deck, or in a hand that the viewer cannot see. */
  impact_unseen: Record<Impact, number>;
  last_hole: (Balls & { hole: number; par: number | null; scores: number[] }) | null;
}

export type View<K extends GameKind = GameKind> = K extends "golf_go" ? GolfGoView : GridView;

/** Narrows a view whose game is not known until run time. */
export function isGridView(view: View): view is GridView {
  return view.rules.game !== "golf_go";
}
