use crate::call::{check, count, done, input, list, number, text, with_message};
use crate::fields::read;
use crate::seats::raw_viewer;
use crate::sys::*;
use crate::{Event, Game, Move, Result, Viewer};

/// History. Under [`NO_HISTORY`](crate::GameFlags::NO_HISTORY) these give
/// [`HistoryNeeded`](crate::Status::HistoryNeeded).
impl Game {
    /// The sequence number that the next event will have.
    pub fn event_count(&self) -> Result<usize> {
        // SAFETY: the handle is live.
        count(unsafe { cardgolf_game_event_count(self.handle) })
    }

    /// The events from sequence number `since` on. They are only ever added, by undo too.
    pub fn events(&self, viewer: impl Into<Viewer>, since: usize) -> Result<Vec<Event>> {
        let (viewer, since) = (raw_viewer(viewer), number(since));
        // SAFETY: the handle is live, and the list has its capacity.
        let events = list(0, |events, capacity| unsafe {
            cardgolf_game_events(self.handle, viewer, since, events, capacity)
        })?;
        Ok(events.iter().map(Event::read).collect())
    }

    /// The same events as a JSON array.
    pub fn events_json(&self, viewer: impl Into<Viewer>, since: usize) -> Result<String> {
        let (viewer, since) = (raw_viewer(viewer), number(since));
        // SAFETY: the handle is live, and the buffer has its capacity.
        text(|buffer, capacity| unsafe {
            cardgolf_game_events_json(self.handle, viewer, since, buffer, capacity)
        })
    }

    /// Takes back the caller's last move and what was dealt after it.
    pub fn undo(&mut self) -> Result<()> {
        // SAFETY: the handle is live.
        done(unsafe { cardgolf_game_undo(self.handle) })
    }

    /// Whether [`Game::undo`] would take back a card that the last move showed to `viewer`.
    pub fn undo_hides_card(&self, viewer: impl Into<Viewer>) -> Result<bool> {
        // SAFETY: the handle is live.
        check(unsafe { cardgolf_game_undo_hides_card(self.handle, raw_viewer(viewer)) }).map(read)
    }

    /// The moves played so far, chance moves included.
    pub fn moves(&self) -> Result<Vec<Move>> {
        // SAFETY: the handle is live, the list has its capacity, and a Move is laid out as an i32.
        list(0, |moves: *mut Move, capacity| unsafe {
            cardgolf_game_moves(self.handle, moves.cast(), capacity)
        })
    }

    /// The game as a record on one line, which [`Game::load`] continues exactly.
    pub fn save(&self) -> Result<String> {
        // SAFETY: the handle is live, and the buffer has its capacity.
        text(|buffer, capacity| unsafe { cardgolf_game_save(self.handle, buffer, capacity) })
    }

    /// A seat's name, which is "" until it is set.
    pub fn name(&self, seat: usize) -> Result<String> {
        // SAFETY: the handle is live, and the buffer has its capacity.
        text(|buffer, capacity| unsafe {
            cardgolf_game_name(self.handle, number(seat), buffer, capacity)
        })
    }

    /// Names a seat in the record, with at most 256 bytes and no NUL.
    pub fn set_name(&mut self, seat: usize, name: &str) -> Result<()> {
        let (name, length) = input(name)?;
        // SAFETY: the handle is live, and the text has its length.
        done(unsafe { cardgolf_game_set_name(self.handle, number(seat), name, length) })
    }

    /// The host's own JSON value, which is "null" until it is set.
    pub fn meta(&self) -> Result<String> {
        // SAFETY: the handle is live, and the buffer has its capacity.
        text(|buffer, capacity| unsafe { cardgolf_game_meta(self.handle, buffer, capacity) })
    }

    /// Keeps the host's own JSON value, of at most 1 MiB, in the record. "null" removes it.
    pub fn set_meta(&mut self, json: &str) -> Result<()> {
        let (json, length) = input(json)?;
        // SAFETY: the handle is live, and each buffer comes with its own length.
        with_message(|message, capacity| unsafe {
            cardgolf_game_set_meta(self.handle, json, length, message, capacity)
        })?;
        Ok(())
    }
}
