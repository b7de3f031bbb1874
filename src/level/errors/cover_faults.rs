//! Saying which cover keeps a level from being cleared, and what to do about it.

use super::phrase::{Phrase, phrase};
use super::source::{BoardSpans, Fault};
use super::wording::coordinates;
use crate::rules::{Cover, CoverFault};

pub(in crate::level) fn noun(cover: Cover) -> Phrase {
    match cover {
        Cover::Ice => phrase!("ice", "ice"),
        Cover::Crate => phrase!("crate", "crate"),
        Cover::Lock => phrase!("lock", "lock"),
        Cover::Key => phrase!("key", "key"),
        Cover::FaceDown => phrase!("face-down", "face-down tile"),
        Cover::Lantern => phrase!("lantern", "lantern"),
        Cover::Carp => phrase!("carp", "carp"),
    }
}

pub(in crate::level) fn explain(fault: CoverFault, text: &str, spans: &BoardSpans) -> Fault {
    let cell = fault.cell();
    let at = coordinates(cell);
    let (cause, fix) = match fault {
        CoverFault::LockWithoutKey(_) => (
            phrase!("no-key", "the lock at {at} has no key", at),
            phrase!(
                "no-key-fix",
                "mark some other tile with a key, `!`, or take the locks off"
            ),
        ),
        CoverFault::KeyOutOfReach(_) => (
            phrase!(
                "far-key",
                "the key at {at} can never be matched, so the locks never open",
                at
            ),
            phrase!(
                "far-key-fix",
                "move the key to a tile that a line can reach while the locks are on"
            ),
        ),
        CoverFault::IceNeverThaws(_) => (
            phrase!(
                "lasting-ice",
                "the ice at {at} can never thaw: no tile beside it can ever be matched",
                at
            ),
            phrase!(
                "lasting-ice-fix",
                "take this ice off, or put a bare tile beside it that a line can reach"
            ),
        ),
        CoverFault::CrateNeverBreaks(_) => (
            phrase!(
                "lasting-crate",
                "the crate at {at} can never break, and tiles are shut in behind it",
                at
            ),
            phrase!(
                "lasting-crate-fix",
                "remove this crate, or put a bare tile beside it that a line can reach"
            ),
        ),
        CoverFault::InTheWay(_, cover) => (
            phrase!(
                "in-the-way",
                "no way to clear this shape was found: the {cover} at {at} is in the way",
                cover = noun(cover),
                at
            ),
            match cover {
                Cover::Lock => phrase!(
                    "lock-in-the-way-fix",
                    "take this lock off, or move the keys to tiles that are easier to reach"
                ),
                _ => phrase!(
                    "in-the-way-fix",
                    "take it off, or put more bare tiles beside it"
                ),
            },
        ),
    };
    Fault::new(&spans.cover(text, cell), cause, fix).blaming(cell)
}
