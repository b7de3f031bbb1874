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

use super::services::Post;
use crate::{
    game::{platform::Arrival, store::Store, ui::toast},
    level::{MAX_BYTES, Shelf, built_in_files},
};

const SHELVES: [&str; 3] = ["", "campaign", "tutorial"];
const INTERVAL: Duration = Duration::from_millis(400);

#[derive(Resource, Clone)]
pub(super) struct Places {
    checkout: PathBuf,
    mine: Option<PathBuf>,
    /// The file being played, wherever that is.
    played: Arc<Mutex<Option<PathBuf>>>,
}

impl Places {
    pub fn new(data: Option<&Path>) -> Self {
        // `cargo run` names the checkout, from whichever folder it is run.
        let checkout = std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default();
        Self {
            checkout: Path::new(&checkout).join("levels"),
            mine: data.map(|data| data.join("levels")),
            played: default(),
        }
    }

    fn in_checkout(&self) -> impl Iterator<Item = PathBuf> {
        (SHELVES.iter()).flat_map(|shelf| levels_in(&self.checkout.join(shelf)))
    }

    fn listing(&self) -> Vec<(PathBuf, Option<(SystemTime, u64)>)> {
        let mine = self.mine.iter().flat_map(|folder| levels_in(folder));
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

pub(super) fn plugin(app: &mut App) {
    let places = app.world().resource::<Places>().clone();
    let post = app.world().resource::<Post>().clone();
    thread::spawn(move || {
        // A gamepad is only ever polled, so one that is plugged in has to wake the game.
        let gamepads = || stamp(Path::new("/dev/input"));
        let (mut levels, mut devices) = (places.listing(), gamepads());
        let mut looks_owed = 0_u32;
        for turn in 0_u64.. {
            thread::sleep(INTERVAL);
            if std::mem::replace(&mut levels, places.listing()) != levels {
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

/// The files of the checkout's `levels/`, each with its path under that folder.
pub(in crate::game) fn level_files(world: &World) -> Vec<(String, Vec<u8>)> {
    let Some(places) = world.get_resource::<Places>() else {
        return Vec::new();
    };
    let read = |path: PathBuf| {
        let mut bytes = Vec::new();
        let file = File::open(&path).ok()?;
        file.take(MAX_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .ok()?;
        let name = path.strip_prefix(&places.checkout).ok()?;
        Some((name.to_string_lossy().into_owned(), bytes))
    };
    let files = places.in_checkout().filter(|path| path.is_file());
    files.filter_map(read).collect()
}

pub(in crate::game) fn watch_file(world: &World, path: &Path) {
    if let Some(Ok(mut played)) = world.get_resource::<Places>().map(|it| it.played.lock()) {
        *played = Some(path.to_owned());
    }
}

/// Copies in the presets that are not there, and shows the folder.
pub(in crate::game) fn open_levels_folder(world: &mut World) {
    let Some(folder) = world
        .get_resource::<Places>()
        .and_then(|it| it.mine.clone())
    else {
        return toast::warn_about(world, "level-not-saved", "no data folder".into());
    };
    let files = world.resource::<Store>().my_levels();
    let copied = (built_in_files().iter())
        .filter(|(path, _)| Shelf::of_path(path) == Shelf::Presets && !folder.join(path).exists())
        .try_for_each(|(path, bytes)| files.write(path, bytes));
    if let Err(error) = copied {
        return toast::warn_about(world, "level-not-saved", error.to_string());
    }
    // The notice names the folder, so a system with no file manager is no dead end.
    let _ = open::that_detached(&folder);
    toast::tell_about(world, "levels-folder", folder.display().to_string());
}
