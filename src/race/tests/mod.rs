//! Whole races, played by a scripted player.

mod challenges;
mod commentary;
pub(crate) mod fuzzing;
mod ladder;
mod live;
mod player;
mod rules;
mod searches;

pub(crate) use player::Player;

use super::{Race, RaceEvent};
use crate::level::{Catalogue, Level};
use crate::round::tests::Choices;
use crate::round::{Lineup, Mode, Request, Round};

fn classic() -> Level {
    Catalogue::built_in()
        .get("classic")
        .unwrap()
        .level
        .clone()
        .unwrap()
}

fn start(level: Level, seed: u64, lineup: Lineup) -> (Round, Race) {
    let mut own = Round::start(Mode::race(lineup), level, seed).unwrap();
    let race = Race::new(&mut own, 0).unwrap();
    (own, race)
}

/// Any legal match, and then any prop that can be used.
fn play_turn(
    own: &mut Round,
    race: &mut Race,
    at_ms: u64,
    choices: &mut Choices,
) -> Vec<RaceEvent> {
    let mut events = race.advance(own, at_ms);
    if let Some(pair) = choices.any_move(own) {
        let _ = own.act(at_ms, Request::Match(pair));
    }
    events.extend(race.advance(own, at_ms));
    events.extend(use_oldest_prop(own, race, at_ms));
    events
}

fn use_oldest_prop(own: &mut Round, race: &mut Race, at_ms: u64) -> Vec<RaceEvent> {
    let Some(held) = race.usable_props(Race::PLAYER).next() else {
        return Vec::new();
    };
    if let Some(search) = race.search_for_prop(own, held.slot) {
        search();
    }
    let used = race.use_prop(own, at_ms, held.slot).unwrap_or_default();
    [used, race.advance(own, at_ms)].concat()
}

/// Each seat's pairs, finish, props and board.
fn looks(race: &Race) -> String {
    let seats = race.seats().iter();
    let seats = seats.map(|it| {
        (
            it.done(),
            it.finished_ms(),
            it.hand(),
            it.round().map(Round::board),
        )
    });
    format!("{:?}", seats.collect::<Vec<_>>())
}
