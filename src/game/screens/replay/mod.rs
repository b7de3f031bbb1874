//! Watching a finished round: opening and closing it, and its controls.

mod review;

use bevy::prelude::*;

use super::{
    menus::menu::{Menu, Menus, OpenMenu},
    sharing::challenge::refusal,
};
use crate::{
    game::{
        board::layout::Area,
        ground::{
            background_task::BackgroundTask, clock::Now, frame::FrameSet, viewport::Viewport,
        },
        kit::{
            action::Action,
            builder::{Type, Ui},
            controls::cycle,
            palette::{GAP, TIGHT},
            pointer::Blocks,
        },
        play::{
            on_board::Play,
            records::{Recorded, ToBeat},
            watching::{Playback, Seek, Watched},
        },
        services::{
            art::Icon,
            input::intent::Intent,
            text::{formats::clock_face, message::Msg},
        },
    },
    level::Level,
    profile::Best,
    round::{BadRun, Replay},
};
use review::{Pacer, Review};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playhead>().add_systems(
        Update,
        (follow_menu, place_board, move_playhead)
            .chain()
            .after(FrameSet::Settle)
            .before(FrameSet::React),
    );
}

const SPEEDS: [u32; 4] = [1, 2, 4, 8];
const NOTCHES: u8 = 100;

/// Where the replay stands, no finer than the panel shows it.
#[derive(Resource, Default, PartialEq)]
struct Playhead {
    notch: u8,
    seconds: u64,
}

/// Shows the round that has just ended, beside the best that there was before it.
pub fn watch_own(board: Single<(&Play, &ToBeat, Option<&Recorded>)>, mut commands: Commands) {
    let (play, to_beat, recorded) = *board;
    let record = recorded
        .and_then(|it| it.0.previous_best)
        .filter(|it| it.stages.is_none());
    let pacer = match &to_beat.ghost {
        Some((ghost, Some(time_ms))) if to_beat.friend.is_none() => {
            Some(Pacer::Ghost(ghost.clone(), *time_ms))
        }
        _ => record.map(|it| Pacer::Steady(it.time_ms)),
    };
    commands.run_system_cached_with(open, (Ok(Replay::of(play)), pacer));
}

/// `None` for a run of which only the times are kept.
pub fn watch_best(level: &Level, best: &Best) -> Option<Action> {
    let run = (level.clone(), best.seed(), best.replay.clone()?);
    Some(Action::new(move |commands| {
        let (level, seed, recording) = run.clone();
        commands.spawn(BackgroundTask::blocking(
            move || (Replay::open(&level, seed, &recording), None),
            open,
        ));
    }))
}

fn open(
    In((replay, pacer)): In<(Result<Replay, BadRun>, Option<Pacer>)>,
    now: Res<Now>,
    mut commands: Commands,
) {
    match replay {
        Err(fault) => commands.trigger(refusal(fault)),
        Ok(replay) => {
            Review::begin(&replay, pacer, &mut commands);
            commands.insert_resource(Playback::new(replay, *now));
            commands.trigger(Seek::to(0));
            commands.trigger(OpenMenu(Menu::Replay));
        }
    }
}

/// A replay stands still under another menu, and ends with its own.
fn follow_menu(menus: Res<Menus>, mut playback: If<ResMut<Playback>>, mut commands: Commands) {
    if !menus.0.iter().any(|(menu, _)| matches!(menu, Menu::Replay)) {
        commands.remove_resource::<Playback>();
        commands.run_system_cached(review::end);
    } else if !matches!(menus.top(), Some(Menu::Replay)) && playback.is_playing {
        playback.is_playing = false;
    }
}

/// Where the board and the panel go, in interface units.
fn places(viewport: &Viewport) -> (Rect, Rect) {
    let room = viewport.room();
    if viewport.is_tall() {
        let split = (room.y * 0.56).round();
        (
            Rect::new(0.0, TIGHT, room.x, split - TIGHT),
            Rect::new(TIGHT, split, room.x - TIGHT, room.y - TIGHT),
        )
    } else {
        let split = room.x - 360.0;
        (
            Rect::new(GAP, GAP, split - GAP, room.y - GAP),
            Rect::new(split, GAP, room.x - GAP, room.y - GAP),
        )
    }
}

fn place_board(mut area: Single<&mut Area, With<Watched>>, viewport: Res<Viewport>) {
    let (board, _) = places(&viewport);
    area.set_if_neq(Area(Rect::from_corners(
        board.min * viewport.scale,
        board.max * viewport.scale,
    )));
}

fn move_playhead(playback: If<Res<Playback>>, mut playhead: ResMut<Playhead>) {
    let notch =
        (playback.at_ms() * u64::from(NOTCHES)).div_ceil(playback.replay.duration_ms().max(1));
    playhead.set_if_neq(Playhead {
        notch: notch.min(NOTCHES.into()) as u8,
        seconds: playback.at_ms() / 1000,
    });
}

pub fn build(ui: &mut Ui) {
    let (playback, playhead) = (ui.get::<Playback>(), ui.get::<Playhead>());
    let (panel, duration_ms) = (places(&ui.viewport).1, playback.replay.duration_ms());
    ui.sheet(TIGHT, |ui| {
        ui.row(TIGHT, |ui| {
            ui.icon_button(Icon::Back, Msg::Back, Intent::Back);
            let clock = format!(
                "{} / {}",
                clock_face(playhead.seconds * 1000),
                clock_face(duration_ms)
            );
            ui.text(Type::Figure, clock).heading().centred().grow();
            let faster = Action::change(|it: &mut Playback| it.speed = cycle(&SPEEDS, it.speed, 1));
            ui.button_of(Msg::Speed, faster, |ui| {
                ui.icon(Icon::FastForward, 18.0, ui.inks.text);
                ui.text(Type::Label, format!("×{}", playback.speed));
            });
        })
        .padded(6.0, 0.0);
        ui.row(GAP, |ui| {
            let (icon, label) = if playback.is_playing {
                (Icon::Pause, Msg::Pause)
            } else {
                (Icon::Play, Msg::Replay)
            };
            ui.jade_button(label, Action::run(play_or_pause), |ui| {
                _ = ui.icon(icon, 22.0, ui.inks.text)
            })
            .id("play-or-pause")
            .primary()
            .width(64.0);
            ui.bare_slider(Msg::Time, playhead.notch, NOTCHES, move |notch| {
                Seek::to(duration_ms * u64::from(notch) / u64::from(NOTCHES)).into()
            });
        })
        .padded(6.0, 0.0);
        ui.scrolling(GAP, |ui| review::build(ui, panel.width() - 60.0, playback));
    })
    .padded(14.0, 18.0)
    .at(panel)
    .with(Blocks);
}

fn play_or_pause(mut playback: If<ResMut<Playback>>, mut commands: Commands) {
    playback.is_playing ^= true;
    if playback.is_playing && playback.has_ended() {
        commands.trigger(Seek::to(0));
    }
}
