//! A level as a card, as a summary, and by its stars.

use bevy::prelude::*;

use super::level_checks::{ToCheck, playable};
use crate::{
    game::{
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::{self, GAP, TIGHT, WIDE},
            widget::Widget,
        },
        screens::{
            hud::plan::{rules_on_screen, will_be_turned},
            menus::menu::{Menu, OpenMenu},
        },
        services::{
            active_profile::ActiveSettings,
            art::{
                Art, Decor, Icon,
                covers::{CoverArt, moves_emblem},
                race::prop_picture,
            },
            level_rules::Rule,
            text::{
                formats::clock_face,
                levels::{cover_name, dimensions, goal_counts},
                locale::Locale,
                message::Msg,
            },
        },
    },
    level::{Level, Listing, pack::paths::file_name},
    round::{HELP_FOR_TWO_STARS, Prop, par_ms},
    rules::{Board, Cover, Goal},
};

pub const PAGE: f32 = 1000.0;

/// A level's shape and name over `details`. A broken level shows as such, and opens its error.
pub fn card<'a>(
    ui: &'a mut Ui,
    listing: &Listing,
    action: impl Into<Action>,
    details: impl FnOnce(&mut Ui, &Level),
) -> Widget<'a> {
    let room = Vec2::new(if ui.viewport.is_narrow() { 88.0 } else { 124.0 }, 72.0);
    let (id, lines) = (&listing.stem, name_lines(ui));
    let card = match playable(ui, listing) {
        Ok(level) => {
            let name = ui.get::<Locale>().level_name(level);
            ui.pressable(id, name.clone(), action, |ui| {
                ui.preview(level.shape(), room);
                // A set height keeps the cards of a grid alike, however their names wrap.
                ui.column(0.0, |ui| {
                    ui.name(Type::Label, name, lines).centred();
                })
                .centred()
                .style(move |node| {
                    (node.width, node.height) =
                        (percent(100), px(Type::Label.line_height() * lines as f32))
                });
                details(ui, level);
            })
            .with(ToCheck::of(listing, level))
        }
        Err(error) => ui.pressable(
            id,
            id.clone(),
            OpenMenu(Menu::Broken(error.clone())),
            |ui| {
                ui.icon(Icon::Warning, room.y, ui.inks.warning);
                let name = (listing.level.as_ref()).map_or(file_name(id), Level::name);
                ui.name(Type::Label, name, lines).centred();
                ui.say(Type::Small, Msg::LevelBroken).centred();
            },
        ),
    };
    card.clipped().style(|node| {
        node.flex_direction = FlexDirection::Column;
        node.justify_content = JustifyContent::Start;
        node.row_gap = px(TIGHT);
        node.padding = UiRect::axes(px(TIGHT), px(12));
    })
}

/// How high a card with two lines of details is.
pub fn card_height(ui: &Ui) -> f32 {
    144.0 + Type::Label.line_height() * name_lines(ui) as f32
}

fn name_lines(ui: &Ui) -> usize {
    if ui.viewport.room().x < 1000.0 { 2 } else { 1 }
}

/// The lanterns and carp of a board as pictures: each one if they are few, or else one with a count.
pub fn goal_pictures(ui: &mut Ui, board: &Board, cover: Cover, side: f32) {
    const MOST_PICTURES: usize = 4;
    let (count, picture) = (
        board.cells_under(cover).count(),
        CoverArt::load(ui.get(), ui.get()).piece(cover),
    );
    for _ in 0..if count > MOST_PICTURES { 1 } else { count } {
        ui.picture(picture.clone(), Vec2::splat(side));
    }
    if count > MOST_PICTURES {
        ui.text(Type::Title, format!("×{count}"));
    }
}

/// What has to be freed or brought home. A level that is simply cleared shows nothing here.
fn goal(ui: &mut Ui, level: &Level) {
    let sorts: Vec<Cover> = goal_counts(level.shape()).map(|(cover, _)| cover).collect();
    let side = if sorts.len() > 1 || ui.viewport.is_low() {
        36.0
    } else {
        64.0
    };
    if sorts.is_empty() {
        return;
    }
    ui.row(GAP, |ui| {
        for cover in sorts {
            ui.column(2.0, |ui| {
                ui.row(0.0, |ui| goal_pictures(ui, level.shape(), cover, side));
                ui.say(Type::Label, Rule::Cover(cover).message()).centred();
            })
            .centred()
            .grow();
        }
    })
    .card(GAP)
    .style(|node| node.align_items = AlignItems::Start);
}

/// A level's goal, over its shape beside its size, time and other rules.
pub fn summary(ui: &mut Ui, level: &Level) {
    goal(ui, level);
    ui.row(WIDE, |ui| {
        if will_be_turned(level, &ui.viewport) {
            ui.row(0.0, |ui| ui.preview(level.shape(), Vec2::splat(104.0)))
                .with(UiTransform::from_rotation(Rot2::FRAC_PI_2));
        } else {
            ui.preview(
                level.shape(),
                Vec2::new(
                    if ui.viewport.is_narrow() {
                        104.0
                    } else {
                        150.0
                    },
                    104.0,
                ),
            );
        }
        ui.column(TIGHT, |ui| {
            ui.text(Type::Figure, size_and_pace(ui, level));
            let rules = rules_on_screen(level, &ui.viewport).into_iter();
            let is_shown = |rule: &Rule| match rule {
                Rule::Cover(cover) => !cover.is_goal(),
                _ => !(is_relaxed(ui, level) && rule.needs_clock()),
            };
            for rule in rules.filter(is_shown).collect::<Vec<_>>() {
                ui.row(TIGHT, |ui| {
                    rule_picture(ui, rule, 24.0);
                    ui.say(Type::Small, rule.message()).grow();
                });
            }
        })
        .grow();
    });
}

/// Whether the player will have no clock on this level.
fn is_relaxed(ui: &Ui, level: &Level) -> bool {
    ui.get::<ActiveSettings>().relaxed && level.moves().is_none()
}

pub fn size_and_pace(ui: &Ui, level: &Level) -> String {
    match is_relaxed(ui, level) {
        true => format!("{} · {}", dimensions(level), ui.t(Msg::Relaxed)),
        false => ui.get::<Locale>().size_and_time(level),
    }
}

/// Names an author, if there is one.
pub fn byline(ui: &mut Ui, author: &str) {
    if !author.is_empty() {
        let author = author.to_owned().into();
        ui.name(Type::Small, ui.t(Msg::ByAuthor { author }), 2)
            .centred();
    }
}

/// What each star takes.
pub fn star_criteria(level: &Level, is_relaxed: bool) -> [Msg; 3] {
    let par = || clock_face(par_ms(level)).into();
    match (level.goal(), level.par_moves()) {
        (_, Some(par)) => [
            Msg::StarGoal,
            Msg::StarMovesTwo { moves: par.into() },
            Msg::StarMovesThree { moves: par.into() },
        ],
        (goal, None) if is_relaxed => [
            if matches!(goal, Goal::Clear { .. }) {
                Msg::StarOne
            } else {
                Msg::StarGoal
            },
            Msg::StarRelaxedTwo {
                uses: HELP_FOR_TWO_STARS.into(),
            },
            Msg::StarRelaxedThree,
        ],
        (Goal::Free { .. }, None) => [
            Msg::StarGoal,
            Msg::StarGoalTwo { par: par() },
            Msg::StarGoalThree { par: par() },
        ],
        (Goal::Clear { .. }, None) => [
            Msg::StarOne,
            Msg::StarTwo { par: par() },
            Msg::StarThree { par: par() },
        ],
    }
}

pub fn criteria(ui: &mut Ui, level: &Level, earned: u8) {
    let criteria = star_criteria(level, is_relaxed(ui, level));
    ui.column(TIGHT, |ui| {
        for (star, criterion) in (0..).zip(criteria) {
            ui.row(GAP, |ui| {
                ui.picture(ui.get::<Art>().star(star < earned), Vec2::splat(24.0));
                let color = if star < earned {
                    ui.inks.accent
                } else {
                    ui.inks.text
                };
                ui.say(Type::Body, criterion).color(color).grow();
            });
        }
        if level.moves().is_none() && !ui.viewport.is_low() {
            ui.say(Type::Small, Msg::WhatHelpIs);
        }
    });
}

/// A button that shows a cover on a blank tile, with its name.
pub fn cover_button<'a>(ui: &'a mut Ui, cover: Cover, action: impl Into<Action>) -> Widget<'a> {
    let size = Vec2::splat(30.0);
    let picture = CoverArt::load(ui.get(), ui.get()).whole(cover);
    ui.button_of(cover_name(cover), action, |ui| {
        ui.row(0.0, |ui| {
            let blank = if cover.lies_on_wall() {
                picture.clone()
            } else {
                ui.get::<Art>().tile.clone()
            };
            ui.picture(blank, size);
            ui.picture(picture, size)
                .at(Rect::from_corners(Vec2::ZERO, size));
        });
        ui.say(Type::Small, cover_name(cover)).one_line();
    })
    .stacked()
    .grow()
    .style(|node| node.min_width = px(0))
}

/// An arrow that points so many rows down and columns to the right.
pub fn gravity_arrow<'a>(ui: &'a mut Ui, (down, right): (i32, i32), size: f32) -> Widget<'a> {
    let way = Vec2::new(right as f32, down as f32);
    let transform = match way.try_normalize() {
        Some(way) => UiTransform::from_rotation(Rot2::radians(Vec2::Y.angle_to(way))),
        None => UiTransform::from_scale(Vec2::ZERO),
    };
    ui.decor(Decor::Arrow, Vec2::splat(size)).with(transform)
}

/// A gravity as four arrows, a cover as itself, and any other rule as a sign.
pub fn rule_picture(ui: &mut Ui, rule: Rule, side: f32) {
    let size = Vec2::splat(side);
    match rule {
        Rule::Gravity(gravity) => ui
            .row(0.0, |ui| {
                for (is_top, is_left) in
                    [(true, true), (true, false), (false, true), (false, false)]
                {
                    gravity_arrow(ui, gravity.pull(is_top, is_left), side / 2.0);
                }
            })
            .width(side)
            .with(BackgroundColor(palette::FELT))
            .style(|node| {
                (node.flex_wrap, node.border_radius) = (FlexWrap::Wrap, BorderRadius::all(px(3)))
            }),
        // Without a tile under them, a lock's chains look like a box to tick.
        Rule::Cover(Cover::Lock) => ui.icon(Icon::Lock, side, ui.inks.accent),
        Rule::Cover(cover) => ui.picture(CoverArt::load(ui.get(), ui.get()).whole(cover), size),
        Rule::Walls => ui.picture(ui.get::<Art>().wall.clone(), size),
        Rule::ClosedEdge => ui
            .row(0.0, |ui| {
                _ = ui.icon(Icon::Grid, side * 0.6, palette::IVORY)
            })
            .centred()
            .with((
                BackgroundColor(palette::FELT),
                BorderColor::all(palette::VERMILION),
            ))
            .style(move |node| {
                (node.width, node.height, node.border) = (px(side), px(side), UiRect::all(px(3)))
            }),
        Rule::Moves(_) => ui.picture(moves_emblem(ui.get(), ui.get()), size),
        Rule::Props => ui.picture(prop_picture(Prop::Firecracker, ui.get()), size),
        Rule::Bonus(_) => ui.icon(Icon::Clock, side, ui.inks.accent),
        Rule::Puzzle | Rule::Link => ui.icon(Icon::School, side, ui.inks.accent),
    };
}
