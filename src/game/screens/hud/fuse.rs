//! The countdown as a burning fuse, with the stars' deadline marked on it.

use bevy::prelude::*;

use crate::{
    game::{
        ground::{frame::FrameSet, pace::Pace},
        kit::{
            builder::{Type, Ui},
            materials::{Material, tiled},
            palette::{self, GAP},
            pointer::Blocks,
            widget::Widget,
        },
        play::{countdown::Countdown, on_board::Play, phase::Phase, setup::Setup},
        services::{
            active_profile::ActiveSettings,
            art::{Art, Decor},
            text::formats::clock_face,
        },
    },
    round::par_ms,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (burn, show_stars, show_clock, show_firecrackers).in_set(FrameSet::Draw),
    );
}

#[derive(Component)]
struct Clock;

#[derive(Component)]
pub struct Firecrackers;

#[derive(Component, Clone, Copy, PartialEq)]
pub enum FusePart {
    /// What is left to burn. The ember sits at its end.
    Cord,
    /// When the ember passes this, the round is over par.
    StarMark,
}

/// One of the three, from 0.
#[derive(Component)]
struct StarAtStake(u8);

pub fn clock(ui: &mut Ui) {
    ui.row(0.0, |ui| {
        _ = ui.text(Type::Title, "").with(Clock).one_line()
    })
    .centred()
    .style(|node| node.min_width = px(76));
}

/// A tick across a line that is 12 high, with the stars that can still be earned above it.
pub(super) fn star_mark<'a>(ui: &'a mut Ui) -> Widget<'a> {
    let mark = Node {
        position_type: PositionType::Absolute,
        height: px(12),
        width: px(0),
        ..default()
    };
    ui.nest(mark, |ui| {
        ui.node(default())
            .with(BackgroundColor(palette::IVORY))
            .at(Rect::new(-1.0, -4.0, 1.0, 15.0));
        ui.row(0.0, |ui| stars_at_stake(ui, 15.0))
            .at(Rect::new(-22.5, -17.0, 22.5, -2.0));
    })
}

pub(super) fn stars_at_stake(ui: &mut Ui, side: f32) {
    for star in 0..3 {
        (ui.picture(ui.get::<Art>().star(true), Vec2::splat(side))).with(StarAtStake(star));
    }
}

pub fn build(ui: &mut Ui, place: Rect) {
    let art = ui.get::<Art>();
    let laid = |height: f32| Node {
        position_type: PositionType::Absolute,
        height: px(height),
        width: percent(100),
        ..default()
    };
    ui.row(0.0, |ui| {
        clock(ui);
        ui.decor(Decor::Firecrackers, Vec2::splat(38.0))
            .with(Firecrackers)
            .style(|node| node.margin.top = px(10));
        ui.row(0.0, |ui| {
            ui.node(laid(12.0))
                .with(tiled(art.decor(Decor::FuseBurnt), false));
            ui.nest(laid(12.0), |ui| {
                ui.decor(Decor::Ember, Vec2::splat(44.0)).style(|node| {
                    (node.position_type, node.right, node.top) =
                        (PositionType::Absolute, px(-22), px(-16));
                });
            })
            .with((FusePart::Cord, tiled(art.decor(Decor::Fuse), false)));
            // A run is played for no stars.
            if ui
                .peek::<Setup, Setup>()
                .is_some_and(|it| it.mode.run().is_none())
            {
                star_mark(ui).with(FusePart::StarMark);
            }
        })
        .grow()
        .style(|node| {
            (node.height, node.margin) = (px(12), UiRect::new(px(0), px(26), px(10), px(0)))
        });
    })
    .made_of(Material::Plaque)
    .padded(GAP, 0.0)
    .at(place)
    .with(Blocks);
}

fn burn(
    mut parts: Query<(&FusePart, &mut Node)>,
    play: Single<&Play, With<Setup>>,
    countdown: Res<Countdown>,
) {
    let par = par_ms(play.level());
    let end = play.deadline_ms().unwrap_or(par);
    let length = play
        .countdown_ms()
        .unwrap_or(par)
        .max(end.saturating_sub(countdown.played_ms()))
        .max(1);
    for (part, mut node) in &mut parts {
        let moment = if *part == FusePart::Cord {
            countdown.played_ms()
        } else {
            par
        };
        // In steps of less than a pixel, since each change lays the HUD out again.
        let share = percent((end.saturating_sub(moment).min(length) * 1000 / length) as f32 / 10.0);
        match part {
            FusePart::Cord => node
                .reborrow()
                .map_unchanged(|it| &mut it.width)
                .set_if_neq(share),
            FusePart::StarMark => node
                .reborrow()
                .map_unchanged(|it| &mut it.left)
                .set_if_neq(share),
        };
    }
}

fn show_stars(
    mut stars: Query<(&StarAtStake, &mut ImageNode)>,
    play: Single<&Play, With<Setup>>,
    countdown: Res<Countdown>,
    art: Res<Art>,
) {
    let within_reach = if play.is_lost(countdown.played_ms()) {
        0
    } else {
        play.stars_at(countdown.played_ms())
    };
    for (star, image) in &mut stars {
        image
            .map_unchanged(|it| &mut it.image)
            .set_if_neq(art.star(star.0 < within_reach));
    }
}

fn show_clock(
    clock: Single<(&mut Text, &mut TextColor, &mut UiTransform), With<Clock>>,
    play: Single<&Play, With<Setup>>,
    countdown: Res<Countdown>,
    settings: Res<ActiveSettings>,
    mut pace: ResMut<Pace>,
) {
    let (mut text, mut color, mut transform) = clock.into_inner();
    text.set_if_neq(Text(clock_face(countdown.shown_seconds(&play) * 1000)));
    let is_urgent = countdown.is_urgent(&play);
    color.set_if_neq(TextColor(if is_urgent {
        palette::FLAME
    } else {
        Color::WHITE
    }));
    let mut beat = 0.0;
    if is_urgent && !settings.reduced_motion {
        pace.keep_drawing();
        beat = ((countdown.left_ms(&play).unwrap_or(0) % 1000) as f32 / 1000.0).powi(3);
    }
    transform.set_if_neq(UiTransform::from_scale(Vec2::splat(1.0 + 0.25 * beat)));
}

/// They are gone once they have gone off.
fn show_firecrackers(
    mut string: Single<&mut Visibility, With<Firecrackers>>,
    play: Single<&Play, With<Setup>>,
    phase: Res<State<Phase>>,
) {
    string.set_if_neq(match **phase == Phase::Lost && !play.is_out_of_lives() {
        true => Visibility::Hidden,
        false => Visibility::Inherited,
    });
}
