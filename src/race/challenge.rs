//! Challenges: a board's code with a nickname and a whole run attached.
//!
//! The attachment is the recording's version, the nickname's length in bytes, the nickname, and the
//! recording.

use crate::level::Level;
use crate::level::code::{CodeError, attachment};
use crate::round::{BadRun, Lineup, Nickname, Recording, Replay};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Challenge {
    pub level: Level,
    pub seed: u64,
    pub nickname: Nickname,
    pub run: Recording,
}

impl Challenge {
    /// `None` if the run is too long for a code.
    pub fn encode(&self) -> Option<String> {
        let name = self.nickname.get().unwrap_or_default();
        let bytes = [
            &[self.run.version(), name.len() as u8],
            name.as_bytes(),
            self.run.bytes(),
        ]
        .concat();
        attachment::encode(&self.level, self.seed, &bytes)
    }

    /// The challenge in a text, alone, in a link or within a message. Its run is not checked yet.
    pub fn find(pasted: &str) -> Option<Result<Self, CodeError>> {
        Some(
            attachment::decode(pasted)?.and_then(|(level, seed, bytes)| {
                if bytes
                    .first()
                    .is_some_and(|&it| it > Recording::NEWEST_VERSION)
                {
                    return Err(CodeError::Newer);
                }
                let (nickname, run) = read(&bytes).ok_or(CodeError::Damaged)?;
                Ok(Self {
                    level,
                    seed,
                    nickname,
                    run,
                })
            }),
        )
    }

    /// Replays the run, which takes as long as the deal and its reshuffles, and seats it if it is legal.
    pub fn lineup(&self) -> Result<Lineup, BadRun> {
        Replay::open(&self.level, self.seed, &self.run)?;
        Ok(Lineup::Challenge {
            nickname: self.nickname.clone(),
            run: self.run.clone(),
        })
    }
}

fn read(bytes: &[u8]) -> Option<(Nickname, Recording)> {
    let [version, length, rest @ ..] = bytes else {
        return None;
    };
    let (name, run) = rest.split_at_checked(usize::from(*length))?;
    let nickname = Nickname::new(str::from_utf8(name).ok()?);
    Some((nickname, Recording::from_bytes(*version, run)?))
}
