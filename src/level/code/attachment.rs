//! Codes that hold more or other than a board: a challenge, and a daily's result.

use super::bytes::{ByteReader, ByteWriter};
use super::{CodeError, pasted, payload, read_board, seal, unseal};
use crate::level::Level;

/// Stands where a board's code has its version, so a game that knows no attachments calls the code
/// newer. It is the highest number with which a code still starts with a zero.
const ATTACHED: u8 = 7;
/// Likewise, for a code that has no board, because its date says which that is.
const DAILY: u8 = 6;

pub(crate) fn encode_daily(bytes: &[u8]) -> String {
    seal(DAILY, bytes)
}

/// The bytes of the first daily's code in `pasted`, if it has one.
pub(crate) fn decode_daily(pasted: &str) -> Option<Vec<u8>> {
    let open = |code: &str| unseal(code).filter(|&(version, _)| version == DAILY);
    Some(pasted::find(pasted, open).ok()?.1)
}

/// `None` if the code would be too long to be read again.
pub(crate) fn encode(level: &Level, seed: u64, attachment: &[u8]) -> Option<String> {
    let (version, board) = payload::write(&level.draft(), seed);
    let mut out = ByteWriter(vec![version]);
    out.bytes(&board);
    out.0.extend(attachment);
    Some(seal(ATTACHED, &out.0)).filter(|code| code.len() <= pasted::MAX_CHARS)
}

/// The level, seed and attachment of the first such code in `pasted`, if it has one.
pub(crate) fn decode(pasted: &str) -> Option<Result<(Level, u64, Vec<u8>), CodeError>> {
    let open = |code: &str| unseal(code).filter(|&(version, _)| version == ATTACHED);
    let (_, payload) = pasted::find(pasted, open).ok()?;
    Some(read(&payload))
}

fn read(payload: &[u8]) -> Result<(Level, u64, Vec<u8>), CodeError> {
    let (&version, rest) = payload.split_first().ok_or(CodeError::Damaged)?;
    let mut input = ByteReader(rest);
    let (level, seed) = read_board(version, input.bytes().ok_or(CodeError::Damaged)?)?;
    Ok((level, seed, input.0.to_vec()))
}
