//! The tutorial, and showing each rule before it is first met.

use bevy::prelude::*;

use crate::{
    game::{
        ground::{frame::Screen, viewport::Viewport},
        kit::action::Action,
        play::{
            on_board::Play,
            origin::Origin,
            phase::Phase,
            setup::Setup,
            start::{CannotStart, ContinueRound, StartRound},
        },
        screens::{
            hud::plan::rules_on_screen,
            menus::menu::{Menu, OpenMenu},
            rounds::{
                choice::{Choose, Onward},
                leaving::LeaveRound,
            },
        },
        services::{
            active_profile::{ActiveProfile, ActiveSettings},
            journey::Journey,
            level_rules::Rule,
            library::Library,
            notice::Notice,
            text::message::Msg,
        },
    },
    level::{Level, Shelf},
    rules::Cover,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AfterLesson>()
        .add_systems(OnEnter(Phase::Won), note_lesson)
        .add_systems(OnExit(Screen::Play), |mut after: ResMut<AfterLesson>| {
            after.0 = None
        });
}

/// Where the player was going when a lesson came between.
#[derive(Resource, Default)]
pub struct AfterLesson(pub Option<Onward>);

/// The stem of a cover's lesson.
pub fn lesson_for(cover: Cover) -> &'static str {
    match cover {
        Cover::Ice => "lesson-ice",
        Cover::Crate => "lesson-crate",
        Cover::Lock | Cover::Key => "lesson-lock",
        Cover::FaceDown => "lesson-face-down",
        Cover::Lantern => "lesson-lantern",
        Cover::Carp => "lesson-carp",
    }
}

pub fn start_lesson(stem: &str) -> Action {
    Action::run_with(open_lesson, stem.to_owned())
}

fn open_lesson(In(stem): In<String>, library: Res<Library>, mut commands: Commands) {
    match StartRound::level(Origin::Stem(stem), None, &library) {
        Ok(start) => commands.trigger(start),
        Err(error) => commands.trigger(CannotStart(error)),
    }
}

/// Teaches each cover and shows each other rule of a round that the player has not met, and then goes on to it.
pub fn after_lessons(onward: Onward) -> Action {
    Action::run_with(teach, onward)
}

/// Like [`after_lessons`], where there is no time for a lesson: a cover too is only acted out.
pub fn after_rules(level: Level, next: impl Into<Action>) -> Action {
    Action::run_with(show_unmet_rules, (level, next.into()))
}

fn is_new(profile: &ActiveProfile) -> bool {
    profile.records().statistics.won == 0 && !profile.settings().tutorial_done
}

fn show_unmet_rules(
    In((level, next)): In<(Level, Action)>,
    profile: Res<ActiveProfile>,
    viewport: Res<Viewport>,
    mut commands: Commands,
) {
    let is_met = |rule: &Rule| {
        profile.has_done_lesson(&rule.lesson_id())
            || matches!(*rule, Rule::Cover(cover) if profile.has_done_lesson(lesson_for(cover)))
    };
    let basics = is_new(&profile).then_some(Rule::Link).into_iter();
    match (basics.chain(rules_on_screen(&level, &viewport))).find(|it| !is_met(it)) {
        Some(rule) => {
            let then = noting(rule, after_rules(level, next));
            commands.trigger(OpenMenu(Menu::Rule(rule, then)));
        }
        None => next.perform(&mut commands),
    }
}

/// Notes that the player has met a rule, and goes on.
pub fn noting(rule: Rule, then: Action) -> Action {
    Action::change(move |profile: &mut ActiveProfile| profile.finish_lesson(&rule.lesson_id()))
        .then(then)
}

fn teach(
    In(onward): In<Onward>,
    profile: Res<ActiveProfile>,
    library: Res<Library>,
    viewport: Res<Viewport>,
    mut after: ResMut<AfterLesson>,
    mut commands: Commands,
) {
    let is_due = |stem: &&str| {
        !profile.has_done_lesson(stem) && library.get(stem).is_some_and(|it| it.level.is_ok())
    };
    let due = (onward.level())
        .shape()
        .covers()
        .map(|(_, cover)| lesson_for(cover))
        .find(is_due);
    // A friend's link can bring somebody to the daily who has never played.
    let is_daily = matches!(&onward, Onward::New(start) if start.mode.date().is_some());
    let basics = (is_daily && is_new(&profile)).then_some(Rule::Link);
    let rules = basics
        .into_iter()
        .chain(rules_on_screen(onward.level(), &viewport));
    let is_run = !matches!(&onward, Onward::New(start) if start.mode.run().is_none());
    let mut unmet = rules
        .filter(|it| is_run || !(profile.settings().relaxed && it.needs_clock()))
        .filter(|it| !matches!(it, Rule::Cover(_)) && !profile.has_done_lesson(&it.lesson_id()));
    let is_unaware = basics.is_some_and(|it| !profile.has_done_lesson(&it.lesson_id()));
    if let Some(stem) = due.filter(|_| !is_unaware) {
        after.0 = Some(onward);
        start_lesson(stem).perform(&mut commands);
    } else if let Some(rule) = unmet.next() {
        commands.trigger(OpenMenu(Menu::NewRule(rule, Box::new(onward))));
    } else {
        after.0 = None;
        match onward {
            Onward::New(start) => commands.trigger(start),
            Onward::Saved(id, _) => commands.trigger(ContinueRound {
                id,
                origin: None,
                is_paused: false,
            }),
        }
    }
}

/// Goes on with the tutorial where it was left, or begins it again once all of it is done.
pub fn start_tutorial(library: Res<Library>, profile: Res<ActiveProfile>, mut commands: Commands) {
    let lessons = library.shelf(Shelf::Tutorial);
    if let Some(lesson) = lessons
        .iter()
        .find(|it| !profile.has_done_lesson(&it.stem))
        .or(lessons.first())
    {
        start_lesson(&lesson.stem).perform(&mut commands);
    }
}

/// Whether this is one of the first lessons, and not a cover's.
fn is_tutorial(setup: &Setup, library: &Library) -> bool {
    setup
        .lesson()
        .and_then(|stem| library.get(stem))
        .is_some_and(|it| it.shelf == Shelf::Tutorial)
}

fn note_lesson(setup: Single<&Setup>, mut profile: ResMut<ActiveProfile>) {
    if let Some(stem) = setup.lesson() {
        profile.finish_lesson(stem);
        if Rule::of(&setup.level, false).contains(&Rule::Walls) {
            profile.finish_lesson(&Rule::Walls.lesson_id());
        }
    }
}

/// A lesson that is won leads straight on, to the next one or to whatever follows the last.
pub fn go_on(setup: Single<&Setup>, library: Res<Library>, mut commands: Commands) {
    let lesson = setup.lesson().filter(|_| is_tutorial(&setup, &library));
    match lesson.map(|it| library.after(it)) {
        Some(Some(next)) => return start_lesson(&next).perform(&mut commands),
        Some(None) => commands.trigger(Notice::news(Msg::TutorialDone)),
        None => {}
    }
    commands.run_system_cached(end);
}

/// Ends the tutorial or a cover's lesson, whether it was played to its end or skipped.
pub fn end_lessons() -> Action {
    Action::run(end)
}

fn end(
    board: Single<(&Setup, &Play)>,
    library: Res<Library>,
    mut profile: ResMut<ActiveProfile>,
    mut settings: ResMut<ActiveSettings>,
    after: Res<AfterLesson>,
    mut commands: Commands,
) {
    let (setup, play) = *board;
    if is_tutorial(setup, &library) {
        settings.tutorial_done = true;
        let journey = Journey::new(&library, &profile);
        let is_through = play.is_won() && setup.lesson().and_then(|it| library.after(it)).is_none();
        if is_through && journey.next_stop() == Some(0) {
            let first = Origin::Stem(journey.stops[0].listing.stem.clone());
            return commands.trigger(Choose::Level(first, None));
        }
    } else if let Some(stem) = setup.lesson() {
        profile.finish_lesson(stem);
    }
    let next = (after.0.clone()).map_or_else(|| LeaveRound.into(), after_lessons);
    next.perform(&mut commands);
}
