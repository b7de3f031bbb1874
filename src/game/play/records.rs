//! What the player's round is up against, and what the profile makes of it when it ends.

use bevy::prelude::*;

use super::{on_board::Play, phase::Phase, saving::SavedAs, setup::Setup};
use crate::{
    game::{
        ground::{background_task::BackgroundTask, clock::Today},
        services::{active_profile::ActiveProfile, journey::Journey, library::Library},
    },
    profile::{Achievement, Entry, Ghost, Reward, Summary},
    round::{Date, Round},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(look_up)
        .add_observer(note_daily)
        .add_systems(OnEnter(Phase::Won), record)
        .add_systems(OnEnter(Phase::Lost), record);
}

/// The results to beat.
#[derive(Component)]
pub struct ToBeat {
    pub best: Option<Entry>,
    /// The best run on this very board, and how long it took.
    pub ghost: Option<(Ghost, u64)>,
}

/// On the board of some day. Only the first attempt counts, and only if it was begun on that day.
#[derive(Component, Clone, Copy)]
pub struct DailyAttempt {
    pub date: Date,
    pub counts: bool,
}

#[derive(Component)]
pub struct Recorded(pub Summary);

/// What the round has newly earned.
#[derive(Component, Default)]
pub struct Gains {
    pub rewards: Vec<Reward>,
    pub achievements: Vec<Achievement>,
    pub milestone: Option<Milestone>,
}

/// A chapter is given by its index.
#[derive(Clone, Copy, PartialEq)]
pub enum Milestone {
    Chapter(usize),
    PerfectChapter(usize),
    Campaign,
}

/// Where the player stands in all that can be earned.
struct Earned {
    stars: u32,
    achievements: Vec<Achievement>,
    chapters: Vec<u8>,
}

impl Earned {
    fn of(journey: &Journey) -> Self {
        Self {
            stars: journey.stars(),
            achievements: journey.achievements(),
            chapters: journey.fewest_stars_by_chapter(),
        }
    }

    fn gains_since(mut self, before: &Self) -> Gains {
        let reached = Reward::LADDER
            .into_iter()
            .filter(|(stars, _)| (before.stars + 1..=self.stars).contains(stars));
        self.achievements
            .retain(|it| !before.achievements.contains(it));
        let mut chapters = self.chapters.iter().zip(&before.chapters).enumerate();
        let milestone = chapters.find_map(|(index, marks)| match marks {
            (1.., 0) if !self.chapters.contains(&0) => Some(Milestone::Campaign),
            (3, ..3) => Some(Milestone::PerfectChapter(index)),
            (1.., 0) => Some(Milestone::Chapter(index)),
            _ => None,
        });
        Gains {
            rewards: reached.map(|it| it.1).collect(),
            achievements: self.achievements,
            milestone,
        }
    }
}

fn look_up(
    shown: On<Add, Setup>,
    boards: Query<&Play>,
    profile: Res<ActiveProfile>,
    mut commands: Commands,
) -> Result {
    let play = boards.get(shown.entity)?;
    let best = profile.best(play);
    let on_board = profile.records().best_on_board(play.level(), play.seed());
    // A ghost is a pace, and a level that counts moves has none to keep.
    let on_board = on_board.filter(|_| play.level().moves().is_none());
    let ghost = on_board.map(|it| (it.ghost.clone(), it.entry.time_ms));
    if let Some(best) = best {
        debug!("record best={}", best.score);
    }
    commands.entity(shown.entity).insert(ToBeat { best, ghost });
    Ok(())
}

fn note_daily(
    saved: On<Add, SavedAs>,
    boards: Query<(&Play, &SavedAs)>,
    profile: Res<ActiveProfile>,
    mut commands: Commands,
) -> Result {
    let (play, SavedAs(id)) = boards.get(saved.entity)?;
    if let Some(date) = play.mode().date() {
        let counts = profile.is_first_daily(*id, play.mode());
        debug!("daily date={date} counts={counts}");
        (commands.entity(saved.entity)).insert(DailyAttempt { date, counts });
    }
    Ok(())
}

/// A run's next stage is stored together with the win, so it is dealt first.
pub(super) fn record(board: Single<(Entity, &Play), With<SavedAs>>, mut commands: Commands) {
    let (board, play) = *board;
    match play.following_stage() {
        Some(next) => {
            let deal = move || next.deal().ok();
            commands.spawn((ChildOf(board), BackgroundTask::blocking(deal, store_result)));
        }
        None => commands.run_system_cached_with(store_result, None),
    }
}

fn store_result(
    In(next_stage): In<Option<Round>>,
    board: Single<(Entity, &Play, &SavedAs, &mut ToBeat)>,
    mut profile: ResMut<ActiveProfile>,
    library: Res<Library>,
    today: Res<Today>,
    mut commands: Commands,
) {
    let (board, play, SavedAs(id), mut to_beat) = board.into_inner();
    profile.refresh();
    let before = Earned::of(&Journey::new(&library, &profile));
    let summary = profile.record(*id, play, next_stage, **today);
    let gains = Earned::of(&Journey::new(&library, &profile)).gains_since(&before);
    commands.entity(board).insert((Recorded(summary), gains));
    to_beat.best = profile.best(play);
}
