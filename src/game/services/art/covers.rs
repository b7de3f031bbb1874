//! The pictures of the covers, which are loaded only for a board that has some.

use bevy::prelude::*;

use super::loading::Loading;
use crate::{game::services::store::Preferences, rules::Cover};

#[derive(Clone, PartialEq)]
pub struct CoverArt {
    pictures: [(Cover, Handle<Image>, Handle<Image>); Cover::ALL.len()],
}

impl CoverArt {
    pub fn load(preferences: &Preferences, loading: &Loading) -> Self {
        let variant = if preferences.high_contrast {
            "-contrast"
        } else {
            ""
        };
        let pictures = Cover::ALL.map(|cover| {
            let (whole, piece) = match cover {
                Cover::Ice => ("ice", "shard"),
                Cover::Crate => ("crate", "splinter"),
                Cover::Lock => ("lock", "link"),
                Cover::Key => ("key", "flying-key"),
                Cover::FaceDown => ("face-down", "petal"),
                Cover::Lantern => ("lantern", "petal"),
                Cover::Carp => ("carp", "petal"),
            };
            let whole = loading.load(&format!("art/covers/{whole}{variant}.png"));
            (
                cover,
                whole,
                loading.load(&format!("art/covers/{piece}.png")),
            )
        });
        Self { pictures }
    }

    /// Drawn over a tile, or for a crate in place of one.
    pub fn whole(&self, cover: Cover) -> Handle<Image> {
        let found = self.pictures.iter().find(|it| it.0 == cover);
        found.map(|it| it.1.clone()).unwrap_or_default()
    }

    /// What flies away when the cover comes off.
    pub fn piece(&self, cover: Cover) -> Handle<Image> {
        let found = self.pictures.iter().find(|it| it.0 == cover);
        found.map(|it| it.2.clone()).unwrap_or_default()
    }
}
