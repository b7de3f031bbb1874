//! Says that something is stored only once it is. A browser tells that a little later.

use std::io;

use bevy::prelude::*;

use super::{active_profile::ActiveProfile, notice::Notice, text::message::Msg};
use crate::game::ground::background_task::{BackgroundTask, Urgency};

/// Gives this news when the files that were just written are stored, and the cause if they are not.
pub fn tell_once_stored(news: Msg, profile: &ActiveProfile, commands: &mut Commands) {
    let mut receipt = profile.receipt();
    let answer = move || Some(receipt()?.map(|()| news.clone()));
    commands.spawn(BackgroundTask::in_steps(Urgency::Prompt, answer, tell));
}

fn tell(In(answer): In<io::Result<Msg>>, mut commands: Commands) {
    commands.trigger(answer.map_or_else(Notice::from, Notice::news));
}
