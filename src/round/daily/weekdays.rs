//! The shaped boards, and the character of each weekday. Days are counted from the first, a Monday.
//!
//! They ask only the dealer. None counts moves, and none has props, since a ghost races on them.

use crate::level::made::{Chance, Family, Pull, Recipe, Shape};
use crate::level::{Level, LevelError, Time};
use crate::rules::Cover;
use crate::rules::pieces::at_once;

struct Weekday {
    family: Family,
    recipe: Recipe<'static>,
    /// For each pair on the board, also where a goal needs only some of them.
    seconds_per_pair: u8,
}

const WEEK: [Weekday; 7] = [
    // Monday is small and plain.
    Weekday {
        family: Family::Small,
        recipe: Recipe {
            is_airy: true,
            variety: 30,
            ..Recipe::PLAIN
        },
        seconds_per_pair: 8,
    },
    // Tuesday has lanterns.
    Weekday {
        family: Family::Large,
        recipe: Recipe {
            variety: 30,
            lanterns: 8,
            ..Recipe::PLAIN
        },
        seconds_per_pair: 7,
    },
    // Wednesday has carp, among crates.
    Weekday {
        family: Family::Grounded,
        recipe: Recipe {
            pull: Pull::Straight,
            variety: 28,
            carp: 4,
            covers: &[Cover::Crate],
            covered: 6,
            ..Recipe::PLAIN
        },
        seconds_per_pair: 7,
    },
    // Thursday has ice, under gravity.
    Weekday {
        family: Family::Grounded,
        recipe: Recipe {
            pull: Pull::Any,
            variety: 28,
            covers: &[Cover::Ice],
            covered: 14,
            ..Recipe::PLAIN
        },
        seconds_per_pair: 8,
    },
    // Friday has secrets: locks and face-down tiles.
    Weekday {
        family: Family::Large,
        recipe: Recipe {
            pull: Pull::Any,
            variety: 36,
            covers: &[Cover::Lock, Cover::FaceDown],
            covered: 28,
            ..Recipe::PLAIN
        },
        seconds_per_pair: 8,
    },
    // Saturday has every cover on one of the largest shapes.
    Weekday {
        family: Family::Grand,
        recipe: Recipe {
            pull: Pull::Any,
            variety: 34,
            covers: &[Cover::Lock, Cover::Ice, Cover::Crate, Cover::FaceDown],
            covered: 30,
            ..Recipe::PLAIN
        },
        seconds_per_pair: 9,
    },
    // Sunday is as large, with few kinds and time to spare.
    Weekday {
        family: Family::Grand,
        recipe: Recipe {
            is_airy: true,
            variety: 22,
            ..Recipe::PLAIN
        },
        seconds_per_pair: 10,
    },
];

pub(super) fn shape(day: u32) -> &'static Shape {
    let (week, weekday) = (day / 7, (day % 7) as usize);
    let family = WEEK[weekday].family;
    let turns_in = |days: &[Weekday]| days.iter().filter(|it| it.family == family).count() as u32;
    let turn = week * turns_in(&WEEK) + turns_in(&WEEK[..weekday]);
    family.shape("daily shapes", turn)
}

pub(super) fn level(day: u32) -> Result<Level, LevelError> {
    let weekday = &WEEK[(day % 7) as usize];
    let mut chance = Chance::new("daily", day);
    let mut draft = at_once(weekday.recipe.draft(shape(day), &mut chance));
    draft.name = "Daily".to_owned();
    draft.time = Time::PerPair(weekday.seconds_per_pair.into());
    draft.build()
}
