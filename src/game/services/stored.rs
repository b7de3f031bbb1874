//! Says that something is stored only once it is. A browser tells that a little later.

use std::io;

use bevy::prelude::*;

use super::{notice::Notice, store::Store, text::message::Msg};
use crate::game::ground::background_task::{BackgroundTask, Urgency};

/// Gives this news when the files that were just written are stored, and the cause if they are not.
pub fn tell_once_stored(news: Msg, store: &Store, commands: &mut Commands) {
    let mut receipt = store.receipt();
    let answer = move || Some(receipt()?.map(|()| news.clone()));
    commands.spawn(BackgroundTask::in_steps(Urgency::Prompt, answer, tell));
}

fn tell(In(answer): In<io::Result<Msg>>, mut commands: Commands) {
    commands.trigger(answer.map_or_else(Notice::from, Notice::news));
}
