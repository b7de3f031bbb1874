//! The player's choices.

use serde::{Deserialize, Serialize};

use super::records::rewards::{LineStyle, TileBack};
use super::room_keys::RoomKeys;
use crate::level::TileSet;
use crate::round::{Lineup, Nickname};

/// Version 1 of the profile lacks the fields that have a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Settings {
    /// From 0 to [`Settings::MAX_VOLUME`], like `effects`.
    pub music: u8,
    pub effects: u8,
    /// A language tag; `None` follows the system.
    pub language: Option<String>,
    pub tile_set: TileSet,
    /// How a profile before version 3 chose that set. [`tame`](Self::tame) moves it to `tile_set`.
    #[serde(default, skip_serializing)]
    pub(super) festival_tiles: bool,
    /// The set of the player's own pictures that goes before the built-in ones.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pictures: Option<String>,
    #[serde(default)]
    pub tile_back: TileBack,
    #[serde(default)]
    pub line_style: LineStyle,
    /// Free play's, from 0 to [`Settings::LAST_BACKDROP`].
    #[serde(default)]
    pub backdrop: u8,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    /// Whether countdowns last longer, which counts as help.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub more_time: bool,
    pub fullscreen: bool,
    #[serde(default)]
    pub maximised: bool,
    /// Width and height in logical pixels.
    pub window_size: Option<(u32, u32)>,
    pub tutorial_done: bool,
    /// What the player's challenges are signed with, and their name in a room.
    #[serde(default)]
    pub nickname: Nickname,
    /// The address of the server of the last room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub server: Option<String>,
    /// They are secret, so no export has them.
    #[serde(default, skip_serializing_if = "RoomKeys::is_empty")]
    pub room_keys: RoomKeys,
    /// How many computers the player races, from 1 to [`Lineup::MOST_RIVALS`].
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub rivals: u8,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub races_without_props: bool,
}

fn one() -> u8 {
    1
}

fn is_one(count: &u8) -> bool {
    *count == 1
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 6,
            effects: 8,
            language: None,
            tile_set: TileSet::Pictures,
            festival_tiles: false,
            pictures: None,
            tile_back: TileBack::default(),
            line_style: LineStyle::default(),
            backdrop: 0,
            high_contrast: false,
            reduced_motion: false,
            more_time: false,
            fullscreen: false,
            maximised: false,
            window_size: None,
            tutorial_done: false,
            nickname: Nickname::default(),
            server: None,
            room_keys: RoomKeys::default(),
            rivals: one(),
            races_without_props: false,
        }
    }
}

impl Settings {
    pub const MAX_VOLUME: u8 = 10;
    pub const LAST_BACKDROP: u8 = 9;

    /// Brings values into range. A window that is too small to find or too large to draw would
    /// otherwise come back at every start.
    pub(super) fn tame(&mut self) {
        if std::mem::take(&mut self.festival_tiles) {
            self.tile_set = TileSet::Festival;
        }
        self.music = self.music.min(Self::MAX_VOLUME);
        self.effects = self.effects.min(Self::MAX_VOLUME);
        self.rivals = self.rivals.clamp(1, Lineup::MOST_RIVALS as u8);
        if self.backdrop > Self::LAST_BACKDROP {
            self.backdrop = 0;
        }
        let is_sane = |side| (200..=8192).contains(&side);
        self.window_size = self
            .window_size
            .filter(|&(width, height)| is_sane(width) && is_sane(height));
    }

    /// Takes over what was chosen in another profile, but for the window, which suits its screen.
    pub(super) fn import(&mut self, other: &Self) {
        let unchosen = Self {
            fullscreen: other.fullscreen,
            maximised: other.maximised,
            window_size: other.window_size,
            room_keys: other.room_keys.clone(),
            ..Self::default()
        };
        self.adopt(&unchosen, other);
    }

    /// Takes over only what differs between `old` and `new`, so another copy's choices survive.
    pub(super) fn adopt(&mut self, old: &Self, new: &Self) {
        macro_rules! adopt {
            ($($field:ident),*) => {
                // Naming every field makes a forgotten one a compile error.
                let Self { room_keys, $($field),* } = new;
                self.room_keys.adopt(&old.room_keys, room_keys);
                $(if *$field != old.$field {
                    self.$field.clone_from($field);
                })*
            };
        }
        adopt!(
            music,
            effects,
            language,
            tile_set,
            festival_tiles,
            pictures,
            tile_back,
            line_style,
            backdrop,
            high_contrast,
            reduced_motion,
            more_time,
            fullscreen,
            maximised,
            window_size,
            tutorial_done,
            nickname,
            server,
            rivals,
            races_without_props
        );
    }
}
