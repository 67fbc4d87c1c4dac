use std::ptr;

use crate::call::{check, count, done, list, number, size};
use crate::fields::read;
use crate::sys::*;
use crate::{Game, Level, Move, Reason, Result, Rules, Until, MAX_MOVES};

/// An opponent for any seat of any game with its rules. It sees only what the seat to move sees.
/// Keep it for many moves: the Golf-Go solver warms up.
#[derive(Debug)]
pub struct Bot {
    pub(crate) handle: *mut cardgolf_bot,
}

/// The expert's opinion of one move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The move.
    pub id: Move,
    /// The mover's expected strokes for the whole hole, with those already played.
    pub strokes: f64,
    /// Strokes behind the first move, or 0; in grid games it counts the rivals' scores too.
    pub loss: f64,
    /// Golf-Go: the chance of each spot, by [`Lie`](crate::Lie).
    pub landings: [f64; 9],
}

/// Advice for the match. The best move for that may give strokes up.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The move, and what it does for this hole.
    pub advice: Advice,
    /// The mover's chance of winning the match; a shared win is a fraction.
    pub win: f64,
    /// The mover's expected strokes less the mean of the rivals'.
    pub margin: f64,
    /// What can be said for the move, most telling first, and then against it.
    pub reasons: Vec<Reason>,
}

// SAFETY: a bot belongs to no thread, and shares only its immutable rules.
unsafe impl Send for Bot {}
// SAFETY: a call that is given `&Bot` reads only its rules, strength and seed.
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

    /// Plays at a skill in place of its level: 0 is easy, 50 medium and 100 expert.
    pub fn set_skill(&mut self, skill: usize) -> Result<()> {
        // SAFETY: the handle is live.
        done(unsafe { cardgolf_bot_set_skill(self.handle, number(skill)) })
    }

    /// The bot's move for the seat to move, which is not played.
    pub fn choose(&mut self, game: &Game) -> Result<Move> {
        // SAFETY: both handles are live.
        check(unsafe { cardgolf_bot_choose(self.handle, game.handle) }).map(read)
    }

    /// Plays its moves for every seat, and returns how many. Search should play out a sample.
    pub fn playout(&mut self, game: &mut Game, until: Until) -> Result<usize> {
        // SAFETY: both handles are live.
        count(unsafe { cardgolf_bot_playout(self.handle, game.handle, until.value()) })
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

    /// Every legal move, best for the match first, as the expert or the master sees it.
    pub fn analyze(&mut self, game: &Game, level: Level) -> Result<Vec<Analysis>> {
        let mut raw = cardgolf_analysis { size: size::<cardgolf_analysis>(), ..Default::default() };
        // SAFETY: both handles are live, and the struct has its size.
        done(unsafe { cardgolf_bot_analyze(self.handle, game.handle, level.value(), &mut raw) })?;
        let convert = |n: usize| Analysis {
            advice: Advice {
                id: read(raw.moves[n]),
                strokes: raw.strokes[n],
                loss: raw.losses[n],
                landings: raw.landings[n],
            },
            win: raw.wins[n],
            margin: raw.margins[n],
            reasons: read(raw.reasons[n]),
        };
        Ok((0..read(raw.count)).map(convert).collect())
    }
}
