//! The props that combos earn.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Prop {
    /// Shows a safe move.
    Compass,
    /// Removes a safe pair.
    Firecracker,
    /// Turns a dozen of the leading rival's tiles face down.
    Mist,
    /// Shows the leading rival's board flipped.
    Mirror,
    /// Stops the next mist or mirror.
    Shield,
}

impl Prop {
    /// Recordings store places in this list, so a new prop goes last.
    pub const ALL: [Self; 5] = [
        Self::Compass,
        Self::Firecracker,
        Self::Mist,
        Self::Mirror,
        Self::Shield,
    ];

    /// The length at which a combo that has this length now earns its next prop.
    pub fn next_earned_at(combo: u32) -> u32 {
        if combo < 5 { 5 } else { combo / 10 * 10 + 10 }
    }

    /// Whether a combo earns one by growing to this length.
    pub fn is_earned_at(combo: u32) -> bool {
        combo > 0 && Self::next_earned_at(combo - 1) == combo
    }

    pub fn needs_safe_move(self) -> bool {
        matches!(self, Self::Compass | Self::Firecracker)
    }

    pub fn is_attack(self) -> bool {
        matches!(self, Self::Mist | Self::Mirror)
    }
}
