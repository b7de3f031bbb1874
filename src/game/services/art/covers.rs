//! The pictures of the covers, which are loaded only for a board that has some.

use bevy::prelude::*;

use super::loading::Loading;
use crate::{game::services::active_profile::ActiveSettings, rules::Cover};

#[derive(Clone, PartialEq)]
pub struct CoverArt {
    pictures: [(Cover, Handle<Image>, Handle<Image>); Cover::ALL.len()],
    /// Where a carp dives, and what that throws up.
    pub splash: Handle<Image>,
    pub drop: Handle<Image>,
    /// A firecracker's burst, and what that throws.
    pub flash: Handle<Image>,
    pub red_paper: Handle<Image>,
}

/// The picture of this name, or its twin in high contrast.
fn load(name: &str, settings: &ActiveSettings, loading: &Loading) -> Handle<Image> {
    let variant = if settings.high_contrast {
        "-contrast"
    } else {
        ""
    };
    loading.load(&format!("art/covers/{name}{variant}.png"))
}

/// The emblem of the moves that are left.
pub fn moves_emblem(settings: &ActiveSettings, loading: &Loading) -> Handle<Image> {
    load("moves", settings, loading)
}

impl CoverArt {
    pub fn load(settings: &ActiveSettings, loading: &Loading) -> Self {
        let with_twin = |name| load(name, settings, loading);
        let plain = |name| loading.load(&format!("art/covers/{name}.png"));
        let pictures = Cover::ALL.map(|cover| {
            let (whole, piece) = match cover {
                Cover::Ice => ("ice", plain("shard")),
                Cover::Crate => ("crate", plain("splinter")),
                Cover::Lock => ("lock", plain("link")),
                Cover::Key => ("key", plain("flying-key")),
                Cover::FaceDown => ("face-down", plain("petal")),
                Cover::Lantern => ("lantern", with_twin("flying-lantern")),
                Cover::Carp => ("carp", with_twin("leaping-carp")),
            };
            (cover, with_twin(whole), piece)
        });
        Self {
            pictures,
            splash: with_twin("splash"),
            drop: with_twin("drop"),
            flash: with_twin("flash"),
            red_paper: with_twin("red-paper"),
        }
    }

    /// Drawn over a tile, or for a crate or a carp in place of one.
    pub fn whole(&self, cover: Cover) -> Handle<Image> {
        let found = self.pictures.iter().find(|it| it.0 == cover);
        found.map(|it| it.1.clone()).unwrap_or_default()
    }

    /// What flies away when the cover comes off. For a lantern or a carp it is also its emblem.
    pub fn piece(&self, cover: Cover) -> Handle<Image> {
        let found = self.pictures.iter().find(|it| it.0 == cover);
        found.map(|it| it.2.clone()).unwrap_or_default()
    }
}
