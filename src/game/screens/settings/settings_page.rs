//! The settings, each of which applies at once: a short first page, and the rest one press further.

use bevy::prelude::*;

use super::{languages, profile_transfer::export_profile};
use crate::{
    game::{
        ground::platform,
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::TIGHT,
        },
        screens::{
            menus::menu::{Menu, OpenMenu},
            rounds::leaving::quit,
            sharing::handover,
        },
        services::{
            active_profile::ActiveSettings,
            art::Icon,
            input::intent::Intent,
            library::Library,
            text::{levels::tile_set_name, message::Msg},
        },
    },
    profile::Settings,
};

pub(super) fn change(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Action {
    Action::change(move |settings: &mut ActiveSettings| change(settings))
}

pub fn build(ui: &mut Ui) {
    let settings = ui.get::<ActiveSettings>();
    let most = Settings::MAX_VOLUME;
    let own = ui
        .get::<Library>()
        .pictures_for(settings.pictures.as_deref(), None);
    let tiles = match (own, settings.tile_set) {
        (Some(own), _) => own.name.clone(),
        (None, None) => ui.t(Msg::Varying),
        (None, set) => ui.t(tile_set_name(set)),
    };
    ui.page(Msg::Settings, ui.width_for_halves(780.0), |ui| {
        ui.halves(
            |ui| {
                relaxed_switch(ui, Msg::RelaxedExplained);
                ui.switch(
                    Msg::LargeText,
                    settings.large_text,
                    change(|it| it.large_text ^= true),
                );
                ui.slider(Msg::Music, settings.music, most, |to| {
                    change(move |it| it.music = to)
                });
                ui.slider(Msg::Effects, settings.effects, most, |to| {
                    change(move |it| it.effects = to)
                });
            },
            |ui| {
                ui.way_to(
                    Icon::Language,
                    Msg::Language,
                    languages::shown(ui),
                    OpenMenu(Menu::Languages),
                );
                ui.way_to(Icon::Picture, Msg::TileSet, tiles, OpenMenu(Menu::Tiles));
                ui.way_to(
                    Icon::More,
                    Msg::MoreSettings,
                    String::new(),
                    OpenMenu(Menu::MoreSettings),
                );
            },
        );
    });
}

/// The pause screen has it too.
pub fn relaxed_switch(ui: &mut Ui, explained: Msg) {
    let is_relaxed = ui.get::<ActiveSettings>().relaxed;
    ui.column(0.0, |ui| {
        ui.switch(Msg::Relaxed, is_relaxed, change(|it| it.relaxed ^= true));
        ui.say(Type::Small, explained);
    });
}

pub fn more(ui: &mut Ui) {
    ui.page(Msg::MoreSettings, ui.width_for_halves(780.0), |ui| {
        ui.halves(screen, profile)
    });
}

fn screen(ui: &mut Ui) {
    let settings = ui.get::<ActiveSettings>();
    ui.switch(
        Msg::HighContrast,
        settings.high_contrast,
        change(|it| it.high_contrast ^= true),
    );
    ui.switch(
        Msg::ReducedMotion,
        settings.reduced_motion,
        change(|it| it.reduced_motion ^= true),
    );
    ui.switch(
        Msg::FullScreen,
        platform::is_fullscreen(settings.fullscreen),
        Intent::Fullscreen,
    );
}

fn profile(ui: &mut Ui) {
    ui.section(ui.t(Msg::Profile), |ui| {
        ui.row(TIGHT, |ui| {
            (ui.quiet_button(
                Icon::Export,
                Msg::ExportProfile,
                Action::run(export_profile),
            ))
            .grow();
            (ui.quiet_button(
                Icon::Import,
                Msg::ImportProfile,
                Action::run(handover::pick_files),
            ))
            .grow();
        });
        if !platform::is_storage_lasting() {
            ui.say(Type::Small, Msg::StorageNotLasting);
        }
    });
    ui.row(TIGHT, |ui| {
        ui.quiet_button(Icon::Help, Msg::Help, OpenMenu(Menu::Help))
            .grow();
        if !platform::IS_WEB {
            ui.quiet_button(Icon::Quit, Msg::Quit, Action::run(quit))
                .grow();
        }
    });
}
