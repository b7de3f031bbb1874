//! Picking a code out from among other words.

use crate::level::errors::wording::{half_width, is_invisible};

/// How many characters of joined words are tried in all. The longest code, wrapped at 40 columns,
/// takes an eighth of this.
const JOINING_BUDGET: usize = 4_000_000;
/// A shorter word is not taken for what is left of a code.
const SHORTEST_REMNANT: usize = 6;

/// A run of letters and digits.
struct Word<'a> {
    text: &'a str,
    /// Whether only a line break, or what comes with one, parts it from the run before.
    continues: bool,
}

/// The first run that `open` accepts, or else the first few in a row, as a wrapped code is.
pub(super) fn search<T>(
    message: &str,
    longest: usize,
    open: impl Fn(&str) -> Option<T>,
) -> Option<T> {
    let text = unescaped(message);
    let runs = runs(&text);
    if let Some(found) = runs.iter().find_map(|run| open(run.text)) {
        return Some(found);
    }
    // A code opens with its version, which is small, and so with a zero. Prose has short words.
    let mut starts: Vec<usize> = (0..runs.len())
        .filter(|&at| runs[at].text.starts_with(['0', 'O']))
        .collect();
    starts.sort_by_key(|&at| std::cmp::Reverse(runs[at].text.len()));
    let mut budget = JOINING_BUDGET;
    for start in starts {
        let mut joined = runs[start].text.to_owned();
        for run in runs[start + 1..].iter().take_while(|run| run.continues) {
            joined += run.text;
            budget = budget.checked_sub(joined.len())?;
            if joined.len() > longest {
                break;
            }
            if let Some(found) = open(&joined) {
                return Some(found);
            }
        }
    }
    None
}

/// The word that was most likely meant as the code, when none of them is one.
pub(super) fn likeliest_code(message: &str) -> Option<String> {
    let text = unescaped(&message.replace(parts_words, " "));
    let trimmed = |word: &str| word.trim_matches(|c: char| !c.is_alphanumeric()).to_owned();
    if let Some((_, linked)) = text.split_once("PLAY=") {
        return linked.split([' ', '&', '#']).next().map(trimmed);
    }
    text.split([' ', '&'])
        .filter(|word| !word.contains('/') && word.contains(|c: char| c.is_ascii_digit()))
        .map(trimmed)
        .filter(|word| word.len() >= SHORTEST_REMNANT)
        .max_by_key(String::len)
}

/// Chinese has no spaces, so any of its characters ends a word, as do emoji and most punctuation.
pub(super) fn parts_words(c: char) -> bool {
    let narrow = half_width(c);
    narrow.is_whitespace()
        || ",:;!()[]".contains(narrow)
        || (narrow >= '\u{2000}' && !is_invisible(c))
}

/// In upper case and half width, with a space for each escape such as `%20`.
fn unescaped(message: &str) -> String {
    let visible = message.chars().filter(|&c| !is_invisible(c));
    let text: String = visible
        .map(|c| half_width(c).to_ascii_uppercase())
        .collect();
    let mut parts = text.split('%');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| match part.split_at_checked(2) {
        Some((escape, rest)) if escape.bytes().all(|byte| byte.is_ascii_hexdigit()) => {
            text + " " + rest
        }
        _ => text + "%" + part,
    })
}

fn runs(mut text: &str) -> Vec<Word<'_>> {
    let mut runs = Vec::new();
    while let Some(start) = text.find(|c: char| c.is_ascii_alphanumeric()) {
        let (between, rest) = text.split_at(start);
        let end = rest.find(|c: char| !c.is_ascii_alphanumeric());
        let (run, rest) = rest.split_at(end.unwrap_or(rest.len()));
        // Mail quotes a line with `>`, and a browser turns a space into `+`.
        let continues = between
            .chars()
            .all(|c| c.is_whitespace() || "->+".contains(c));
        runs.push(Word {
            text: run,
            continues,
        });
        text = rest;
    }
    runs
}
