//! Going to full screen and back.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{input::intent::Intent, store::Preferences};
use crate::game::ground::platform;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(toggle);
}

fn toggle(
    intent: On<Intent>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut preferences: ResMut<Preferences>,
) {
    if *intent == Intent::Fullscreen {
        preferences.fullscreen = !platform::is_fullscreen(preferences.fullscreen);
        platform::set_fullscreen(&mut window, preferences.fullscreen);
    }
}
