//! The player's own levels, and the ways to get more.

use bevy::prelude::*;

use super::{
    Menu,
    boards::{PAGE, card},
    opens,
};
use crate::{
    game::{
        editor,
        library::{self, Library},
        platform,
        play::{self, Origin},
        text::{Locale, dimensions},
        ui::{
            Type, Ui,
            palette::{GAP, TIGHT},
        },
    },
    level::{Entry, Shelf, stem},
};

pub(super) fn build(ui: &mut Ui) {
    let library = ui.get::<Library>();
    ui.page("my-levels", PAGE, |ui| {
        ui.row(GAP, |ui| {
            ui.button("new", "new-level", |world: &mut World| {
                editor::open(world, editor::form::plain_draft(world), None);
            })
            .primary();
            ui.button("map", "start-from", opens(Menu::Templates));
            ui.button("file", "open-file", platform::pick_file);
            ui.button("paste", "paste-code", platform::paste);
            #[cfg(not(target_arch = "wasm32"))]
            ui.button("folder", "open-folder", platform::open_levels_folder);
        })
        .style(|node| node.flex_wrap = FlexWrap::Wrap);
        if library.mine.is_empty() {
            ui.say(Type::Body, "no-levels-yet");
        }
        ui.grid(ui.cards_across(PAGE, 150.0), |ui| {
            for file in &library.mine {
                if let Some(entry) = library.get(stem(file)) {
                    ui.column(TIGHT, |ui| own_level(ui, entry, file));
                }
            }
        });
    });
}

fn own_level(ui: &mut Ui, entry: &Entry, file: &str) {
    let origin = Origin::Stem(entry.stem.clone());
    let start = move |world: &mut World| play::open(world, origin.clone(), None);
    card(ui, entry, start, |ui, _| {
        ui.text(Type::Small, file).centred().breakable();
    })
    .style(|node| node.flex_grow = 1.0);
    ui.row(TIGHT, |ui| {
        if let Ok(level) = &entry.level {
            let (level, file) = (level.clone(), file.to_owned());
            let edit =
                move |world: &mut World| editor::open(world, level.draft(), Some(file.clone()));
            ui.button("edit", "edit", edit).grow();
        }
        let file = file.to_owned();
        let delete = move |world: &mut World| {
            let file = file.clone();
            let name = file.clone();
            let remove = move |world: &mut World| library::remove(world, &file);
            super::confirm(world, "confirm-delete", name, remove);
        };
        match entry.level {
            Ok(_) => ui.icon_button("close", delete),
            Err(_) => ui.button("close", "delete", delete).grow(),
        };
    });
}

pub(super) fn templates(ui: &mut Ui) {
    let shelves = [
        ("presets", Shelf::Presets),
        ("campaign", Shelf::Campaign),
        ("learn", Shelf::Tutorial),
    ];
    ui.page("start-from", PAGE, |ui| {
        for (key, shelf) in shelves {
            ui.section(ui.t(key), |ui| {
                ui.grid(ui.cards_across(PAGE, 150.0), |ui| {
                    for entry in ui.get::<Library>().shelf(shelf) {
                        let level = entry.level.clone().ok();
                        let edit = move |world: &mut World| {
                            let Some(level) = &level else { return };
                            // Under a name of its own, or it would override the one it came from.
                            let (mut draft, locale) = (level.draft(), world.resource::<Locale>());
                            draft.name = locale
                                .with("my-copy", &[("name", locale.level_name(level).into())]);
                            editor::open(world, draft, None);
                        };
                        card(ui, entry, edit, |ui, level| {
                            ui.text(Type::Small, dimensions(level));
                        });
                    }
                });
            });
        }
    });
}
