//! A sentence for the player, which anyone may send and the interface shows as a toast.

use bevy::prelude::*;

use super::text::message::{Argument, Msg};
use crate::{
    game::ground::platform,
    level::{LevelError, pack::paths::file_name},
    profile::Trouble,
};

#[derive(Event, Clone)]
pub struct Notice {
    pub message: Msg,
    pub is_warning: bool,
}

impl Notice {
    pub fn news(message: Msg) -> Self {
        Self {
            message,
            is_warning: false,
        }
    }

    pub fn warning(message: Msg) -> Self {
        Self {
            message,
            is_warning: true,
        }
    }

    /// What is wrong with a file, where the game can go on without a dialog.
    pub fn about_file(error: &LevelError) -> Self {
        warn!("{}: {}", error.file, error.cause);
        Self::warning(Msg::FileTrouble {
            file: file_name(&error.file).to_owned().into(),
            cause: Argument::Cause(error.clone().into()),
            fix: Argument::Fix(error.clone().into()),
        })
    }

    /// Says in the player's words why something was not written. The system's go to the log.
    pub fn not_saved(trouble: Trouble, cause: &str) -> Self {
        warn!("cannot save: {cause}");
        Self::warning(match trouble {
            Trouble::Full => Msg::CannotSaveFull,
            Trouble::NotAllowed if platform::IS_WEB => Msg::CannotSaveBlocked,
            Trouble::NotAllowed => Msg::CannotSaveReadOnly,
            Trouble::Busy => Msg::CannotSaveBusy,
            Trouble::Overtaken => Msg::CannotSaveOvertaken,
            Trouble::Other => Msg::CannotSave,
        })
    }
}

impl From<std::io::Error> for Notice {
    fn from(error: std::io::Error) -> Self {
        Self::not_saved(Trouble::from(&error), &error.to_string())
    }
}

/// As many names as a notice has room for, and the count of the rest.
pub fn some_of<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut names = names.into_iter();
    let first = names.by_ref().take(5).collect::<Vec<_>>().join(", ");
    match names.count() {
        0 => first,
        more => format!("{first} (+{more})"),
    }
}
