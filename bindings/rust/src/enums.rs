//! The enumerations of the C ABI.

use crate::call::static_text;
use crate::sys::*;

/// Declares an enumeration whose C constants are `$prefix` and each variant's name in capitals.
macro_rules! open_enum {
    ($(#[$doc:meta])* $name:ident, $prefix:literal $(, $names:ident)? {
        $($(#[$variant_doc:meta])* $variant:ident = $value:literal,)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        #[allow(missing_docs)] // Most variants are named as in the rules, and need no more.
        pub enum $name {
            $($(#[$variant_doc])* $variant,)*
            /// A value that this version of the crate does not know.
            Unknown(i32),
        }

        impl $name {
            #[cfg(test)]
            pub(crate) const CONSTANTS: &[(&str, &str, i32)] =
                &[$(($prefix, stringify!($variant), $value)),*];

            /// The pinned number, by which lists in views are indexed.
            pub const fn value(self) -> i32 {
                match self {
                    $(Self::$variant => $value,)*
                    Self::Unknown(value) => value,
                }
            }

            $(
                /// The name in JSON and move text, or "" if there is none.
                pub fn name(self) -> &'static str {
                    name($names, self.value())
                }
            )?
        }

        impl From<i32> for $name {
            fn from(value: i32) -> Self {
                match value {
                    $($value => Self::$variant,)*
                    _ => Self::Unknown(value),
                }
            }
        }
    };
}

pub(crate) fn name(names: i32, value: i32) -> &'static str {
    // SAFETY: any numbers are allowed, and the result is a static string.
    unsafe { static_text(cardgolf_name(names, value)) }
}

impl Status {
    /// For a broken rule or claim, its id, such as "skip_not_allowed".
    pub fn name(self) -> &'static str {
        // SAFETY: any number is allowed, and the result is a static string.
        unsafe { static_text(cardgolf_status_name(self.value())) }
    }
}

impl Lie {
    /// Such as "Short Fairway".
    pub fn full_name(self) -> &'static str {
        name(CARDGOLF_NAMES_LIE_FULL, self.value())
    }
}

open_enum! {
    /// Why a call failed.
    Status, "CARDGOLF_" {
        InvalidArgument = -10,
        OutOfMemory = -11,
        /// Text that is not in the format asked for.
        BadInput = -12,
        /// Past a limit that docs/formats.md states.
        TooLarge = -13,
        /// The game, or its source, has `NO_HISTORY`.
        HistoryNeeded = -14,
        /// A dealer was asked for, but the source has no seed.
        SeedNeeded = -15,
        /// Two handles need equal rules.
        RulesDiffer = -16,
        /// The caller has made no move.
        NothingToUndo = -17,
        /// That hole has not been finished.
        NotScored = -18,
        /// A call for grid games on Golf-Go, or the reverse.
        WrongGame = -19,
        /// The deck cannot make those cards.
        ImpossibleGrid = -20,
        /// No game can be in that position.
        ImpossiblePosition = -21,
        /// The system refused something, such as a thread.
        SystemFailure = -22,
        UnknownMove = -40,
        GameOver = -41,
        ChanceExpected = -42,
        DecisionExpected = -43,
        CardUnavailable = -44,
        TeeOffFirst = -50,
        DrawFirst = -51,
        AlreadyDrawn = -52,
        AlreadyFaceUp = -53,
        SkipNotAllowed = -54,
        ImpactOnTee = -60,
        ImpactNotHeld = -61,
        ImpactNotRecent = -62,
        ImpactWrongLie = -63,
        ImpactLimit = -64,
        WrongScore = -80,
        WrongWinners = -81,
        WrongSeat = -82,
        WrongLegalMoves = -83,
        WrongState = -84,
        WrongCard = -85,
        WrongDeck = -86,
        Incomplete = -87,
    }
}

open_enum! {
    /// Which game is played.
    GameKind, "CARDGOLF_GAME_", CARDGOLF_NAMES_GAME {
        PlayNine = 0,
        SixCardGolf = 1,
        GolfGo = 2,
    }
}

open_enum! {
    /// What a game waits for.
    Phase, "CARDGOLF_PHASE_", CARDGOLF_NAMES_PHASE {
        /// Grid games: turn up two cards.
        TeeOff = 0,
        /// Grid games: take the discard, or draw.
        Turn = 1,
        /// Grid games: swap, flip or skip.
        Holding = 2,
        /// Golf-Go: play an Impact card, or choose a shot type.
        Shot = 3,
        Over = 4,
        Cut = 5,
        OpeningCard = 6,
        TeeCard = 7,
        DrawnCard = 8,
        FlippedCard = 9,
        ReplacedCard = 10,
        Reveal = 11,
        OutcomesCard = 12,
        ImpactCard = 13,
        CourseCard = 14,
        GradeCard = 15,
    }
}

open_enum! {
    /// A kind of move, and the part that it uses.
    MoveKind, "CARDGOLF_MOVE_", CARDGOLF_NAMES_MOVE {
        /// Uses `slot`.
        Take = 0,
        /// Uses `slot`.
        Swap = 1,
        /// Uses `slot`.
        Flip = 2,
        /// Uses neither part.
        Draw = 3,
        /// Uses neither part.
        Skip = 4,
        /// `card` is its number. Chance.
        Card = 5,
        /// `card` is a [`Shot`] value.
        Shot = 6,
        /// `card` is a [`Impact`] value.
        Play = 7,
        /// `card` is a [`Impact`] value.
        Reuse = 8,
        /// `card` is a [`Difficulty`] value. Chance.
        Outcomes = 9,
        /// `card` is a [`Impact`] value. Chance.
        Impact = 10,
        /// `card` is 3 to 5. Chance.
        Par = 11,
        /// `card` is 1 to 6. Chance.
        Grade = 12,
    }
}

open_enum! {
    /// Where a Golf-Go ball is. The first nine are spots.
    Lie, "CARDGOLF_LIE_", CARDGOLF_NAMES_LIE {
        OutOfBounds = 0,
        LongFairway = 1,
        FairwayBunker = 2,
        Rough = 3,
        ShortFairway = 4,
        GreensBunker = 5,
        LongPutt = 6,
        ShortPutt = 7,
        Holed = 8,
        Tee3 = 9,
        Tee4 = 10,
        Tee5 = 11,
    }
}

open_enum! {
    /// A Golf-Go shot type.
    Shot, "CARDGOLF_SHOT_", CARDGOLF_NAMES_SHOT {
        Aggressive = 0,
        Neutral = 1,
        Defensive = 2,
    }
}

open_enum! {
    /// A kind of Impact card.
    Impact, "CARDGOLF_IMPACT_", CARDGOLF_NAMES_IMPACT {
        SharpShooter = 0,
        Hawkeye = 1,
        Recovery = 2,
        SwingMaster = 3,
        Reshuffler = 4,
        Opportunist = 5,
    }
}

open_enum! {
    /// What an Outcomes card covers.
    Category, "CARDGOLF_CATEGORY_", CARDGOLF_NAMES_CATEGORY {
        LongGame = 0,
        Approach = 1,
        Recovery = 2,
        Putting = 3,
    }
}

open_enum! {
    /// Which Outcomes card is in use.
    Difficulty, "CARDGOLF_DIFFICULTY_", CARDGOLF_NAMES_DIFFICULTY {
        Normal = 0,
        Hard = 1,
    }
}

open_enum! {
    /// Where a card is.
    Zone, "CARDGOLF_ZONE_", CARDGOLF_NAMES_ZONE {
        /// In Golf-Go, the Impact deck.
        Stock = 0,
        Discards = 1,
        Hand = 2,
        Grid = 3,
    }
}

open_enum! {
    /// Which deck is shuffled, and why.
    Reshuffle, "CARDGOLF_RESHUFFLE_", CARDGOLF_NAMES_RESHUFFLE {
        TenthGrade = 0,
        Reshuffler = 1,
        OnlyRuledOut = 2,
        ImpactDeck = 3,
        CourseDeck = 4,
    }
}

open_enum! {
    /// How well a bot plays.
    Level, "CARDGOLF_LEVEL_", CARDGOLF_NAMES_LEVEL {
        Random = 0,
        Easy = 1,
        Medium = 2,
        Expert = 3,
    }
}

open_enum! {
    /// Where a playout stops.
    Until, "CARDGOLF_UNTIL_" {
        HoleEnd = 0,
        GameEnd = 1,
    }
}
