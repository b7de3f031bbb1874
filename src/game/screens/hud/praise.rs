//! A long combo's brush word, and the bang of the firecrackers when the fuse reaches them.

use bevy::prelude::*;

use super::{fuse::Firecrackers, plan::Plan};
use crate::game::{
    ground::{clock::Now, frame::Screen},
    kit::{
        builder::{Type, Ui},
        layer::{Depth, layer},
        materials::Material,
        palette,
        sparks::{GoneAt, Spray},
        transition::Entrance,
    },
    play::{announcements::Played, feedback::Cheered, on_board::Play, phase::Phase, setup::Setup},
    services::{
        art::{Art, covers::CoverArt, emblems, loading::Loading},
        sound::Sound,
        text::message::Msg,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(praise)
        .add_observer(load_ahead)
        .add_systems(OnEnter(Phase::Lost), set_off);
}

/// Marks the layer of the latest praise.
#[derive(Component)]
struct Praise;

/// On a board: the word is on screen too briefly to wait for its picture.
#[derive(Component)]
struct PraiseArt {
    _sheet: Handle<Image>,
}

fn load_ahead(
    played: On<Played>,
    boards: Query<(), (With<Setup>, Without<PraiseArt>)>,
    loading: Res<Loading>,
    mut commands: Commands,
) {
    if boards.contains(played.board) {
        let _sheet = emblems::praise(0, &loading).image;
        commands.entity(played.board).insert(PraiseArt { _sheet });
    }
}

fn praise(
    cheered: On<Cheered>,
    own_boards: Query<(), With<Setup>>,
    earlier: Query<Entity, With<Praise>>,
    now: Res<Now>,
    mut commands: Commands,
) {
    if !own_boards.contains(cheered.board) {
        return;
    }
    let (tier, combo) = (cheered.tier, cheered.combo);
    earlier.iter().for_each(|it| commands.entity(it).despawn());
    commands
        .spawn((
            Praise,
            layer(Depth::Hud, *now, move |ui| word(ui, tier, combo)),
            GoneAt(now.plus(1.2 + 0.4 * tier as f32)),
            DespawnOnExit(Screen::Play),
        ))
        .insert(ZIndex(1));
}

fn word(ui: &mut Ui, tier: usize, combo: u32) {
    let Some(place) = ui.component::<Plan, Setup>().map(|it| it.praise) else {
        return;
    };
    let is_column = place.height() > place.width();
    let side = place.size().min_element() * [0.7, 0.85, 1.0][tier];
    let words = ui.t([Msg::CheerFirst, Msg::CheerSecond, Msg::CheerThird][tier].clone());
    let (start, spark) = (
        ui.after_opening(0.0),
        ImageNode::new(ui.get::<Art>().spark.clone()),
    );
    ui.spray(Spray {
        picture: spark.with_color(palette::GOLD),
        count: 10 * tier as u8,
        from: place.center(),
        side: 30.0,
        reach: side * 0.8,
        delay: 0.05,
    });
    ui.row(0.0, |ui| {
        ui.picture(emblems::praise(tier, ui.get()), Vec2::splat(side));
        ui.column(0.0, |ui| {
            ui.text(Type::Button, words).heading().one_line();
            ui.text(Type::Label, format!("×{combo}"));
        })
        .centred()
        .made_of(Material::Plaque)
        .padded(12.0, 5.0);
    })
    .centred()
    .at(place)
    .with((Entrance::Pop(start, None), Pickable::IGNORE))
    .style(move |node| {
        if is_column {
            node.flex_direction = FlexDirection::Column;
        }
    });
}

fn set_off(
    string: Single<(&UiGlobalTransform, &ComputedNode), With<Firecrackers>>,
    play: Single<&Play, With<Setup>>,
    now: Res<Now>,
    mut commands: Commands,
) {
    if play.is_out_of_lives() {
        return;
    }
    let (place, node) = *string;
    let centre = place.translation * node.inverse_scale_factor;
    commands.spawn((
        layer(Depth::Toasts, *now, move |ui| bang(ui, centre)),
        GoneAt(now.plus(1.3)),
        DespawnOnExit(Screen::Play),
    ));
    commands.write_message(Sound::Firecracker);
}

fn bang(ui: &mut Ui, centre: Vec2) {
    let art = CoverArt::load(ui.get(), ui.get());
    let steps = [(0.0, 0.0), (34.0, 22.0), (-26.0, 30.0), (16.0, 56.0)];
    for (index, step) in steps.into_iter().enumerate() {
        let (from, delay) = (centre + Vec2::from(step), 0.12 * index as f32);
        let spray = |picture: &Handle<Image>, count, side, reach| Spray {
            picture: ImageNode::new(picture.clone()),
            count,
            from,
            side,
            reach,
            delay,
        };
        ui.spray(spray(&art.flash, 1, 110.0, 4.0));
        ui.spray(spray(&art.red_paper, 12, 18.0, 150.0));
    }
}
