use crate::fields::read;
use crate::sys::*;
use crate::{open_enum, EventKind};

/// One thing that happened, as one viewer may see it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// From 0, with no gaps, and the same for every viewer.
    pub sequence: usize,
    /// The kind's name in JSON, such as "card_moved".
    pub name: &'static str,
    /// What happened.
    pub kind: EventKind,
}

impl Event {
    pub(crate) fn read(raw: &cardgolf_event) -> Self {
        Self {
            sequence: read(raw.sequence),
            name: open_enum::name(CARDGOLF_NAMES_EVENT, raw.kind),
            kind: EventKind::read(raw),
        }
    }
}

#[test]
fn an_unknown_kind_is_kept() {
    let event = Event::read(&cardgolf_event { kind: 999, ..Default::default() });
    assert_eq!((event.name, event.kind), ("", EventKind::Unknown(999)));
}
