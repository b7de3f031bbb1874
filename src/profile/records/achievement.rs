//! The achievements.

use serde::{Deserialize, Serialize};

/// `docs/scoring.md` says what earns each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Achievement {
    FirstWin,
    HundredWins,
    Pairs5000,
    Combo10,
    Combo20,
    WholeBoardCombo,
    Swift,
    PhotoFinish,
    Unaided25,
    BigBoard,
    AllGravities,
    AllCovers,
    Puzzler,
    GhostBeaten,
    Streak7,
    Dailies30,
    Arcade5,
    Arcade10,
    PerfectChapter,
    JourneysEnd,
}

impl Achievement {
    pub const ALL: [Self; 20] = [
        Self::FirstWin,
        Self::HundredWins,
        Self::Pairs5000,
        Self::Combo10,
        Self::Combo20,
        Self::WholeBoardCombo,
        Self::Swift,
        Self::PhotoFinish,
        Self::Unaided25,
        Self::BigBoard,
        Self::AllGravities,
        Self::AllCovers,
        Self::Puzzler,
        Self::GhostBeaten,
        Self::Streak7,
        Self::Dailies30,
        Self::Arcade5,
        Self::Arcade10,
        Self::PerfectChapter,
        Self::JourneysEnd,
    ];
}
