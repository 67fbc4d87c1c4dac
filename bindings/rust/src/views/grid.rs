use crate::fields::{list, read, rows};
use crate::{sys, RulesInfo};

/// The table in Play Nine and six-card Golf, as one viewer knows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GridView {
    /// By seat, then slot: a card, or `None` if it is face down.
    pub grids: Vec<Vec<Option<i32>>>,
    /// What each grid scores if its face-down cards count nothing.
    pub showing: Vec<i32>,
    /// False for a seat that sits out a playoff or a repeated cut.
    pub playing: Vec<bool>,
    /// The top discard.
    pub top: Option<i32>,
    /// Whether the mover holds a drawn card.
    pub holding: bool,
    /// The card in the mover's hand, if this viewer may see it.
    pub drawn: Option<i32>,
    /// A seat, or `None` during the cut.
    pub dealer: Option<usize>,
    /// The seat that has put out.
    pub out: Option<usize>,
    /// Finished on this hole, by all seats together.
    pub turns: usize,
    /// The seat that decides, or whose card chance must name.
    pub active: Option<usize>,
    /// Where the card that chance must name lies.
    pub slot: Option<usize>,
    /// By seat, the cards cut so far while a cut is under way.
    pub cut: Vec<Option<i32>>,
    /// Cards in the stock.
    pub stock_size: usize,
    /// Whether the discards have been made into a new stock on this hole.
    pub restocked: bool,
    /// By rank, what a face-down card may be; until a restock, also a drawn one. Counts still
    /// include a card that another seat has drawn.
    pub unseen: Vec<i32>,
    /// By rank, what a drawn card may be after a restock.
    pub stock: Vec<i32>,
    /// By rank, the discards under the top one.
    pub discards: Vec<i32>,
    /// By finished playoff hole, then seat; `None` for one that sat out.
    pub playoff_scores: Vec<Vec<Option<i32>>>,
    /// The last finished hole, which the next three describe.
    pub last_hole: Option<usize>,
    /// The grids as that hole ended; empty if there is none.
    pub last_grids: Vec<Vec<Option<i32>>>,
    /// The seat that put out on that hole.
    pub last_out: Option<usize>,
    /// Whether the turn limit ended that hole.
    pub last_cut_short: bool,
}

impl GridView {
    pub(crate) fn read(raw: &sys::cardgolf_grid_view, rules: &RulesInfo) -> Self {
        let (seats, slots, ranks) = (rules.players, rules.slots, rules.rank_numbers.len());
        let last_hole: Option<usize> = read(raw.last_hole);
        Self {
            grids: rows(&raw.grids, seats, slots),
            showing: list(&raw.showing, seats),
            playing: list(&raw.playing, seats),
            top: read(raw.top),
            holding: raw.drawn != sys::CARDGOLF_NONE,
            drawn: read(raw.drawn),
            dealer: read(raw.dealer),
            out: read(raw.out),
            turns: read(raw.turns),
            active: read(raw.active),
            slot: read(raw.slot),
            cut: list(&raw.cut, seats),
            stock_size: read(raw.stock_size),
            restocked: read(raw.restocked),
            unseen: list(&raw.unseen, ranks),
            stock: list(&raw.stock, ranks),
            discards: list(&raw.discards, ranks),
            playoff_scores: rows(&raw.playoff_scores, read(raw.playoff_holes), seats),
            last_hole,
            last_grids: rows(&raw.last_grids, last_hole.map_or(0, |_| seats), slots),
            last_out: read(raw.last_out),
            last_cut_short: read(raw.last_cut_short),
        }
    }
}
