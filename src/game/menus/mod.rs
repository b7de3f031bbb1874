//! The menus, as a stack of which the top one is shown.

mod boards;
mod campaign;
mod daily;
mod dialogs;
mod help;
mod my_levels;
mod pause;
mod records;
mod result;
mod settings;
mod title;

use std::sync::Arc;

use bevy::{ecs::message::MessageCursor, prelude::*};

pub(super) use boards::Pastime;
pub(super) use dialogs::report;

use super::{
    Screen, Step,
    art::backdrop::Scenery,
    clock::Now,
    editor,
    input::Intent,
    play,
    ui::{self, Act, Bookmark, Entrance, Layer, Ui},
    unread,
};
use crate::{
    level::{Level, LevelError},
    rules::Move,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Menus>()
        .add_plugins((boards::plugin, result::plugin))
        .add_systems(Update, obey.in_set(Obey).in_set(Step::Act))
        .add_systems(
            Update,
            (refresh.run_if(ui::restyled), rebuild)
                .chain()
                .in_set(Step::Build),
        );
}

/// The menus get an intent before the round or the editor does.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Obey;

#[derive(Clone)]
pub(super) enum Menu {
    Title,
    Campaign,
    /// A campaign level, by its stem, before it is played.
    Briefing(String),
    Daily,
    Boards(Pastime),
    Custom(Pastime),
    MyLevels,
    Records,
    TopTen(Level),
    Settings,
    Help,
    Pause,
    /// No move is left.
    Stuck,
    /// Moves are left, but none leads to a clear board.
    Spoiled {
        target: usize,
        spoiler: Option<Move>,
    },
    Result,
    Confirm(Question),
    Broken(LevelError),
    Editor,
    /// The levels that the editor can start from.
    Templates,
}

#[derive(Clone)]
pub(super) struct Question {
    key: &'static str,
    detail: String,
    yes: Arc<dyn Act>,
}

impl Menu {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Title => "title",
            Self::Campaign => "campaign",
            Self::Briefing(_) => "briefing",
            Self::Daily => "daily",
            Self::Boards(_) => "boards",
            Self::Custom(_) => "custom",
            Self::MyLevels => "my-levels",
            Self::Records => "records",
            Self::TopTen(_) => "top-ten",
            Self::Settings => "settings",
            Self::Help => "help",
            Self::Pause => "pause",
            Self::Stuck => "stuck",
            Self::Spoiled { .. } => "spoiled",
            Self::Result => "result",
            Self::Confirm(_) => "confirm",
            Self::Broken(_) => "broken",
            Self::Editor => "editor",
            Self::Templates => "templates",
        }
    }

    fn build(&self, ui: &mut Ui) {
        match self {
            Self::Title => title::build(ui),
            Self::Campaign => campaign::build(ui),
            Self::Briefing(stem) => campaign::briefing(ui, stem),
            Self::Daily => daily::build(ui),
            Self::Boards(pastime) => boards::build(ui, *pastime),
            Self::Custom(pastime) => boards::custom(ui, *pastime),
            Self::MyLevels => my_levels::build(ui),
            Self::Records => records::build(ui),
            Self::TopTen(level) => records::top_ten(ui, level),
            Self::Settings => settings::build(ui),
            Self::Help => help::build(ui),
            Self::Pause => pause::build(ui),
            Self::Stuck => pause::stuck(ui),
            Self::Spoiled { target, spoiler } => pause::spoiled(ui, *target, *spoiler),
            Self::Result => result::build(ui),
            Self::Confirm(question) => dialogs::confirm(ui, question),
            Self::Broken(error) => dialogs::broken(ui, error),
            Self::Editor => editor::panel(ui),
            Self::Templates => my_levels::templates(ui),
        }
    }
}

#[derive(Resource, Default)]
pub(super) struct Menus {
    stack: Vec<(Menu, Bookmark)>,
    /// Whether the top menu is the one that was last built, and so the one on screen.
    top_is_built: bool,
    is_stale: bool,
    /// Whether the menu being built is opening, as opposed to being refreshed or returned to.
    is_opening: bool,
}

impl Menus {
    pub fn top(&self) -> Option<&Menu> {
        self.stack.last().map(|(menu, _)| menu)
    }
}

/// Takes the top menu off the screen at once, so that no later click of this frame can reach it.
fn change(world: &mut World, change: impl FnOnce(&mut Menus)) {
    let bookmark = ui::clear(world, Layer::Menu);
    let mut menus = world.resource_mut::<Menus>();
    if std::mem::take(&mut menus.top_is_built)
        && let Some((_, kept)) = menus.stack.last_mut()
    {
        *kept = bookmark;
    }
    menus.is_stale = true;
    change(&mut menus);
}

pub(super) fn open(world: &mut World, menu: Menu) {
    debug!("menu {}", menu.name());
    if let Menu::Broken(error) = &menu {
        warn!("{error}");
    }
    if matches!(menu, Menu::Stuck | Menu::Spoiled { .. }) {
        // These come up by themselves, under clicks that were meant for tiles.
        let until = world.resource::<Now>().plus(0.4);
        world.insert_resource(ui::DeafUntil(until));
    }
    change(world, |menus| {
        menus.stack.push((menu, Bookmark::default()));
        menus.is_opening = true;
    });
}

/// The action of a button that opens a menu.
fn opens(menu: Menu) -> impl Act {
    move |world: &mut World| open(world, menu.clone())
}

pub(super) fn close_all(world: &mut World) {
    world.insert_resource(ui::DeafUntil::default());
    change(world, |menus| menus.stack.clear());
}

/// Shows the title screen. No round may be on screen.
pub(super) fn go_home(world: &mut World) {
    close_all(world);
    open(world, Menu::Title);
    ui::fade_in(world);
    world.insert_resource(Scenery(0));
    world.resource_mut::<NextState<Screen>>().set(Screen::Menus);
}

pub(super) fn back(world: &mut World) {
    match world.resource::<Menus>().top() {
        None | Some(Menu::Title) => {}
        Some(Menu::Result) => play::leave(world),
        // It would come straight back.
        Some(Menu::Stuck) => open(world, Menu::Pause),
        Some(Menu::Editor) => editor::back(world),
        Some(_) => change(world, |menus| drop(menus.stack.pop())),
    }
}

/// Asks before doing something that cannot be taken back. The message may name the `$detail`.
pub(super) fn confirm(world: &mut World, key: &'static str, detail: String, yes: impl Act) {
    if matches!(world.resource::<Menus>().top(), Some(Menu::Confirm(_))) {
        back(world);
    }
    let yes = Arc::new(yes);
    open(world, Menu::Confirm(Question { key, detail, yes }));
}

/// Has the top menu built again, with its focus and scrolling as they are.
pub(super) fn refresh(world: &mut World) {
    world.resource_mut::<Menus>().is_stale = true;
}

fn rebuild(world: &mut World) {
    let menus = world.resource::<Menus>();
    // A field takes in its letters at the end of the frame, and would go with them.
    if !menus.is_stale || (menus.top_is_built && ui::has_unread_letters(world)) {
        return;
    }
    change(world, |_| {});
    if let Some((menu, bookmark)) = world.resource::<Menus>().stack.last().cloned() {
        let root = ui::build(world, Layer::Menu, bookmark, &|ui: &mut Ui| menu.build(ui));
        if world.resource::<Menus>().is_opening && !matches!(menu, Menu::Editor) {
            let entrance = Entrance::Rise(*world.resource());
            world.entity_mut(root).insert(entrance);
        }
    }
    let mut menus = world.resource_mut::<Menus>();
    (menus.top_is_built, menus.is_stale, menus.is_opening) = (true, false, false);
}

fn obey(world: &mut World, mut intents: Local<MessageCursor<Intent>>) {
    for intent in unread(world, &mut intents) {
        let has_started = *world.resource::<State<Screen>>() != Screen::Loading;
        match (intent, world.resource::<Menus>().top()) {
            (Intent::Back, _) | (Intent::Pause, Some(Menu::Pause | Menu::Stuck)) => back(world),
            (Intent::Help, Some(Menu::Help)) => back(world),
            (Intent::Help, _) if has_started => open(world, Menu::Help),
            _ => {}
        }
    }
}
