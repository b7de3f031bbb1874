//! Boards that come and go as codes and files.

use bevy::prelude::*;

use super::{
    challenge,
    handover::{copy, paste},
};
use crate::{
    game::{
        ground::{arrival::Arrival, platform},
        kit::action::Action,
        play::{on_board::Play, origin::Origin, room::Room, setup::Setup, start::CannotStart},
        screens::{
            daily,
            editor::state::{Editor, OpenEditor, unless_unsaved},
            menus::menu::{FreeMode, Menu, Menus},
            room::entrance::{Entered, accept_read},
            rounds::choice::{ArrivedBy, Choose},
            settings::profile_transfer::import_profile,
        },
        services::{
            active_profile::ActiveProfile,
            input::intent::Intent,
            library::Library,
            notice::Notice,
            stored::tell_once_stored,
            text::{locale::Locale, message::Msg},
        },
    },
    level::{
        Level,
        code::{self, CodeError},
    },
    profile::{DailyCard, Profile},
    race::{Challenge, live::Invitation},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(use_clipboard)
        .add_observer(receive)
        .add_observer(join_or_open);
}

pub fn copy_board(level: &Level, seed: u64) -> Action {
    Action::run_with(
        copy,
        (
            platform::shareable(code::encode(level, seed)),
            Msg::CodeCopied,
        ),
    )
}

/// Joins the room, or starts the daily, the challenge or the board, in a text, or says what is wrong with it.
pub fn open_text(
    In((text, way)): In<(String, ArrivedBy)>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    if let Some(invitation) = Invitation::in_link(&text) {
        return accept_read(invitation, &mut commands);
    }
    let opened = match Challenge::find(&text) {
        None if let Some(found) = DailyCard::find(&text) => {
            found.map(|card| commands.run_system_cached_with(daily::sharing::accept, card))
        }
        Some(found) => found.map(|it| challenge::accept(it, way, &mut commands)),
        None => Level::pasted(&locale.get(&Msg::PastedBoard), &text).map(|(level, seed)| {
            way.start(Choose::Level(Origin::Given(level), seed), &mut commands)
        }),
    };
    if let Err(error) = opened {
        explain(error, &mut commands);
    }
}

/// People put whatever a friend has sent them under Join.
fn join_or_open(entered: On<Entered>, mut commands: Commands) {
    let text = &entered.0;
    let has_result = Challenge::find(text).is_some() || DailyCard::find(text).is_some();
    if text.contains("play=") || has_result || code::decode(text).is_ok() {
        commands.run_system_cached_with(open_text, (text.clone(), ArrivedBy::Pasted));
    } else {
        accept_read(Invitation::read(text), &mut commands);
    }
}

fn explain(error: CodeError, commands: &mut Commands) {
    let message = match error {
        CodeError::Empty => Msg::CodeEmpty,
        CodeError::BadCharacter(stray) => Msg::CodeBadCharacter {
            detail: stray.escape_debug().to_string().into(),
        },
        CodeError::TooLong => Msg::CodeTooLong,
        CodeError::Damaged => Msg::CodeDamaged,
        CodeError::Newer => Msg::CodeNewer,
        CodeError::BadLevel(error) => return commands.trigger(CannotStart(error)),
    };
    commands.trigger(Notice::warning(message));
}

/// Keeps a received level under My Levels, in a file that replaces and hides no other.
pub fn keep_level(
    In(level): In<Level>,
    profile: Res<ActiveProfile>,
    library: Res<Library>,
    mut commands: Commands,
) {
    let text = level.to_ron();
    let would_hide = |stem: &str| library.would_hide(stem);
    match (profile.my_levels()).add(level.name(), text.as_bytes(), would_hide) {
        Ok(file) => {
            let detail = file.into();
            tell_once_stored(Msg::LevelSaved { detail }, &profile, &mut commands);
        }
        Err(error) => commands.trigger(Notice::from(error)),
    }
    commands.trigger(Arrival::LevelsChanged);
}

fn takes_codes(menus: &Menus) -> bool {
    matches!(
        menus.top(),
        Some(
            Menu::Title
                | Menu::Boards(FreeMode::Scored)
                | Menu::MyLevels
                | Menu::Daily
                | Menu::Race
                | Menu::Friends
        )
    )
}

fn use_clipboard(
    intent: On<Intent>,
    play: Option<Single<&Play, With<Setup>>>,
    menus: Res<Menus>,
    mut commands: Commands,
) {
    match (*intent, play) {
        (Intent::Copy, Some(play)) => copy_board(play.level(), play.seed()).perform(&mut commands),
        // A page gets the browser's own paste event for these keys.
        (Intent::Paste, _) if takes_codes(&menus) && !platform::IS_WEB => {
            commands.run_system_cached(paste)
        }
        _ => {}
    }
}

fn receive(
    arrival: On<Arrival>,
    menus: Res<Menus>,
    editor: Option<Res<Editor>>,
    rooms: Query<(), With<Room>>,
    library: Res<Library>,
    mut commands: Commands,
) {
    match &*arrival {
        // A browser that saves no files hands a profile over as text.
        Arrival::Pasted(text) if Profile::is_export(text.as_bytes()) => {
            commands.run_system_cached_with(import_profile, text.as_bytes().into())
        }
        Arrival::Pasted(text) if matches!(menus.top(), Some(Menu::Friends)) => {
            commands.trigger(Entered(text.clone()))
        }
        Arrival::Pasted(text) if takes_codes(&menus) => {
            commands.run_system_cached_with(open_text, (text.clone(), ArrivedBy::Pasted))
        }
        Arrival::File(file) if Profile::is_export(&file.bytes) => {
            commands.run_system_cached_with(import_profile, file.bytes.clone())
        }
        Arrival::File(file) => match (Origin::of_file(file), editor) {
            (Err(error), _) => commands.trigger(CannotStart(error)),
            (Ok(origin), None) if !rooms.is_empty() => {
                FreeMode::Room.choose(origin).perform(&mut commands)
            }
            (Ok(origin), None) => commands.trigger(Choose::Level(origin, None)),
            (Ok(origin), Some(editor)) => match origin.level(&library) {
                Ok(level) => {
                    unless_unsaved(&editor, OpenEditor::on_copy(&level)).perform(&mut commands)
                }
                Err(error) => commands.trigger(CannotStart(error)),
            },
        },
        _ => {}
    }
}
