use crate::fields::read;
use crate::sys::*;
use crate::{enums, Category, Difficulty, Impact, Lie, Move, Phase, Reshuffle, Shot, Zone};

/// One thing that happened, as one viewer may see it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// From 0, with no gaps, and the same for every viewer.
    pub sequence: usize,
    /// The kind's name in JSON, such as "card_moved".
    pub name: &'static str,
    /// What happened.
    pub kind: EventKind,
}

/// What happened. Ignore kinds that you do not know.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)] // Each variant's comment covers its fields.
pub enum EventKind {
    /// A seat must decide. Its legal moves are empty for other viewers.
    Turn { seat: usize, phase: Phase, legal: Vec<Move> },
    /// A hole starts for some seats. Golf-Go has no dealer.
    Deal { hole: usize, seats: Vec<usize>, dealer: Option<usize> },
    /// A card changes zones; `seat` and `slot` say whose hand or grid, and where in it. `card` is
    /// its number, in Golf-Go an [`Impact`] value, or `None` if it is hidden.
    CardMoved { seat: Option<usize>, from: Zone, to: Zone, slot: Option<usize>, card: Option<i32> },
    /// A seat scores for the hole.
    Score { seat: usize, score: i32 },
    /// A hole has been scored.
    HoleEnd { hole: usize },
    /// The game is over.
    GameEnd { winners: Vec<usize> },
    /// The table is again as it stood just before the event with this sequence number.
    Undo { before: usize },
    /// A seat cuts a card for the deal.
    Cut { seat: usize, card: i32 },
    /// These seats tied, and cut again.
    Recut { seats: Vec<usize> },
    /// A seat turns a card up.
    Flip { seat: usize, slot: usize, card: i32 },
    /// A seat turns nothing up.
    Skip { seat: usize },
    /// The discards under the top one become the stock.
    Restock { count: usize },
    /// A seat has put out.
    Out { seat: usize },
    /// The hole is cut short.
    TurnLimit,
    /// A card shows at the end of the hole.
    Reveal { seat: usize, slot: usize, card: i32 },
    /// A column is counted. `pair` is the card, if the column is a pair.
    Column { seat: usize, column: usize, score: i32, pair: Option<i32> },
    /// Several matched columns of one card add to the score.
    Bonus { seat: usize, card: i32, columns: usize, score: i32 },
    /// These seats are tied, and play on.
    Playoff { seats: Vec<usize> },
    /// An Outcomes card is drawn.
    Outcomes { category: Category, difficulty: Difficulty },
    /// A Course card is turned.
    Course { par: i32 },
    /// A seat plays a card, by spending an Opportunist if `reused`. `ruled_out` of the worst grades
    /// cannot now be drawn.
    Impact { seat: usize, card: Impact, reused: bool, ruled_out: usize },
    /// A seat chooses a shot type.
    Shot { seat: usize, shot: Shot },
    /// A ball lands, and its seat has had `strokes` on this hole.
    Landing { seat: usize, grade: i32, from: Lie, to: Lie, strokes: i32 },
    /// A seat is done, with `score` against par: holed, or stopped at three over.
    Finished { seat: usize, score: i32, holed: bool },
    /// Cards are shuffled back.
    Reshuffle { cause: Reshuffle },
    /// A kind that this version of the crate does not know.
    Unknown(i32),
}

impl Event {
    pub(crate) fn read(raw: &cardgolf_event) -> Self {
        Self {
            sequence: read(raw.sequence),
            name: enums::name(CARDGOLF_NAMES_EVENT, raw.kind),
            kind: EventKind::read(raw),
        }
    }
}

impl EventKind {
    fn read(raw: &cardgolf_event) -> Self {
        match raw.kind {
            CARDGOLF_EVENT_TURN => {
                Self::Turn { seat: read(raw.seat), phase: read(raw.value), legal: read(raw.detail) }
            }
            CARDGOLF_EVENT_DEAL => Self::Deal {
                hole: read(raw.value),
                seats: read(raw.detail),
                dealer: read(raw.seat),
            },
            CARDGOLF_EVENT_CARD_MOVED => Self::CardMoved {
                seat: read(raw.seat),
                from: read(raw.from),
                to: read(raw.to),
                slot: read(raw.slot),
                card: read(raw.card),
            },
            CARDGOLF_EVENT_SCORE => Self::Score { seat: read(raw.seat), score: read(raw.value) },
            CARDGOLF_EVENT_HOLE_END => Self::HoleEnd { hole: read(raw.value) },
            CARDGOLF_EVENT_GAME_END => Self::GameEnd { winners: read(raw.detail) },
            CARDGOLF_EVENT_UNDO => Self::Undo { before: read(raw.value) },
            CARDGOLF_EVENT_CUT => Self::Cut { seat: read(raw.seat), card: read(raw.card) },
            CARDGOLF_EVENT_RECUT => Self::Recut { seats: read(raw.detail) },
            CARDGOLF_EVENT_FLIP => {
                Self::Flip { seat: read(raw.seat), slot: read(raw.slot), card: read(raw.card) }
            }
            CARDGOLF_EVENT_SKIP => Self::Skip { seat: read(raw.seat) },
            CARDGOLF_EVENT_RESTOCK => Self::Restock { count: read(raw.value) },
            CARDGOLF_EVENT_OUT => Self::Out { seat: read(raw.seat) },
            CARDGOLF_EVENT_TURN_LIMIT => Self::TurnLimit,
            CARDGOLF_EVENT_REVEAL => {
                Self::Reveal { seat: read(raw.seat), slot: read(raw.slot), card: read(raw.card) }
            }
            CARDGOLF_EVENT_COLUMN => Self::Column {
                seat: read(raw.seat),
                column: read(raw.slot),
                score: read(raw.value),
                pair: read(raw.card),
            },
            CARDGOLF_EVENT_BONUS => Self::Bonus {
                seat: read(raw.seat),
                card: read(raw.card),
                columns: read(raw.detail),
                score: read(raw.value),
            },
            CARDGOLF_EVENT_PLAYOFF => Self::Playoff { seats: read(raw.detail) },
            CARDGOLF_EVENT_OUTCOMES => {
                Self::Outcomes { category: read(raw.slot), difficulty: read(raw.card) }
            }
            CARDGOLF_EVENT_COURSE => Self::Course { par: read(raw.card) },
            CARDGOLF_EVENT_IMPACT => Self::Impact {
                seat: read(raw.seat),
                card: read(raw.card),
                reused: read(raw.detail),
                ruled_out: read(raw.value),
            },
            CARDGOLF_EVENT_SHOT => Self::Shot { seat: read(raw.seat), shot: read(raw.value) },
            CARDGOLF_EVENT_LANDING => Self::Landing {
                seat: read(raw.seat),
                grade: read(raw.card),
                from: read(raw.from),
                to: read(raw.to),
                strokes: read(raw.value),
            },
            CARDGOLF_EVENT_FINISHED => Self::Finished {
                seat: read(raw.seat),
                score: read(raw.value),
                holed: read(raw.detail),
            },
            CARDGOLF_EVENT_RESHUFFLE => Self::Reshuffle { cause: read(raw.value) },
            other => Self::Unknown(other),
        }
    }
}

#[test]
fn an_unknown_kind_is_kept() {
    let event = Event::read(&cardgolf_event { kind: 999, ..Default::default() });
    assert_eq!((event.name, event.kind), ("", EventKind::Unknown(999)));
}
