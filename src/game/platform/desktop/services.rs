//! What the desktop does for the game.

use std::{
    path::Path,
    sync::{
        Mutex,
        atomic::Ordering,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

use bevy::{
    asset::io::{
        AssetSourceBuilder, AssetSourceId,
        memory::{Dir, MemoryAssetReader},
    },
    clipboard::Clipboard,
    prelude::*,
    window::{PrimaryWindow, WindowMode},
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};

pub(in crate::game) use super::watch::{level_files, open_levels_folder, watch_file};
use crate::game::{platform::Arrival, play::Origin, ui::toast};

/// The system's own font is used.
pub(in crate::game) const CHINESE_FONT: Option<&str> = None;
/// Text is typed in place.
pub(in crate::game) const ASK_TEXT: Option<fn(&str, &str) -> Option<String>> = None;

pub(super) static ASSETS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// Serves the assets from the program itself, so that it plays wherever it is installed. This
/// comes before the engine's plugins.
pub(in crate::game) fn embed_assets(app: &mut App) {
    let fonts = [
        ("fonts/regular.ttf", notosans::REGULAR_TTF),
        ("fonts/bold.ttf", notosans::BOLD_TTF),
    ];
    let root = Dir::default();
    for (path, bytes) in ASSETS.iter().copied().chain(fonts) {
        root.insert_asset(Path::new(path), bytes);
    }
    let source =
        AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, source);
}

pub(in crate::game) fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    let event_loop = app.world().get_resource::<EventLoopProxyWrapper>();
    let post = Post {
        sender,
        event_loop: event_loop.map(|it| (**it).clone()),
    };
    app.add_message::<Arrival>()
        .insert_resource(Alarm::new(post.clone()))
        .insert_resource(post)
        .insert_resource(Inbox(Mutex::new(receiver)))
        .add_systems(PreUpdate, deliver);
}

/// How other threads reach the game.
#[derive(Resource, Clone)]
pub(super) struct Post {
    sender: Sender<Arrival>,
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
}

impl Post {
    pub fn send(&self, arrival: Arrival) {
        // Sending fails only when the game has ended.
        let _ = self.sender.send(arrival);
        self.wake();
    }

    pub fn wake(&self) {
        if let Some(event_loop) = &self.event_loop {
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    }
}

#[derive(Resource)]
struct Inbox(Mutex<Receiver<Arrival>>);

fn deliver(
    inbox: Res<Inbox>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut arrivals: MessageWriter<Arrival>,
) {
    if let Ok(inbox) = inbox.0.lock() {
        arrivals.write_batch(inbox.try_iter());
    }
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            arrivals.write(Arrival::File(Ok(Origin::File(path_buf.clone()))));
        }
    }
}

/// Wakes the resting game.
#[derive(Resource)]
pub(in crate::game) struct Alarm(Sender<Option<Duration>>);

impl Alarm {
    fn new(post: Post) -> Self {
        let (sender, settings) = mpsc::channel::<Option<Duration>>();
        thread::spawn(move || {
            let mut delay = None;
            loop {
                delay = match settings.recv_timeout(delay.unwrap_or(Duration::MAX)) {
                    Ok(delay) => delay,
                    Err(RecvTimeoutError::Disconnected) => return,
                    Err(RecvTimeoutError::Timeout) => {
                        post.wake();
                        None
                    }
                };
            }
        });
        Self(sender)
    }

    /// Replaces the previous setting.
    pub fn set(&self, delay: Option<Duration>) {
        let _ = self.0.send(delay);
    }
}

/// A minimised window pauses the game in good time, so nothing is to be taken off the clock.
pub(in crate::game) fn hidden_time() -> Duration {
    Duration::ZERO
}

pub(in crate::game) fn announce_ready() {
    super::STARTED.store(true, Ordering::Relaxed);
}

pub(in crate::game) fn announce_language(_tag: &str) {}

fn window(world: &mut World) -> Option<Mut<'_, Window>> {
    let mut windows = world.query_filtered::<Entity, With<PrimaryWindow>>();
    let entity = windows.single(world).ok()?;
    world.get_mut(entity)
}

pub(in crate::game) fn is_fullscreen(world: &World) -> bool {
    world
        .resource::<crate::game::store::Preferences>()
        .fullscreen
}

pub(in crate::game) fn set_fullscreen(world: &mut World, fullscreen: bool) {
    if let Some(mut window) = window(world) {
        window.mode = match fullscreen {
            true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
            false => WindowMode::Windowed,
        };
    }
}

/// What is handed to someone else for a code.
pub(in crate::game) fn shareable(code: String) -> String {
    code
}

pub(in crate::game) fn copy(world: &mut World, text: String) -> Result<(), String> {
    let mut clipboard = world
        .get_resource_mut::<Clipboard>()
        .ok_or_else(String::new)?;
    clipboard.set_text(text).map_err(|error| error.to_string())
}

/// The text comes as an [`Arrival`].
pub(in crate::game) fn paste(world: &mut World) {
    let clipboard = world.get_resource_mut::<Clipboard>();
    let text = clipboard.and_then(|mut it| it.fetch_text().poll_result()?.ok());
    let arrival = Arrival::Pasted(text.unwrap_or_default());
    world.resource::<Post>().send(arrival);
}

/// The file comes as an [`Arrival`].
pub(in crate::game) fn pick_file(world: &mut World) {
    let post = world.resource::<Post>().clone();
    // Some systems have no file dialog to offer, and say nothing about it.
    toast::tell(world, "drop-a-file");
    if post.event_loop.is_none() {
        return;
    }
    let picked = rfd::AsyncFileDialog::new().add_filter("RON", &["ron"]);
    let picked = picked.pick_file();
    thread::spawn(move || {
        if let Some(file) = bevy::tasks::block_on(picked) {
            post.send(Arrival::File(Ok(Origin::File(file.path().to_owned()))));
        }
    });
}

/// A saved level is a file already.
pub(in crate::game) fn offer_download(_name: &str, _text: &str) {}
