//! The clipboard and the file dialog, as systems that a button can run.

use bevy::prelude::*;

use crate::game::{
    ground::platform::{self, Platform},
    services::{notice::Notice, text::message::Msg},
};

/// Copies a text, and says `done`.
pub fn copy(In((text, done)): In<(String, Msg)>, mut platform: Platform, mut commands: Commands) {
    debug!("copied {text}");
    commands.trigger(match platform.copy(text) {
        Ok(()) => Notice::news(done),
        Err(cause) => {
            warn!("cannot copy: {cause}");
            Notice::warning(Msg::NoClipboard)
        }
    });
}

pub fn paste(mut platform: Platform) {
    platform.paste();
}

pub fn pick_files(platform: Platform, mut commands: Commands) {
    platform.pick_files();
    if !platform::IS_WEB {
        // Some systems have no file dialog to offer, and say nothing about it.
        commands.trigger(Notice::news(Msg::DropAFile));
    }
}
