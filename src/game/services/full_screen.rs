//! Going to full screen and back.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{active_profile::ActiveSettings, input::intent::Intent};
use crate::game::ground::platform;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(toggle);
}

fn toggle(
    intent: On<Intent>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut settings: ResMut<ActiveSettings>,
) {
    if *intent == Intent::Fullscreen {
        settings.fullscreen = !platform::is_fullscreen(settings.fullscreen);
        platform::set_fullscreen(&mut window, settings.fullscreen);
    }
}
