//! The profile is saved by applying changes to whatever is stored, never by replacing it with
//! what is in memory. That is how two running copies keep each other's records.

use super::contents::ProfileContents;
use crate::profile::records::all_records::Records;
use crate::profile::records::daily::DailyResult;
use crate::profile::records::daily_card::DailyCard;
use crate::profile::records::finished::Finished;
use crate::profile::records::stars::Claims;
use crate::profile::settings::Settings;
use crate::profile::unfinished::ids::RoundId;
use crate::round::{Date, Rival};

/// Applying one twice does no harm, so a write that may or may not have landed can be retried.
/// `clearings` is how often the records had been cleared when the change was made, or `None` if
/// the profile could not be read then.
#[derive(Clone)]
pub(in crate::profile) enum ProfileChange {
    Settings {
        old: Box<Settings>,
        new: Box<Settings>,
    },
    DailyBegun {
        date: Date,
        id: RoundId,
    },
    /// The round's file is removed once this is stored.
    Ended {
        id: RoundId,
        /// `None` if it keeps no score, or is in the records already.
        result: Option<Box<Finished>>,
        clearings: Option<u64>,
        /// The storage's.
        place: u64,
    },
    StarsClaimed(Claims),
    LessonsDone(Vec<String>),
    RivalBeaten(Rival),
    FriendsDaily(Box<DailyCard>),
    RecordsImported {
        records: Box<Records>,
        clearings: Option<u64>,
    },
    RecordsCleared {
        clearings: u64,
    },
    /// Changes nothing, but has a damaged or missing profile file written again.
    Mend,
}

impl ProfileChange {
    pub fn apply(&self, contents: &mut ProfileContents) {
        match self {
            Self::Settings { old, new } => contents.settings.adopt(old, new),
            Self::DailyBegun { date, id } => {
                let begun = DailyResult::Begun { id: id.0 };
                contents.records.dailies.note(*date, begun);
            }
            Self::Ended {
                id,
                result,
                clearings,
                place,
            } => {
                contents.end(*id);
                if let Some(result) = result {
                    let history = contents.history(*id, *place);
                    contents.edit_records(*clearings, |records| records.add(result, history));
                }
            }
            Self::StarsClaimed(claims) => contents.records.grant(claims),
            Self::LessonsDone(stems) => contents.lessons.extend(stems.iter().cloned()),
            Self::RivalBeaten(rival) => {
                let strongest = &mut contents.records.feats.rival;
                *strongest = Some(*rival).max(*strongest);
            }
            Self::FriendsDaily(card) => contents.records.keepsakes.friend = Some((**card).clone()),
            Self::RecordsImported { records, clearings } => {
                contents.edit_records(*clearings, |ours| ours.merge(records));
            }
            Self::RecordsCleared { clearings } => contents.clear_records(*clearings),
            Self::Mend => {}
        }
    }

    pub fn ended_round(&self) -> Option<RoundId> {
        match self {
            Self::Ended { id, .. } => Some(*id),
            _ => None,
        }
    }
}
