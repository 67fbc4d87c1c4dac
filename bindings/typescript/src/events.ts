// The C ABI's events, with each kind's fields named and decoded.
import { HIDDEN, layouts, names, NONE } from "./abi.js";
import type {
  Category, Difficulty, Impact, Lie, MoveInfo, Phase, Reshuffle, Shot, Zone,
} from "./types.js";
import { readInt } from "./wasm.js";

type Happening =
  /** `legal` is empty for other viewers. */
  | { kind: "turn"; seat: number; phase: Phase; legal: string[] }
  | { kind: "deal"; hole: number; seats: number[]; dealer: number | null }
  /** `seat` owns the hand or grid. `card` is null if the viewer may not see it. */
  | {
    kind: "card_moved";
    seat: number | null;
    from: Zone;
    to: Zone;
    slot: number | null;
    card: number | Impact | null;
  }
  | { kind: "score"; seat: number; score: number }
  | { kind: "hole_end"; hole: number }
  | { kind: "game_end"; winners: number[] }
  /** The table is again as it stood just before the event with sequence number `before`. */
  | { kind: "undo"; before: number }
  | { kind: "cut"; seat: number; card: number }
  | { kind: "recut" | "playoff"; seats: number[] }
  | { kind: "flip" | "reveal"; seat: number; slot: number; card: number }
  | { kind: "skip" | "out"; seat: number }
  | { kind: "restock"; count: number }
  | { kind: "turn_limit" }
  | { kind: "column"; seat: number; column: number; pair: number | null; score: number }
  | { kind: "bonus"; seat: number; card: number; columns: number; score: number }
  | { kind: "outcomes"; category: Category; difficulty: Difficulty }
  | { kind: "course"; par: number }
  /** `ruled_out` is how many of the worst grades this shot now cannot have. */
  | { kind: "impact"; seat: number; card: Impact; reused: boolean; ruled_out: number }
  | { kind: "shot"; seat: number; shot: Shot }
  | { kind: "landing"; seat: number; grade: number; from: Lie; to: Lie; strokes: number }
  | { kind: "finished"; seat: number; score: number; holed: boolean }
  | { kind: "reshuffle"; cause: Reshuffle };

/** One thing that happened. Sequence numbers start at 0 and are the same for every viewer. */
export type GameEvent = Happening & { sequence: number };

const { offsets } = layouts.event;

export function orNull(value: number): number | null {
  return value === NONE || value === HIDDEN ? null : value;
}

function members(set: number): number[] {
  const found = [];
  for (let n = 0; n < 32; ++n) if ((set >>> n) & 1) found.push(n);
  return found;
}

function happening(at: number, moves: readonly MoveInfo[], golfGo: boolean): Happening {
  const field = (name: keyof typeof offsets): number => readInt(at + offsets[name]);
  const kind = names.event[field("kind")];
  const [seat, slot, card] = [field("seat"), field("slot"), field("card")];
  const [from, to, value, detail] = [field("from"), field("to"), field("value"), field("detail")];
  switch (kind) {
    case "turn":
      return {
        kind, seat, phase: names.phase[value], legal: members(detail).map((id) => moves[id].text),
      };
    case "deal": return { kind, hole: value, seats: members(detail), dealer: orNull(seat) };
    case "card_moved":
      return {
        kind, seat: orNull(seat), from: names.zone[from], to: names.zone[to], slot: orNull(slot),
        card: golfGo && card !== HIDDEN ? names.impact[card] : orNull(card),
      };
    case "score": return { kind, seat, score: value };
    case "hole_end": return { kind, hole: value };
    case "game_end": return { kind, winners: members(detail) };
    case "undo": return { kind, before: value };
    case "cut": return { kind, seat, card };
    case "recut": case "playoff": return { kind, seats: members(detail) };
    case "flip": case "reveal": return { kind, seat, slot, card };
    case "skip": case "out": return { kind, seat };
    case "restock": return { kind, count: value };
    case "turn_limit": return { kind };
    case "column": return { kind, seat, column: slot, pair: orNull(card), score: value };
    case "bonus": return { kind, seat, card, columns: detail, score: value };
    case "outcomes":
      return {
        kind, category: names.category[slot], difficulty: names.difficulty[card] as Difficulty,
      };
    case "course": return { kind, par: card };
    case "impact":
      return { kind, seat, card: names.impact[card], reused: detail === 1, ruled_out: value };
    case "shot": return { kind, seat, shot: names.shot[value] };
    case "landing":
      return { kind, seat, grade: card, from: names.lie[from], to: names.lie[to], strokes: value };
    case "finished": return { kind, seat, score: value, holed: detail === 1 };
    case "reshuffle": return { kind, cause: names.reshuffle[value] };
  }
}

export function readEvent(at: number, moves: readonly MoveInfo[], golfGo: boolean): GameEvent {
  return { sequence: readInt(at + offsets.sequence), ...happening(at, moves, golfGo) };
}
