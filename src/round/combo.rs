//! Runs of quick matches.

pub(crate) const COMBO_WINDOW_MS: u64 = 4_000;

/// A run of quick matches that the next one can still join.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Combo {
    /// Matches so far, from 1.
    pub length: u32,
    /// The share of the window that is left, draining from 1 to 0.
    pub left: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Chain {
    pub length: u32,
    pub last_match_ms: u64,
}

impl Chain {
    pub fn at(self, at_ms: u64) -> Option<Combo> {
        let left_ms = COMBO_WINDOW_MS.saturating_sub(at_ms.saturating_sub(self.last_match_ms));
        (left_ms > 0).then(|| Combo {
            length: self.length,
            left: left_ms as f32 / COMBO_WINDOW_MS as f32,
        })
    }
}
