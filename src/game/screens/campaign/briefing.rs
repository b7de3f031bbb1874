//! What a level of the campaign, of a pack or of the endless road asks, before it is played.

use bevy::prelude::*;

use super::panel::{painting, stop_place};
use crate::{
    game::{
        ground::background_task::BackgroundTask,
        kit::{
            action::Action,
            builder::Ui,
            palette::{LOOSE, TIGHT},
        },
        play::{origin::Origin, start::CannotStart},
        screens::{
            hud::plan::rules_on_screen,
            learning::rule_demo::show_rules,
            levels::cards::{byline, criteria, summary},
            menus::{
                dialogs,
                menu::{CloseMenu, Menu, Menus, OpenMenu},
            },
            rounds::choice::Choose,
        },
        services::{
            active_profile::ActiveProfile,
            art::{Icon, landscape::PANEL},
            journey::Journey,
            library::Library,
            text::{locale::Locale, message::Msg},
        },
    },
    level::{Level, LevelError, made::road},
};

pub fn build(ui: &mut Ui, stem: &str) {
    let (origin, library) = (Origin::Stem(stem.to_owned()), ui.get::<Library>());
    let level = match origin.level(library) {
        Ok(level) => level,
        Err(error) => return dialogs::broken(ui, &error),
    };
    let title = ui.t(Msg::LevelAndName {
        number: library.number_of(stem).unwrap_or(0).into(),
        name: ui.get::<Locale>().level_name(&level).into(),
    });
    scroll_behind(ui, stem);
    ui.dialog(title, 500.0, |ui| {
        let of_pack = library.pack_of(stem).map(|it| it.about.author.as_str());
        byline(ui, level.author().or(of_pack).unwrap_or_default());
        let records = ui.get::<ActiveProfile>().records();
        let stars = library.identity_of(stem).map_or(0, |it| records.stars(it));
        task(ui, &level, stars, Choose::Level(origin, None), |ui| {
            if !records.top_ten(&level).is_empty() {
                ui.icon_button(
                    Icon::Trophy,
                    Msg::TopTen,
                    OpenMenu(Menu::TopTen(level.clone())),
                );
            }
        });
    });
}

/// Makes the level of this number beside the frames, and shows its briefing.
pub fn open_road(number: u32) -> Action {
    Action::new(move |commands| {
        let make = move || (number, road::level(number));
        commands.spawn(BackgroundTask::blocking(make, show_road));
    })
}

fn show_road(
    In((number, level)): In<(u32, Result<Level, LevelError>)>,
    menus: Res<Menus>,
    mut commands: Commands,
) {
    if matches!(menus.top(), Some(Menu::Road(..))) {
        commands.trigger(CloseMenu);
    }
    match level {
        Ok(level) => commands.trigger(OpenMenu(Menu::Road(number, level))),
        Err(error) => commands.trigger(CannotStart(error)),
    }
}

pub fn of_road(ui: &mut Ui, number: u32, level: &Level) {
    let records = ui.get::<ActiveProfile>().records();
    ui.dialog(ui.get::<Locale>().level_name(level), 500.0, |ui| {
        let (first, last) = (1, records.next_on_road());
        ui.stepper(Msg::Road, number.to_string(), |step| {
            open_road(
                number
                    .saturating_add_signed(step)
                    .clamp(first, last.max(number)),
            )
        });
        let play = Choose::Road(number, level.clone());
        task(ui, level, records.road_stars(number), play, |_| {});
    });
}

fn task(ui: &mut Ui, level: &Level, stars: u8, play: Choose, further: impl FnOnce(&mut Ui)) {
    summary(ui, level);
    criteria(ui, level, stars);
    ui.row(TIGHT, |ui| {
        ui.icon_button(Icon::Back, Msg::Back, CloseMenu);
        further(ui);
        let rules = show_rules(rules_on_screen(level, &ui.viewport));
        ui.icon_button(Icon::Help, Msg::Rules, rules);
        ui.lead(Icon::Play, Msg::Play, play).grow();
    });
}

/// A level of the campaign is briefed in front of its own stretch of the handscroll.
fn scroll_behind(ui: &mut Ui, stem: &str) {
    let journey = Journey::new(ui.get(), ui.get());
    let Some(stop) = journey.index_of(stem).map(|it| journey.stops[it]) else {
        return;
    };
    // Higher than the window, so that its edge stays out of sight while the layer slides in.
    let frame = Rect::from_corners(Vec2::ZERO, ui.viewport.room()).inflate(LOOSE);
    let half =
        (frame.size() * (PANEL / frame.size()).min_element() / PANEL / 2.0).min(Vec2::splat(0.5));
    let mut painting = painting(&journey, stop.chapter);
    let centre = stop_place(&journey, stop).clamp(half, 1.0 - half);
    painting.view = Rect::from_center_half_size(centre, half);
    ui.painting(painting, frame.size(), |_| {}).at(frame);
}
