//! The treasures: tile sets, backs, lines and backdrops, and the pictures of the months.

use std::collections::BTreeMap;

use bevy::prelude::*;
use chrono::Datelike;

use super::{
    page::CollectionTab,
    rewards::{backdrop_name, progress_toward, reward_name, reward_picture},
};
use crate::{
    game::{
        ground::clock::days_of_month,
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::{GAP, TIGHT},
        },
        screens::{
            daily::calendar::{month_name, open_at},
            levels::cards::PAGE,
            menus::menu::{Menu, OpenMenu},
        },
        services::{
            active_profile::{ActiveProfile, ActiveSettings},
            art::{
                Art, Icon,
                emblems::{MONTH_PICTURE, month_picture},
            },
            journey::Journey,
            library::Library,
            notice::Notice,
            text::{levels::tile_set_name, message::Msg},
        },
    },
    level::TileSet,
    profile::{LineStyle, Price, Reward, Settings, Standing, TileBack},
    round::Date,
};

const SAMPLE: f32 = 56.0;

pub fn shelves(ui: &mut Ui, journey: &Journey) {
    let (standing, columns) = (journey.standing(), ui.cards_across(PAGE, 76.0).min(11));
    ui.row(GAP, |ui| match journey.next_reward() {
        Some(reward) => progress_toward(ui, reward, standing),
        None => _ = ui.say(Type::Body, Msg::AllEarned).grow(),
    })
    .card(GAP);
    ui.section(ui.t(Msg::TileSet), |ui| tile_sets(ui, columns));
    let lines = LineStyle::ALL.map(Reward::Line).to_vec();
    let backs = TileBack::ALL.map(Reward::Back).to_vec();
    for (heading, rewards) in [(Msg::LineStyles, lines), (Msg::TileBacks, backs)] {
        ui.section(ui.t(heading), |ui| {
            shelf(ui, columns, |ui| {
                rewards.into_iter().for_each(|it| offer(ui, it, standing))
            })
        });
    }
    ui.section(ui.t(Msg::Backdrops), |ui| {
        shelf(ui, columns, |ui| {
            let is_chosen = ui.get::<ActiveSettings>().backdrop.is_none();
            varying(ui, "backdrop", is_chosen, |it| it.backdrop = None);
            (0..=Settings::LAST_BACKDROP).for_each(|it| offer(ui, Reward::Backdrop(it), standing));
        })
    });
    ui.section(ui.t(Msg::Months), months);
}

/// For the settings too.
pub fn tile_sets(ui: &mut Ui, columns: u16) {
    let (standing, settings) = (
        Journey::new(ui.get(), ui.get()).standing(),
        ui.get::<ActiveSettings>(),
    );
    shelf(ui, columns, |ui| {
        let is_chosen = settings.tile_set.is_none() && !has_own_pictures(ui);
        varying(ui, "tiles", is_chosen, |it| {
            (it.tile_set, it.pictures) = (None, None)
        });
        let earned = Reward::LADDER.into_iter().map(|(_, reward)| reward);
        let sets = TileSet::FREE.map(Reward::Tiles).into_iter();
        (sets.chain(earned.filter(|it| matches!(it, Reward::Tiles(_)))))
            .for_each(|it| offer(ui, it, standing));
    });
}

fn has_own_pictures(ui: &Ui) -> bool {
    let chosen = ui.get::<ActiveSettings>().pictures.as_deref();
    ui.get::<Library>().pictures_for(chosen, None).is_some()
}

fn shelf(ui: &mut Ui, columns: u16, content: impl FnOnce(&mut Ui)) {
    (ui.grid(columns, content))
        .style(|node| (node.column_gap, node.row_gap) = (px(TIGHT), px(TIGHT)));
}

fn on_shelf(node: &mut Node) {
    (node.min_width, node.padding.top) = (px(0), px(6));
    node.justify_content = JustifyContent::Start;
}

/// Leaves the choice to each chapter and level.
fn varying(ui: &mut Ui, what: &str, is_chosen: bool, choose: fn(&mut Settings)) {
    let choose = Action::change(move |it: &mut ActiveSettings| choose(it));
    ui.button_of(Msg::Varying, choose, |ui| {
        ui.row(0.0, |ui| _ = ui.icon(Icon::Map, 32.0, ui.inks.accent))
            .centred()
            .style(|node| node.height = px(SAMPLE));
        ui.name(Type::Small, ui.t(Msg::Varying), 2).centred();
    })
    .id(format!("varying {what}"))
    .stacked()
    .chosen(is_chosen)
    .style(on_shelf);
}

fn offer(ui: &mut Ui, reward: Reward, standing: Standing) {
    let (settings, (have, needed)) = (ui.get::<ActiveSettings>(), standing.toward(reward.price()));
    let is_in_use = match reward {
        Reward::Back(back) => settings.tile_back == back,
        Reward::Line(style) => settings.line_style == style,
        Reward::Backdrop(index) => settings.backdrop == Some(index),
        Reward::Tiles(set) => settings.tile_set == Some(set) && !has_own_pictures(ui),
    };
    let action = match reward.price() {
        _ if have >= needed => Action::change(move |settings: &mut ActiveSettings| match reward {
            Reward::Back(back) => settings.tile_back = back,
            Reward::Line(style) => settings.line_style = style,
            Reward::Backdrop(index) => settings.backdrop = Some(index),
            Reward::Tiles(set) => (settings.tile_set, settings.pictures) = (Some(set), None),
        }),
        Price::Stars(_) => Notice::news(Msg::StarsMissing {
            stars: (needed - have).into(),
        })
        .into(),
        Price::Dailies(_) => Notice::news(Msg::DailiesMissing {
            count: needed.into(),
        })
        .into(),
        Price::Stages(_) => Notice::news(Msg::StagesMissing {
            count: needed.into(),
        })
        .into(),
    };
    let short_name = match reward {
        Reward::Backdrop(index) => backdrop_name(ui, index.into()),
        Reward::Tiles(set) => ui.t(tile_set_name(Some(set))),
        Reward::Back(_) | Reward::Line(_) => reward_name(ui, reward),
    };
    ui.pressable(
        &format!("{reward:?}"),
        reward_name(ui, reward),
        action,
        |ui| {
            reward_picture(ui, reward, SAMPLE);
            if have >= needed {
                ui.name(Type::Small, short_name, 2).centred();
                return;
            }
            ui.row(2.0, |ui| {
                ui.icon(Icon::Lock, 13.0, ui.inks.muted);
                ui.text(Type::Label, needed.to_string());
                match reward.price() {
                    Price::Stars(_) => ui.picture(ui.get::<Art>().star(true), Vec2::splat(14.0)),
                    Price::Dailies(_) => ui.icon(Icon::Calendar, 14.0, ui.inks.accent),
                    Price::Stages(_) => ui.icon(Icon::Arcade, 14.0, ui.inks.accent),
                };
            });
        },
    )
    .stacked()
    .chosen(is_in_use)
    .style(on_shelf);
}

/// Each month that has a piece, the latest first. A finished one is seen in full colour.
fn months(ui: &mut Ui) {
    let mut months = BTreeMap::<Date, usize>::new();
    for date in ui.get::<ActiveProfile>().records().pieces() {
        *months.entry(date.with_day(1).unwrap_or(date)).or_default() += 1;
    }
    if months.is_empty() {
        ui.row(GAP, |ui| {
            ui.say(Type::Body, Msg::MonthsExplained).grow();
            ui.button(Icon::Calendar, Msg::Daily, OpenMenu(Menu::Daily));
        });
    }
    let columns = ui.cards_across(PAGE, 220.0);
    let width = (ui.page_width(PAGE + 56.0) - ui.sheet_margins()) / f32::from(columns) - 20.0;
    shelf(ui, columns, |ui| {
        for (first, pieces) in months.into_iter().rev() {
            let (name, days) = (month_name(ui, first), days_of_month(first).count());
            ui.pressable(
                &format!("month {first}"),
                name.clone(),
                open_at(ui, first),
                |ui| {
                    let tint = Color::WHITE.with_alpha(if pieces == days { 1.0 } else { 0.15 });
                    let picture = month_picture(first.month(), ui.get()).with_color(tint);
                    ui.picture(picture, MONTH_PICTURE * width / MONTH_PICTURE.x);
                    ui.name(Type::Label, format!("{name} · {pieces}/{days}"), 1);
                },
            )
            .stacked()
            .chosen(pieces == days)
            .style(on_shelf);
        }
    });
}

/// Shows what comes next, and leads to all the rest.
pub fn next_reward_button(ui: &mut Ui, journey: &Journey) {
    if let Some(reward) = journey.next_reward().filter(|_| journey.stars() > 0) {
        let tab = Action::change(|it: &mut CollectionTab| *it = CollectionTab::Treasures);
        ui.button_of(Msg::Treasures, tab.then(OpenMenu(Menu::Collection)), |ui| {
            progress_toward(ui, reward, journey.standing())
        })
        .id("next-reward")
        .grow()
        .style(|node| node.height = px(56));
    }
}
