//! What the desktop does for the game.

mod assets;
mod level_folders;
mod native_window;
mod post;
mod reader;
mod shrinking;
mod socket;

use std::{
    fs, io,
    path::PathBuf,
    sync::{
        OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use bevy::{clipboard::Clipboard, ecs::system::SystemParam, prelude::*, window::WindowMode};

pub use assets::embed_assets;
pub use level_folders::{LevelFolders, watch_folders};
pub use post::Alarm;
use post::Post;
pub use post::received;
pub use reader::Reader;
pub use shrinking::shrink_picture;
pub use socket::Socket;

use super::Download;
use crate::{
    game::ground::arrival::Arrival,
    level::pack::paths::{first_numbered, without_ending},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<LevelFolders>().add_plugins((
        post::plugin,
        native_window::plugin,
        reader::plugin,
    ));
}

/// Text is typed in place.
pub const ASK_TEXT: Option<fn(&str, &str) -> Option<String>> = None;

/// The clipboard, the player's files and the network.
#[derive(SystemParam)]
pub struct Platform<'w> {
    clipboard: Option<ResMut<'w, Clipboard>>,
    post: Res<'w, Post>,
    folders: Res<'w, LevelFolders>,
}

impl Platform<'_> {
    pub fn connect(&self, url: String) -> Socket {
        Socket::open(url, self.post.clone())
    }

    /// Success comes as an [`Arrival`].
    pub fn copy(&mut self, text: String) -> io::Result<()> {
        // Without a window, the clipboard belongs to whoever runs the tests.
        (self.clipboard.as_mut())
            .filter(|_| self.post.has_window())
            .ok_or(io::ErrorKind::Unsupported)?
            .set_text(text)
            .map_err(|error| io::Error::other(error.to_string()))?;
        self.post.send(Arrival::Copied);
        Ok(())
    }

    /// A desktop has no share sheet, so this copies.
    pub fn share(&mut self, text: String) -> io::Result<()> {
        self.copy(text)
    }

    /// The text comes as an [`Arrival`].
    pub fn paste(&mut self) {
        let text = self
            .clipboard
            .as_mut()
            .and_then(|it| it.fetch_text().poll_result()?.ok());
        self.post.send(Arrival::Pasted(text.unwrap_or_default()));
    }

    /// They come as [`Arrival`]s.
    pub fn pick_files(&self) {
        if !self.post.has_window() {
            return;
        }
        let post = self.post.clone();
        let endings = [
            "ron", "zip", "json", "txt", "csv", "tsv", "png", "jpg", "jpeg",
        ]
        .map(in_any_case);
        let dialog = rfd::AsyncFileDialog::new().add_filter("Lianliankan", &endings);
        let picked = dialog.add_filter("*", &["*"]).pick_files();
        thread::spawn(move || {
            let files = bevy::tasks::block_on(picked).unwrap_or_default();
            for arrival in received(files.iter().map(rfd::FileHandle::path)) {
                post.send(arrival);
            }
        });
    }

    /// Writes a new file among the player's downloads, or else in the data folder, and says where.
    pub fn download(&self, name: &str, bytes: &[u8]) -> io::Result<Download> {
        let data = self.folders.data().ok_or(io::ErrorKind::Unsupported)?;
        let downloads =
            directories::UserDirs::new().and_then(|it| it.download_dir().map(PathBuf::from));
        let folder = downloads.filter(|it| it.is_dir()).unwrap_or(data.into());
        fs::create_dir_all(&folder)?;
        let (stem, ending) = name.split_at(without_ending(name).len());
        let path = folder.join(first_numbered(stem, ending, |it| !folder.join(it).exists()));
        fs::write(&path, bytes)?;
        Ok(Download::Saved(path.display().to_string()))
    }
}

/// An ending for the file dialog. Only on Linux and its kin is that a pattern, in which case counts.
fn in_any_case(ending: &str) -> String {
    if cfg!(any(windows, target_os = "macos")) {
        return ending.to_owned();
    }
    let either = |it: char| format!("[{it}{}]", it.to_ascii_uppercase());
    ending.chars().map(either).collect()
}

/// A minimised window pauses the game in good time, so nothing is to be taken off the clock.
pub fn hidden_time() -> Duration {
    Duration::ZERO
}

/// Loading has threads of its own here, and holds no frame.
pub async fn let_frames_pass() {}

static FAILURE: OnceLock<String> = OnceLock::new();
static HAS_STARTED: AtomicBool = AtomicBool::new(false);

pub fn announce_ready() {
    HAS_STARTED.store(true, Ordering::Relaxed);
}

pub fn has_started() -> bool {
    HAS_STARTED.load(Ordering::Relaxed)
}

pub fn announce_failure(message: &str) {
    FAILURE.get_or_init(|| message.to_owned());
}

/// What ended the game, to be told once its window has closed.
pub fn failure() -> Option<&'static str> {
    FAILURE.get().map(String::as_str)
}

pub fn announce_language(_tag: &str) {}

/// A desktop has neither a reload nor a Back button.
pub fn announce_whereabouts(_whereabouts: &str, _can_go_back: bool) {}

/// The window does as it was `asked`.
pub fn is_fullscreen(asked: bool) -> bool {
    asked
}

pub fn set_fullscreen(window: &mut Window, fullscreen: bool) {
    window.mode = match fullscreen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
}

/// What is handed to someone else for a code.
pub fn shareable(code: String) -> String {
    code
}

/// A desktop's screen waits far longer than a round's pauses before it sleeps.
pub fn keep_screen_awake(_is_wanted: bool) {}

/// Only a site can name a server.
pub fn server_of_site() -> Option<String> {
    None
}

pub fn page_address() -> Option<String> {
    None
}

pub fn takes_downloads() -> bool {
    true
}

pub fn can_play_sound() -> bool {
    true
}

pub fn ask_for_lasting_storage() {}

pub fn is_storage_lasting() -> bool {
    true
}

pub fn show_folder(folder: &std::path::Path) {
    let _ = open::that_detached(folder);
}

#[test]
#[cfg(target_os = "linux")]
fn the_file_dialog_shows_endings_in_any_case() {
    assert_eq!(in_any_case("jpg"), "[jJ][pP][gG]");
}
