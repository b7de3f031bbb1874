//! Making a pack of one's own levels. Each change is stored at once.

use bevy::prelude::*;

use super::pack_page;
use crate::{
    game::{
        ground::arrival::Arrival,
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::{GAP, TIGHT},
        },
        screens::{
            collection::treasures::backdrop_name,
            editor::state::edit_file,
            levels::cards::{PAGE, card, card_height},
            menus::menu::{CloseMenu, Menu, Menus, OpenMenu},
            settings::own_pictures::set_stepper,
        },
        services::{
            active_profile::ActiveProfile,
            art::{Icon, looks::backdrop_sample},
            library::Library,
            notice::Notice,
            text::{locale::Locale, message::Msg},
        },
    },
    level::{self, About, BACKDROPS, pack::Pack},
    profile::PackEdit,
};

pub fn new_pack(
    profile: Res<ActiveProfile>,
    library: Res<Library>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let about = About {
        name: locale.get(&Msg::UnnamedPack),
        ..default()
    };
    // A deleted pack's stars wait for it to come back.
    let is_taken =
        |id: &str| library.packs.listed(id).is_some() || profile.records().has_stars_in(id);
    match profile.my_packs().new_pack(&about, is_taken) {
        Ok(id) => {
            commands.trigger(Arrival::LevelsChanged);
            commands.trigger(OpenMenu(Menu::Pack(id.clone())));
            commands.trigger(OpenMenu(Menu::EditPack(id)));
        }
        Err(error) => commands.trigger(Notice::from(error)),
    }
}

/// Changes the pack that is being edited.
fn edit(edit: PackEdit) -> Action {
    Action::run_with(apply, edit)
}

fn apply(
    In(edit): In<PackEdit>,
    menus: Res<Menus>,
    profile: Res<ActiveProfile>,
    library: Res<Library>,
    mut commands: Commands,
) {
    let Some(Menu::EditPack(id) | Menu::AddToPack(id)) = menus.top() else {
        return;
    };
    let would_hide = |stem: &str| library.would_hide(stem);
    if let Err(error) = profile
        .my_packs()
        .edit_pack(id, &edit, &profile.my_levels(), would_hide)
    {
        commands.trigger(Notice::from(error));
    }
    commands.trigger(Arrival::LevelsChanged);
}

pub fn build(ui: &mut Ui, id: &str) {
    let Some(pack) = ui.get::<Library>().packs.find(id) else {
        return pack_page::build(ui, id);
    };
    let is_wide = ui.viewport.room().x > 900.0;
    ui.page(Msg::EditPack, if is_wide { PAGE } else { 520.0 }, |ui| {
        ui.grid(if is_wide { 2 } else { 1 }, |ui| {
            ui.column(TIGHT, |ui| description(ui, &pack.about))
                .style(|node| node.min_width = px(0));
            ui.column(TIGHT, |ui| order(ui, pack))
                .style(|node| node.min_width = px(0));
        })
        .style(|node| node.column_gap = px(32));
    });
}

fn description(ui: &mut Ui, about: &About) {
    ui.field(Msg::Name, &about.name, 80, |name| {
        edit(PackEdit::Name(name))
    });
    ui.field(Msg::Author, &about.author, 80, |name| {
        edit(PackEdit::Author(name))
    });
    let sample = |ui: &mut Ui| {
        ui.picture(
            backdrop_sample(about.backdrop as u8, 1.0, ui.get()),
            Vec2::splat(28.0),
        );
    };
    ui.pictured_stepper(
        Msg::Backdrop,
        backdrop_name(ui, about.backdrop),
        sample,
        |step| {
            edit(PackEdit::Backdrop(
                (about.backdrop as i32 + step).rem_euclid(BACKDROPS.len() as i32) as usize,
            ))
        },
    );
    set_stepper(ui, &about.pictures, |name| edit(PackEdit::Pictures(name)));
    ui.say(Type::Small, Msg::PackExplained);
}

fn order(ui: &mut Ui, pack: &Pack) {
    for (index, listing) in pack.levels.iter().enumerate() {
        let level = &listing.identity;
        ui.row(2.0, |ui| {
            let name = ui.get::<Locale>().listing_name(listing).into();
            let label = ui.t(Msg::LevelAndName {
                number: (index + 1).into(),
                name,
            });
            let open = Action::run_with(edit_file, level.file_name());
            ui.pressable(&format!("edit {index}"), label.clone(), open, |ui| {
                ui.icon(Icon::Edit, 18.0, ui.inks.text);
                ui.name(Type::Label, label, 2);
            })
            .grow()
            .style(|node| node.justify_content = JustifyContent::Start);
            let neighbours = [
                (Icon::Up, Msg::MoveUp, index.wrapping_sub(1)),
                (Icon::Down, Msg::MoveDown, index + 1),
            ];
            for (icon, label, other) in neighbours {
                let id = format!("{} {index}", label.key());
                let other = pack.levels.get(other).map(|it| &it.identity);
                let swap = PackEdit::Swap(level.clone(), other.unwrap_or(level).clone());
                ui.icon_button(icon, label, edit(swap))
                    .id(id)
                    .enabled(other.is_some());
            }
            ui.icon_button(
                Icon::Close,
                Msg::TakeOut,
                edit(PackEdit::TakeOut(level.clone())),
            )
            .id(format!("take-out {index}"));
        });
    }
    ui.row(GAP, |ui| {
        let add = ui
            .button(
                Icon::Plus,
                Msg::AddLevels,
                OpenMenu(Menu::AddToPack(pack.id.clone())),
            )
            .grow();
        match pack.levels.is_empty() {
            true => drop(add.primary()),
            false => drop(
                ui.button(Icon::Check, Msg::Done, CloseMenu)
                    .primary()
                    .grow(),
            ),
        }
    });
}

/// A press puts a level at the end of the pack, or takes it out again.
pub fn choose_levels(ui: &mut Ui, id: &str) {
    let library = ui.get::<Library>();
    let chosen = library.packs.find(id).map_or(&[][..], |it| &it.levels);
    ui.page(Msg::AddLevels, PAGE, |ui| {
        ui.row(GAP, |ui| {
            ui.say(
                Type::Body,
                if library.mine.is_empty() {
                    Msg::NoLevelsToAdd
                } else {
                    Msg::AddLevelsExplained
                },
            )
            .grow();
            ui.button(Icon::Check, Msg::Done, CloseMenu).primary();
        });
        ui.long_grid(
            ui.cards_across(PAGE, 140.0),
            card_height(ui),
            &library.mine,
            |ui, file| {
                let Some(listing) = library.get(level::stem(file)) else {
                    return;
                };
                let place = chosen.iter().position(|it| it.level == listing.level);
                let toggle = edit(match place {
                    Some(place) => PackEdit::TakeOut(chosen[place].identity.clone()),
                    None => PackEdit::Add(file.clone()),
                });
                card(ui, listing, toggle, |ui, _| {
                    ui.row(0.0, |ui| match place {
                        Some(place) => _ = ui.text(Type::Figure, (place + 1).to_string()).heading(),
                        None => _ = ui.icon(Icon::Plus, 20.0, ui.inks.muted),
                    })
                    .style(|node| node.height = px(Type::Figure.line_height()));
                })
                .chosen(place.is_some());
            },
        );
    });
}
