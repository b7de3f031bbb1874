//! The moves that are left, as a string of beads in the fuse's place, with par marked on it.

use bevy::prelude::*;

use super::fuse::star_mark;
use crate::{
    game::{
        ground::frame::FrameSet,
        kit::{
            builder::{Type, Ui},
            materials::Material,
            palette::{self, GAP, TIGHT},
            pointer::Blocks,
        },
        play::{on_board::Play, setup::Setup},
        services::{
            art::{Decor, covers::moves_emblem},
            text::message::Msg,
        },
    },
    level::Level,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, count.in_set(FrameSet::Draw));
}

/// In interface units. Where there is no room for one bead a move, each stands for several.
const SMALLEST_BEAD: f32 = 7.0;
const LARGEST_BEAD: f32 = 30.0;
/// From so few moves on, their number is a warning.
const FEW: u32 = 2;

#[derive(Component)]
struct MovesLeft;

/// It is lit while more moves than this are left.
#[derive(Component)]
struct Bead(u32);

pub(super) fn build(ui: &mut Ui, level: &Level, place: Rect) {
    let (Some(moves), Some(par)) = (level.moves(), level.par_moves()) else {
        return;
    };
    let is_roomy = place.width() > 520.0;
    let length = place.width() - if is_roomy { 270.0 } else { 160.0 };
    let beads = moves.min((length / SMALLEST_BEAD) as u32).max(1);
    let side = (length / beads as f32 - 1.0).min(LARGEST_BEAD).floor();
    ui.row(TIGHT, |ui| {
        ui.picture(moves_emblem(ui.get(), ui.get()), Vec2::splat(32.0));
        ui.row(0.0, |ui| {
            _ = ui.text(Type::Title, "").with(MovesLeft).one_line()
        })
        .centred()
        .style(|node| node.min_width = px(40));
        if is_roomy {
            ui.say(Type::Small, Msg::MovesLeft).one_line();
        }
        ui.row(0.0, |ui| {
            ui.node(default())
                .with(BackgroundColor(palette::GOLD.with_alpha(0.35)))
                .style(|node| {
                    node.position_type = PositionType::Absolute;
                    (node.width, node.height) = (percent(100), px(2));
                });
            for bead in 0..beads {
                let spent_at = (u64::from(bead) * u64::from(moves) / u64::from(beads)) as u32;
                ui.row(0.0, |ui| {
                    _ = ui
                        .decor(Decor::Knob, Vec2::splat(side))
                        .with(Bead(spent_at))
                })
                .centred()
                .grow();
            }
            let beyond_par = (moves - par) as f32 / moves as f32;
            star_mark(ui).style(move |node| node.left = percent(100.0 * beyond_par));
        })
        .grow()
        .style(|node| {
            (node.height, node.margin) = (px(12), UiRect::new(px(22), px(16), px(10), px(0)))
        });
    })
    .made_of(Material::Plaque)
    .padded(GAP + TIGHT, 0.0)
    .at(place)
    .with(Blocks);
}

fn count(
    number: Single<(&mut Text, &mut TextColor), With<MovesLeft>>,
    mut beads: Query<(&Bead, &mut ImageNode, &mut UiTransform)>,
    play: Single<&Play, With<Setup>>,
) {
    let ((mut text, mut color), left) = (number.into_inner(), play.moves_left().unwrap_or(0));
    text.set_if_neq(Text(left.to_string()));
    let is_warning = left <= FEW && !play.is_won();
    color.set_if_neq(TextColor(if is_warning {
        palette::FLAME
    } else {
        Color::WHITE
    }));
    for (bead, picture, mut transform) in &mut beads {
        let (tint, scale) = match left > bead.0 {
            true => (Color::WHITE, 1.0),
            false => (Color::srgb(0.4, 0.36, 0.34), 0.45),
        };
        picture.map_unchanged(|it| &mut it.color).set_if_neq(tint);
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat(scale)));
    }
}
