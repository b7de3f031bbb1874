//! Challenges: a board's code with a nickname and a whole run attached.
//!
//! The attachment is a version byte, the nickname's length in bytes, the nickname, and a recording.

use crate::level::Level;
use crate::level::code::{self, CodeError, attachment};
use crate::round::{BadRun, Lineup, Mode, Nickname, Recording, Replay, Round};

const VERSION: u8 = 1;

/// A board, and the run to race on it if the code was a challenge.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Opened {
    pub level: Level,
    pub seed: u64,
    pub lineup: Option<Lineup>,
}

/// Why pasted text gives neither a board nor a challenge.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unopened {
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Run(#[from] BadRun),
}

/// The challenge for a finished round. `None` if the run is too long for a code.
pub(crate) fn encode(round: &Round, nickname: &Nickname) -> Option<String> {
    let (name, run) = (nickname.get().unwrap_or_default(), Recording::of(round)?);
    let bytes = [&[VERSION, name.len() as u8], name.as_bytes(), run.bytes()].concat();
    attachment::encode(round.level(), round.seed(), &bytes)
}

/// Reads a challenge or else a board's code, alone, in a link or within a message. A challenge is
/// dealt and replayed, so this can take as long as a deal and its reshuffles.
pub(crate) fn open(pasted: &str) -> Result<Opened, Unopened> {
    let Some(found) = attachment::decode(pasted) else {
        let (level, seed) = code::decode(pasted)?;
        let lineup = None;
        return Ok(Opened { level, seed, lineup });
    };
    let (level, seed, bytes) = found?;
    if bytes.first().is_some_and(|&version| version > VERSION) {
        return Err(CodeError::Newer.into());
    }
    let (nickname, run) = read(&bytes).ok_or(CodeError::Damaged)?;
    let dealt = Round::start(Mode::Zen, level.clone(), seed).map_err(CodeError::BadLevel)?;
    Replay::on_board_of(&dealt, &run)?;
    let lineup = Some(Lineup::Challenge { nickname, run });
    Ok(Opened { level, seed, lineup })
}

fn read(bytes: &[u8]) -> Option<(Nickname, Recording)> {
    let [VERSION, length, rest @ ..] = bytes else {
        return None;
    };
    let (name, run) = rest.split_at_checked(usize::from(*length))?;
    let nickname = Nickname::new(str::from_utf8(name).ok()?);
    Some((nickname, Recording::from_bytes(run)))
}
