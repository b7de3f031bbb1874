//! How the game ends, with everything saved.

use bevy::{
    prelude::*,
    render::error_handler::{RenderErrorHandler, RenderErrorPolicy},
    window::WindowCloseRequested,
};

use crate::game::{
    ground::platform,
    play::saving::Saver,
    screens::rounds::leaving::quit,
    services::text::{locale::Locale, message::Msg},
};

pub(super) fn plugin(app: &mut App) {
    // Bevy's own handler ends the program after the last chance to save, and says nothing.
    app.insert_resource(RenderErrorHandler(|error, game, _| {
        let _ = game.run_system_cached_with(give_up_drawing, error.description.clone());
        RenderErrorPolicy::StopRendering
    }))
    .add_systems(Update, quit.run_if(on_message::<WindowCloseRequested>))
    .add_systems(Last, save_all.run_if(on_message::<AppExit>));
}

fn save_all(mut saver: Saver) {
    saver.save();
    saver.profile.flush();
}

fn give_up_drawing(
    In(cause): In<String>,
    saver: Saver,
    locale: Res<Locale>,
    mut exit: MessageWriter<AppExit>,
) {
    save_all(saver);
    platform::announce_failure(&locale.get(&Msg::CannotDraw {
        detail: cause.into(),
    }));
    exit.write(AppExit::error());
}
