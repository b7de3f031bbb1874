//! A finished round as the bytes that are stored and sent. `replay/packing.rs` gives them meaning.

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

/// It means something only together with its level and seed, and is checked when it is played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Recording {
    pub(super) version: Version,
    pub(super) bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Version {
    First = 1,
    /// It has room for any number of flags and kinds of request. Its times are exact, since which
    /// combos were made decides which props were earned.
    Second = 2,
}

/// Why a recording cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadRun {
    #[error("the run is cut off or garbled")]
    Damaged,
    #[error("the run has a move that the rules do not allow")]
    IllegalMove,
    #[error("the run has more reshuffles than can be replayed")]
    TooLong,
}

impl Recording {
    pub const NEWEST_VERSION: u8 = Version::Second as u8;

    /// `None` if there is no such version.
    pub fn from_bytes(version: u8, bytes: &[u8]) -> Option<Self> {
        let known = [Version::First, Version::Second];
        Some(Self {
            version: known.into_iter().find(|&it| it as u8 == version)?,
            bytes: bytes.to_vec(),
        })
    }

    pub fn version(&self) -> u8 {
        self.version as u8
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

/// Base 64, after the version and a colon. Version 1 is older than that mark, and goes without it.
impl From<Recording> for String {
    fn from(recording: Recording) -> Self {
        let text = BASE64.encode(&recording.bytes);
        match recording.version {
            Version::First => text,
            _ => format!("{}:{text}", recording.version()),
        }
    }
}

impl TryFrom<String> for Recording {
    type Error = BadRun;

    fn try_from(text: String) -> Result<Self, BadRun> {
        let (version, text) = text.split_once(':').unwrap_or(("1", &text));
        let read =
            || Self::from_bytes(version.parse().ok()?, &BASE64.decode(text.as_bytes()).ok()?);
        read().ok_or(BadRun::Damaged)
    }
}
