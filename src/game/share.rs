//! Boards that come and go as codes and files.

use bevy::{ecs::message::MessageCursor, prelude::*};

use super::{
    Screen, Step, editor,
    input::Intent,
    menus::{self, Menu, Menus},
    platform::{self, Arrival},
    play::{self, Origin, Play},
    ui::toast,
    unread,
};
use crate::level::{
    Level,
    code::{self, CodeError},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (use_clipboard, receive)
            .chain()
            .in_set(Step::Act)
            .run_if(not(in_state(Screen::Loading))),
    );
}

pub(super) fn copy(world: &mut World, text: String, done: &'static str) {
    debug!("copied {text}");
    match platform::copy(world, text) {
        Ok(()) => toast::tell(world, done),
        Err(cause) => toast::warn_about(world, "no-clipboard", cause),
    }
}

pub(super) fn copy_board(world: &mut World, level: &Level, seed: u64) {
    let text = platform::shareable(code::encode(level, seed));
    copy(world, text, "code-copied");
}

pub(super) fn copy_played_board(world: &mut World) {
    if let Some(play) = world.get_resource::<Play>() {
        let (level, seed) = (play.round.level().clone(), play.round.seed());
        copy_board(world, &level, seed);
    }
}

pub(super) fn open_code(world: &mut World, pasted: &str) {
    match code::decode(pasted) {
        Ok((level, seed)) => play::open(world, Origin::Given(level), Some(seed)),
        Err(CodeError::Empty) => toast::warn(world, "code-empty"),
        Err(CodeError::BadCharacter(stray)) => {
            toast::warn_about(
                world,
                "code-bad-character",
                stray.escape_debug().to_string(),
            );
        }
        Err(CodeError::TooLong) => toast::warn(world, "code-too-long"),
        Err(CodeError::Damaged) => toast::warn(world, "code-damaged"),
        Err(CodeError::Newer) => toast::warn(world, "code-newer"),
        Err(CodeError::BadLevel(error)) => menus::open(world, Menu::Broken(error)),
    }
}

fn takes_codes(world: &World) -> bool {
    matches!(
        world.resource::<Menus>().top(),
        Some(Menu::Title | Menu::MyLevels)
    )
}

fn use_clipboard(world: &mut World, mut intents: Local<MessageCursor<Intent>>) {
    for intent in unread(world, &mut intents) {
        match intent {
            Intent::Copy => copy_played_board(world),
            // A page gets the browser's own paste event for these keys.
            Intent::Paste if takes_codes(world) && !platform::IS_WEB => platform::paste(world),
            _ => {}
        }
    }
}

fn receive(world: &mut World, mut arrivals: Local<MessageCursor<Arrival>>) {
    for arrival in unread(world, &mut arrivals) {
        match arrival {
            Arrival::Pasted(text) if takes_codes(world) => open_code(world, &text),
            Arrival::File(Ok(origin)) if editor::is_open(world) => match origin.level(world) {
                Ok(level) => editor::unless_unsaved(world, move |world: &mut World| {
                    editor::open(world, level.draft(), None);
                }),
                Err(error) => menus::open(world, Menu::Broken(error)),
            },
            Arrival::File(Ok(origin)) => play::open(world, origin, None),
            Arrival::File(Err(error)) => menus::open(world, Menu::Broken(error)),
            _ => {}
        }
    }
}
