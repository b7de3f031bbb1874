//! The folders that levels are read from, and a thread that notices when they change.
//!
//! It compares listings a few times a second. That sees a save by renaming, a folder that is made
//! later and a network drive alike, and it costs no frame.

use std::{
    fs::{self, File},
    io::Read,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    thread,
    time::{Duration, SystemTime},
};

use bevy::prelude::*;

use super::post::Post;
use crate::{game::ground::arrival::Arrival, level::MAX_BYTES};

const SHELVES: [&str; 4] = ["", "campaign", "tutorial", "covers"];
const INTERVAL: Duration = Duration::from_millis(400);

#[derive(Resource, Clone, Default)]
pub struct LevelFolders {
    checkout: Option<PathBuf>,
    data: Option<PathBuf>,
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
            played: default(),
        }
    }

    pub(super) fn data(&self) -> Option<&Path> {
        self.data.as_deref()
    }

    /// The folder of My Levels.
    pub fn mine(&self) -> Option<PathBuf> {
        Some(self.data()?.join("levels"))
    }

    /// The files of the checkout's `levels/`, each with its path under that folder.
    pub fn files(&self) -> Vec<(String, Vec<u8>)> {
        let read = |path: PathBuf| {
            let mut bytes = Vec::new();
            let file = File::open(&path).ok()?;
            file.take(MAX_BYTES as u64 + 1)
                .read_to_end(&mut bytes)
                .ok()?;
            let name = path.strip_prefix(self.checkout.as_ref()?).ok()?;
            Some((name.to_string_lossy().into_owned(), bytes))
        };
        self.in_checkout()
            .filter(|path| path.is_file())
            .filter_map(read)
            .collect()
    }

    /// Reports changes to this file too, in place of the last one.
    pub fn watch(&self, path: &Path) {
        if let Ok(mut played) = self.played.lock() {
            *played = Some(path.to_owned());
        }
    }

    fn in_checkout(&self) -> impl Iterator<Item = PathBuf> {
        let shelves = self
            .checkout
            .iter()
            .flat_map(|root| SHELVES.map(|shelf| root.join(shelf)));
        shelves.flat_map(|shelf| levels_in(&shelf))
    }

    fn listing(&self) -> Vec<(PathBuf, Option<(SystemTime, u64)>)> {
        let mine = self
            .mine()
            .into_iter()
            .flat_map(|folder| levels_in(&folder));
        let played = self.played.lock().ok().and_then(|it| it.clone());
        let paths = self.in_checkout().chain(mine).chain(played);
        paths.map(|path| (path.clone(), stamp(&path))).collect()
    }
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let file = fs::metadata(path).ok()?;
    Some((file.modified().ok()?, file.len()))
}

fn levels_in(folder: &Path) -> Vec<PathBuf> {
    let is_level = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        name.ends_with(".ron") && !name.starts_with('.')
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(is_level).map(|entry| entry.path()).collect()
}

pub fn watch_folders(app: &mut App) {
    let folders = app.world().resource::<LevelFolders>().clone();
    let post = app.world().resource::<Post>().clone();
    thread::spawn(move || {
        // A gamepad is only ever polled, so one that is plugged in has to wake the game.
        let gamepads = || stamp(Path::new("/dev/input"));
        let (mut levels, mut devices) = (folders.listing(), gamepads());
        let mut looks_owed = 0_u32;
        for turn in 0_u64.. {
            thread::sleep(INTERVAL);
            if std::mem::replace(&mut levels, folders.listing()) != levels {
                post.send(Arrival::LevelsChanged);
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
