//! Finding the code in what was pasted.

use super::{CodeError, message};
use crate::level::MAX_BYTES;
use crate::level::errors::wording::{half_width, is_invisible};

/// The longest code, a covered 60×60 puzzle of noise with the longest name, is under 7,000 characters.
pub(super) const MAX_CHARS: usize = 8192;

/// How white space looks after a browser has escaped it.
const ESCAPED_BLANKS: [&str; 5] = ["%20", "%0A", "%0D", "%09", "+"];

/// What `open` makes of the code in `pasted`. It is given candidates, in upper case, and knows
/// the true one by its checksum.
pub(super) fn find<T>(pasted: &str, open: impl Fn(&str) -> Option<T>) -> Result<T, CodeError> {
    if pasted.len() > MAX_BYTES {
        return Err(CodeError::TooLong);
    }
    let whole = bare_code(pasted);
    let found = whole.as_deref().ok().and_then(&open);
    if let Some(found) = found.or_else(|| message::search(pasted, MAX_CHARS, &open)) {
        return Ok(found);
    }
    let Err(error) = whole else {
        return Err(CodeError::Damaged);
    };
    // The words around a code are not to blame for what is wrong with it.
    Err(match message::likeliest_code(pasted) {
        Some(word) => bare_code(&word).err().unwrap_or(CodeError::Damaged),
        None if pasted.trim().contains(message::parts_words) => CodeError::Empty,
        None => error,
    })
}

/// The code, if `pasted` is nothing but a code or a link.
fn bare_code(pasted: &str) -> Result<String, CodeError> {
    // Mail and typesetting break long lines with hyphens.
    let text: String = pasted
        .chars()
        .map(|c| half_width(c).to_ascii_uppercase())
        .filter(|&c| !c.is_whitespace() && !is_invisible(c) && c != '-')
        .collect();
    let parameter = text.split_once("?PLAY=").or(text.split_once("&PLAY="));
    let code = match parameter {
        Some((_, rest)) => rest.split(['&', '#']).next().unwrap_or_default(),
        None if text.contains("://") => return Err(CodeError::Empty),
        None => &text,
    };
    let code = ESCAPED_BLANKS
        .iter()
        .fold(code.to_owned(), |code, blank| code.replace(blank, ""));
    // Quotes, brackets and a full stop come along from the sentence around it.
    let code = code.trim_matches(|c| "\"'`“”‘’「」<>()[].,;!".contains(c));
    let stray = code
        .chars()
        .find(|&c| !c.is_ascii_alphanumeric() || c == 'U');
    match stray {
        Some(stray) => Err(CodeError::BadCharacter(stray)),
        None if code.is_empty() => Err(CodeError::Empty),
        None if code.len() > MAX_CHARS => Err(CodeError::TooLong),
        None => Ok(code.to_owned()),
    }
}
