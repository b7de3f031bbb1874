//! The profile is saved by applying changes to whatever is stored, never by replacing it with
//! what is in memory. That is how two running copies keep each other's records.

use serde::{Deserialize, Serialize};

use super::records::{BoardKey, Statistics};
use super::{DailyResult, Entry, Ghost, Records, Settings};
use crate::round::{Date, Mode, Round};

/// The contents of the profile file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Contents {
    pub settings: Settings,
    pub records: Records,
}

/// Applying one twice does no harm, so a write that may or may not have landed can be retried.
#[derive(Clone)]
pub(super) enum Change {
    Settings { old: Settings, new: Settings },
    DailyBegun { date: Date, id: u64 },
    Finished(Box<Finished>),
}

impl Change {
    pub fn apply(&self, contents: &mut Contents) {
        match self {
            Self::Settings { old, new } => contents.settings.adopt(old, new),
            Self::DailyBegun { date, id } => contents
                .records
                .dailies
                .note(*date, DailyResult::Begun { id: *id }),
            Self::Finished(round) => contents.records.add(round),
        }
    }
}

/// What the records need of a round that is over.
#[derive(Clone)]
pub(super) struct Finished {
    pub id: u64,
    pub mode: Mode,
    pub board: BoardKey,
    /// For an arcade stage, that of the whole run so far.
    pub entry: Entry,
    pub stars: u8,
    pub ghost: Ghost,
    pub totals: Statistics,
}

impl Finished {
    pub fn new(id: u64, round: &Round, date: Date) -> Self {
        let (score, time_ms, help) = (round.score(), round.final_time_ms(), round.help());
        let entry = match round.run_so_far() {
            Some(run) => Entry {
                id: run.seed,
                date,
                time_ms: run.time_ms,
                score,
                help: run.help,
                stages: Some(run.stage),
            },
            None => Entry {
                id,
                date,
                time_ms,
                score,
                help,
                stages: None,
            },
        };
        Self {
            id,
            mode: round.mode().clone(),
            board: BoardKey::new(round.level(), round.seed()),
            entry,
            stars: round.stars(),
            ghost: Ghost::of(round),
            totals: Statistics {
                won: round.is_won().into(),
                won_unassisted: (round.is_won() && !help.is_assisted()).into(),
                lost: (!round.is_won()).into(),
                pairs: round.pairs_cleared() as u64,
                time_ms,
                longest_combo: round.longest_combo(),
            },
        }
    }
}
