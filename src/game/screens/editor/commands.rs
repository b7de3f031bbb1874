//! Opening and leaving the editor, and what its keys and buttons do.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use super::{
    saving,
    state::{Editor, OpenEditor, ShowEditor, not_playable, unless_unsaved},
};
use crate::{
    game::{
        ground::{background_task::BackgroundTask, frame::Screen},
        kit::{
            action::Action,
            focus::{FirstFocus, OwnsArrows},
        },
        play::{on_board::Play, origin::Origin, saving::save_round, setup::Setup},
        screens::{
            menus::menu::{CloseAllMenus, Menu, Menus, OpenMenu, open_all},
            rounds::{choice::Choose, leaving::GoHome},
            sharing::codes::copy_board,
        },
        services::{
            active_profile::ActiveProfile, input::intent::Intent, notice::Notice, seeds::Seeds,
        },
    },
    level::{Level, LevelError, Mirror, Paint},
    rules::{Deal, Symbol},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(show).add_observer(act);
}

fn open(opened: On<OpenEditor>, mut profile: ResMut<ActiveProfile>, mut commands: Commands) {
    let OpenEditor {
        draft,
        file,
        kept,
        text,
    } = opened.clone();
    commands.insert_resource(Editor {
        id: kept.unwrap_or_else(|| profile.new_draft_id()),
        saved: kept.is_none().then(|| draft.clone()),
        draft,
        file,
        text,
        undos: Vec::new(),
        redos: Vec::new(),
        brush: Paint::Dealt,
        mirror: Mirror::None,
        offcuts: default(),
        shows_start: true,
        tried_seed: None,
    });
    commands.trigger(ShowEditor);
}

fn show(
    _: On<ShowEditor>,
    tried: Option<Single<(&Play, &Setup)>>,
    mut editor: ResMut<Editor>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let tried = tried.filter(|it| matches!(it.1.origin, Origin::Editor(_)));
    editor.tried_seed = tried.map(|it| it.0.seed());
    NextState::set_if_neq(&mut screen, Screen::Editor);
    commands.run_system_cached(save_round);
    commands.trigger(CloseAllMenus);
    commands.trigger(OpenMenu(Menu::Editor));
}

/// From the board to the panel, and from the panel out.
pub fn step_out(
    editor: Res<Editor>,
    canvases: Query<(), With<OwnsArrows>>,
    first: Single<Entity, With<FirstFocus>>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    if focus.get().is_some_and(|it| canvases.contains(it)) {
        focus.set(*first, FocusCause::Navigated);
    } else {
        let pack = (editor.file.as_deref()).and_then(|file| Some(file.split_once('/')?.0));
        let leave = Action::from(GoHome).then(open_all(Menu::way_to_my_levels(pack)));
        unless_unsaved(&editor, leave).perform(&mut commands);
    }
}

fn act(
    intent: On<Intent>,
    menus: Res<Menus>,
    mut editor: If<ResMut<Editor>>,
    mut commands: Commands,
) {
    match *intent {
        _ if !matches!(menus.top(), Some(Menu::Editor)) => {}
        Intent::Undo => editor.undo(),
        Intent::Redo => editor.redo(),
        Intent::Save => commands.run_system_cached(saving::save),
        Intent::Copy => commands.run_system_cached(copy_code),
        _ => {}
    }
}

pub fn try_out(editor: Res<Editor>, mut commands: Commands) {
    match editor.level() {
        Ok(level) => commands.trigger(Choose::Level(Origin::Editor(level), None)),
        Err(notice) => commands.trigger(notice),
    }
}

/// Turns the deal that was last tried out, or else a fresh one, into a fixed puzzle.
pub fn freeze(editor: Res<Editor>, mut seeds: ResMut<Seeds>, mut commands: Commands) {
    let seed = (editor.draft.seed.or(editor.tried_seed)).unwrap_or_else(|| seeds.fresh());
    match editor.level() {
        Ok(level) => drop(commands.spawn(BackgroundTask::blocking(
            move || level.deal(seed),
            take_deal,
        ))),
        Err(notice) => commands.trigger(notice),
    }
}

fn take_deal(
    In(deal): In<Result<Deal, LevelError>>,
    mut editor: If<ResMut<Editor>>,
    mut commands: Commands,
) {
    match deal {
        Ok(deal) => {
            editor.change(&|draft| draft.freeze(&deal.board));
            editor.brush = Symbol::new(0).map_or(editor.brush, Paint::Fixed);
        }
        Err(error) => commands.trigger(Notice::warning(not_playable(&error))),
    }
}

fn copy_code(editor: Res<Editor>, mut commands: Commands) {
    match editor.level() {
        Ok(level) => drop(commands.spawn(BackgroundTask::blocking(
            move || level.check().map(|()| level),
            copy_checked,
        ))),
        Err(notice) => commands.trigger(notice),
    }
}

fn copy_checked(
    In(level): In<Result<Level, LevelError>>,
    mut seeds: ResMut<Seeds>,
    mut commands: Commands,
) {
    match level {
        Ok(level) => {
            copy_board(&level, level.seed().unwrap_or_else(|| seeds.fresh())).perform(&mut commands)
        }
        Err(error) => commands.trigger(Notice::warning(not_playable(&error))),
    }
}
