//! The title screen.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    collection::treasures::next_reward_button,
    learning::lessons::start_tutorial,
    levels::my_levels::draft_button,
    menus::menu::{FreeMode, Menu, OpenMenu},
    rounds::{
        choice::{Choose, Resume},
        leaving::quit,
        unfinished::{name_of, unfinished_rounds},
    },
    sharing::handover,
};
use crate::{
    game::{
        ground::{clock::Today, platform},
        kit::{
            action::Action,
            builder::{Type, Ui},
            materials::Material,
            palette::{self, CONTROL, GAP, LOOSE, TIGHT, WIDE},
        },
        services::{
            active_profile::{ActiveProfile, ActiveSettings},
            art::{Art, Icon},
            journey::Journey,
            library::Library,
            text::{locale::Locale, message::Msg, race::rank_name},
        },
    },
    profile::DailyResult,
};

const LOGO: Vec2 = Vec2::new(1000.0, 420.0);

pub fn build(ui: &mut Ui) {
    let (room, is_low) = (ui.viewport.room(), ui.viewport.is_low());
    let is_wide = room.x > 1020.0 && !is_low;
    let width = match is_low {
        true => 440.0,
        false => ui.page_width(if is_wide { 1000.0 } else { 460.0 }) - GAP,
    };
    let drafts = if ui.get::<ActiveProfile>().drafts().is_empty() {
        0.0
    } else {
        CONTROL + GAP
    };
    let below = if is_wide { 360.0 } else { 430.0 } + drafts;
    let logo_width = match is_low {
        true => (room.x - width - 3.0 * WIDE).min(460.0),
        false => ui.page_width(600.0).min((room.y - below) * LOGO.x / LOGO.y),
    };
    let journey = Journey::new(ui.get(), ui.get());
    ui.veil(0.0, |ui| {
        logo(ui, logo_width);
        ui.column(if is_wide { 22.0 } else { GAP }, |ui| {
            ui.column(GAP, |ui| lead(ui, &journey))
                .width(width.min(460.0));
            ui.grid(if is_wide { 5 } else { 3 }, |ui| {
                ways_to_play(ui, &journey, is_wide)
            })
            .width(width.min(820.0))
            .style(move |node| node.column_gap = px(if is_wide { GAP } else { TIGHT }));
            ui.row(TIGHT, |ui| other_pages(ui, is_wide))
                .width(width.min(600.0));
        })
        .centred();
        if is_wide {
            ui.row(0.0, |ui| next_reward_button(ui, &journey))
                .at(Rect::new(WIDE, WIDE, 276.0, 84.0));
        }
        ui.row(TIGHT, corner).style(move |node| {
            (node.position_type, node.top) =
                (PositionType::Absolute, px(if is_wide { WIDE } else { GAP }));
            match is_low {
                true => node.left = px(WIDE),
                false => node.right = node.top,
            }
        });
    })
    .centred()
    .style(move |node| {
        (node.row_gap, node.column_gap) = (px(if is_wide { LOOSE } else { WIDE }), px(WIDE));
        if is_low {
            node.flex_direction = FlexDirection::Row;
        } else if !is_wide {
            node.padding.top = px(CONTROL);
        }
    });
}

pub fn log_stars(library: Res<Library>, profile: Res<ActiveProfile>) {
    debug!(
        "campaign stars={}",
        Journey::new(&library, &profile).stars()
    );
}

/// Where the game goes by another name than those of the logo, that stands under it.
fn logo(ui: &mut Ui, width: f32) {
    let (name, title) = (ui.t(Msg::GameName), ui.get::<Locale>().title());
    let has_own_name = !["Lianliankan", "连连看", "連連看"].contains(&name.as_str());
    // The logo gives way to the name, so that the title is as high in every language.
    let room = if has_own_name { 13.0 } else { 0.0 };
    ui.column(0.0, |ui| {
        let size = LOGO * (width / LOGO.x - room / LOGO.y);
        ui.picture(ui.get::<Art>().logo.clone(), size)
            .style(move |node| node.margin.bottom = px(room));
        if has_own_name {
            ui.row(0.0, |ui| {
                _ = ui.text(Type::Button, name).heading().one_line()
            })
            .made_of(Material::Plaque)
            .padded(12.0, 0.0)
            .style(|node| (node.position_type, node.bottom) = (PositionType::Absolute, px(-14)));
        }
    })
    .centred()
    .role(Role::Label, title);
}

/// The natural next thing: its label, what it leads to, and its action.
fn next_thing(ui: &Ui, journey: &Journey) -> (Msg, String, Action) {
    let (profile, locale) = (ui.get::<ActiveProfile>(), ui.get::<Locale>());
    let is_new = !ui.get::<ActiveSettings>().tutorial_done
        && profile.records().statistics.won == 0
        && journey.stars() == 0;
    if let Some(latest) = unfinished_rounds(profile).first() {
        (Msg::Continue, name_of(ui, latest), Resume(latest.id).into())
    } else if is_new {
        (Msg::Learn, ui.t(Msg::Tagline), Action::run(start_tutorial))
    } else if let Some(index) = journey.next_stop() {
        let listing = journey.stops[index].0;
        let name = locale.listing_name(listing);
        let level = Msg::LevelAndName {
            number: (index + 1).into(),
            name: name.into(),
        };
        (
            Msg::Play,
            ui.t(level),
            OpenMenu(Menu::Briefing(listing.stem.clone())).into(),
        )
    } else if profile
        .records()
        .dailies
        .first_attempt(**ui.get::<Today>())
        .is_none()
    {
        (Msg::Play, ui.t(Msg::Daily), OpenMenu(Menu::Daily).into())
    } else {
        (
            Msg::Play,
            ui.t(Msg::FreePlay),
            OpenMenu(Menu::Boards(FreeMode::Scored)).into(),
        )
    }
}

fn lead(ui: &mut Ui, journey: &Journey) {
    let (label, detail, action) = next_thing(ui, journey);
    let height = if ui.viewport.room().y > 680.0 {
        88.0
    } else {
        72.0
    };
    let has_more = unfinished_rounds(ui.get()).len() > 1;
    ui.row(GAP, |ui| {
        ui.jade_button(label.clone(), action, |ui| {
            ui.say(Type::Title, label);
            ui.name(Type::Label, detail, 1);
        })
        .stacked()
        .padded(12.0, TIGHT)
        .primary()
        .grow()
        .style(move |node| {
            (node.height, node.row_gap, node.padding.bottom) = (px(height), px(0), px(GAP))
        });
        if has_more {
            ui.icon_button(
                Icon::List,
                Msg::UnfinishedRounds,
                OpenMenu(Menu::Unfinished),
            )
            .width(52.0)
            .style(move |node| node.height = px(height));
        }
    });
    if let Some(kept) = ui.get::<ActiveProfile>().drafts().first() {
        draft_button(ui, kept);
    }
}

fn ways_to_play(ui: &mut Ui, journey: &Journey, is_wide: bool) {
    let records = ui.get::<ActiveProfile>().records();
    let stars = Msg::StarsOf {
        stars: journey.stars().into(),
        most: journey.most_stars().into(),
    };
    way_to_play(
        ui,
        Icon::Map,
        Msg::Campaign,
        stars,
        OpenMenu(Menu::Campaign),
        false,
    );
    let is_done = matches!(
        records.dailies.first_attempt(**ui.get::<Today>()),
        Some(DailyResult::Won(_) | DailyResult::Lost(_))
    );
    let streak = match records.dailies.streak(**ui.get::<Today>()) {
        0 => Msg::DailyInvitation,
        days => Msg::StreakShort { days: days.into() },
    };
    way_to_play(
        ui,
        Icon::Calendar,
        Msg::Daily,
        streak,
        OpenMenu(Menu::Daily),
        is_done,
    );
    let stages = records
        .arcade
        .iter()
        .filter_map(|run| run.stages)
        .max()
        .filter(|it| *it > 0);
    let stages = stages.map_or(Msg::ArcadeInvitation, |it| Msg::ArcadeBest {
        stages: it.into(),
    });
    way_to_play(
        ui,
        Icon::Race,
        Msg::Race,
        rank_name(records.strongest_beaten()),
        OpenMenu(Menu::Race),
        false,
    );
    way_to_play(ui, Icon::Arcade, Msg::Arcade, stages, Choose::Arcade, false);
    way_to_play(
        ui,
        Icon::Grid,
        Msg::FreePlay,
        Msg::FreePlayInvitation,
        OpenMenu(Menu::Boards(FreeMode::Scored)),
        false,
    );
    // The sixth fills the second row.
    if !is_wide {
        way_to_play(
            ui,
            Icon::Zen,
            Msg::Zen,
            Msg::ZenInvitation,
            OpenMenu(Menu::Boards(FreeMode::Zen)),
            false,
        );
    }
}

fn way_to_play(
    ui: &mut Ui,
    icon: Icon,
    label: Msg,
    detail: Msg,
    action: impl Into<Action>,
    is_sealed: bool,
) {
    ui.jade_button(label.clone(), action, |ui| {
        ui.icon(icon, 26.0, ui.inks.accent);
        ui.say(Type::Button, label).one_line();
        ui.name(Type::Small, ui.t(detail), 1).color(palette::IVORY);
        if is_sealed {
            ui.seal(Icon::Check, 32.0).id("daily-done").style(|node| {
                (node.position_type, node.top, node.right) =
                    (PositionType::Absolute, px(-6), px(0));
            });
        }
    })
    .stacked()
    .style(|node| {
        (node.row_gap, node.min_width) = (px(0), px(0));
        (node.padding.top, node.padding.bottom) = (px(7), px(12));
    });
}

fn other_pages(ui: &mut Ui, is_wide: bool) {
    let pages = [
        (Icon::Zen, Msg::Zen, Menu::Boards(FreeMode::Zen)),
        (Icon::Edit, Msg::MyLevels, Menu::MyLevels),
        (Icon::Gift, Msg::Treasures, Menu::Treasures),
        (Icon::Trophy, Msg::Records, Menu::Records),
    ];
    for (icon, label, menu) in pages.into_iter().skip(usize::from(!is_wide)) {
        match is_wide {
            true => ui.quiet_button(icon, label, OpenMenu(menu)),
            false => ui.tool_button(icon, label, OpenMenu(menu)),
        }
        .grow();
    }
}

fn corner(ui: &mut Ui) {
    ui.icon_button(Icon::Paste, Msg::PasteCode, Action::run(handover::paste));
    ui.icon_button(Icon::Settings, Msg::Settings, OpenMenu(Menu::Settings));
    ui.icon_button(Icon::Help, Msg::Help, OpenMenu(Menu::Help));
    if !platform::IS_WEB {
        ui.icon_button(Icon::Quit, Msg::Quit, Action::run(quit));
    }
}
