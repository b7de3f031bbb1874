//! Who the player races. This is all that a saved race stores besides the player's own round.

use serde::{Deserialize, Serialize};

use super::{Nickname, Recording};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Lineup {
    Rivals {
        rivals: Vec<Rival>,
        props: bool,
    },
    /// A recorded run cannot answer a prop, so this race has none.
    Challenge {
        nickname: Nickname,
        run: Recording,
    },
}

/// The computer's players, from the slowest to the fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Rival {
    Tortoise,
    Panda,
    Rabbit,
    Carp,
    Monkey,
    Crane,
    Tiger,
    Dragon,
}

impl Rival {
    pub const LADDER: [Self; 8] = [
        Self::Tortoise,
        Self::Panda,
        Self::Rabbit,
        Self::Carp,
        Self::Monkey,
        Self::Crane,
        Self::Tiger,
        Self::Dragon,
    ];

    /// About how long it takes for a pair on `classic`.
    pub fn pace_ms(self) -> u64 {
        [6_000, 4_800, 3_900, 3_100, 2_500, 2_000, 1_600, 1_300][self as usize]
    }
}

impl Lineup {
    pub const MOST_RIVALS: usize = 5;

    /// `strongest` and the rungs below it. Where those are too few, the ones above make up the count.
    pub fn up_to(strongest: Rival, count: usize, props: bool) -> Self {
        let count = count.clamp(1, Self::MOST_RIVALS);
        let lowest = (strongest as usize + 1).saturating_sub(count);
        let rivals = Rival::LADDER[lowest..lowest + count].to_vec();
        Self::Rivals { rivals, props }
    }

    /// For a round under the rules of a race that has no rivals of its own: a computer's, or a replay.
    pub fn nobody() -> Self {
        Self::Rivals {
            rivals: Vec::new(),
            props: false,
        }
    }
}
