//! The buttons of a round. Each sends what its key sends.

use bevy::prelude::*;

use crate::{
    game::{
        input::Intent,
        launch, platform,
        play::{Play, finish_tutorial},
        ui::{
            Act, Type, Ui, Widget,
            palette::{self, GAP, TIGHT},
        },
    },
    round::{Mode, Round},
};

fn round(world: &World) -> &Round {
    &world.resource::<Play>().round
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
        style.button(ui, "pause", "pause", Intent::Pause.sender());
        (style.rationed(ui, "hint", "hint", Intent::Hint.sender(), Round::hints_left))
            .enabled_when(|world| round(world).hints_left() != Some(0));
        if is_lesson {
            style.button(ui, "next", "skip", finish_tutorial);
        } else {
            beyond_a_lesson(ui, style);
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

fn beyond_a_lesson(ui: &mut Ui, style: Style) {
    if !round(ui.world).level().is_fixed() {
        let reshuffle = Intent::Reshuffle.sender();
        (style.rationed(
            ui,
            "shuffle",
            "reshuffle",
            reshuffle,
            Round::reshuffles_left,
        ))
        .enabled_when(|world| round(world).reshuffles_left() != Some(0));
    }
    (style.button(ui, "undo", "undo", Intent::Undo.sender()))
        .enabled_when(|world| round(world).can_undo());
    (style.button(ui, "redo", "redo", Intent::Redo.sender()))
        .enabled_when(|world| round(world).can_redo());
    if ui.get::<Play>().has_other_boards() {
        style.button(ui, "new", "new-game", Intent::NewGame.sender());
    } else {
        style.button(ui, "restart", "restart", Intent::Restart.sender());
    }
    if !platform::IS_WEB {
        style.button(ui, "quit", "quit", launch::quit);
    }
}

impl Style {
    fn button<'a>(self, ui: &'a mut Ui, icon: &str, key: &str, act: impl Act) -> Widget<'a> {
        self.rationed(ui, icon, key, act, |_| None)
    }

    /// With what is left of its allowance in the corner.
    fn rationed<'a>(
        self,
        ui: &'a mut Ui,
        icon: &str,
        key: &str,
        act: impl Act,
        allowance: fn(&Round) -> Option<u32>,
    ) -> Widget<'a> {
        let button = ui.pressable(act, |ui| {
            ui.icon(icon, 20.0, palette::IVORY);
            if self.labelled {
                ui.say(Type::Label, key).one_line();
            }
            if allowance(round(ui.world)).is_some() {
                let left = move |world: &World| allowance(round(world)).unwrap_or(0).to_string();
                ui.live(Type::Small, left)
                    .color(palette::GOLD)
                    .style(|node| {
                        node.position_type = PositionType::Absolute;
                        (node.top, node.right) = (px(1), px(5));
                    });
            }
        });
        button
            .with(Name::new(key.to_owned()))
            .clipped()
            .style(move |node| {
                if !self.labelled {
                    node.padding = UiRect::ZERO;
                }
                if !self.beside {
                    (node.flex_grow, node.max_width) = (1.0, px(160));
                } else if self.labelled {
                    node.justify_content = JustifyContent::Start;
                }
            })
    }
}
