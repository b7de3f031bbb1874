//! Opens and closes menus, each as a layer that its own function builds.

use bevy::prelude::*;

use super::{
    dialogs,
    menu::{CloseAllMenus, CloseMenu, Menu, Menus, OpenMenu},
};
use crate::game::{
    ground::clock::Now,
    kit::{
        action::DeafUntil,
        builder::Ui,
        layer::{Buried, Depth, layer},
        transition::Entrance,
    },
    screens::{
        arcade,
        campaign::{briefing, map},
        collection::{self, top_ten},
        daily,
        editor::panel,
        learning::{help, lessons, rule_demo},
        levels::{boards, custom, my_levels},
        packs::{pack_editor, pack_page},
        race, replay,
        result::{choices, occasion, result_dialog},
        room,
        rounds::{pause, unfinished},
        settings::{languages, picture_set, settings_page, tiles},
        sharing::{challenge, handover},
        title,
    },
    services::{active_profile, input::queue::InputQueue},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Menus>()
        .add_observer(open)
        .add_observer(close)
        .add_observer(close_all);
}

fn build(ui: &mut Ui, menu: &Menu) {
    match menu {
        Menu::Title => title::build(ui),
        Menu::Campaign => map::build(ui),
        Menu::Briefing(stem) => briefing::build(ui, stem),
        Menu::Road(number, level) => briefing::of_road(ui, *number, level),
        Menu::Daily => daily::page::build(ui),
        Menu::Arcade => arcade::build(ui),
        Menu::Boards(free_mode) => boards::build(ui, *free_mode),
        Menu::Custom(free_mode) => custom::build(ui, *free_mode),
        Menu::MyLevels => my_levels::build(ui),
        Menu::Pack(id) => pack_page::build(ui, id),
        Menu::EditPack(id) => pack_editor::build(ui, id),
        Menu::AddToPack(id) => pack_editor::choose_levels(ui, id),
        Menu::Warnings(level) => dialogs::warnings(ui, level),
        Menu::Race => race::setup::build(ui),
        Menu::Friends => room::entrance::build(ui),
        Menu::Room => room::lobby::build(ui),
        Menu::AddRival => room::seats::choose_rival(ui),
        Menu::Farewell(why, way_back) => room::way_out::explain(ui, why, way_back.as_ref()),
        Menu::Podium => room::finish::podium_without_board(ui),
        Menu::Replay => replay::build(ui),
        Menu::Challenge => challenge::build(ui),
        Menu::Collection => collection::page::build(ui),
        Menu::TopTen(level) => top_ten::of_level(ui, level),
        Menu::TopRuns(pack) => top_ten::of_run(ui, pack.as_deref()),
        Menu::Settings => settings_page::build(ui),
        Menu::Pictures => picture_set::build(ui),
        Menu::MoreSettings => settings_page::more(ui),
        Menu::Languages => languages::build(ui),
        Menu::Tiles => tiles::build(ui),
        Menu::More => choices::more(ui),
        Menu::Rule(rule, then) => rule_demo::build(ui, *rule, then),
        Menu::NewRule(rule, onward) => {
            let then = lessons::noting(*rule, lessons::after_lessons((**onward).clone()));
            rule_demo::build(ui, *rule, &then)
        }
        Menu::Occasion(milestone) => occasion::build(ui, *milestone),
        Menu::Help => help::build(ui),
        Menu::Unfinished => unfinished::list(ui),
        Menu::ContinueOrStart(id, start) => unfinished::continue_or_start(ui, *id, start),
        Menu::Pause => pause::build(ui),
        Menu::Stuck => pause::stuck(ui),
        Menu::Spoiled(way_back) => pause::spoiled(ui, *way_back),
        Menu::Result => result_dialog::build(ui),
        Menu::Confirm(question, yes) => dialogs::question(ui, question, yes),
        Menu::Broken(error) => dialogs::broken(ui, error),
        Menu::NotCopied(text) => handover::show_not_copied(ui, text),
        Menu::Editor => panel::build(ui),
        Menu::Templates => my_levels::templates(ui),
    }
}

fn log_shown(menu: &Menu, commands: &mut Commands) {
    debug!("menu {}", menu.name());
    if matches!(menu, Menu::Title) {
        commands.run_system_cached(title::log_stars);
    }
}

fn open(
    opened: On<OpenMenu>,
    mut menus: ResMut<Menus>,
    now: Res<Now>,
    mut queue: ResMut<InputQueue>,
    mut commands: Commands,
) {
    let menu = opened.0.clone();
    log_shown(&menu, &mut commands);
    queue.rest_until_next_frame();
    commands.run_system_cached(active_profile::catch_up);
    if let Some((_, old)) = menus
        .0
        .pop_if(|top| matches!((&top.0, &menu), (Menu::Confirm(..), Menu::Confirm(..))))
    {
        commands.entity(old).despawn();
    }
    if let Some((_, below)) = menus.0.last() {
        commands.entity(*below).insert(Buried);
    }
    let shown = menu.clone();
    let mut root = commands.spawn(layer(Depth::Menu, *now, move |ui| build(ui, &shown)));
    match &menu {
        Menu::Broken(error) => warn!("{error}"),
        // These come up by themselves, under clicks that were meant for tiles.
        Menu::Stuck | Menu::Spoiled(_) => _ = root.insert(DeafUntil(now.plus(0.4))),
        _ => {}
    }
    if !matches!(menu, Menu::Editor) {
        root.insert(Entrance::Rise(*now));
    }
    menus.0.push((menu, root.id()));
}

fn close(_: On<CloseMenu>, mut menus: ResMut<Menus>, mut commands: Commands) {
    if let Some((_, top)) = menus.0.pop() {
        commands.entity(top).despawn();
    }
    if let Some((menu, below)) = menus.0.last() {
        log_shown(menu, &mut commands);
        commands.entity(*below).remove::<Buried>();
    }
}

fn close_all(_: On<CloseAllMenus>, mut menus: ResMut<Menus>, mut commands: Commands) {
    for (_, root) in menus.0.drain(..) {
        commands.entity(root).despawn();
    }
}
