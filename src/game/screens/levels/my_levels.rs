//! The player's own levels, and the ways to get more.

use bevy::prelude::*;

use super::{
    cards::{PAGE, card, card_height},
    form,
};
use crate::{
    game::{
        ground::{
            arrival::Arrival,
            platform::{self, LevelFolders},
        },
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::{CONTROL, GAP, TIGHT},
        },
        play::origin::Origin,
        screens::{
            editor::state::{OpenEditor, edit_draft, edit_file},
            menus::menu::{Menu, OpenMenu, confirm},
            packs::{pack_editor::new_pack, pack_page},
            rounds::choice::Choose,
            sharing::handover,
        },
        services::{
            active_profile::ActiveProfile,
            art::Icon,
            library::Library,
            notice::Notice,
            text::{levels::dimensions, locale::Locale, message::Msg},
        },
    },
    level::{self, Listing, Shelf},
    profile::KeptDraft,
};

pub fn build(ui: &mut Ui) {
    let library = ui.get::<Library>();
    let is_empty = library.mine.is_empty() && pack_page::own_packs(library).is_empty();
    ui.page(Msg::MyLevels, if is_empty { 560.0 } else { PAGE }, |ui| {
        if is_empty {
            invitation(ui);
        }
        match ui.viewport.is_wide() && !is_empty {
            true => ui.halves(new_level, ways_to_more),
            false => {
                _ = ui.column(TIGHT, |ui| {
                    [new_level, ways_to_more].iter().for_each(|part| part(ui))
                })
            }
        }
        draft_buttons(ui);
        if pack_page::shelf(ui) && !library.mine.is_empty() {
            ui.say(Type::Figure, Msg::SingleLevels).heading();
        }
        let height = card_height(ui) + TIGHT + CONTROL;
        ui.long_grid(
            ui.cards_across(PAGE, 140.0),
            height,
            &library.mine,
            |ui, file| {
                if let Some(listing) = library.get(level::stem(file)) {
                    ui.column(TIGHT, |ui| own_level(ui, listing, file))
                        .style(|node| node.min_width = px(0));
                }
            },
        );
    });
}

/// Shows what a level can look like, on a page that has none yet.
fn invitation(ui: &mut Ui) {
    let room = Vec2::splat((ui.page_width(616.0) - ui.sheet_margins()) / 3.0 - GAP)
        .min(Vec2::new(150.0, ui.by_height(110.0, 70.0)));
    let stems = ["03-goldfish", "08-panda", "21-butterfly"];
    let levels = stems.map(|it| ui.get::<Library>().get(it)?.level.as_ref().ok());
    ui.row(GAP, |ui| {
        levels
            .into_iter()
            .flatten()
            .for_each(|it| ui.preview(it.shape(), room))
    })
    .centred();
    ui.say(Type::Body, Msg::NoLevelsYet).centred();
}

fn new_level(ui: &mut Ui) {
    ui.lead(
        Icon::New,
        Msg::NewLevel,
        OpenEditor::on(form::plain_draft(ui.get())),
    );
}

fn ways_to_more(ui: &mut Ui) {
    ui.tools(|ui| {
        ui.tool_button(Icon::Map, Msg::StartFrom, OpenMenu(Menu::Templates));
        ui.tool_button(Icon::Gift, Msg::NewPack, Action::run(new_pack));
        ui.tool_button(Icon::File, Msg::OpenFile, Action::run(handover::pick_files));
        ui.tool_button(Icon::Paste, Msg::PasteBoard, Action::run(handover::paste));
        if !platform::IS_WEB {
            ui.tool_button(Icon::Folder, Msg::OpenFolder, Action::run(open_folder));
        }
    });
}

/// What leads back to work that was left unsaved in the editor.
pub fn way_to_draft(kept: &KeptDraft) -> (Msg, Action) {
    let label = match kept.draft.name.trim() {
        "" => Msg::ContinueUnnamedDraft,
        name => Msg::ContinueDraft {
            name: name.to_owned().into(),
        },
    };
    (label, Action::run_with(edit_draft, kept.clone()))
}

pub fn draft_buttons(ui: &mut Ui) {
    for (index, kept) in ui.get::<ActiveProfile>().drafts().iter().enumerate() {
        let (label, edit) = way_to_draft(kept);
        ui.quiet_button(Icon::Edit, label, edit)
            .id(format!("draft {index}"));
    }
}

fn own_level(ui: &mut Ui, listing: &Listing, file: &str) {
    card(
        ui,
        listing,
        Choose::Level(Origin::Stem(listing.stem.clone()), None),
        |ui, _| {
            ui.name(Type::Small, file, 2).centred();
        },
    )
    .id(format!("play {file}"))
    .style(|node| node.flex_grow = 1.0);
    ui.row(TIGHT, |ui| {
        let ask = confirm(
            Msg::ConfirmDelete {
                detail: file.to_owned().into(),
            },
            Action::run_with(delete, file.to_owned()),
        );
        let edit = Action::run_with(edit_file, file.to_owned());
        match listing
            .level
            .as_ref()
            .ok()
            .filter(|it| !it.warnings().is_empty())
        {
            Some(level) => {
                let open = OpenMenu(Menu::Warnings(level.clone()));
                ui.button_of(Msg::Warnings, open, |ui| {
                    _ = ui.icon(Icon::Warning, 20.0, ui.inks.warning)
                })
                .id(format!("warnings {file}"))
                .padded(0.0, 0.0)
                .grow();
                ui.icon_button(Icon::Edit, Msg::Edit, edit)
            }
            None => ui.quiet_button(Icon::Edit, Msg::Edit, edit),
        }
        .id(format!("edit {file}"))
        .grow();
        ui.icon_button(Icon::Trash, Msg::Delete, ask)
            .id(format!("delete {file}"));
    });
}

fn delete(In(file): In<String>, profile: Res<ActiveProfile>, mut commands: Commands) {
    if let Err(error) = profile.my_levels().remove(&file) {
        commands.trigger(Notice::from(error));
    }
    commands.trigger(Arrival::LevelsChanged);
}

/// Copies in the presets that are not there, and shows the folder.
fn open_folder(folders: Res<LevelFolders>, profile: Res<ActiveProfile>, mut commands: Commands) {
    let Some(folder) = folders.mine() else {
        return commands.trigger(Notice::warning(Msg::CannotSave));
    };
    let files = profile.my_levels();
    let copied = (level::built_in_files().iter())
        .filter(|(path, _)| Shelf::of_path(path) == Shelf::Presets && !files.exists(path))
        .try_for_each(|(path, bytes)| files.write(path, bytes));
    if let Err(error) = copied {
        return commands.trigger(Notice::from(error));
    }
    // The notice names the folder, so a system with no file manager is no dead end.
    platform::show_folder(&folder);
    commands.trigger(Notice::news(Msg::LevelsFolder {
        detail: folder.display().to_string().into(),
    }));
}

pub fn templates(ui: &mut Ui) {
    let shelves = [
        (Msg::Presets, Shelf::Presets),
        (Msg::Campaign, Shelf::Campaign),
        (Msg::Learn, Shelf::Tutorial),
    ];
    ui.page(Msg::StartFrom, PAGE, |ui| {
        for (heading, shelf) in shelves {
            ui.section(ui.t(heading), |ui| {
                ui.grid(ui.cards_across(PAGE, 140.0), |ui| {
                    for listing in ui.get::<Library>().shelf(shelf) {
                        card(
                            ui,
                            listing,
                            Action::run_with(edit_copy, listing.stem.clone()),
                            |ui, level| {
                                ui.text(Type::Small, dimensions(level));
                            },
                        );
                    }
                });
            });
        }
    });
}

/// Under a name of its own, or it would override the level that it came from.
fn edit_copy(
    In(stem): In<String>,
    library: Res<Library>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    if let Ok(level) = Origin::Stem(stem).level(&library) {
        let mut draft = level.draft();
        draft.name = locale.get(&Msg::MyCopy {
            name: locale.level_name(&level).into(),
        });
        commands.trigger(OpenEditor::on(draft));
    }
}
