//! Putting a new or a saved round on screen.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    countdown::{Countdown, Suspended},
    on_board::{Play, spawn_board},
    origin::Origin,
    phase::CountIn,
    racing::Racing,
    records::Recorded,
    saving::{SavedAs, Saver},
    setup::{Setup, is_kept},
};
use crate::{
    game::{
        ground::{background_task::BackgroundTask, clock::Now, frame::Screen},
        services::{
            active_profile::ActiveProfile, art::Art, library::Library, notice::Notice,
            seeds::Seeds, sound::Sound, text::message::Msg,
        },
    },
    level::{Level, LevelError, Shelf},
    profile::{RoundId, SavedRound},
    race::Race,
    round::{Attempt, Mode, Round, Undealt},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(deal)
        .add_observer(deal_again)
        .add_observer(continue_round);
}

/// Deals a round and shows it. The one on screen stays among the unfinished rounds.
#[derive(Event, Clone, Serialize, Deserialize)]
pub struct StartRound {
    pub origin: Origin,
    pub mode: Mode,
    pub level: Level,
    /// `None` for a fresh board.
    pub seed: Option<u64>,
    /// An unfinished round that the player has agreed to give up for this one.
    pub replaces: Option<RoundId>,
}

impl StartRound {
    /// A level on the board of `seed`, or else on its own or a fresh one.
    pub fn level(origin: Origin, seed: Option<u64>, library: &Library) -> Result<Self, LevelError> {
        let level = origin.level(library)?;
        let seed = seed.map(|asked| level.seed_for(asked));
        let is_own_board = seed.is_none() || seed == level.seed();
        let seed = seed.or(level.seed()).or(level.is_fixed().then_some(0));
        let listing = origin.stem().and_then(|it| library.get(it));
        let identity = origin.stem().and_then(|it| library.identity_of(it));
        let mode = match (listing.map(|it| it.shelf), identity.cloned()) {
            (Some(Shelf::Tutorial | Shelf::CoverLessons), _) => Mode::Tutorial,
            (_, Some(level)) if is_own_board => Mode::Campaign { level },
            _ if seed.is_some() => Mode::Free(Attempt::Known),
            _ => Mode::Free(Attempt::Fresh),
        };
        Ok(Self {
            origin,
            mode,
            level,
            seed,
            replaces: None,
        })
    }

    /// A round that the game itself makes up, such as the daily.
    pub fn made_up(Undealt { mode, level, seed }: Undealt) -> Self {
        Self {
            origin: Origin::Given(level.clone()),
            mode,
            level,
            seed: Some(seed),
            replaces: None,
        }
    }

    /// The first stage of a pack's run, or without a pack of the endless one.
    pub fn run(pack: Option<&str>, seed: u64, library: &Library) -> Result<Self, LevelError> {
        let Some(id) = pack else {
            return Undealt::arcade(seed).map(Self::made_up);
        };
        let pack = (library.packs.find(id)).ok_or_else(|| LevelError::no_such_name(id))?;
        Undealt::run(pack, seed).map(Self::made_up)
    }

    pub fn replacing(self, replaces: Option<RoundId>) -> Self {
        Self { replaces, ..self }
    }

    /// The unfinished round that was started in this same way.
    pub fn unfinished<'a>(&self, profile: &'a ActiveProfile) -> Option<&'a SavedRound> {
        match (&self.mode, self.seed) {
            _ if !is_kept(&self.mode, &self.origin) => None,
            (Mode::Free(_) | Mode::Race(_), Some(seed)) => {
                profile.round_on_board(&self.mode, &self.level, seed)
            }
            _ => profile.round_like(&self.mode, &self.level),
        }
    }
}

/// Gives up the round on screen for the same board or another one. A run starts over.
#[derive(Event, Clone, Copy, PartialEq)]
pub enum Restart {
    SameBoard,
    NewBoard,
}

/// Shows a saved round.
#[derive(Event, Clone)]
pub struct ContinueRound {
    pub id: RoundId,
    /// Without one that still has the round's level, that is looked for in the library.
    pub origin: Option<Origin>,
    pub is_paused: bool,
}

/// A level turned out to have no deal.
#[derive(Event)]
pub struct CannotStart(pub LevelError);

fn deal(
    start: On<StartRound>,
    screen: Res<State<Screen>>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    let StartRound {
        origin,
        mode,
        level,
        seed,
        replaces,
    } = start.clone();
    let seed = seed.unwrap_or_else(|| seeds.fresh());
    let work = move || (Round::start(mode, level, seed), origin, replaces);
    let mut task = commands.spawn(BackgroundTask::blocking(work, begin));
    if **screen != Screen::Loading {
        task.insert(DespawnOnExit(**screen));
    }
}

fn deal_again(
    restart: On<Restart>,
    board: Single<(&Play, &Setup, Option<&SavedAs>, Option<&Recorded>)>,
    library: Res<Library>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    let (play, setup, saved, recorded) = *board;
    // After a won stage, the run lives on in the next one.
    let replaces = recorded.map_or(saved.map(|it| it.0), |it| it.0.next_stage);
    let origin = setup.origin.clone();
    match play.again() {
        None => match StartRound::run(play.mode().pack(), seeds.fresh(), &library) {
            Ok(first) => commands.trigger(first.replacing(replaces)),
            Err(error) => commands.trigger(CannotStart(error)),
        },
        Some(_) if *restart == Restart::NewBoard && setup.has_other_boards() => {
            let mode = match &setup.mode {
                Mode::Free(_) | Mode::Zen => Mode::Free(Attempt::Fresh),
                other => other.clone(),
            };
            commands.trigger(StartRound {
                origin,
                mode,
                level: setup.level.clone(),
                seed: None,
                replaces,
            });
        }
        Some(round) => commands.run_system_cached_with(begin, (Ok(round), origin, replaces)),
    }
}

pub fn begin(
    In((round, origin, replaces)): In<(Result<Round, LevelError>, Origin, Option<RoundId>)>,
    mut saver: Saver,
    mut commands: Commands,
) {
    let round = match round {
        Ok(round) => round,
        Err(error) => return commands.trigger(CannotStart(error)),
    };
    saver.save();
    if let Some(old) = replaces {
        saver.profile.forget_round(old);
    }
    saver.profile.refresh();
    let id = is_kept(round.mode(), &origin).then(|| saver.profile.begin(&round));
    commands.run_system_cached_with(show, Shown::offline(round, origin, id, 0));
}

fn continue_round(
    wanted: On<ContinueRound>,
    library: Res<Library>,
    mut saver: Saver,
    mut commands: Commands,
) {
    saver.save();
    let (id, is_paused) = (wanted.id, wanted.is_paused);
    let Some((round, played_ms)) = saver.profile.resume(id) else {
        return commands.trigger(Notice::warning(Msg::RoundGone));
    };
    let origin = (wanted.origin.clone())
        .filter(|it| it.level(&library).is_ok_and(|it| it == *round.level()))
        .unwrap_or_else(|| Origin::of_saved(&round, &library));
    let is_race = round.mode().is_race();
    let work = move || {
        (
            Shown::offline(round, origin, Some(id), played_ms),
            is_paused,
        )
    };
    // A race's rivals have to catch up, and that takes a search for each of their reshuffles.
    match is_race {
        true => _ = commands.spawn(BackgroundTask::blocking(work, show_continued)),
        false => commands.run_system_cached_with(show_continued, work()),
    }
}

fn show_continued(In((shown, is_paused)): In<(Shown, bool)>, mut commands: Commands) {
    commands.run_system_cached_with(show, shown);
    if is_paused {
        commands.trigger(Suspended);
    }
}

/// A round on its way to the screen.
pub(super) struct Shown {
    pub round: Round,
    pub race: Option<Race>,
    pub origin: Origin,
    pub id: Option<RoundId>,
    pub played_ms: u64,
}

impl Shown {
    /// With the race, if any, that follows from the round itself.
    fn offline(mut round: Round, origin: Origin, id: Option<RoundId>, played_ms: u64) -> Self {
        let race = Race::new(&mut round, played_ms);
        Self {
            round,
            race,
            origin,
            id,
            played_ms,
        }
    }
}

pub(super) fn show(
    In(Shown {
        round,
        race,
        origin,
        id,
        played_ms,
    }): In<Shown>,
    old_boards: Query<Entity, With<Setup>>,
    art: Res<Art>,
    now: Res<Now>,
    mut countdown: ResMut<Countdown>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    old_boards
        .iter()
        .for_each(|old| commands.entity(old).despawn());
    debug!(
        "dealt seed={} board={}",
        round.seed(),
        round.board().to_rows().join("/")
    );
    *countdown = Countdown::new(played_ms, *now);
    NextState::set_if_neq(&mut screen, Screen::Play);
    commands.write_message(Sound::Deal);
    let setup = Setup {
        origin,
        mode: round.mode().clone(),
        level: round.level().clone(),
    };
    let mut board = spawn_board(&mut commands, round, &art, *now);
    if let Some(race) = race {
        board.insert((Racing(race), CountIn::default()));
    }
    board.insert(setup);
    if let Some(id) = id {
        board.insert(SavedAs(id));
    }
}
