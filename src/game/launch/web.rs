//! The game in a browser. The page in `web/` is the other half.

use std::process::ExitCode;

use bevy::{log::Level, prelude::*};

use super::{
    browser_storage::{Browser, storage_error, tell_unawaited_failure},
    engine,
    start::Start,
};
use crate::{
    game::{
        play::origin::Origin,
        services::{
            active_profile::ActiveProfile,
            notice::Notice,
            seeds::entropy,
            text::{choice::AskedLanguage, message::Msg},
        },
    },
    profile::Profile,
    race::live::Invitation,
};

#[cfg(target_arch = "wasm32")]
use crate::game::ground::platform::page;

/// Runs the game with the parameters of the page's address.
pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
    let log = match page::parameter("log").as_deref() {
        Some(level @ ("debug" | "trace")) => {
            engine::log(Level::WARN, &format!("lianliankan={level}"))
        }
        _ => engine::log(Level::WARN, ""),
    };
    let window = Window {
        canvas: Some("#game".into()),
        // The engine's own first size, times a phone's pixel ratio, can be more than its GPU draws.
        resolution: page_size().unwrap_or((320, 320)).into(),
        fit_canvas_to_parent: true,
        // Bevy would swallow F5 and the like; the page prevents what has to be.
        prevent_default_event_handling: false,
        ..default()
    };
    let plugins = engine::plugins(window).set(log);
    let seed = page::parameter("seed").map(|text| text.trim().parse().map_err(|_| text));
    let server = page::parameter("server");
    let room = page::parameter("room").map(|code| Invitation::of_parts(&code, server.as_deref()));

    let mut app = App::new();
    app.insert_resource(ActiveProfile(Profile::open(Browser, entropy())))
        .insert_resource(AskedLanguage(page::parameter("lang")))
        .insert_resource(Start {
            level: page::parameter("level").map(Origin::Stem),
            seed: seed.clone().and_then(Result::ok),
            code: page::parameter("play"),
            room: room.clone().and_then(Result::ok),
            rivals: None,
            whereabouts: page::place(),
        })
        .add_plugins(plugins.disable::<bevy::app::PanicHandlerPlugin>())
        .add_plugins((bevy_kira_audio::AudioPlugin, engine::game))
        .add_observer(tell_unawaited_failure);
    if let Some(Err(text)) = seed {
        let detail = text.chars().take(40).collect::<String>().into();
        app.world_mut()
            .trigger(Notice::warning(Msg::BadSeed { detail }));
    }
    if let Some(error) = page::storage_failure() {
        (app.world_mut()).trigger(Notice::from(storage_error(error.name().into())));
    }
    if room.is_some_and(|it| it.is_err()) {
        app.world_mut()
            .trigger(Notice::warning(Msg::RoomLinkDamaged));
    }
    app.run();
    ExitCode::SUCCESS
}

fn page_size() -> Option<(u32, u32)> {
    let page = web_sys::window()?;
    let sides = [page.inner_width(), page.inner_height()];
    let [width, height] = sides.map(|it| Some((it.ok()?.as_f64()? as u32).max(1)));
    width.zip(height)
}
