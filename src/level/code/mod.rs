//! Share codes: a whole level and a seed, in letters and digits.
//!
//! A code is base 32 of a version byte, the payload, and a CRC-32 of both. Later versions keep that
//! envelope, so that this one can tell a newer code from a damaged one.

pub(crate) mod attachment;
pub(crate) mod bytes;
mod grid;
mod message;
mod pasted;
mod payload;

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

use super::{Level, LevelError};

/// Crockford's alphabet: any case will do, and letters that look like digits are read as them.
static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ".into();
    specification.translate.from = "OIL".into();
    specification.translate.to = "011".into();
    specification.encoding().expect("32 different symbols")
});

/// Why pasted text gives no board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CodeError {
    #[error("there is no code here")]
    Empty,
    #[error("a code never contains {0:?}")]
    BadCharacter(char),
    #[error("this is longer than any code")]
    TooLong,
    #[error("this code is mistyped or cut off")]
    Damaged,
    #[error("this code is from a newer version of the game")]
    Newer,
    #[error("this code holds a level that cannot be played: {}", .0.cause)]
    BadLevel(LevelError),
}

/// The code for the board that `level` deals from `seed`.
pub(crate) fn encode(level: &Level, seed: u64) -> String {
    let (version, payload) = payload::write(&level.draft(), seed);
    seal(version, &payload)
}

/// The level and seed in a code or in a link with `?play=CODE`, alone or within a message.
pub(crate) fn decode(pasted: &str) -> Result<(Level, u64), CodeError> {
    let (version, payload) = pasted::find(pasted, unseal)?;
    read_board(version, &payload)
}

fn read_board(version: u8, payload: &[u8]) -> Result<(Level, u64), CodeError> {
    if version > payload::NEWEST {
        return Err(CodeError::Newer);
    }
    let (draft, seed) = payload::read(version, payload).ok_or(CodeError::Damaged)?;
    Ok((draft.build().map_err(CodeError::BadLevel)?, seed))
}

pub(super) fn seal(version: u8, payload: &[u8]) -> String {
    let mut bytes = [&[version], payload].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    BASE32.encode(&bytes)
}

pub(super) fn unseal(code: &str) -> Option<(u8, Vec<u8>)> {
    let bytes = BASE32.decode(code.as_bytes()).ok()?;
    let (sealed, checksum) = bytes.split_last_chunk()?;
    let (&version, payload) = sealed.split_first()?;
    (crc32fast::hash(sealed).to_le_bytes() == *checksum).then(|| (version, payload.to_vec()))
}
