//! The settings, each of which applies at once.

use bevy::prelude::*;

use crate::{
    game::{
        board::Faces,
        platform,
        store::Preferences,
        text::{AskedLanguage, Language, Locale},
        ui::{Ui, cycle, palette::TIGHT},
        window,
    },
    level::TileSet,
    profile::Settings,
    rules::Symbol,
};

pub(super) fn build(ui: &mut Ui) {
    let settings = ui.get::<Preferences>();
    ui.dialog(ui.t("settings"), 460.0, |ui| {
        ui.column(TIGHT, |ui| {
            volume(ui, "music", settings.music, |it| &mut it.music);
            volume(ui, "effects", settings.effects, |it| &mut it.effects);
            language(ui);
            let set = ui.t(&format!("tiles-{}", settings.tile_set.name()));
            ui.stepper("tile-set", set, |world, step| {
                let mut settings = world.resource_mut::<Preferences>();
                settings.tile_set = cycle(&TileSet::ALL, settings.tile_set, step);
            });
            let faces = Faces::load(None, settings, ui.get());
            ui.row(0.0, |ui| {
                for symbol in Symbol::all().take(5) {
                    ui.picture(faces.picture(symbol), Vec2::splat(41.0));
                }
            })
            .style(|node| node.justify_content = JustifyContent::End);
            ui.switch(
                "high-contrast",
                settings.high_contrast,
                |world: &mut World| {
                    world.resource_mut::<Preferences>().high_contrast ^= true;
                },
            );
            ui.switch(
                "reduced-motion",
                settings.reduced_motion,
                |world: &mut World| {
                    world.resource_mut::<Preferences>().reduced_motion ^= true;
                },
            );
            ui.switch(
                "full-screen",
                platform::is_fullscreen(ui.world),
                window::flip_fullscreen,
            );
        });
        ui.button("check", "done", super::back).primary();
    });
}

fn volume(ui: &mut Ui, key: &str, value: u8, field: fn(&mut Settings) -> &mut u8) {
    ui.stepper(
        key,
        format!("{}%", u32::from(value) * 10),
        move |world, step| {
            let mut settings = world.resource_mut::<Preferences>();
            let volume = field(&mut settings);
            *volume = volume
                .saturating_add_signed(step as i8)
                .min(Settings::MAX_VOLUME);
        },
    );
}

fn language(ui: &mut Ui) {
    let asked = ui.get::<AskedLanguage>().0.as_deref();
    let chosen = asked.or(ui.get::<Preferences>().language.as_deref());
    let chosen = chosen.map(|tag| Language::from_tag(tag).unwrap_or(Language::English));
    // Each is named in the language on screen, for which there is sure to be a font.
    let key = format!("language-{}", chosen.map_or("system", Language::tag));
    ui.stepper(
        "language",
        ui.get::<Locale>().get(&key),
        move |world, step| {
            let choices: Vec<_> = [None].into_iter().chain(Language::ALL.map(Some)).collect();
            let next = cycle(&choices, chosen, step);
            world.resource_mut::<AskedLanguage>().0 = None;
            world.resource_mut::<Preferences>().language = next.map(|it| it.tag().to_owned());
        },
    );
}
