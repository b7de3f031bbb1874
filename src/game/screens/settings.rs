//! The settings, each of which applies at once.

use bevy::prelude::*;

use super::{menu::CloseMenu, profile_transfer::export_profile, share};
use crate::{
    game::{
        board::faces::{face_picture, load_sheet},
        ground::platform,
        kit::{
            action::Action,
            builder::{Type, Ui},
            controls::cycle,
            palette::{GAP, TIGHT},
        },
        services::{
            art::Icon,
            input::intent::Intent,
            store::Preferences,
            text::{
                choice::AskedLanguage, language::Language, levels::tile_set_name, message::Msg,
            },
        },
    },
    level::TileSet,
    profile::Settings,
    rules::Symbol,
};

pub fn build(ui: &mut Ui) {
    let settings = ui.get::<Preferences>();
    ui.dialog(ui.t(Msg::Settings), 460.0, |ui| {
        ui.column(TIGHT, |ui| {
            volume(ui, Msg::Music, settings.music, |it| &mut it.music);
            volume(ui, Msg::Effects, settings.effects, |it| &mut it.effects);
            language(ui);
            ui.stepper(
                Msg::TileSet,
                ui.t(tile_set_name(Some(settings.tile_set))),
                |step| change(move |it| it.tile_set = cycle(&TileSet::ALL, it.tile_set, step)),
            );
            let sheet = load_sheet(None, settings, ui.get());
            ui.row(0.0, |ui| {
                for symbol in Symbol::all().take(5) {
                    ui.picture(face_picture(&sheet, symbol), Vec2::splat(41.0));
                }
            })
            .style(|node| node.justify_content = JustifyContent::End);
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
        });
        ui.row(GAP, |ui| {
            ui.button(
                Icon::Export,
                Msg::ExportProfile,
                Action::run(export_profile),
            )
            .grow();
            ui.button(
                Icon::Import,
                Msg::ImportProfile,
                Action::run(share::pick_file),
            )
            .grow();
        });
        if !platform::is_storage_lasting() {
            ui.say(Type::Small, Msg::StorageNotLasting).centred();
        }
        ui.button(Icon::Check, Msg::Done, CloseMenu).primary();
    });
}

fn change(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Action {
    Action::change(move |preferences: &mut Preferences| change(preferences))
}

fn volume(ui: &mut Ui, label: Msg, value: u8, field: fn(&mut Settings) -> &mut u8) {
    ui.stepper(label, format!("{}%", u32::from(value) * 10), |step| {
        let volume = value
            .saturating_add_signed(step as i8)
            .min(Settings::MAX_VOLUME);
        change(move |settings| *field(settings) = volume)
    });
}

fn language(ui: &mut Ui) {
    let asked = ui.get::<AskedLanguage>().0.as_deref();
    let chosen = asked.or(ui.get::<Preferences>().language.as_deref());
    let chosen = chosen.map(|tag| Language::from_tag(tag).unwrap_or(Language::English));
    // Each is named in the language on screen, for which there is sure to be a font.
    let name = match chosen {
        None => Msg::LanguageSystem,
        Some(Language::English) => Msg::LanguageEn,
        Some(Language::Simplified) => Msg::LanguageZhHans,
        Some(Language::Traditional) => Msg::LanguageZhHant,
    };
    let choices: Vec<_> = [None].into_iter().chain(Language::ALL.map(Some)).collect();
    ui.stepper(Msg::Language, ui.t(name), |step| {
        let next = cycle(&choices, chosen, step);
        Action::change(|asked: &mut AskedLanguage| asked.0 = None).then(change(move |it| {
            it.language = next.map(|it| it.tag().to_owned())
        }))
    });
}
