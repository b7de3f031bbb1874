//! Making a pack of one's own levels. Each change is stored at once.

use bevy::prelude::*;

use crate::{
    game::{
        ground::arrival::Arrival,
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::GAP,
        },
        screens::{
            collection::rewards::backdrop_name,
            editor::state::edit_file,
            levels::cards::{PAGE, card, card_height},
            menus::menu::{CloseMenu, Menu, Menus, OpenMenu},
            settings::own_pictures::set_stepper,
            sharing::handover,
        },
        services::{
            active_profile::ActiveProfile,
            art::{Icon, looks::backdrop_sample},
            library::Library,
            notice::Notice,
            text::{locale::Locale, message::Msg},
        },
    },
    level::{self, About, BACKDROPS, RunStock, pack::Pack},
    profile::PackEdit,
};

/// The name of the set that pictures are added to from here. Left empty, it is the pack's.
#[derive(Resource, Default)]
pub struct NewSetName(pub String);

/// Nothing is stored until the pack is given something, so going back leaves no empty pack.
pub fn new_pack(
    profile: Res<ActiveProfile>,
    library: Res<Library>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    // A deleted pack's stars wait for it to come back.
    let is_taken =
        |id: &str| library.packs.listed(id).is_some() || profile.records().has_stars_in(id);
    match profile
        .my_packs()
        .new_pack(&locale.get(&Msg::UnnamedPack), is_taken)
    {
        Ok(id) => commands.trigger(OpenMenu(Menu::EditPack(id))),
        Err(error) => commands.trigger(Notice::from(error)),
    }
}

/// Changes the pack that is being edited.
pub fn edit(edit: PackEdit) -> Action {
    Action::run_with(apply, edit)
}

fn apply(
    In(edit): In<PackEdit>,
    menus: Res<Menus>,
    profile: Res<ActiveProfile>,
    library: Res<Library>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let Some(Menu::EditPack(id) | Menu::AddToPack(id)) = menus.top() else {
        return;
    };
    let would_hide = |stem: &str| library.would_hide(stem);
    let is_new = library.packs.listed(id).is_none() && !matches!(edit, PackEdit::Name(_));
    let naming = is_new.then(|| PackEdit::Name(locale.get(&Msg::UnnamedPack)));
    let (packs, levels) = (profile.my_packs(), profile.my_levels());
    let mut edits = naming.iter().chain([&edit]);
    if let Err(error) = edits.try_for_each(|it| packs.edit_pack(id, it, &levels, would_hide)) {
        commands.trigger(Notice::from(error));
    }
    commands.trigger(Arrival::LevelsChanged);
}

pub fn build(ui: &mut Ui, id: &str) {
    let unstored = Pack {
        id: id.to_owned(),
        about: About {
            name: ui.t(Msg::UnnamedPack),
            ..default()
        },
        ..default()
    };
    let pack = ui.get::<Library>().packs.find(id).unwrap_or(&unstored);
    ui.page(Msg::EditPack, ui.width_for_halves(PAGE), |ui| {
        ui.halves(|ui| description(ui, &pack.about), |ui| order(ui, pack));
    });
}

/// Shows the pack that has been edited.
fn finish(In(id): In<String>, menus: Res<Menus>, mut commands: Commands) {
    commands.trigger(CloseMenu);
    if !(menus.0.iter()).any(|(menu, _)| matches!(menu, Menu::Pack(_))) {
        commands.trigger(OpenMenu(Menu::Pack(id)));
    }
}

fn run_fields(ui: &mut Ui, run: Option<RunStock>) {
    let flipped = run.xor(Some(RunStock::default()));
    ui.switch(
        Msg::PlayedAsRun,
        run.is_some(),
        edit(PackEdit::Run(flipped)),
    );
    if let Some(stock) = run {
        let stepped = |count: u32, step| count.saturating_add_signed(step).min(RunStock::MOST);
        ui.stepper(Msg::Lives, stock.lives.to_string(), |step| {
            edit(PackEdit::Run(Some(RunStock {
                lives: stepped(stock.lives, step),
                ..stock
            })))
        });
        ui.stepper(Msg::Hints, stock.hints.to_string(), |step| {
            edit(PackEdit::Run(Some(RunStock {
                hints: stepped(stock.hints, step),
                ..stock
            })))
        });
    }
    ui.say(
        Type::Small,
        run.map_or(Msg::PackExplained, |_| Msg::RunExplained),
    );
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
    ui.field(Msg::NewSetName, &ui.get::<NewSetName>().0, 40, |name| {
        Action::change(move |it: &mut NewSetName| it.0.clone_from(&name))
    });
    ui.quiet_button(
        Icon::Picture,
        Msg::AddPictures,
        Action::run(handover::pick_files),
    );
    run_fields(ui, about.run);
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
                let name = ui.name(Type::Label, label, 2);
                if listing.level.is_err() {
                    name.warning();
                }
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
                ui.button(
                    Icon::Check,
                    Msg::Done,
                    Action::run_with(finish, pack.id.clone()),
                )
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
