use std::fmt;

use crate::Status;

/// The result of a call that the library may refuse.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The library refused a call, which changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub(crate) status: Status,
    pub(crate) message: String,
    pub(crate) game_index: Option<usize>,
}

impl Error {
    pub(crate) fn new(status: Status, message: impl Into<String>) -> Self {
        Self { status, message: message.into(), game_index: None }
    }

    /// Why the call failed.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The status's name: for a broken rule or claim, its id.
    pub fn rule(&self) -> &'static str {
        self.status.name()
    }

    /// The reason in English, or "" where the status says it all.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// For a refused step of a batch, the first game whose move is illegal.
    pub fn game_index(&self) -> Option<usize> {
        self.game_index
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.message() {
            "" => f.write_str(self.rule()),
            message => write!(f, "{}: {message}", self.rule()),
        }
    }
}

impl std::error::Error for Error {}
