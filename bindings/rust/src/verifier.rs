use std::ptr;

use crate::call::{done, length, text};
use crate::sys::*;
use crate::{GameKind, Result, VerifierFlags};

/// Checks a stream of records, of any length, in bounded memory.
#[derive(Debug)]
pub struct Verifier {
    handle: *mut cardgolf_verifier,
}

// SAFETY: any one thread at a time may use a verifier.
unsafe impl Send for Verifier {}

impl Drop for Verifier {
    fn drop(&mut self) {
        // SAFETY: the handle is owned, and not used again.
        unsafe { cardgolf_verifier_free(self.handle) }
    }
}

impl Verifier {
    /// Makes a verifier at the start of a stream.
    pub fn new(flags: VerifierFlags) -> Result<Self> {
        let mut handle = ptr::null_mut();
        // SAFETY: `handle` is there to be written.
        done(unsafe { cardgolf_verifier_new(flags.bits(), &mut handle) })?;
        Ok(Self { handle })
    }

    /// Adds the next bytes of the stream, cut anywhere. Take the verdicts before feeding more.
    pub fn feed(&mut self, bytes: impl AsRef<[u8]>) -> Result<()> {
        let bytes = bytes.as_ref();
        let length = length(bytes)?;
        // SAFETY: the handle is live, and the bytes have their length.
        done(unsafe { cardgolf_verifier_feed(self.handle, bytes.as_ptr().cast(), length) })
    }

    /// Ends the stream, so that a last or cut-off record gets its verdict. Once those are taken,
    /// more bytes start a new stream.
    pub fn finish(&mut self) -> Result<()> {
        // SAFETY: the handle is live.
        done(unsafe { cardgolf_verifier_finish(self.handle) })
    }

    /// Takes the next record's verdict, a line of JSON, if one is ready. An illegal or unreadable
    /// record gets a verdict, and is no error.
    pub fn next_verdict(&mut self) -> Result<Option<String>> {
        // SAFETY: the handle is live, and the buffer has its capacity.
        let verdict = text(|buffer, capacity| unsafe {
            cardgolf_verifier_next(self.handle, buffer, capacity)
        })?;
        Ok((!verdict.is_empty()).then_some(verdict))
    }

    /// As JSON, what the records so far have and have not exercised. It needs
    /// [`VerifierFlags::TRACK_COVERAGE`].
    pub fn coverage(&self) -> Result<String> {
        // SAFETY: the handle is live, and the buffer has its capacity.
        text(|buffer, capacity| unsafe {
            cardgolf_verifier_coverage(self.handle, buffer, capacity)
        })
    }
}

/// A conformance suite for other engines of one game, as lines of JSON.
pub fn vectors(game: GameKind, seed: u64) -> Result<String> {
    // SAFETY: the buffer has its capacity.
    text(|buffer, capacity| unsafe { cardgolf_vectors(game.value(), seed, buffer, capacity) })
}
