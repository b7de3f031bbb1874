//! The game in a browser. The page in `web/` is the other half.

mod page;
pub(super) mod services;
mod storage;

use std::process::ExitCode;

use bevy::{log::Level, prelude::*};

use crate::{
    game::{
        launch::Start,
        play::Origin,
        store::{Store, entropy},
        text::AskedLanguage,
        ui::toast,
    },
    profile::Profile,
};

/// Runs the game with the parameters of the page's address.
pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| page::fail(&panic.to_string())));
    let log = match page::parameter("log").as_deref() {
        Some("debug") => super::log(Level::WARN, "lianliankan=debug"),
        _ => super::log(Level::WARN, ""),
    };
    let window = Window {
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // Bevy would swallow F5 and the like; the page prevents what has to be.
        prevent_default_event_handling: false,
        ..default()
    };
    let engine = super::engine(window).set(log);
    let seed = page::parameter("seed").map(|text| text.trim().parse().map_err(|_| text));

    let mut app = App::new();
    app.insert_resource(Store(Profile::open(storage::Local, entropy())))
        .insert_resource(AskedLanguage(page::parameter("lang")))
        .insert_resource(Start {
            level: page::parameter("level").map(Origin::Stem),
            seed: seed.clone().and_then(Result::ok),
            code: page::parameter("play"),
        })
        .add_plugins(engine.disable::<bevy::app::PanicHandlerPlugin>())
        .add_plugins((bevy_kira_audio::AudioPlugin, services::plugin))
        .add_plugins(crate::game::plugin);
    if let Some(Err(text)) = seed {
        toast::warn_about(app.world_mut(), "bad-seed", text.chars().take(40).collect());
    }
    app.run();
    ExitCode::SUCCESS
}
