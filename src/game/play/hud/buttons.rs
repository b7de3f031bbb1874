//! The buttons of a round. Each sends what its key sends.

use bevy::prelude::*;

use crate::{
    game::{
        input::Intent,
        launch, platform,
        play::{Play, finish_tutorial},
        ui::{
            Act, Type, Ui,
            palette::{self, GAP, TIGHT},
        },
    },
    round::{Mode, Round},
};

fn round(world: &World) -> &Round {
    &world.resource::<Play>().round
}

fn send(intent: Intent) -> impl Act {
    move |world: &mut World| {
        world.write_message(intent);
    }
}

#[derive(Clone, Copy)]
struct Style {
    beside: bool,
    labelled: bool,
}

pub(super) fn build(ui: &mut Ui, place: Rect, beside: bool) {
    let is_lesson = *round(ui.world).mode() == Mode::Tutorial;
    let labelled = match beside {
        true => place.width() > 100.0,
        false => place.width() > 860.0 || is_lesson,
    };
    let style = Style { beside, labelled };
    let content = |ui: &mut Ui| {
        let always = |_: &World| true;
        let none = |_: &World| None;
        button(
            ui,
            style,
            "pause",
            "pause",
            send(Intent::Pause),
            always,
            none,
        );
        let hints = |world: &World| round(world).hints_left();
        let has_hints = |world: &World| round(world).hints_left() != Some(0);
        button(
            ui,
            style,
            "hint",
            "hint",
            send(Intent::Hint),
            has_hints,
            hints,
        );
        if is_lesson {
            return button(ui, style, "next", "skip", finish_tutorial, always, none);
        }
        if !round(ui.world).level().is_fixed() {
            let left = |world: &World| round(world).reshuffles_left();
            let has_any = |world: &World| round(world).reshuffles_left() != Some(0);
            button(
                ui,
                style,
                "shuffle",
                "reshuffle",
                send(Intent::Reshuffle),
                has_any,
                left,
            );
        }
        let can_undo = |world: &World| round(world).can_undo();
        button(
            ui,
            style,
            "undo",
            "undo",
            send(Intent::Undo),
            can_undo,
            none,
        );
        let can_redo = |world: &World| round(world).can_redo();
        button(
            ui,
            style,
            "redo",
            "redo",
            send(Intent::Redo),
            can_redo,
            none,
        );
        if ui.get::<Play>().has_other_boards() {
            button(
                ui,
                style,
                "new",
                "new-game",
                send(Intent::NewGame),
                always,
                none,
            );
        } else {
            button(
                ui,
                style,
                "restart",
                "restart",
                send(Intent::Restart),
                always,
                none,
            );
        }
        if !platform::IS_WEB {
            button(ui, style, "quit", "quit", launch::quit, always, none);
        }
    };
    let buttons = match beside {
        true => ui.column(GAP, content),
        false => ui.row(if labelled { GAP } else { TIGHT }, content),
    };
    buttons
        .at(place)
        .style(|node| node.justify_content = JustifyContent::Center);
}

fn button(
    ui: &mut Ui,
    style: Style,
    icon: &str,
    key: &str,
    act: impl Act,
    enabled: fn(&World) -> bool,
    allowance: fn(&World) -> Option<u32>,
) {
    let button = ui.pressable(act, |ui| {
        ui.icon(icon, 20.0, palette::IVORY);
        if style.labelled {
            ui.say(Type::Label, key).one_line();
        }
        if allowance(ui.world).is_some() {
            let left = move |world: &World| allowance(world).unwrap_or(0).min(99).to_string();
            ui.live(Type::Small, left)
                .color(palette::GOLD)
                .style(|node| {
                    node.position_type = PositionType::Absolute;
                    (node.top, node.right) = (px(1), px(5));
                });
        }
    });
    button
        .enabled_when(enabled)
        .with(Name::new(key.to_owned()))
        .style(move |node| {
            if !style.labelled {
                node.padding = UiRect::ZERO;
            }
            if !style.beside {
                (node.flex_grow, node.max_width) = (1.0, px(160));
            } else if style.labelled {
                node.justify_content = JustifyContent::Start;
            }
        });
}
