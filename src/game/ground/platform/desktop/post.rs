//! How other threads, and files dropped on the window, reach the resting game.

use std::{
    fs::File,
    io::Read,
    path::Path,
    sync::{
        Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};

use crate::{
    game::ground::arrival::{Arrival, ReceivedFile},
    level::pack::{Content, Files, name_at, pack_at, paths::FileKind},
    profile::Profile,
};

pub(super) fn plugin(app: &mut App) {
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
pub struct Post {
    sender: Sender<Arrival>,
    event_loop: Option<EventLoopProxy<WinitUserEvent>>,
}

impl Post {
    pub fn send(&self, arrival: Arrival) {
        // Sending fails only when the game has ended.
        let _ = self.sender.send(arrival);
        self.wake();
    }

    pub fn has_window(&self) -> bool {
        self.event_loop.is_some()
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
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.as_path()),
        _ => None,
    });
    arrivals.write_batch(received(dropped));
}

/// Wakes the resting game.
#[derive(Resource)]
pub struct Alarm(Sender<Option<Duration>>);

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

/// Files that were picked or dropped together.
pub fn received<'a>(paths: impl Iterator<Item = &'a Path>) -> Vec<Arrival> {
    let (mut arrivals, mut pictures) = (Vec::new(), Files::new());
    for path in paths {
        let name = name_at(path);
        match (FileKind::of(&name), Content::of_file(path)) {
            (Some(FileKind::Picture), Some(picture)) => _ = pictures.insert(name, picture),
            (kind, _) if kind == Some(FileKind::Zip) || path.is_dir() => {
                arrivals.push(Arrival::Bundle(name, pack_at(path)))
            }
            _ => arrivals.push(one_file(path)),
        }
    }
    Arrival::with_pictures(arrivals, pictures)
}

/// A file that cannot be read arrives empty, and the level reader then names the cause.
fn one_file(path: &Path) -> Arrival {
    let mut bytes = Vec::new();
    if path.is_file()
        && let Ok(file) = File::open(path)
    {
        let _ = file
            .take(Profile::MOST_EXPORT_BYTES as u64 + 1)
            .read_to_end(&mut bytes);
    }
    Arrival::File(ReceivedFile {
        name: path.display().to_string(),
        bytes: bytes.into(),
        path: Some(path.to_owned()),
    })
}
