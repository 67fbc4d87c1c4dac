//! Snapshots of what one viewer knows.

mod golf_go;
mod grid;

pub use golf_go::GolfGoView;
pub use grid::GridView;

use crate::fields::{list, read, rows};
use crate::{sys, Move, Phase, RulesInfo, ToMove, Viewer};

/// What one viewer knows of the parts that all games have.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// Whose view this is.
    pub seat: Viewer,
    /// Who must move.
    pub to_move: ToMove,
    /// What the game waits for.
    pub phase: Phase,
    /// From 0. Playoff holes count on; after the end it is the last one played.
    pub hole: usize,
    /// By finished hole, then seat.
    pub scores: Vec<Vec<i32>>,
    /// By seat. Lowest wins.
    pub totals: Vec<i32>,
    /// By seat, from 1; equal totals share one. Final once the game is over.
    pub places: Vec<usize>,
    /// Empty until the game is over.
    pub winners: Vec<usize>,
    /// Empty unless the viewer is to move or is the referee.
    pub legal: Vec<Move>,
}

impl View {
    pub(crate) fn read(raw: &sys::cardgolf_view, rules: &RulesInfo) -> Self {
        Self {
            seat: read(raw.seat),
            to_move: read(raw.to_move),
            phase: read(raw.phase),
            hole: read(raw.hole),
            scores: rows(&raw.scores, read(raw.holes_scored), rules.players),
            totals: list(&raw.totals, rules.players),
            places: list(&raw.places, rules.players),
            winners: list(&raw.winners, read(raw.winner_count)),
            legal: list(&raw.legal, read(raw.legal_count)),
        }
    }
}
