//! What the browser does for the game.

use std::time::Duration;

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use wasm_bindgen::closure::Closure;

use super::page;
use crate::{
    game::{platform::Arrival, play::Origin},
    level::Level,
};

/// A page cannot reach the system's fonts.
pub(in crate::game) const CHINESE_FONT: Option<&str> = Some("fonts/chinese.otf");
/// A canvas brings up neither a phone's keyboard nor an input method.
pub(in crate::game) const ASK_TEXT: Option<fn(&str, &str) -> Option<String>> = Some(page::ask_text);

pub(super) fn plugin(app: &mut App) {
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let waker = Closure::<dyn Fn()>::new(move || {
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
    page::set_waker(&waker.into_js_value());
    app.add_message::<Arrival>()
        .insert_resource(Alarm)
        .init_resource::<Hosted>()
        .add_systems(PreUpdate, deliver);
    deliver(app.world_mut());
}

/// The files of the host's `levels/` folder.
#[derive(Resource, Default)]
struct Hosted(Vec<(String, Vec<u8>)>);

fn deliver(world: &mut World) {
    while let Some(event) = page::take_event() {
        let name = event.name().unwrap_or_default();
        let bytes = event.bytes().unwrap_or_default();
        let arrival = match event.kind().as_str() {
            "file" => Arrival::File(Level::parse(&name, &bytes).map(Origin::Given)),
            "paste" => Arrival::Pasted(String::from_utf8_lossy(&bytes).into_owned()),
            "hidden" => Arrival::Hidden,
            "hosted" => {
                world.resource_mut::<Hosted>().0.push((name, bytes));
                Arrival::LevelsChanged
            }
            _ => continue,
        };
        world.write_message(arrival);
    }
}

/// Wakes the resting game.
#[derive(Resource)]
pub(in crate::game) struct Alarm;

impl Alarm {
    pub fn set(&self, delay: Option<Duration>) {
        if let Some(delay) = delay {
            page::wake_in((delay.as_secs_f64() * 1000.0).ceil());
        }
    }
}

/// A hidden tab gets no frame in which to pause, so that time is taken off the clock.
pub(in crate::game) fn hidden_time() -> Duration {
    Duration::try_from_secs_f64(page::hidden_ms() / 1000.0).unwrap_or_default()
}

pub(in crate::game) fn announce_ready() {
    page::ready();
}

pub(in crate::game) fn announce_language(tag: &str) {
    page::set_language(tag);
}

pub(in crate::game) fn is_fullscreen(_: &World) -> bool {
    page::is_fullscreen()
}

pub(in crate::game) fn set_fullscreen(_: &mut World, fullscreen: bool) {
    page::set_fullscreen(fullscreen);
}

/// What is handed to someone else for a code.
pub(in crate::game) fn shareable(code: String) -> String {
    page::link(&code)
}

pub(in crate::game) fn copy(_: &mut World, text: String) -> Result<(), String> {
    page::copy(&text);
    Ok(())
}

/// The text comes as an [`Arrival`].
pub(in crate::game) fn paste(_: &mut World) {
    page::request_paste();
}

/// The file comes as an [`Arrival`].
pub(in crate::game) fn pick_file(_: &mut World) {
    page::pick_file();
}

pub(in crate::game) fn offer_download(name: &str, text: &str) {
    page::download(name, text);
}

pub(in crate::game) fn level_files(world: &World) -> Vec<(String, Vec<u8>)> {
    world.resource::<Hosted>().0.clone()
}
