//! How times and quotations are written.

use bevy::prelude::*;

/// A level error's backquotes as real quotation marks; the font draws a backquote as an accent.
pub fn requoted(text: &str) -> String {
    let mut marks = ['“', '”'].into_iter().cycle();
    let requote = |letter: char| {
        if letter == '`' {
            marks.next()
        } else {
            Some(letter)
        }
    };
    text.chars().filter_map(requote).collect()
}

/// Minutes and seconds, with the hours once there are any.
pub fn clock_face(ms: u64) -> String {
    let seconds = ms / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// To the tenth of a second.
pub fn seconds_between(one_ms: u64, other_ms: u64) -> f64 {
    ((one_ms.abs_diff(other_ms) + 50) / 100) as f64 / 10.0
}
