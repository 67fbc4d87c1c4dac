use crate::fields::{list, present, read};
use crate::{sys, GameKind, Lie};

/// What a host needs to size its arrays and lay out its table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RulesInfo {
    /// Which game is played.
    pub game: GameKind,
    /// How many seats there are.
    pub players: usize,
    /// How many holes are played, playoffs apart.
    pub holes: usize,
    /// Move ids run from 0 to this, less one.
    pub move_count: usize,
    /// Ids below this are decisions; the rest are chance moves.
    pub decision_count: usize,
    /// Values in one observation.
    pub observation_size: usize,
    /// The layout of one observation.
    pub observation_version: i32,
    /// Cards in a grid: 8, 6, or 0 in Golf-Go.
    pub slots: usize,
    /// The number of each card, ascending. Counts by rank use this order.
    pub rank_numbers: Vec<i32>,
    /// What each rank counts when it is not cancelled.
    pub rank_strokes: Vec<i32>,
    /// What 0 to 4 matched columns of one rank add; empty in Golf-Go.
    pub bonuses: Vec<i32>,
    /// The lies, farthest first; empty in the grid games.
    pub lie_order: Vec<Lie>,
}

impl RulesInfo {
    pub(crate) fn read(raw: &sys::cardgolf_rules_info) -> Self {
        let ranks = read(raw.rank_count);
        Self {
            game: read(raw.game),
            players: read(raw.players),
            holes: read(raw.holes),
            move_count: read(raw.move_count),
            decision_count: read(raw.decision_count),
            observation_size: read(raw.observation_size),
            observation_version: raw.observation_version,
            slots: read(raw.slots),
            rank_numbers: list(&raw.rank_numbers, ranks),
            rank_strokes: list(&raw.rank_strokes, ranks),
            bonuses: present(&raw.bonuses),
            lie_order: present(&raw.lie_order),
        }
    }
}
