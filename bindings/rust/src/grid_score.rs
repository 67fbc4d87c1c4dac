use crate::fields::{list, read};
use crate::sys;

/// How a grid's score comes about. The lists of bonuses run in parallel.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GridScore {
    /// The sum of the columns and bonuses.
    pub score: i32,
    /// What each column counts; 0 where a pair cancels.
    pub column_scores: Vec<i32>,
    /// The card where a column is a pair.
    pub column_pairs: Vec<Option<i32>>,
    /// Each card that is matched in several columns.
    pub bonus_cards: Vec<i32>,
    /// In how many columns it is matched.
    pub bonus_columns: Vec<usize>,
    /// What that adds.
    pub bonus_scores: Vec<i32>,
}

impl GridScore {
    pub(crate) fn read(raw: &sys::cardgolf_grid_score) -> Self {
        let (columns, bonuses) = (read(raw.column_count), read(raw.bonus_count));
        Self {
            score: raw.score,
            column_scores: list(&raw.column_scores, columns),
            column_pairs: list(&raw.column_pairs, columns),
            bonus_cards: list(&raw.bonus_cards, bonuses),
            bonus_columns: list(&raw.bonus_columns, bonuses),
            bonus_scores: list(&raw.bonus_scores, bonuses),
        }
    }
}
