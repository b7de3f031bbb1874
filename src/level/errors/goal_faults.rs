//! Saying why a level's goal cannot be reached, and what to do about it.

use super::cover_faults::noun;
use super::phrase::{Phrase, phrase};
use super::source::{BoardSpans, Fault, Span};
use super::wording::coordinates;
use crate::level::{Draft, Time};
use crate::rules::{Cover, GoalFault};

/// The lantern's mark is a value in every phrase, since a translation would take it for one anyway.
const LANTERN: char = Cover::Lantern.mark();

pub(in crate::level) fn legend() -> Phrase {
    phrase!(
        "goals-legend",
        "`{lantern}` is a lantern, and `&` a carp",
        lantern = LANTERN
    )
}

/// What is wrong with where a carp is put. A goal that only a search finds out of reach is left
/// to the deal, so that the moves of such a puzzle can still be listed.
pub(in crate::level) fn check_carp(
    draft: &Draft,
    text: &str,
    spans: &BoardSpans,
) -> Result<(), Fault> {
    if !draft.covers().any(|(_, cover)| cover == Cover::Carp) {
        return Ok(());
    }
    match GoalFault::prove(&draft.unsettled_board(), draft.rules()) {
        Some(
            fault @ (GoalFault::CarpWithoutGravity(_)
            | GoalFault::CarpOnEdge(_)
            | GoalFault::CarpBehindWall { .. }),
        ) => Err(explain(fault, text, spans)),
        _ => Ok(()),
    }
}

pub(in crate::level) fn explain(fault: GoalFault, text: &str, spans: &BoardSpans) -> Fault {
    let cell = fault.cell();
    let at = coordinates(cell);
    let open_a_way = phrase!(
        "far-goal-fix",
        "move it, or open a way for a line to the tiles around it"
    );
    let (cause, fix) = match fault {
        GoalFault::CarpWithoutGravity(_) => (
            phrase!(
                "carp-gravity",
                "the carp at {at} has no edge to leave by under this `gravity`",
                at
            ),
            phrase!(
                "carp-gravity-fix",
                "set `gravity` to `Down`, `Up`, `Left` or `Right`"
            ),
        ),
        GoalFault::CarpOnEdge(_) => (
            phrase!(
                "carp-at-home",
                "the carp at {at} is on the edge before the first move",
                at
            ),
            phrase!(
                "carp-at-home-fix",
                "put a tile or a crate between it and the edge that it slides to"
            ),
        ),
        GoalFault::CarpBehindWall { wall, .. } => (
            phrase!(
                "carp-walled",
                "the carp at {at} can never reach the edge: the wall at {wall} is in its way",
                at,
                wall = coordinates(wall)
            ),
            phrase!(
                "carp-walled-fix",
                "move the carp, or make that wall a crate, `%`"
            ),
        ),
        GoalFault::CarpStranded(_) => (
            phrase!(
                "carp-stranded",
                "the carp at {at} can never reach the edge: no tile can open the crate or the ice in its way",
                at
            ),
            phrase!(
                "carp-stranded-fix",
                "take that cover off, or put a bare tile beside it"
            ),
        ),
        GoalFault::LanternOutOfReach(_) => (
            phrase!(
                "far-lantern",
                "the lantern at {at} is unreachable: its tile can never be matched",
                at
            ),
            open_a_way,
        ),
        GoalFault::NoWayFound(_, cover) => (
            phrase!(
                "far-goal",
                "the {cover} at {at} is out of reach: no order of moves was found that gets to it",
                cover = noun(cover),
                at
            ),
            open_a_way,
        ),
    };
    Fault::new(&spans.cover(text, cell), cause, fix).blaming(cell)
}

/// What `moves` needs beside it, and what it cannot have. `name_of` finds a field in the text.
pub(in crate::level) fn check_moves(
    draft: &Draft,
    name_of: impl Fn(&'static str) -> Span,
) -> Result<(), Fault> {
    let unwanted = match draft.time {
        Time::Seconds(_) => Some("seconds"),
        Time::PerPair(_) => Some("seconds_per_pair"),
        Time::Untimed => draft.props.then_some("props"),
    };
    let (field, cause, fix) = if draft.moves.is_none() {
        return Ok(());
    } else if !draft.has_goal() {
        (
            "moves",
            phrase!(
                "moves-goal",
                "`moves` needs a goal, and this level has no lantern or carp"
            ),
            phrase!(
                "moves-goal-fix",
                "add a lantern, `{lantern}`, or a carp, `&`, or remove `moves`",
                lantern = LANTERN
            ),
        )
    } else if let Some(field) = unwanted {
        (
            field,
            phrase!(
                "moves-beside",
                "`{field}` cannot stand beside `moves`: a level that counts moves has no countdown and no props",
                field
            ),
            phrase!("keep-one", "keep only one of the two"),
        )
    } else if draft.seed.is_none() && !draft.has_fixed_tiles() {
        (
            "moves",
            phrase!(
                "moves-seed",
                "`moves` needs the same board every time, and this level has no `seed`"
            ),
            phrase!("moves-seed-fix", "add `seed: 1`, or make it a fixed puzzle"),
        )
    } else {
        return Ok(());
    };
    Err(Fault::new(&name_of(field), cause, fix))
}

pub(in crate::level) fn too_few_moves(moves: u32, fewest: usize, spans: &BoardSpans) -> Fault {
    let cause = phrase!(
        "few-moves",
        "no win was found within `moves: {moves}`; the fewest moves found are {fewest}",
        moves,
        fewest
    );
    let fix = phrase!(
        "few-moves-fix",
        "write `moves: {fewest}` or more, or make the goal easier to reach",
        fewest
    );
    Fault::new(&spans.moves, cause, fix)
}
