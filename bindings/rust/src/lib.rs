//! Rules, bots and a verifier for Play Nine, six-card Golf and Golf-Go.
//!
//! The games belong to their publishers; cardgolf is not affiliated with them. The embedded
//! Golf-Go card set is cardgolf's own and not the publisher's.
//!
//! Seats, holes, slots and columns count from 0. A card is its number: -5 or 0 to 12 in Play Nine;
//! 1 (ace) to 13 (king) or 14 (joker) in six-card Golf. A call that fails changes nothing.
//!
//! ```
#![doc = include_str!("../examples/quick_start.rs")]
//! ```

// Links the C++ standard library.
extern crate link_cplusplus;

#[macro_use]
mod open_enum;

mod batch;
mod bot;
mod call;
mod error;
mod event;
mod fields;
mod game;
#[rustfmt::skip]
mod generated;
mod moves;
mod rules;
mod seats;
mod verifier;

use generated::sys;

pub use batch::{Batch, BatchOptions, Buffers};
pub use bot::{Advice, Analysis, Bot};
pub use error::{Error, Result};
pub use event::Event;
pub use game::Game;
pub use generated::{enums::*, events::*, structs::*};
pub use moves::{Move, MoveList, MoveParts};
pub use rules::Rules;
pub use seats::{ToMove, Viewer};
pub use verifier::{vectors, Verifier};

/// The most seats that any game has.
pub const MAX_PLAYERS: usize = sys::CARDGOLF_MAX_PLAYERS as usize;
/// The most holes that any game has, playoffs apart.
pub const MAX_HOLES: usize = sys::CARDGOLF_MAX_HOLES as usize;
/// Move ids are below this.
pub const MAX_MOVES: usize = sys::CARDGOLF_MAX_MOVES as usize;
/// The expert's skill, for [`Bot::set_skill`].
pub const MAX_SKILL: usize = sys::CARDGOLF_MAX_SKILL as usize;
/// The length of a key.
pub const KEY_BYTES: usize = sys::CARDGOLF_KEY_BYTES as usize;

/// A key for one [`Game::keyed`], from the system's secure generator.
pub fn new_key() -> Result<[u8; KEY_BYTES]> {
    let mut key = [0; KEY_BYTES];
    getrandom::fill(&mut key).map_err(|why| Error::new(Status::SystemFailure, why.to_string()))?;
    Ok(key)
}

/// The C library's version: 10000 * major + 100 * minor + patch.
pub fn version() -> i32 {
    // SAFETY: it takes nothing.
    unsafe { sys::cardgolf_version() }
}
