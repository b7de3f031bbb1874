//! Choosing a board for free play or a race: Classic, Digits, or one of any size.

use bevy::prelude::*;

use super::cards::{PAGE, card, card_height, size_and_pace};
use crate::{
    game::{
        board::{
            faces::{face_picture, load_sheet},
            layout::centre_of,
        },
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::{GAP, TIGHT},
            preview::{PLATE, RIM},
        },
        play::origin::Origin,
        screens::{
            menus::menu::{FreeMode, Menu, OpenMenu},
            sharing::handover,
        },
        services::{
            active_profile::{ActiveProfile, ActiveSettings},
            art::Icon,
            library::Library,
            staging::Staging,
            text::{levels::dimensions, locale::Locale, message::Msg},
        },
    },
    level::{Level, Listing, Shelf},
    round::{Attempt, Mode, derive_seed},
};

const IN_PLAIN_SIGHT: [&str; 2] = ["classic", "digits"];
const FIRST_SIZE: &str = "medium";
/// A larger board is pictured without faces.
const MOST_FACES: usize = 480;

pub fn build(ui: &mut Ui, free_mode: FreeMode) {
    let is_race = free_mode != FreeMode::Scored;
    let widest = ui.width_for_halves(PAGE);
    let title = if is_race {
        Msg::RaceBoard
    } else {
        Msg::FreePlay
    };
    ui.page(title, widest - 56.0, |ui| {
        ui.halves(
            |ui| {
                favourites(ui, free_mode);
                if ui.viewport.is_wide() {
                    others(ui, free_mode);
                }
            },
            |ui| {
                any_size(ui, free_mode, ui.half_width(widest));
                if !ui.viewport.is_wide() {
                    others(ui, free_mode);
                }
            },
        );
        if is_race {
            raceable_levels(ui, free_mode, widest - 56.0);
        }
    });
}

fn choose(listing: &Listing, free_mode: FreeMode) -> Action {
    free_mode.choose(Origin::Stem(listing.stem.clone()))
}

fn favourites(ui: &mut Ui, free_mode: FreeMode) {
    let is_roomy = ui.viewport.is_wide() && !ui.viewport.is_low();
    let library = ui.get::<Library>();
    ui.row(TIGHT, |ui| {
        for listing in IN_PLAIN_SIGHT.into_iter().filter_map(|it| library.get(it)) {
            let name = ui.get::<Locale>().listing_name(listing);
            ui.pressable(
                &listing.stem,
                name.clone(),
                choose(listing, free_mode),
                |ui| {
                    if let Ok(level) = &listing.level
                        && is_roomy
                    {
                        ui.preview(level.shape(), Vec2::new(150.0, 104.0));
                    }
                    ui.column(0.0, |ui| {
                        ui.name(if is_roomy { Type::Title } else { Type::Button }, name, 1)
                            .heading();
                        facts(ui, listing, free_mode);
                    })
                    .grow();
                    if !ui.viewport.is_narrow() {
                        ui.icon(Icon::Play, 20.0, ui.inks.accent);
                    }
                },
            )
            .style(move |node| {
                (node.min_width, node.flex_grow) = (px(0), 1.0);
                if is_roomy {
                    (node.padding.top, node.padding.bottom, node.column_gap) =
                        (px(10), px(14), px(16));
                } else {
                    node.flex_basis = px(0);
                }
            });
        }
    })
    .style(move |node| {
        node.align_items = AlignItems::Stretch;
        if is_roomy {
            (node.flex_direction, node.row_gap) = (FlexDirection::Column, px(GAP));
        }
    });
}

/// The presets from the smallest up, of which the player's last choice is shown.
fn any_size(ui: &mut Ui, free_mode: FreeMode, width: f32) {
    let mut sizes = ui.get::<Library>().shelf(Shelf::Presets);
    sizes.retain(|it| !IN_PLAIN_SIGHT.contains(&it.stem.as_str()));
    let place_of = |stem: &str| sizes.iter().position(|it| it.stem == stem);
    let last = ui.get::<ActiveSettings>().free_board.as_deref();
    let place = last
        .and_then(place_of)
        .or(place_of(FIRST_SIZE))
        .unwrap_or(0);
    let Some(listing) = sizes.get(place).copied() else {
        return;
    };
    let stems: Vec<String> = sizes.iter().map(|it| it.stem.clone()).collect();
    let go_to = move |place: usize| {
        let stem = stems[place.min(stems.len() - 1)].clone();
        Action::change(move |it: &mut ActiveSettings| it.free_board = Some(stem.clone()))
    };
    let ends = [sizes.first(), sizes.last()].into_iter().flatten();
    let range: Vec<String> = ends.flat_map(|it| &it.level).map(dimensions).collect();
    ui.column(TIGHT, |ui| {
        ui.row(GAP, |ui| {
            ui.say(Type::Label, Msg::AnySize);
            ui.text(Type::Small, range.join("–")).one_line().grow();
            ui.name(Type::Small, ui.get::<Locale>().listing_name(listing), 1);
        });
        let room = Vec2::new(
            width - 2.0 * GAP - 4.0,
            if ui.viewport.is_low() {
                64.0
            } else {
                ui.by_height(230.0, 120.0)
            },
        );
        match &listing.level {
            Ok(level) => live_picture(ui, level, room),
            Err(_) => _ = ui.icon(Icon::Warning, room.y, ui.inks.warning),
        }
        ui.row(TIGHT, |ui| {
            let last = sizes.len() - 1;
            (ui.icon_button(Icon::Minus, Msg::Smaller, go_to(place.saturating_sub(1))))
                .enabled(place > 0);
            let slide = go_to.clone();
            let [value, most] = [place, last.max(1)].map(|it| it.min(u8::MAX.into()) as u8);
            ui.bare_slider(Msg::AnySize, value, most, move |to| slide(to.into()));
            (ui.icon_button(Icon::Plus, Msg::Larger, go_to(place + 1))).enabled(place < last);
        });
        ui.row(GAP, |ui| {
            ui.column(0.0, |ui| facts(ui, listing, free_mode)).grow();
            let size = listing
                .level
                .as_ref()
                .map(dimensions)
                .unwrap_or_default()
                .into();
            ui.lead(
                Icon::Play,
                Msg::PlaySize { size },
                choose(listing, free_mode),
            );
        });
    })
    .card(GAP);
}

/// The board with faces on it, as large as it fits. It is no real deal, which would take time.
fn live_picture(ui: &mut Ui, level: &Level, room: Vec2) {
    let shape = level.shape();
    if shape.tile_count() > MOST_FACES {
        return ui.preview(shape, room);
    }
    let cells = Vec2::new(shape.columns() as f32, shape.rows() as f32);
    let pixels = ui.viewport.density * ui.viewport.scale;
    let pitch = (((room - GAP) / cells).min_element() * pixels)
        .floor()
        .max(1.0)
        / pixels;
    let suited = Staging::of(&Mode::Free(Attempt::Fresh), level, ui.get()).tiles;
    let set = level
        .tiles()
        .or(ui.get::<ActiveSettings>().tile_set)
        .or(suited);
    let sheet = load_sheet(set, ui.get(), ui.get());
    ui.row(0.0, |ui| {
        for (index, (cell, _)) in (0..).zip(shape.tiles()) {
            let at = (room - cells * pitch) / 2.0 + centre_of(cell) * pitch;
            let face = face_picture(
                &sheet,
                (derive_seed(0, index) % level.kinds() as u64) as usize,
            );
            (ui.picture(face, Vec2::splat(pitch))).at(Rect::from_corners(at, at + pitch));
        }
    })
    .with(BackgroundColor(PLATE))
    .style(move |node| {
        (node.width, node.height) = (px(room.x), px(room.y));
        node.border_radius = BorderRadius::all(px(RIM));
    });
}

fn facts(ui: &mut Ui, listing: &Listing, free_mode: FreeMode) {
    let Ok(level) = &listing.level else {
        ui.say(Type::Small, Msg::LevelBroken).warning();
        return;
    };
    if free_mode != FreeMode::Scored {
        ui.text(Type::Small, dimensions(level));
        return;
    }
    ui.name(Type::Small, size_and_pace(ui, level), 1);
    if let Some(best) = ui.get::<ActiveProfile>().records().top_ten(level).first() {
        let best = format!("{} {}", ui.t(Msg::Best), ui.get::<Locale>().result(best));
        ui.name(Type::Small, best, 1);
    }
}

fn others(ui: &mut Ui, free_mode: FreeMode) {
    ui.tools(|ui| {
        ui.tool_button(
            Icon::Settings,
            Msg::CustomBoard,
            OpenMenu(Menu::Custom(free_mode)),
        );
        if free_mode == FreeMode::Scored {
            ui.tool_button(Icon::Edit, Msg::MyLevels, OpenMenu(Menu::MyLevels));
            ui.tool_button(Icon::Paste, Msg::PasteCode, Action::run(handover::paste));
        }
    });
}

/// The player's own levels, those of packs, and the campaign's.
fn raceable_levels(ui: &mut Ui, free_mode: FreeMode, widest: f32) {
    let library = ui.get::<Library>();
    let packs = library.packs.all().iter().map(|it| &*it.pack);
    let of_packs = packs
        .filter(|it| it.about.run.is_none())
        .flat_map(|it| &it.levels);
    let own = library
        .shelf(Shelf::Mine)
        .into_iter()
        .chain(of_packs)
        .collect();
    let chapters = (library.chapters.iter()).map(|it| {
        (
            ui.get::<Locale>().name(&it.about.name),
            it.levels.iter().collect(),
        )
    });
    let shelves: Vec<(String, Vec<&Listing>)> = [(ui.t(Msg::MyLevels), own)]
        .into_iter()
        .chain(chapters)
        .collect();
    for (heading, mut listings) in shelves {
        listings.retain(|it| !(it.level.as_ref()).is_ok_and(|it| it.check_for_race().is_err()));
        if listings.is_empty() {
            continue;
        }
        ui.section(heading, |ui| {
            ui.long_grid(
                ui.cards_across(widest, 140.0),
                card_height(ui),
                &listings,
                |ui, listing| {
                    let size =
                        |ui: &mut Ui, level: &Level| _ = ui.text(Type::Small, dimensions(level));
                    card(ui, listing, choose(listing, free_mode), size);
                },
            );
        });
    }
}
