//! The level editor.

mod canvas;
mod check;
pub(super) mod form;
mod panel;

use bevy::{ecs::message::MessageCursor, input_focus::InputFocus, prelude::*};

pub(super) use panel::build as panel;

use super::{
    Screen, Step,
    art::backdrop::Scenery,
    board::{self, Control},
    errand,
    input::Intent,
    library::{self, Library},
    menus::{self, Menu, Menus},
    platform,
    play::{self, Origin, Play},
    share,
    store::fresh_seed,
    text::requoted,
    ui::{self, Act, OwnsArrows, toast},
    unread,
};
use crate::{
    level::{Draft, Level, LevelError, Mirror, Paint, stem},
    profile::MyLevels,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((canvas::plugin, check::plugin))
        .add_systems(Update, obey.in_set(Step::Act).after(menus::Obey));
}

const MOST_UNDOS: usize = 500;

/// Exists from opening the editor to closing it, also while its level is being tried.
#[derive(Resource)]
pub(super) struct Editor {
    pub draft: Draft,
    /// The draft as it was opened or last saved.
    saved: Draft,
    /// The file under My Levels that it came from or went to.
    file: Option<String>,
    /// Whether the player has agreed to writing that file.
    may_overwrite: bool,
    undos: Vec<Draft>,
    redos: Vec<Draft>,
    brush: Paint,
    mirror: Mirror,
}

impl Editor {
    /// Makes a change that can be undone, and says whether it changed anything.
    fn change(&mut self, change: &dyn Fn(&mut Draft)) -> bool {
        let before = self.draft.clone();
        change(&mut self.draft);
        let changed = self.draft != before;
        if changed {
            self.undos
                .drain(..self.undos.len().saturating_sub(MOST_UNDOS - 1));
            self.undos.push(before);
            self.redos.clear();
        }
        changed
    }
}

pub(super) fn is_open(world: &World) -> bool {
    world.contains_resource::<Editor>()
}

/// The state lags behind within a frame in which the editor is left.
fn is_on_screen(
    screen: Res<State<Screen>>,
    editor: Option<Res<Editor>>,
    play: Option<Res<Play>>,
) -> bool {
    **screen == Screen::Editor && editor.is_some() && play.is_none()
}

fn is_in_front(world: &World) -> bool {
    matches!(world.resource::<Menus>().top(), Some(Menu::Editor))
}

pub(super) fn open(world: &mut World, draft: Draft, file: Option<String>) {
    world.insert_resource(Editor {
        saved: draft.clone(),
        draft,
        file,
        may_overwrite: false,
        undos: Vec::new(),
        redos: Vec::new(),
        brush: Paint::Wall,
        mirror: Mirror::None,
    });
    // Leaving a round, also none, leads to the open editor.
    play::leave(world);
}

pub(super) fn show(world: &mut World) {
    menus::close_all(world);
    menus::open(world, Menu::Editor);
    ui::fade_in(world);
    world.insert_resource(Scenery(5));
    world.insert_resource(canvas::Drawn::default());
    world
        .resource_mut::<NextState<Screen>>()
        .set(Screen::Editor);
}

/// Does something that drops the draft, after asking if that has unsaved changes.
pub(super) fn unless_unsaved(world: &mut World, act: impl Act) {
    match world.get_resource::<Editor>() {
        Some(editor) if editor.draft != editor.saved => {
            menus::confirm(world, "confirm-discard", String::new(), act);
        }
        _ => act(world),
    }
}

/// From the board to the panel, and from the panel out.
pub(super) fn back(world: &mut World) {
    let focus = world.resource::<InputFocus>().get();
    if focus.is_some_and(|it| world.get::<OwnsArrows>(it).is_some()) {
        world.resource_mut::<InputFocus>().clear();
        return menus::refresh(world);
    }
    unless_unsaved(world, |world: &mut World| {
        world.remove_resource::<Editor>();
        world.insert_resource(Control::Nothing);
        board::clear(world);
        menus::go_home(world);
        menus::open(world, Menu::MyLevels);
    });
}

fn edit(world: &mut World, change: &dyn Fn(&mut Draft)) {
    world.resource_mut::<Editor>().change(change);
    menus::refresh(world);
}

fn undo(world: &mut World) {
    let editor = world.resource_mut::<Editor>().into_inner();
    if let Some(draft) = editor.undos.pop() {
        editor
            .redos
            .push(std::mem::replace(&mut editor.draft, draft));
    }
    menus::refresh(world);
}

fn redo(world: &mut World) {
    let editor = world.resource_mut::<Editor>().into_inner();
    if let Some(draft) = editor.redos.pop() {
        editor
            .undos
            .push(std::mem::replace(&mut editor.draft, draft));
    }
    menus::refresh(world);
}

/// The draft as a level, or `None` once the player has been told why it is none.
fn built(world: &mut World) -> Option<Level> {
    let level = world.resource::<Editor>().draft.build();
    level.map_err(|error| refuse(world, &error)).ok()
}

fn refuse(world: &mut World, error: &LevelError) {
    toast::warn_about(world, "mend-first", requoted(&error.cause));
}

fn try_out(world: &mut World) {
    if let Some(level) = built(world) {
        play::open(world, Origin::Editor(level), None);
    }
}

fn copy_code(world: &mut World) {
    let Some(level) = built(world) else { return };
    let seed = level.seed().unwrap_or_else(|| fresh_seed(world));
    let check = move || level.check().map(|()| level);
    errand::run(world, check, move |world, level| match level {
        Ok(level) => share::copy_board(world, &level, seed),
        Err(error) => refuse(world, &error),
    });
}

fn save(world: &mut World) {
    // A file that does not read back could not be opened here again.
    if built(world).is_none() {
        return;
    }
    let editor = world.resource::<Editor>();
    let own = editor
        .file
        .clone()
        .filter(|_| editor.draft.name == editor.saved.name);
    let agreed = own.is_some() && editor.may_overwrite;
    let name = own.unwrap_or_else(|| MyLevels::file_name(&editor.draft.name));
    let library = world.resource::<Library>();
    let is_taken = library
        .mine
        .iter()
        .any(|it| it.to_lowercase() == name.to_lowercase())
        || library.get(stem(&name)).is_some();
    let file = name.clone();
    let write = move |world: &mut World| {
        let text = world.resource::<Editor>().draft.to_ron();
        platform::offer_download(&file, &text);
        if library::write(world, &file, text.as_bytes()) {
            let mut editor = world.resource_mut::<Editor>();
            editor.saved = editor.draft.clone();
            (editor.file, editor.may_overwrite) = (Some(file.clone()), true);
        }
    };
    if is_taken && !agreed {
        menus::confirm(world, "confirm-overwrite", name, write);
    } else {
        write(world);
    }
}

fn obey(world: &mut World, mut intents: Local<MessageCursor<Intent>>) {
    for intent in unread(world, &mut intents) {
        match intent {
            _ if !is_in_front(world) => {}
            Intent::Undo => undo(world),
            Intent::Redo => redo(world),
            Intent::Save => save(world),
            Intent::Copy => copy_code(world),
            _ => {}
        }
    }
}
