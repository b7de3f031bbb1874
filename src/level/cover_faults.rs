//! Saying which cover keeps a level from being cleared, and what to do about it.

use super::source::{BoardSpans, Fault};
use crate::rules::{Cover, CoverFault};

pub(super) fn explain(fault: CoverFault, text: &str, spans: &BoardSpans) -> Fault {
    let cell = fault.cell();
    let at = format!("[{}, {}]", cell.row, cell.column);
    let (cause, fix) = match fault {
        CoverFault::LockWithoutKey(_) => (
            format!("the lock at {at} has no key"),
            "mark some other tile with a key, `!`, or take the locks off",
        ),
        CoverFault::KeyOutOfReach(_) => (
            format!("the key at {at} can never be matched, so the locks never open"),
            "move the key to a tile that a line can reach while the locks are on",
        ),
        CoverFault::IceNeverThaws(_) => (
            format!("the ice at {at} can never thaw: no tile beside it can ever be matched"),
            "take this ice off, or put a bare tile beside it that a line can reach",
        ),
        CoverFault::CrateNeverBreaks(_) => (
            format!("the crate at {at} can never break, and tiles are shut in behind it"),
            "remove this crate, or put a bare tile beside it that a line can reach",
        ),
        CoverFault::InTheWay(_, cover) => (
            format!(
                "no way to clear this shape was found: the {} at {at} is in the way",
                cover.noun()
            ),
            match cover {
                Cover::Lock => {
                    "take this lock off, or move the keys to tiles that are easier to reach"
                }
                _ => "take it off, or put more bare tiles beside it",
            },
        ),
    };
    Fault::new(&spans.cover(text, cell), cause, fix).blaming(cell)
}
