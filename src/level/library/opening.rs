//! Making a level of whatever a player opens or pastes: a level file, a plain grid or a code.

use crate::level::code;
use crate::level::code::CodeError;
use crate::level::errors::source::{Source, Writer};
use crate::level::{Level, LevelError, plain_grid, read};

impl Level {
    /// Like [`Level::parse`], but the bytes may also be those of a plain grid.
    pub(crate) fn open(file_name: &str, bytes: &[u8]) -> Result<Self, LevelError> {
        let mut source = read::source(file_name, bytes)?;
        // No grid has a field, and no level is without one.
        if source.text.contains([':', '：']) {
            return Self::of_source(source);
        }
        let text = plain_grid::read(&mut source)?.to_ron();
        Self::of_source(Source {
            text,
            writer: Writer::Importer,
            ..source
        })
    }

    /// The level in a pasted text, with its seed if that is a code. One that has no name gets `name`.
    pub(crate) fn pasted(name: &str, text: &str) -> Result<(Self, Option<u64>), CodeError> {
        let plain = read::decode(text.as_bytes());
        match code::decode(text) {
            Ok((level, seed)) if !read::begins_like_level(&plain) => Ok((level, Some(seed))),
            Err(error)
                if !read::begins_like_level(&plain) && !plain_grid::resembles_one(&plain) =>
            {
                Err(error)
            }
            _ => Ok((
                Self::open(name, text.as_bytes()).map_err(CodeError::BadLevel)?,
                None,
            )),
        }
    }
}
