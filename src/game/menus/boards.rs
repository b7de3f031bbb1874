//! Choosing a board for free play or zen: a preset, or any size and rules.

use bevy::prelude::*;

use super::{Menu, opens};
use crate::{
    game::{
        editor::form,
        library::Library,
        play::{self, Origin},
        store::Store,
        text::{Locale, dimensions},
        ui::{
            Act, Type, Ui, Widget,
            palette::{self, GAP, TIGHT},
        },
    },
    level::{Draft, Entry, Level, Shelf},
};

pub(super) fn plugin(app: &mut App) {
    let draft = form::plain_draft(app.world());
    app.insert_resource(Custom(draft));
}

/// Whether a chosen board is played for a score.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::game) enum Pastime {
    Scored,
    Zen,
}

impl Pastime {
    fn start(self, origin: Origin) -> impl Act {
        move |world: &mut World| match self {
            Self::Scored => play::open(world, origin.clone(), None),
            Self::Zen => play::open_zen(world, origin.clone()),
        }
    }
}

pub(super) const PAGE: f32 = 1000.0;

pub(super) fn build(ui: &mut Ui, pastime: Pastime) {
    let library = ui.get::<Library>();
    let presets = library.shelf(Shelf::Presets).into_iter();
    let (shisen, presets): (Vec<&Entry>, _) =
        presets.partition(|it| it.stem.starts_with("shisen-"));
    let shelves = [
        ("presets", presets),
        ("shisen-sizes", shisen),
        ("my-levels", library.shelf(Shelf::Mine)),
    ];
    let title = if pastime == Pastime::Zen {
        "zen"
    } else {
        "free-play"
    };
    ui.page(title, PAGE, |ui| {
        if pastime == Pastime::Zen {
            ui.say(Type::Body, "zen-explained");
        }
        for (key, entries) in shelves.iter().filter(|(_, entries)| !entries.is_empty()) {
            ui.section(ui.t(key), |ui| {
                ui.grid(ui.cards_across(PAGE, 150.0), |ui| {
                    for entry in entries {
                        let start = pastime.start(Origin::Stem(entry.stem.clone()));
                        card(ui, entry, start, |ui, level| {
                            ui.text(Type::Small, facts(ui, level, pastime)).centred();
                        })
                        .focused(true);
                    }
                });
            });
        }
        ui.row(GAP, |ui| {
            ui.button("settings", "custom-board", opens(Menu::Custom(pastime)));
        });
    });
}

fn facts(ui: &Ui, level: &Level, pastime: Pastime) -> String {
    if pastime == Pastime::Zen {
        return dimensions(level);
    }
    let facts = ui.get::<Locale>().size_and_time(level);
    match ui.get::<Store>().records().top_ten(level).first() {
        Some(best) => format!("{facts}\n{} {}", ui.t("best"), best.score),
        None => facts,
    }
}

/// A level's shape and name over `details`. A broken level shows as such, and opens its error.
pub(super) fn card<'a>(
    ui: &'a mut Ui,
    entry: &Entry,
    act: impl Act,
    details: impl FnOnce(&mut Ui, &Level),
) -> Widget<'a> {
    let room = Vec2::new(
        if ui.viewport.room().x < 500.0 {
            88.0
        } else {
            124.0
        },
        72.0,
    );
    let card = match &entry.level {
        Ok(level) => ui.pressable(act, |ui| {
            ui.preview(level.shape(), room);
            // A set height keeps the cards of a grid alike, however their names wrap.
            let lines = if ui.viewport.room().x < 1000.0 {
                2.0
            } else {
                1.0
            };
            ui.column(0.0, |ui| {
                ui.text(Type::Label, ui.get::<Locale>().level_name(level))
                    .centred();
            })
            .style(move |node| {
                (node.height, node.overflow) = (px(19.0 * lines), Overflow::clip());
                node.justify_content = if lines > 1.0 {
                    JustifyContent::Center
                } else {
                    JustifyContent::Start
                };
            });
            details(ui, level);
        }),
        Err(error) => ui.pressable(opens(Menu::Broken(error.clone())), |ui| {
            ui.icon("warning", room.y, palette::FLAME);
            ui.text(Type::Label, &entry.stem).centred().breakable();
            ui.say(Type::Small, "level-broken").centred();
        }),
    };
    card.with(Name::new(entry.stem.clone()))
        .clipped()
        .style(|node| {
            node.flex_direction = FlexDirection::Column;
            node.justify_content = JustifyContent::Start;
            node.row_gap = px(TIGHT);
            node.padding = UiRect::axes(px(TIGHT), px(12));
        })
}

/// The board that the player last put together.
#[derive(Resource)]
struct Custom(Draft);

pub(super) fn custom(ui: &mut Ui, pastime: Pastime) {
    let draft = &ui.get::<Custom>().0;
    let edit: form::Edit = |world, change| {
        change(&mut world.resource_mut::<Custom>().0);
        super::refresh(world);
    };
    ui.dialog(ui.t("custom-board"), 440.0, |ui| {
        form::board_fields(ui, draft, edit);
        if pastime == Pastime::Scored {
            form::time_fields(ui, draft, edit);
        }
        let mut named = draft.clone();
        named.name = "Custom".to_owned();
        let level = named.build();
        if level.is_err() {
            ui.say(Type::Small, "custom-odd").color(palette::FLAME);
        }
        ui.row(GAP, |ui| {
            ui.button("back", "back", super::back).grow();
            match level {
                Ok(level) => ui
                    .button("play", "play", pastime.start(Origin::Given(level)))
                    .primary(),
                Err(_) => ui.button("play", "play", |_: &mut World| {}).enabled(false),
            }
            .grow();
        });
    });
}
