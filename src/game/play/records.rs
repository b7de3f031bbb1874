//! What the player's round is up against, and what the profile makes of it when it ends.

use bevy::prelude::*;

use super::{on_board::Play, phase::Phase, saving::SavedAs, setup::Setup, start::CannotStart};
use crate::{
    game::{
        ground::{
            background_task::BackgroundTask,
            clock::{Today, days_of_month},
        },
        services::{
            active_profile::{ActiveProfile, ActiveSettings},
            journey::Journey,
            library::Library,
        },
    },
    level::LevelError,
    profile::{Achievement, DailyCard, Entry, Ghost, Reward, Standing, Summary},
    round::{Date, Mode, Round},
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
    /// A friend's run or else the best on this very board, and how long it took if it won.
    pub ghost: Option<(Ghost, Option<u64>)>,
    /// The friend whose link has led to this day's board.
    pub friend: Option<DailyCard>,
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
    /// Whether it has won a piece of the handscroll, or of a month's picture.
    pub has_piece: bool,
}

/// A chapter is given by its index.
#[derive(Clone, Copy, PartialEq)]
pub enum Milestone {
    Chapter(usize),
    PerfectChapter(usize),
    Campaign,
    /// The pack or the run that is being played.
    Pack,
    /// The month of this day has all its pieces.
    Month(Date),
}

/// Where the player stands in all that can be earned.
struct Earned {
    standing: Standing,
    pieces: usize,
    has_finished_pack: bool,
    achievements: Vec<Achievement>,
    chapters: Vec<u8>,
}

impl Earned {
    fn of(library: &Library, profile: &ActiveProfile, mode: &Mode) -> Self {
        let journey = Journey::new(library, profile);
        let pack = mode
            .identity()
            .and_then(|it| library.packs.find(it.pack()?));
        Self {
            standing: journey.standing(),
            pieces: profile.records().pieces().len()
                + journey.stops.iter().filter(|it| it.stars > 0).count(),
            has_finished_pack: pack
                .is_some_and(|it| Journey::of_pack(it, profile).next_stop().is_none()),
            achievements: journey.achievements(),
            chapters: journey.fewest_stars_by_chapter(),
        }
    }

    fn gains_since(mut self, before: &Self) -> Gains {
        let is_new =
            |it: &Reward| self.standing.has_earned(*it) && !before.standing.has_earned(*it);
        let rewards = Reward::LADDER
            .into_iter()
            .map(|it| it.1)
            .filter(is_new)
            .collect();
        self.achievements
            .retain(|it| !before.achievements.contains(it));
        let mut chapters = self.chapters.iter().zip(&before.chapters).enumerate();
        let milestone = chapters.find_map(|(index, marks)| match marks {
            (1.., 0) if !self.chapters.contains(&0) => Some(Milestone::Campaign),
            (3, ..3) => Some(Milestone::PerfectChapter(index)),
            (1.., 0) => Some(Milestone::Chapter(index)),
            _ => None,
        });
        let of_pack =
            (self.has_finished_pack && !before.has_finished_pack).then_some(Milestone::Pack);
        Gains {
            rewards,
            has_piece: self.pieces > before.pieces,
            achievements: self.achievements,
            milestone: milestone.or(of_pack),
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
    let friend = (play.mode().date()).and_then(|it| profile.records().keepsakes.friend(it));
    let of_friend =
        friend.and_then(|it| Some((it.ghost.clone()?, (it.stars > 0).then_some(it.time_ms))));
    let ghost = of_friend.or_else(|| on_board.map(|it| (it.ghost.clone(), Some(it.entry.time_ms))));
    let friend = friend.cloned();
    if let Some(best) = best {
        debug!("record best={}", best.score);
    }
    commands.entity(shown.entity).insert(ToBeat {
        best,
        ghost,
        friend,
    });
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
            let deal = move || Some(next.deal());
            commands.spawn((ChildOf(board), BackgroundTask::blocking(deal, store_result)));
        }
        None => commands.run_system_cached_with(store_result, None),
    }
}

fn store_result(
    In(next_stage): In<Option<Result<Round, LevelError>>>,
    board: Single<(Entity, &Play, &SavedAs, &mut ToBeat)>,
    mut profile: ResMut<ActiveProfile>,
    mut settings: ResMut<ActiveSettings>,
    library: Res<Library>,
    today: Res<Today>,
    mut commands: Commands,
) {
    let (board, play, SavedAs(id), mut to_beat) = board.into_inner();
    // Only a player's own run can have a stage without a deal. The run ends there.
    let next_stage =
        next_stage.and_then(|it| it.map_err(|why| commands.trigger(CannotStart(why))).ok());
    profile.refresh();
    let before = Earned::of(&library, &profile, play.mode());
    let summary = profile.record(*id, play, next_stage, **today);
    let mut gains = Earned::of(&library, &profile, play.mode()).gains_since(&before);
    if play.has_finished_course() {
        gains.milestone = Some(Milestone::Pack);
    }
    if let Some(date) = play.mode().date().filter(|_| gains.has_piece)
        && days_of_month(date).all(|day| profile.records().has_piece(day))
    {
        gains.milestone = Some(Milestone::Month(date));
    }
    // A new back or line is put to use, so that it is seen on the very next board.
    for reward in &gains.rewards {
        match *reward {
            Reward::Back(back) => settings.tile_back = back,
            Reward::Line(style) => settings.line_style = style,
            Reward::Backdrop(_) | Reward::Tiles(_) => {}
        }
    }
    commands.entity(board).insert((Recorded(summary), gains));
    to_beat.best = profile.best(play);
}
