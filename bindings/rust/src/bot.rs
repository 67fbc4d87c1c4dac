use std::ptr;

use crate::call::{check, done, list};
use crate::fields::read;
use crate::sys::*;
use crate::{Game, Level, Move, Result, Rules, MAX_MOVES};

/// An opponent for any seat of any game with its rules. It sees only what the seat to move sees.
/// Keep it for many moves: the Golf-Go solver warms up.
#[derive(Debug)]
pub struct Bot {
    handle: *mut cardgolf_bot,
}

/// The expert's opinion of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The move.
    pub id: Move,
    /// The mover's expected strokes for the whole hole, with those already played.
    pub strokes: f64,
    /// Strokes behind the best move; in grid games it counts the rivals' scores too.
    pub loss: f64,
    /// Golf-Go: the chance of each spot, by [`Lie`](crate::Lie).
    pub landings: [f64; 9],
}

// SAFETY: a bot belongs to no thread, and shares only its immutable rules.
unsafe impl Send for Bot {}
// SAFETY: every call on the handle takes `&mut self`.
unsafe impl Sync for Bot {}

impl Drop for Bot {
    fn drop(&mut self) {
        // SAFETY: the handle is owned, and not used again.
        unsafe { cardgolf_bot_free(self.handle) }
    }
}

impl Bot {
    /// Makes a bot whose moves depend only on the level, the seed and the mover's view.
    pub fn new(rules: &Rules, level: Level, seed: u64) -> Result<Self> {
        let mut handle = ptr::null_mut();
        // SAFETY: the rules are live, and the bot keeps them so.
        done(unsafe { cardgolf_bot_new(rules.handle(), level.value(), seed, &mut handle) })?;
        Ok(Self { handle })
    }

    /// Gives the bot another seed. It stays warm.
    pub fn reset(&mut self, seed: u64) -> Result<()> {
        // SAFETY: the handle is live.
        done(unsafe { cardgolf_bot_reset(self.handle, seed) })
    }

    /// The bot's move for the seat to move, which is not played.
    pub fn choose(&mut self, game: &Game) -> Result<Move> {
        // SAFETY: both handles are live.
        check(unsafe { cardgolf_bot_choose(self.handle, game.handle) }).map(read)
    }

    /// Every legal move of the seat to move, best first. Any level gives the expert's advice.
    pub fn advise(&mut self, game: &Game) -> Result<Vec<Advice>> {
        // SAFETY: both handles are live, and the list has its capacity.
        let advice = list(MAX_MOVES, |advice, capacity| unsafe {
            cardgolf_bot_advise(self.handle, game.handle, advice, capacity)
        })?;
        let convert = |raw: &cardgolf_advice| Advice {
            id: read(raw.r#move),
            strokes: raw.strokes,
            loss: raw.loss,
            landings: raw.landings,
        };
        Ok(advice.iter().map(convert).collect())
    }
}
