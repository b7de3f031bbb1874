//! Tests of the profile.

mod achievements;
mod clearing;
mod copies;
mod daily;
mod daily_cards;
mod damage;
mod disk;
mod drafts;
mod earlier_campaign;
mod formats;
mod fuzz;
mod identity;
mod importing;
mod kill;
mod newest_formats;
mod pack_changes;
mod races;
mod recent_wins;
mod records;
mod relaxed;
mod rewards;
mod road;
mod rounds;
mod runs;
mod saving;
mod tabs;
mod transfer;

use std::sync::LazyLock;

use super::saving::names::{ROUNDS, path_of};
use super::storage::Memory;
use super::{
    Achievement, DraftId, ImportError, KeptDraft, Profile, RoundId, Storage, StorageNotice, Summary,
};
use crate::level::{Catalogue, Draft, Identity, Level, Shelf};
use crate::round::tests::{fresh, level, play_well, relaxed, win};
use crate::round::{Attempt, Date, Mode, Round};

const SMALL: &str = "rows: 2, columns: 4, kinds: 2, seconds: 100";

/// The engine shares these between threads, and this layer is also built without it.
const _: () = {
    const fn is_shareable<T: Send + Sync>() {}
    is_shareable::<(Profile, Round, crate::round::Adviser)>();
};

fn day(day: u32) -> Date {
    Date::from_ymd_opt(2027, 3, day).unwrap()
}

fn open(storage: &Memory) -> Profile {
    Profile::open(storage.clone(), 0)
}

fn in_mode(mode: Mode, seed: u64) -> Round {
    Round::start(mode, level(SMALL), seed).unwrap()
}

fn identity(stem: &str) -> Identity {
    stem.to_owned().into()
}

fn campaign(stem: &str) -> Mode {
    Mode::Campaign {
        level: identity(stem),
    }
}

/// The stars of a level with these rules, once the profile has been shown it.
fn stars_of(profile: &mut Profile, stem: &str, fields: &str) -> u8 {
    let mut catalogue = Catalogue::default();
    catalogue.insert(Shelf::Campaign, stem, format!("({fields})").as_bytes());
    profile.recognise_levels(&catalogue.shelf(Shelf::Campaign));
    profile.records().stars(&identity(stem))
}

static BUILT_IN: LazyLock<Catalogue> = LazyLock::new(Catalogue::built_in);

fn in_campaign(level: &Level) -> Round {
    let mut listings = BUILT_IN.shelf(Shelf::Campaign).into_iter();
    let listing = listings.find(|it| it.level.as_ref() == Ok(level));
    let mode = campaign(listing.map_or("any", |it| &it.stem));
    Round::start(mode, level.clone(), level.seed().unwrap_or(0)).unwrap()
}

/// Plays a round from its start to the win.
fn play(profile: &mut Profile, round: Round, pace_ms: u64) -> Summary {
    let id = look_at(profile, &round);
    profile.finish(id, &win(round, pace_ms), day(1))
}

fn look_at(profile: &mut Profile, round: &Round) -> RoundId {
    let id = profile.begin(round);
    profile.save_round(id, round, 0);
    id
}

/// Begins a round and saves it after one match, five seconds in.
fn leave_in_play(profile: &mut Profile, mut round: Round) -> (RoundId, Round) {
    let id = profile.begin(&round);
    play_well(&mut round, 4_000);
    profile.save_round(id, &round, 5_000);
    (id, round)
}

/// Continues the latest round, as the title does.
fn resume_latest(profile: &mut Profile) -> Option<(RoundId, Round)> {
    let id = profile.rounds().first()?.id;
    Some((id, profile.resume(id)?.0))
}

fn round_ids(profile: &Profile) -> Vec<RoundId> {
    profile.rounds().iter().map(|saved| saved.id).collect()
}

fn round_file(id: RoundId) -> String {
    path_of(ROUNDS, id.0)
}

/// A draft with an odd number of tiles, which is no level yet.
fn draft(id: DraftId, name: &str) -> KeptDraft {
    let mut draft = Draft::rectangle(3, 3);
    draft.name = name.to_owned();
    KeptDraft {
        id,
        draft,
        file: None,
        file_checksum: None,
    }
}

fn begin_draft(profile: &mut Profile, name: &str) -> DraftId {
    let id = profile.new_draft_id();
    profile.save_draft(draft(id, name));
    id
}

fn draft_names(profile: &Profile) -> Vec<&str> {
    let drafts = profile.drafts().iter();
    drafts.map(|kept| kept.draft.name.as_str()).collect()
}

fn wins(profile: &Profile) -> u64 {
    profile.records().statistics.won
}

fn import_from(profile: &mut Profile, other: &Profile) {
    import(profile, other.export().unwrap().as_bytes()).unwrap();
}

/// On a storage that has room for it.
fn import(profile: &mut Profile, export: &[u8]) -> Result<(), ImportError> {
    let mut import = profile.import(export, |_| false)?;
    import.outcome().unwrap().unwrap();
    Ok(())
}

fn shipped(shelf: Shelf) -> Vec<Level> {
    let listings = BUILT_IN.shelf(shelf).into_iter();
    listings.map(|it| it.level.clone().unwrap()).collect()
}

/// The achievements that are earned, apart from the campaign's.
fn earned(profile: &Profile) -> Vec<Achievement> {
    let is_earned = |it: &Achievement| {
        let (done, goal) = profile.records().progress(*it, &[]);
        done == goal
    };
    Achievement::ALL.into_iter().filter(is_earned).collect()
}

/// How long a stress test runs.
fn amount(variable: &str, default: u64) -> u64 {
    std::env::var(variable).map_or(default, |text| text.parse().expect("a whole number"))
}

impl Profile {
    pub(crate) fn finish(&mut self, id: RoundId, round: &Round, today: Date) -> Summary {
        self.record(id, round, round.next_stage(), today)
    }
}
