//! The folders that levels are read from, and a thread that notices when they change.
//!
//! It compares listings a few times a second. That sees a save by renaming, a folder that is made
//! later and a network drive alike, and it costs no frame. It also notices a new day, and a gamepad.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use bevy::prelude::*;

use super::post::Post;
use crate::{
    game::ground::arrival::Arrival,
    level::pack::{Content, Files, PackRefusal, files_in, name_at, pack_at},
};

const INTERVAL: Duration = Duration::from_millis(400);

#[derive(Resource, Clone, Default)]
pub struct LevelFolders {
    checkout: Option<PathBuf>,
    data: Option<PathBuf>,
    /// The folder or the archive that the command line names.
    pub visiting: Option<PathBuf>,
    /// The file being played, wherever that is.
    played: Arc<Mutex<Option<PathBuf>>>,
}

impl LevelFolders {
    pub fn new(data: Option<&Path>) -> Self {
        // `cargo run` names the checkout, from whichever folder it is run.
        let checkout = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
        Self {
            checkout: Some(Path::new(&checkout).join("levels")),
            data: data.map(PathBuf::from),
            ..default()
        }
    }

    pub(super) fn data(&self) -> Option<&Path> {
        self.data.as_deref()
    }

    /// The folder of My Levels.
    pub fn mine(&self) -> Option<PathBuf> {
        Some(self.data()?.join("levels"))
    }

    /// The folder of the player's own pictures.
    pub fn pictures(&self) -> Option<PathBuf> {
        Some(self.data()?.join("tiles"))
    }

    /// The files of the checkout's `levels/`, by their paths under that folder.
    pub fn files(&self) -> Files {
        self.checkout.as_deref().map(files_in).unwrap_or_default()
    }

    /// The name and the files of the pack that the command line names.
    pub fn visitor(&self) -> Option<(String, Result<Files, PackRefusal>)> {
        let path = self.visiting.as_deref()?;
        Some((name_at(path), pack_at(path)))
    }

    /// Reports changes to this file too, in place of the last one.
    pub fn watch(&self, path: &Path) {
        if let Ok(mut played) = self.played.lock() {
            *played = Some(path.to_owned());
        }
    }

    fn listing(&self) -> Vec<(Option<Content>, Files)> {
        let played = self.played.lock().ok().and_then(|it| it.clone());
        let paths = [
            self.checkout.clone(),
            self.mine(),
            self.pictures(),
            self.visiting.clone(),
            played,
        ];
        let paths = paths.iter().flatten();
        paths
            .map(|path| (Content::of_file(path), files_in(path)))
            .collect()
    }
}

pub fn watch_folders(app: &mut App) {
    let folders = app.world().resource::<LevelFolders>().clone();
    let post = app.world().resource::<Post>().clone();
    thread::spawn(move || {
        // A gamepad is only ever polled, so one that is plugged in has to wake the game.
        let gamepads = || fs::metadata("/dev/input").and_then(|it| it.modified()).ok();
        let (mut levels, mut devices) = (folders.listing(), gamepads());
        // An alarm for midnight would be late after the machine has slept.
        let today = || chrono::Local::now().date_naive();
        let mut day = today();
        let mut looks_owed = 0_u32;
        for turn in 0_u64.. {
            thread::sleep(INTERVAL);
            if std::mem::replace(&mut levels, folders.listing()) != levels {
                post.send(Arrival::LevelsChanged);
            }
            if std::mem::replace(&mut day, today()) != day {
                post.wake();
            }
            if std::mem::replace(&mut devices, gamepads()) != devices {
                looks_owed = 3;
            }
            if looks_owed > 0 || (!cfg!(target_os = "linux") && turn % 8 == 0) {
                looks_owed = looks_owed.saturating_sub(1);
                post.wake();
            }
        }
    });
}
