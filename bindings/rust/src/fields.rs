//! Reads the numbers, markers, sets and fixed arrays of the C structs as the types they stand for.

use crate::sys::{CARDGOLF_HIDDEN, CARDGOLF_NONE};
use crate::{Category, Difficulty, GameKind, Impact, Lie, Move, Phase, Reshuffle, Shot, Zone};

pub trait Field {
    fn read(raw: i32) -> Self;
}

pub fn read<T: Field>(raw: i32) -> T {
    T::read(raw)
}

pub fn list<T: Field>(raw: &[i32], count: usize) -> Vec<T> {
    raw[..count].iter().copied().map(read).collect()
}

/// The values before the first that is not there.
pub fn present<T: Field>(raw: &[i32]) -> Vec<T> {
    raw.iter().copied().map_while(read::<Option<T>>).collect()
}

pub fn rows<T: Field, const N: usize>(raw: &[[i32; N]], count: usize, width: usize) -> Vec<Vec<T>> {
    raw[..count].iter().map(|row| list(row, width)).collect()
}

macro_rules! read_by_from {
    ($($type:ty),*) => {$(
        impl Field for $type {
            fn read(raw: i32) -> Self {
                raw.into()
            }
        }
    )*};
}

read_by_from!(i32, Category, Difficulty, GameKind, Impact, Lie, Phase, Reshuffle, Shot, Zone);

impl Field for usize {
    fn read(raw: i32) -> Self {
        debug_assert!(raw >= 0, "a marker where there is always a number");
        raw as usize
    }
}

impl Field for bool {
    fn read(raw: i32) -> Self {
        raw == 1
    }
}

impl Field for Move {
    fn read(raw: i32) -> Self {
        Move(raw as u32)
    }
}

impl<T: Field> Field for Option<T> {
    fn read(raw: i32) -> Self {
        (raw != CARDGOLF_NONE && raw != CARDGOLF_HIDDEN).then(|| read(raw))
    }
}

/// A set, which has bit n set for member n.
impl<T: Field> Field for Vec<T> {
    fn read(raw: i32) -> Self {
        (0..32).filter(|bit| (raw >> bit) & 1 == 1).map(read).collect()
    }
}
