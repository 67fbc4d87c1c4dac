//! Rules, bots and a verifier for Play Nine, six-card Golf and Golf-Go.
//!
//! The games belong to their publishers; cardgolf is not affiliated with them. The embedded
//! Golf-Go card set is cardgolf's own and not the publisher's.
//!
//! Seats, holes, slots and columns count from 0. A card is its number: -5 or 0 to 12 in Play Nine;
//! 1 (ace) to 13 (king) in six-card Golf. A call that fails changes nothing.
//!
//! ```
#![doc = include_str!("../examples/quick_start.rs")]
//! ```

// Links the C++ standard library.
extern crate link_cplusplus;

mod batch;
mod bot;
mod call;
mod enums;
mod error;
mod event;
mod fields;
mod game;
mod grid_score;
mod moves;
mod rules;
mod rules_info;
mod seats;
mod sys;
mod verifier;
mod views;

pub use batch::{Batch, BatchFlags, BatchOptions, Buffers};
pub use bot::{Advice, Bot};
pub use enums::{
    Category, Difficulty, GameKind, Impact, Level, Lie, MoveKind, Phase, Reshuffle, Shot, Status,
    Until, Zone,
};
pub use error::{Error, Result};
pub use event::{Event, EventKind};
pub use game::{Game, GameFlags};
pub use grid_score::GridScore;
pub use moves::{Move, MoveList, MoveParts};
pub use rules::Rules;
pub use rules_info::RulesInfo;
pub use seats::{ToMove, Viewer};
pub use verifier::{vectors, Verifier, VerifierFlags};
pub use views::{GolfGoView, GridView, View};

/// The most seats that any game has.
pub const MAX_PLAYERS: usize = sys::CARDGOLF_MAX_PLAYERS as usize;
/// The most holes that any game has, playoffs apart.
pub const MAX_HOLES: usize = sys::CARDGOLF_MAX_HOLES as usize;
/// Move ids are below this.
pub const MAX_MOVES: usize = sys::CARDGOLF_MAX_MOVES as usize;

/// The C library's version: 10000 * major + 100 * minor + patch.
pub fn version() -> i32 {
    // SAFETY: it takes nothing.
    unsafe { sys::cardgolf_version() }
}
