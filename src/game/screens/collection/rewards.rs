//! What each treasure is called, and how it is pictured.

use bevy::prelude::*;

use crate::{
    game::{
        kit::{
            builder::{Type, Ui},
            palette::{self, TIGHT},
        },
        services::{
            art::{
                Art,
                looks::{backdrop_sample, line_colors, load_tile_back, tile_set_sample},
            },
            library::Library,
            text::{levels::tile_set_name, locale::Locale, message::Msg},
        },
    },
    level::BACKDROPS,
    profile::{LineStyle, Reward, Standing, TileBack},
};

/// A landscape is called after its chapter.
pub fn backdrop_name(ui: &Ui, backdrop: usize) -> String {
    let mut chapters = ui.get::<Library>().chapters.iter().map(|it| &it.about);
    let name = chapters
        .find(|it| it.backdrop == backdrop)
        .map_or(BACKDROPS[backdrop], |it| &it.name);
    ui.get::<Locale>().name(name)
}

pub fn reward_name(ui: &Ui, reward: Reward) -> String {
    ui.t(match reward {
        Reward::Back(TileBack::Jade) => Msg::BackJade,
        Reward::Back(TileBack::Porcelain) => Msg::BackPorcelain,
        Reward::Back(TileBack::Cinnabar) => Msg::BackCinnabar,
        Reward::Back(TileBack::Gold) => Msg::BackGold,
        Reward::Line(LineStyle::Gold) => Msg::LineGold,
        Reward::Line(LineStyle::Jade) => Msg::LineJade,
        Reward::Line(LineStyle::Blossom) => Msg::LineBlossom,
        Reward::Line(LineStyle::Starlight) => Msg::LineStarlight,
        Reward::Line(LineStyle::Dawn) => Msg::LineDawn,
        Reward::Line(LineStyle::Ember) => Msg::LineEmber,
        Reward::Line(LineStyle::Wisteria) => Msg::LineWisteria,
        Reward::Line(LineStyle::Frost) => Msg::LineFrost,
        Reward::Backdrop(index) => Msg::BackdropNamed {
            name: backdrop_name(ui, index.into()).into(),
        },
        Reward::Tiles(set) => Msg::TilesNamed {
            name: ui.t(tile_set_name(Some(set))).into(),
        },
    })
}

pub fn reward_picture(ui: &mut Ui, reward: Reward, side: f32) {
    let size = Vec2::splat(side);
    match reward {
        Reward::Back(back) => ui.picture(load_tile_back(back, ui.get()), size),
        Reward::Backdrop(index) => ui.picture(backdrop_sample(index, 1.0, ui.get()), size),
        Reward::Tiles(set) => ui.picture(tile_set_sample(set, ui.get()), size),
        Reward::Line(style) => {
            let [core, glow] = line_colors(style);
            let corner = |inset: f32, width: f32, color: Color| {
                let node = Node {
                    position_type: PositionType::Absolute,
                    left: px(side * inset),
                    top: px(side * inset),
                    right: px(side * 0.12),
                    bottom: px(side * 0.12),
                    border: UiRect::new(px(side * width), px(0), px(side * width), px(0)),
                    border_radius: BorderRadius::top_left(px(side * (0.52 - inset))),
                    ..default()
                };
                (node, BorderColor::all(color))
            };
            ui.node(Node {
                width: px(side),
                height: px(side),
                flex_shrink: 0.0,
                border_radius: BorderRadius::all(px(side / 10.0)),
                ..default()
            })
            .with((
                BackgroundColor(palette::FELT),
                children![corner(0.2, 0.2, glow), corner(0.265, 0.07, core)],
            ))
        }
    };
}

/// A reward's picture and name, and how far off it is.
pub fn progress_toward(ui: &mut Ui, reward: Reward, standing: Standing) {
    let (have, needed) = standing.toward(reward.price());
    reward_picture(ui, reward, 40.0);
    ui.column(2.0, |ui| {
        ui.name(Type::Label, reward_name(ui, reward), 1);
        ui.row(TIGHT, |ui| {
            ui.bar(have as f32 / needed as f32, palette::JADE, ())
                .grow();
            let missing = needed.saturating_sub(have).into();
            ui.picture(ui.get::<Art>().star(true), Vec2::splat(14.0));
            ui.say(Type::Small, Msg::StarsToGo { stars: missing })
                .one_line();
        });
    })
    .grow();
}
