//! The end of a round, won or lost: when its dialog comes up, and what is in it.

use bevy::prelude::*;

use super::{choices, figures, news, stage};
use crate::{
    game::{
        board::picture::UNVEILING,
        ground::{clock::Now, frame::FrameSet, pace::Pace},
        kit::{builder::Ui, palette},
        play::{
            on_board::Play,
            phase::Phase,
            records::{Gains, Recorded},
            setup::Setup,
            staging::unveiling_delay,
        },
        screens::{
            learning::lessons,
            menus::menu::{Menu, Menus, OpenMenu},
            race, room,
        },
        services::{active_profile::ActiveSettings, sound::Sound, text::message::Msg},
    },
    round::{Mode, Round},
    rules::Goal,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Won), schedule)
        .add_systems(OnEnter(Phase::Lost), schedule)
        .add_systems(Update, open_when_due.in_set(FrameSet::React));
}

/// For so many seconds a won board's picture is seen with nothing over it.
const ADMIRING: f32 = 1.0;

/// On the board: when its result comes up. Till then the player sees the picture, or what was
/// left, and a click that was meant for a tile cannot hit one of the result's buttons.
#[derive(Component)]
struct Due(Now);

fn schedule(
    board: Single<(Entity, &Play), With<Setup>>,
    settings: Res<ActiveSettings>,
    now: Res<Now>,
    mut commands: Commands,
) {
    let (board, play) = *board;
    let unveiled = unveiling_delay(play, &settings) + UNVEILING;
    let delay = match play.mode() {
        _ if !play.is_won() => 1.2,
        Mode::Tutorial | Mode::Race(_) => unveiled,
        _ => unveiled + ADMIRING,
    };
    commands.entity(board).insert(Due(now.plus(delay)));
}

/// An occasion comes first, and the result once that is closed. A lesson has no result.
fn open_when_due(
    board: Single<(Entity, &Due, &Setup, Option<&mut Gains>)>,
    menus: Res<Menus>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let (board, Due(due), setup, gains) = board.into_inner();
    if *now < *due {
        pace.keep_drawing();
    } else if menus.top().is_some() {
        // The player is looking at something else.
    } else if let Some(milestone) = gains.and_then(|mut it| it.milestone.take()) {
        commands.trigger(OpenMenu(Menu::Occasion(milestone)));
        commands.write_message(Sound::Fanfare);
    } else {
        commands.entity(board).remove::<Due>();
        match setup.mode {
            Mode::Tutorial => commands.run_system_cached(lessons::go_on),
            _ => commands.trigger(OpenMenu(Menu::Result)),
        }
    }
}

pub fn build(ui: &mut Ui) {
    let (Some(round), Some(setup)) = (
        ui.component::<Play, Setup>(),
        ui.component::<Setup, Setup>(),
    ) else {
        return;
    };
    if setup.is_live() {
        return room::finish::build(ui, setup);
    }
    if setup.mode.is_race() {
        return race::podium::build(ui, setup);
    }
    let summary = ui.component::<Recorded, Setup>().map(|it| it.0);
    let is_stage = round.is_won() && setup.mode.run().is_some();
    ui.untitled_dialog(ui.width_for_halves(800.0), |ui| {
        let color = if round.is_won() {
            palette::CINNABAR
        } else {
            palette::INK
        };
        ui.headline(ui.t(title(round)), color);
        ui.halves(
            |ui| match is_stage {
                true => stage::tally(ui, round, summary),
                false => figures::build(ui, round, summary),
            },
            |ui| {
                stage::coming(ui, summary);
                news::build(ui, round);
                choices::build(ui, round, setup, summary);
            },
        );
    });
    let is_record = summary.is_some_and(|it| it.is_record && it.previous_best.is_some());
    if !is_stage && round.is_won() && (is_record || round.stars() == 3) {
        ui.confetti(36);
    }
}

fn title(round: &Round) -> Msg {
    match (round.is_won(), round.mode().run(), round.goal()) {
        (true, Some(run), _) => Msg::StageCleared {
            stage: (run.stage + 1).into(),
        },
        (true, None, Goal::Free { .. }) => Msg::GoalReached,
        (true, None, Goal::Clear { .. }) => Msg::Cleared,
        (false, ..) if round.is_out_of_lives() => Msg::OutOfLives,
        (false, ..) => Msg::OutOfTime,
    }
}
