//! The settings, each of which applies at once.

use bevy::prelude::*;

use super::{own_pictures, profile_transfer::export_profile};
use crate::{
    game::{
        ground::platform,
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::{GAP, TIGHT, WIDE},
        },
        screens::{
            menus::menu::{Menu, OpenMenu},
            sharing::handover,
        },
        services::{
            active_profile::ActiveSettings,
            art::{Icon, looks::tile_set_sample},
            input::intent::Intent,
            journey::Journey,
            library::Library,
            notice::Notice,
            text::{
                choice::AskedLanguage, language::Language, levels::tile_set_name, message::Msg,
            },
        },
    },
    level::TileSet,
    profile::{Reward, Settings},
};

pub fn build(ui: &mut Ui) {
    let is_wide = ui.viewport.room().x > 700.0;
    ui.page(Msg::Settings, if is_wide { 820.0 } else { 460.0 }, |ui| {
        ui.grid(if is_wide { 2 } else { 1 }, |ui| {
            ui.column(12.0, |ui| {
                ui.column(TIGHT, sound_and_screen);
                if is_wide {
                    ui.section(ui.t(Msg::Profile), profile);
                }
            });
            ui.column(12.0, |ui| {
                ui.section(ui.t(Msg::TileSet), tile_sets);
                ui.column(TIGHT, own_pictures::section);
                ui.section(ui.t(Msg::Language), languages);
                if !is_wide {
                    ui.section(ui.t(Msg::Profile), profile);
                }
            });
        })
        .style(|node| (node.column_gap, node.row_gap) = (px(2.0 * WIDE), px(WIDE)));
    });
}

fn change(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Action {
    Action::change(move |settings: &mut ActiveSettings| change(settings))
}

fn sound_and_screen(ui: &mut Ui) {
    let settings = ui.get::<ActiveSettings>();
    ui.say(Type::Figure, Msg::Sound).heading();
    ui.slider(Msg::Music, settings.music, Settings::MAX_VOLUME, |volume| {
        change(move |it| it.music = volume)
    });
    ui.slider(
        Msg::Effects,
        settings.effects,
        Settings::MAX_VOLUME,
        |volume| change(move |it| it.effects = volume),
    );
    ui.say(Type::Figure, Msg::Screen)
        .heading()
        .style(|node| node.margin.top = px(GAP));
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
    ui.switch(
        Msg::MoreTime,
        settings.more_time,
        change(|it| it.more_time ^= true),
    );
    ui.say(Type::Small, Msg::MoreTimeExplained);
    ui.button(Icon::Gift, Msg::MoreLooks, OpenMenu(Menu::Treasures));
}

fn tile_sets(ui: &mut Ui) {
    let settings = ui.get::<ActiveSettings>();
    let has_own = ui
        .get::<Library>()
        .pictures_for(settings.pictures.as_deref(), None)
        .is_some();
    let stars = Journey::new(ui.get(), ui.get()).stars();
    ui.grid(3, |ui| {
        for set in TileSet::ALL {
            let missing = Reward::Tiles(set).stars().saturating_sub(stars);
            let (label, is_locked) = (tile_set_name(Some(set)), missing > 0);
            let action = match is_locked {
                true => Notice::news(Msg::StarsMissing {
                    stars: missing.into(),
                })
                .into(),
                false => change(move |it| (it.tile_set, it.pictures) = (set, None)),
            };
            ui.button_of(label.clone(), action, |ui| {
                ui.picture(tile_set_sample(set, ui.get()), Vec2::splat(52.0));
                ui.row(0.0, |ui| {
                    if is_locked {
                        ui.icon(Icon::Lock, 12.0, ui.inks.muted);
                    }
                    ui.say(Type::Small, label).one_line();
                });
            })
            .stacked()
            .grow()
            .chosen(set == settings.tile_set && !has_own);
        }
    });
}

fn languages(ui: &mut Ui) {
    let asked = ui.get::<AskedLanguage>().0.as_deref();
    let chosen = asked.or(ui.get::<ActiveSettings>().language.as_deref());
    let chosen = chosen.map(|tag| Language::from_tag(tag).unwrap_or(Language::English));
    ui.grid(3, |ui| {
        for language in [None].into_iter().chain(Language::ALL.map(Some)) {
            // One that would need another font is named in the language on screen.
            let name = match language {
                None => ui.t(Msg::LanguageSystem),
                Some(Language::Simplified) => ui.t(Msg::LanguageZhHans),
                Some(Language::Traditional) => ui.t(Msg::LanguageZhHant),
                Some(Language::Japanese) => ui.t(Msg::LanguageJa),
                Some(Language::Korean) => ui.t(Msg::LanguageKo),
                Some(Language::English) => "English".to_owned(),
                Some(Language::Vietnamese) => "Tiếng Việt".to_owned(),
                Some(Language::Indonesian) => "Indonesia".to_owned(),
                Some(Language::Spanish) => "Español".to_owned(),
            };
            let id = format!("language-{}", language.map_or("system", Language::tag));
            let choose = Action::change(|asked: &mut AskedLanguage| asked.0 = None).then(change(
                move |it| it.language = language.map(|it| it.tag().to_owned()),
            ));
            ui.pressable(&id, name.clone(), choose, |ui| {
                _ = ui.name(Type::Label, name, 2).centred()
            })
            .stacked()
            .style(|node| node.min_width = px(0))
            .chosen(language == chosen);
        }
    })
    .style(|node| (node.column_gap, node.row_gap) = (px(TIGHT), px(TIGHT)));
}

fn profile(ui: &mut Ui) {
    ui.row(TIGHT, |ui| {
        ui.quiet_button(
            Icon::Export,
            Msg::ExportProfile,
            Action::run(export_profile),
        )
        .grow();
        ui.quiet_button(
            Icon::Import,
            Msg::ImportProfile,
            Action::run(handover::pick_files),
        )
        .grow();
    });
    if !platform::is_storage_lasting() {
        ui.say(Type::Small, Msg::StorageNotLasting);
    }
}
