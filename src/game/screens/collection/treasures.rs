//! What stars earn: tile backs, line styles, backdrops and a set of tiles.

use bevy::prelude::*;

use crate::{
    game::{
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::{self, GAP, TIGHT, WIDE},
        },
        screens::menus::menu::{Menu, OpenMenu},
        services::{
            active_profile::ActiveSettings,
            art::{
                Art, Icon,
                looks::{
                    BACKDROP_SHAPE, backdrop_sample, line_colors, load_tile_back, tile_set_sample,
                },
            },
            journey::Journey,
            library::Library,
            notice::Notice,
            text::{levels::tile_set_name, locale::Locale, message::Msg},
        },
    },
    level::{BACKDROPS, TileSet},
    profile::{LineStyle, Reward, TileBack},
};

const PAGE: f32 = 910.0;

pub fn build(ui: &mut Ui) {
    let journey = Journey::new(ui.get(), ui.get());
    let backs = TileBack::ALL.map(Reward::Back).to_vec();
    let lines = LineStyle::ALL.map(Reward::Line).to_vec();
    let earned_backdrops = Reward::LADDER
        .into_iter()
        .map(|it| it.1)
        .filter(|it| matches!(it, Reward::Backdrop(_)));
    let backdrops = [Reward::Backdrop(0)]
        .into_iter()
        .chain(earned_backdrops)
        .collect();
    let earned_tiles =
        (Reward::LADDER.into_iter().map(|it| it.1)).filter(|it| matches!(it, Reward::Tiles(_)));
    let shelves = [
        (Msg::TileBacks, backs),
        (Msg::LineStyles, lines),
        (Msg::TileSet, earned_tiles.collect()),
        (Msg::Backdrops, backdrops),
    ];
    ui.page(Msg::Treasures, PAGE, |ui| {
        ui.row(WIDE, |ui| {
            ui.row(TIGHT, |ui| {
                ui.picture(ui.get::<Art>().star(true), Vec2::splat(36.0));
                ui.text(Type::Title, journey.stars().to_string());
            });
            match journey.next_reward() {
                Some(reward) => {
                    _ = ui
                        .row(GAP, |ui| progress_toward(ui, reward, journey.stars()))
                        .grow()
                }
                None => _ = ui.say(Type::Body, Msg::AllEarned).grow(),
            }
        })
        .card(12.0);
        ui.row(WIDE, |ui| {
            for (heading, rewards) in shelves {
                ui.section(ui.t(heading), |ui| {
                    ui.row(TIGHT, |ui| {
                        rewards
                            .into_iter()
                            .for_each(|it| offer(ui, it, journey.stars()))
                    })
                    .style(|node| {
                        (node.flex_wrap, node.align_items) = (FlexWrap::Wrap, AlignItems::Stretch)
                    });
                })
                .style(|node| node.max_width = percent(100));
            }
        })
        .style(|node| (node.flex_wrap, node.align_items) = (FlexWrap::Wrap, AlignItems::Start));
    });
}

fn offer(ui: &mut Ui, reward: Reward, stars: u32) {
    let (settings, is_earned) = (ui.get::<ActiveSettings>(), stars >= reward.stars());
    let is_in_use = match reward {
        Reward::Back(back) => settings.tile_back == back,
        Reward::Line(style) => settings.line_style == style,
        Reward::Backdrop(index) => settings.backdrop == index,
        Reward::Tiles(set) => settings.tile_set == set,
    };
    let take = Action::change(move |settings: &mut ActiveSettings| match reward {
        Reward::Back(back) => settings.tile_back = back,
        Reward::Line(style) => settings.line_style = style,
        Reward::Backdrop(index) => settings.backdrop = index,
        Reward::Tiles(_) if is_in_use => settings.tile_set = TileSet::Pictures,
        Reward::Tiles(set) => settings.tile_set = set,
    });
    let missing = Msg::StarsMissing {
        stars: reward.stars().saturating_sub(stars).into(),
    };
    let action = if is_earned {
        take
    } else {
        Notice::news(missing).into()
    };
    let (inner, is_backdrop) = (
        ui.page_width(PAGE + 56.0) - 66.0,
        matches!(reward, Reward::Backdrop(_)),
    );
    let width = match (is_backdrop, inner < 500.0) {
        (true, true) => (inner / 2.0).floor(),
        (true, false) => (inner / 5.0 - TIGHT).floor(),
        (false, true) => (inner / 4.0).floor().min(86.0),
        (false, false) => 92.0,
    };
    ui.pressable(
        &format!("{reward:?}"),
        reward_name(ui, reward),
        action,
        |ui| {
            match reward {
                Reward::Backdrop(index) => {
                    let picture = backdrop_sample(index, BACKDROP_SHAPE, ui.get());
                    ui.picture(
                        picture,
                        Vec2::new(1.0, 1.0 / BACKDROP_SHAPE) * (width - 16.0),
                    );
                    ui.name(Type::Small, backdrop_name(ui, index.into()), 1);
                }
                _ => reward_picture(ui, reward, width - 16.0),
            }
            ui.row(2.0, |ui| {
                if is_in_use {
                    ui.icon(Icon::Check, 18.0, ui.inks.accent);
                } else if is_earned {
                    ui.say(Type::Small, Msg::Use);
                } else {
                    ui.icon(Icon::Lock, 14.0, ui.inks.muted);
                    ui.text(Type::Label, reward.stars().to_string());
                    ui.picture(ui.get::<Art>().star(true), Vec2::splat(14.0));
                }
            });
        },
    )
    .stacked()
    .chosen(is_in_use)
    .width(width)
    .style(|node| node.padding.top = px(6));
}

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
pub fn progress_toward(ui: &mut Ui, reward: Reward, stars: u32) {
    reward_picture(ui, reward, 40.0);
    ui.column(2.0, |ui| {
        ui.name(Type::Label, reward_name(ui, reward), 1);
        ui.row(TIGHT, |ui| {
            ui.bar(stars as f32 / reward.stars() as f32, palette::JADE, ())
                .grow();
            let missing = reward.stars().saturating_sub(stars).into();
            ui.picture(ui.get::<Art>().star(true), Vec2::splat(14.0));
            ui.say(Type::Small, Msg::StarsToGo { stars: missing })
                .one_line();
        });
    })
    .grow();
}

/// Shows what comes next, and leads to all the rest.
pub fn next_reward_button(ui: &mut Ui, journey: &Journey) {
    if let Some(reward) = journey.next_reward() {
        ui.button_of(Msg::Treasures, OpenMenu(Menu::Treasures), |ui| {
            progress_toward(ui, reward, journey.stars())
        })
        .id("next-reward")
        .grow()
        .style(|node| node.height = px(60));
    }
}
