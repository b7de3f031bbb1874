//! What the browser does for the game. The page in `web/` is the other half.

pub mod page;
mod socket;

use std::{io, time::Duration};

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use wasm_bindgen::closure::Closure;

pub use page::takes_downloads;
pub use socket::Socket;

use super::Download;
use crate::{
    game::ground::{
        arrival::{Arrival, ReceivedFile},
        outline::{Outline, ReaderRequest},
    },
    level::pack::{Content, Files, PackRefusal, paths::FileKind, unzip},
};

/// A canvas brings up neither a phone's keyboard nor an input method.
pub const ASK_TEXT: Option<fn(&str, &str) -> Option<String>> = Some(page::ask_text);

pub fn plugin(app: &mut App) {
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let waker = Closure::<dyn Fn()>::new(move || {
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
    page::set_waker(&waker.into_js_value());
    app.add_message::<Arrival>()
        .insert_resource(Alarm)
        .init_resource::<LevelFolders>()
        .add_systems(PreUpdate, deliver);
    // The host's presets are waiting, and the level library is about to be read.
    let _ = app.world_mut().run_system_cached(deliver);
}

/// The files of the host's `levels/` folder.
#[derive(Resource, Default)]
pub struct LevelFolders(Files);

impl LevelFolders {
    /// In a browser, My Levels are no folder.
    pub fn mine(&self) -> Option<std::path::PathBuf> {
        None
    }

    pub fn pictures(&self) -> Option<std::path::PathBuf> {
        None
    }

    pub fn files(&self) -> Files {
        self.0.clone()
    }

    /// Only a command line can name a pack that lies elsewhere.
    pub fn visitor(&self) -> Option<(String, Result<Files, PackRefusal>)> {
        None
    }
}

fn deliver(mut hosted: ResMut<LevelFolders>, mut arrivals: MessageWriter<Arrival>) {
    let (mut pictures, mut has_hosted) = (Files::new(), false);
    let mut arrived = Vec::new();
    while let Some(event) = page::take_event() {
        let name = event.name().unwrap_or_default();
        let bytes = event.bytes().unwrap_or_default();
        let arrival = match event.kind().as_str() {
            "picture" => {
                pictures.insert(name, Content::head(bytes, event.size() as u64));
                continue;
            }
            "file" if FileKind::of(&name) == Some(FileKind::Zip) => {
                Arrival::Bundle(name, unzip(&Content::head(bytes, event.size() as u64)))
            }
            "file" => Arrival::File(ReceivedFile {
                name,
                bytes: bytes.into(),
            }),
            "paste" => Arrival::Pasted(String::from_utf8_lossy(&bytes).into_owned()),
            "hidden" => Arrival::Hidden,
            "press" if let Ok(id) = name.parse() => Arrival::Reader(ReaderRequest::Press(id)),
            "back" => Arrival::Back,
            "fleeting" => Arrival::StorageIsFleeting,
            "copied" => Arrival::Copied,
            "unstored" => Arrival::NotStored(name),
            "stored" if name == "levels/" => Arrival::LevelsChanged,
            "stored" => Arrival::ProfileChanged,
            "hosted" => {
                hosted
                    .0
                    .insert(name, Content::head(bytes, event.size() as u64));
                has_hosted = true;
                continue;
            }
            _ => continue,
        };
        arrived.push(arrival);
    }
    arrivals.write_batch(Arrival::with_pictures(arrived, pictures));
    if has_hosted {
        arrivals.write(Arrival::LevelsChanged);
    }
}

/// A task that gives a picture as a small file, whole and upright, or `None` if it is damaged. The
/// browser decodes it on a thread of its own.
pub fn shrink_picture(file: Vec<u8>) -> impl FnMut() -> Option<Option<Vec<u8>>> + Send {
    let job = page::start_shrinking(&file);
    move || Some(Some(page::take_shrunk(job)?).filter(|small| !small.is_empty()))
}

/// The page's own elements, which a screen reader can see.
#[derive(SystemParam)]
pub struct Reader;

impl Reader {
    /// A page cannot tell.
    pub fn is_listening(&self) -> bool {
        true
    }

    pub fn show(&self, outline: &Outline) {
        page::show_outline(&serde_json::to_string(outline).unwrap_or_default());
    }
}

/// Wakes the resting game.
#[derive(Resource)]
pub struct Alarm;

impl Alarm {
    pub fn set(&self, delay: Option<Duration>) {
        if let Some(delay) = delay {
            page::wake_in((delay.as_secs_f64() * 1000.0).ceil());
        }
    }
}

/// A hidden tab gets no frame in which to pause, so that time is taken off the clock.
pub fn hidden_time() -> Duration {
    Duration::try_from_secs_f64(page::hidden_ms() / 1000.0).unwrap_or_default()
}

/// Gives the only thread back to the browser for a moment.
pub async fn let_frames_pass() {
    let _ = page::next_task().await;
}

pub fn announce_ready() {
    page::ready();
}

pub fn announce_language(tag: &str) {
    page::set_language(tag);
}

pub fn announce_failure(message: &str) {
    page::fail(message);
}

/// Tells the page what a reload is to come back to, and whether Back stays in the game.
pub fn announce_whereabouts(whereabouts: &str, can_go_back: bool) {
    page::set_place(whereabouts);
    page::set_can_go_back(can_go_back);
}

/// The browser may refuse what was asked, or end it.
pub fn is_fullscreen(_asked: bool) -> bool {
    page::is_fullscreen()
}

pub fn set_fullscreen(_: &mut Window, fullscreen: bool) {
    page::set_fullscreen(fullscreen);
}

/// What is handed to someone else for a code.
pub fn shareable(code: String) -> String {
    page::link(&code)
}

/// The browser may refuse.
pub fn keep_screen_awake(is_wanted: bool) {
    page::keep_awake(is_wanted);
}

/// The server of rooms that this site names.
pub fn server_of_site() -> Option<String> {
    page::server()
}

/// Where a link to this game leads. A frame's address may not open outside its page.
pub fn page_address() -> Option<String> {
    page::page_address()
}

/// A browser queues sounds until the first click, and would then play them all at once.
pub fn can_play_sound() -> bool {
    page::can_play_sound()
}

/// A refusal comes as an [`Arrival`].
pub fn ask_for_lasting_storage() {
    static ASKED: std::sync::Once = std::sync::Once::new();
    ASKED.call_once(page::keep_storage);
}

pub fn is_storage_lasting() -> bool {
    page::is_storage_lasting()
}

/// The clipboard, the player's files and the network.
#[derive(SystemParam)]
pub struct Platform;

impl Platform {
    pub fn connect(&self, url: String) -> Socket {
        Socket(page::open_socket(&url))
    }

    /// Success comes as an [`Arrival`]. If the browser refuses, the page shows the text.
    pub fn copy(&mut self, text: String) -> io::Result<()> {
        page::copy(&text);
        Ok(())
    }

    /// Opens a phone's share sheet, or else copies.
    pub fn share(&mut self, text: String) -> io::Result<()> {
        page::share(&text);
        Ok(())
    }

    /// The text comes as an [`Arrival`].
    pub fn paste(&mut self) {
        page::request_paste();
    }

    /// They come as [`Arrival`]s.
    pub fn pick_files(&self) {
        page::pick_files();
    }

    pub fn download(&self, name: &str, bytes: &[u8]) -> io::Result<Download> {
        page::download(name, bytes);
        Ok(match takes_downloads() {
            true => Download::Asked(name.to_owned()),
            false => Download::ByHand,
        })
    }
}

pub fn show_folder(_folder: &std::path::Path) {}
