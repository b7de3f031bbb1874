//! A sentence for the player, which anyone may send and the interface shows as a toast.

use bevy::prelude::*;

use super::text::message::Msg;
use crate::{game::ground::platform, profile::Trouble};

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

    /// Says in the player's words why something was not written. The system's go to the log.
    pub fn not_saved(trouble: Trouble, cause: &str) -> Self {
        warn!("cannot save: {cause}");
        Self::warning(match trouble {
            Trouble::Full => Msg::CannotSaveFull,
            Trouble::NotAllowed if platform::IS_WEB => Msg::CannotSaveBlocked,
            Trouble::NotAllowed => Msg::CannotSaveReadOnly,
            Trouble::Busy => Msg::CannotSaveBusy,
            Trouble::Other => Msg::CannotSave,
        })
    }
}

impl From<std::io::Error> for Notice {
    fn from(error: std::io::Error) -> Self {
        Self::not_saved(Trouble::from(&error), &error.to_string())
    }
}
