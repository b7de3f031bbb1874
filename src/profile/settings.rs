//! The player's choices.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::records::rewards::{LineStyle, TileBack};
use super::room_keys::RoomKeys;
use crate::level::{Draft, TileSet};
use crate::round::{Lineup, Nickname};
use crate::rules::Cover;

/// Version 1 of the profile lacks the fields that have a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Settings {
    /// From 0 to [`Settings::MAX_VOLUME`], like `effects`.
    pub music: u8,
    pub effects: u8,
    /// A language tag; `None` follows the system.
    pub language: Option<String>,
    /// `None` leaves it to the chapter or the level.
    pub tile_set: Option<TileSet>,
    /// How a profile before version 3 chose that set. Its migration moves it to `tile_set`.
    #[serde(default, skip_serializing)]
    pub(super) festival_tiles: bool,
    /// The set of the player's own pictures that goes before the built-in ones.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pictures: Option<String>,
    #[serde(default)]
    pub tile_back: TileBack,
    #[serde(default)]
    pub line_style: LineStyle,
    /// From 0 to [`Settings::LAST_BACKDROP`]. `None` leaves it to the chapter or the level.
    #[serde(default)]
    pub backdrop: Option<u8>,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub large_text: bool,
    /// Whether rounds are played without a clock. It took the place of More time.
    #[serde(default, alias = "more_time")]
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub relaxed: bool,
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
    /// The stem of the size that free play last had.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub free_board: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub custom_board: Option<CustomBoard>,
    /// The pack of the run that was played last, or an empty text for the endless run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_run: Option<String>,
}

/// The board that the player last put together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CustomBoard {
    pub draft: Draft,
    pub covers: BTreeSet<Cover>,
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
            tile_set: None,
            festival_tiles: false,
            pictures: None,
            tile_back: TileBack::default(),
            line_style: LineStyle::default(),
            backdrop: None,
            high_contrast: false,
            reduced_motion: false,
            large_text: false,
            relaxed: false,
            fullscreen: false,
            maximised: false,
            window_size: None,
            tutorial_done: false,
            nickname: Nickname::default(),
            server: None,
            room_keys: RoomKeys::default(),
            rivals: one(),
            races_without_props: false,
            free_board: None,
            custom_board: None,
            last_run: None,
        }
    }
}

impl Settings {
    pub const MAX_VOLUME: u8 = 10;
    pub const LAST_BACKDROP: u8 = 9;

    /// Brings values into range. A window that is too small to find or too large to draw would
    /// otherwise come back at every start.
    pub(super) fn tame(&mut self) {
        self.music = self.music.min(Self::MAX_VOLUME);
        self.effects = self.effects.min(Self::MAX_VOLUME);
        self.rivals = self.rivals.clamp(1, Lineup::MOST_RIVALS as u8);
        self.backdrop.take_if(|it| *it > Self::LAST_BACKDROP);
        let is_sane = |side| (200..=8192).contains(&side);
        self.window_size = self
            .window_size
            .filter(|&(width, height)| is_sane(width) && is_sane(height));
    }

    /// Before version 3 there was no way to choose nothing, so the first set and backdrop meant that.
    pub(super) fn migrate_from_before_3(&mut self) {
        self.tile_set.take_if(|it| *it == TileSet::Pictures);
        self.backdrop.take_if(|it| *it == 0);
        if std::mem::take(&mut self.festival_tiles) {
            self.tile_set = Some(TileSet::Festival);
        }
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
            large_text,
            relaxed,
            fullscreen,
            maximised,
            window_size,
            tutorial_done,
            nickname,
            server,
            rivals,
            races_without_props,
            free_board,
            custom_board,
            last_run
        );
    }
}
