//! The profile as a resource, kept in step with other running copies.

use std::time::Duration;

use bevy::prelude::*;

use super::{notice::Notice, text::message::Msg};
use crate::{
    game::ground::{arrival::Arrival, frame::FrameSet, pace::Pace, viewport::LargeText},
    profile::{self, Profile, Settings},
};

pub(super) fn plugin(app: &mut App) {
    let settings = app.world().resource::<ActiveProfile>().settings().clone();
    app.insert_resource(LargeText(settings.large_text))
        .insert_resource(ActiveSettings(settings))
        .add_observer(hear_of_other_copies)
        .add_systems(
            Update,
            (
                tell_notices.in_set(FrameSet::Outside),
                keep_preferences
                    .run_if(resource_changed::<ActiveSettings>)
                    .in_set(FrameSet::React),
                await_writes.in_set(FrameSet::Draw),
            ),
        );
}

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct ActiveProfile(pub Profile);

/// The settings in force. Changing them applies and saves them.
#[derive(Resource, Deref, DerefMut)]
pub(crate) struct ActiveSettings(Settings);

/// Takes in what other copies have stored. Screens are built again only if there was something.
pub fn catch_up(mut profile: ResMut<ActiveProfile>) {
    if profile.bypass_change_detection().refresh() {
        profile.set_changed();
    }
}

fn hear_of_other_copies(arrival: On<Arrival>, mut commands: Commands) {
    match *arrival {
        Arrival::ProfileChanged => commands.run_system_cached(catch_up),
        Arrival::StorageIsFleeting => commands.trigger(Notice::warning(Msg::StorageFleeting)),
        _ => {}
    }
}

fn keep_preferences(
    settings: Res<ActiveSettings>,
    mut profile: ResMut<ActiveProfile>,
    mut large_text: ResMut<LargeText>,
) {
    large_text.set_if_neq(LargeText(settings.large_text));
    profile.change_settings(|stored| stored.clone_from(&settings));
}

/// A write may fail when the game is at rest again, and the player has to hear of it.
fn await_writes(profile: Res<ActiveProfile>, mut pace: ResMut<Pace>) {
    if profile.is_writing() {
        // No sooner than a running clock's next frame, so that saving adds none during play.
        pace.wake_in(Duration::from_secs(1));
    }
}

fn tell_notices(mut profile: ResMut<ActiveProfile>, mut commands: Commands) {
    for notice in profile.bypass_change_detection().poll() {
        commands.trigger(match notice {
            profile::StorageNotice::ProfileRestored => Notice::warning(Msg::ProfileRestored),
            profile::StorageNotice::ProfileReset => Notice::warning(Msg::ProfileReset),
            profile::StorageNotice::RoundDamaged => Notice::warning(Msg::RoundDamaged),
            profile::StorageNotice::DraftDamaged => Notice::warning(Msg::DraftDamaged),
            profile::StorageNotice::NewerVersion => Notice::warning(Msg::ProfileNewer),
            profile::StorageNotice::CannotSave(trouble, cause) => {
                Notice::not_saved(trouble, &cause)
            }
        });
    }
}
