//! The rules in short, and the controls.

use bevy::prelude::*;

use crate::{
    game::{
        editor,
        library::Library,
        play::{self, Origin},
        ui::{
            Type, Ui,
            palette::{self, GAP, WIDE},
        },
    },
    level::Shelf,
};

/// Each has the messages `control-NAME`, `keys-NAME` and `pad-NAME`.
const CONTROLS: [&str; 11] = [
    "move",
    "pick",
    "pause",
    "hint",
    "light",
    "undo",
    "reshuffle",
    "restart",
    "zoom",
    "copy",
    "fullscreen",
];

pub(super) fn build(ui: &mut Ui) {
    ui.page("help", 760.0, |ui| {
        ui.column(GAP, |ui| {
            for key in ["help-rule", "help-fair", "help-score", "help-pointer"] {
                ui.say(Type::Body, key);
            }
            if !editor::is_open(ui.world) {
                ui.row(GAP, |ui| {
                    ui.button("school", "learn", start_tutorial);
                });
            }
        })
        .card(WIDE);
        ui.grid(3, |ui| {
            for key in ["controls", "keyboard", "gamepad"] {
                ui.say(Type::Label, key).color(palette::GOLD);
            }
            for name in CONTROLS {
                ui.say(Type::Body, &format!("control-{name}"));
                ui.say(Type::Body, &format!("keys-{name}"));
                ui.say(Type::Body, &format!("pad-{name}"));
            }
        })
        .card(WIDE);
        ui.say(Type::Small, "credits");
    });
}

pub(super) fn start_tutorial(world: &mut World) {
    let lessons = world.resource::<Library>().shelf(Shelf::Tutorial);
    if let Some(stem) = lessons.first().map(|entry| entry.stem.clone()) {
        play::open(world, Origin::Stem(stem), None);
    }
}
