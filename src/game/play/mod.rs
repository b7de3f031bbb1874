//! A round in play: what the player asks of it, and what it announces.

mod advice;
mod commands;
mod countdown;
mod feedback;
mod hud;
mod matching;
mod origin;
mod phase;
mod reload;
mod session;
mod start;

use bevy::prelude::*;

pub(super) use advice::{Seeking, rewind, seek};
pub(super) use commands::ask;
pub(super) use countdown::Countdown;
#[cfg(test)]
pub(super) use matching::Selection;
pub(super) use origin::Origin;
pub(super) use phase::Phase;
pub(super) use reload::reload;
pub(super) use session::{begin, leave, resume, save};
pub(super) use start::{again, finish_tutorial, new_board, next_level, open, open_zen};

use super::board::tiles;
use crate::{
    level::{Level, LevelError},
    profile::{Entry, Ghost, Summary},
    round::{Denied, Mode, Outcome, Request, Round},
    rules::Refusal,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Announcement>().add_plugins((
        advice::plugin,
        commands::plugin,
        countdown::plugin,
        feedback::plugin,
        hud::plugin,
        matching::plugin,
        phase::plugin,
    ));
}

/// Exists while a round is on screen. A new round is a new one of these.
#[derive(Resource)]
pub(super) struct Play {
    pub round: Round,
    pub origin: Origin,
    /// The level as its origin last gave it; zen plays it without its limits.
    source: Level,
    /// The result that the round is up against.
    pub best: Option<Entry>,
    ghost: Option<Ghost>,
    /// Whether it is the round to continue. A mere look at a board does not cost the one that was.
    owns_save: bool,
    /// What the profile made of the finished round.
    pub summary: Option<Summary>,
    /// The key of what the HUD says until the position changes.
    pub caption: Option<&'static str>,
    /// Why the level's file, saved since, could not be played.
    pub broken: Option<LevelError>,
}

impl Play {
    pub fn keeps_score(&self) -> bool {
        self.round.mode().keeps_score()
    }

    /// Whether a new game is anything but the same board again.
    pub fn has_other_boards(&self) -> bool {
        let is_dealt_afresh = self.source.seed().is_none() && !self.source.is_fixed();
        match self.round.mode() {
            Mode::Arcade(_) => true,
            Mode::Free(_) | Mode::Zen => is_dealt_afresh,
            Mode::Tutorial | Mode::Campaign { .. } | Mode::Daily { .. } => false,
        }
    }

    /// A lesson or a try-out of the editor's neither counts nor takes the saved round's place.
    fn is_kept(&self) -> bool {
        *self.round.mode() != Mode::Tutorial && !matches!(self.origin, Origin::Editor(_))
    }
}

/// What effects, sounds and the HUD react to.
#[derive(Message, Clone, Debug)]
pub(super) enum Announcement {
    Outcome(Outcome),
    Refused([Entity; 2], Refusal),
}

/// Stamps a request and puts it to the round. By the time this returns, the tiles' components are
/// those of the new position.
fn request(world: &mut World, request: Request) -> Result<(), Denied> {
    let at_ms = world.resource::<Countdown>().stamp();
    let mut play = world.get_resource_mut::<Play>().ok_or(Denied::Over)?;
    let outcomes = play.round.act(at_ms, request)?;
    if !outcomes.is_empty() {
        play.caption = None;
        matching::forget(world);
        if let Err(error) = world.run_system_cached_with(tiles::apply_outcomes, &outcomes) {
            error!("{error}");
        }
    }
    for outcome in outcomes {
        match outcome {
            Outcome::TimeEarned(ms) => world.resource_mut::<Countdown>().earn(ms),
            Outcome::Removed { .. } => debug!("matched"),
            Outcome::Reshuffled => debug!("reshuffled"),
            Outcome::Undone => debug!("undone"),
            Outcome::Stuck => debug!("stuck"),
            Outcome::Moved(_) | Outcome::Restored(_) | Outcome::Won => {}
        }
        world.write_message(Announcement::Outcome(outcome));
    }
    save(world);
    Ok(())
}

fn say(world: &mut World, caption: &'static str) {
    debug!("caption {caption}");
    if let Some(mut play) = world.get_resource_mut::<Play>() {
        play.caption = Some(caption);
    }
}
