//! Finding the code in what was pasted.

use super::CodeError;
use crate::level::MAX_BYTES;
use crate::level::wording::{half_width, is_invisible};

/// The longest code, a 60×60 puzzle of noise with the longest name, is under 6,500 characters.
const MAX_CHARS: usize = 8192;

/// How white space looks after a browser has escaped it.
const ESCAPED_BLANKS: [&str; 5] = ["%20", "%0A", "%0D", "%09", "+"];

/// The bare code, in upper case.
pub(super) fn code_in(pasted: &str) -> Result<String, CodeError> {
    if pasted.len() > MAX_BYTES {
        return Err(CodeError::TooLong);
    }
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
