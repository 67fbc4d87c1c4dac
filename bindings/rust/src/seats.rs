use crate::call::number;
use crate::fields::{read, Field};
use crate::sys::{CARDGOLF_CHANCE, CARDGOLF_OVER, CARDGOLF_REFEREE, CARDGOLF_SPECTATOR};

/// Who must move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ToMove {
    /// A player must decide.
    Seat(usize),
    /// The caller must name a card, which happens only under
    /// [`MANUAL_CHANCE`](crate::GameFlags::MANUAL_CHANCE).
    Chance,
    /// The game has ended.
    Over,
}

impl Field for ToMove {
    fn read(raw: i32) -> Self {
        match raw {
            CARDGOLF_CHANCE => Self::Chance,
            CARDGOLF_OVER => Self::Over,
            seat => Self::Seat(read(seat)),
        }
    }
}

/// Who is looking. A seat's number converts to this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Viewer {
    /// A player.
    Seat(usize),
    /// Sees what every player sees.
    Spectator,
    /// Sees every card that has been decided.
    Referee,
}

impl From<usize> for Viewer {
    fn from(seat: usize) -> Self {
        Self::Seat(seat)
    }
}

impl Field for Viewer {
    fn read(raw: i32) -> Self {
        match raw {
            CARDGOLF_SPECTATOR => Self::Spectator,
            CARDGOLF_REFEREE => Self::Referee,
            seat => Self::Seat(read(seat)),
        }
    }
}

pub(crate) fn raw_viewer(viewer: impl Into<Viewer>) -> i32 {
    match viewer.into() {
        Viewer::Seat(seat) => number(seat),
        Viewer::Spectator => CARDGOLF_SPECTATOR,
        Viewer::Referee => CARDGOLF_REFEREE,
    }
}
