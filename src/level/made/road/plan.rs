//! What a level's number alone decides: its task, its shape and how hard it should be.

use crate::level::made::{Chance, Family, Shape};

/// The road goes in stretches of so many levels, each with the same tasks in some order.
const STRETCH: u32 = 12;

/// The middle of the waves rises from the first of these to the second, in hundredths of the
/// rater's difficulty, and stays there from the level numbered [`END_OF_CLIMB`].
const CLIMB: [u32; 2] = [400, 550];
const END_OF_CLIMB: u32 = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::level::made) enum Task {
    Clear,
    Lanterns,
    Carp,
    Moves,
    Puzzle,
    Sprint,
    Props,
}

/// A place in a stretch: its task, the family of its shape, and its height in the wave.
type Stop = (Task, Family, i32);

const PUZZLE: Stop = (Task::Puzzle, Family::Small, -10);
const RIDDLE: Stop = (Task::Moves, Family::Small, -30);
const SPRINT: Stop = (Task::Sprint, Family::Small, -130);
const POND: Stop = (Task::Carp, Family::Grounded, -30);
const RAPIDS: Stop = (Task::Carp, Family::Grounded, 40);
const STREAM: Stop = (Task::Moves, Family::Grounded, 30);
const SLIDE: Stop = (Task::Clear, Family::Grounded, 50);
const GLOW: Stop = (Task::Lanterns, Family::Large, -50);
const STREET: Stop = (Task::Lanterns, Family::Large, 20);
const MARKET: Stop = (Task::Clear, Family::Large, 30);
const FESTIVAL: Stop = (Task::Props, Family::Grand, 20);
const FINALE: Stop = (Task::Clear, Family::Grand, 90);

/// Every order begins gently and ends in the finale, so any may follow any other.
#[rustfmt::skip]
const ORDERS: [[Stop; STRETCH as usize]; 4] = [
    [GLOW, MARKET, RAPIDS, SPRINT, PUZZLE, SLIDE, POND, FESTIVAL, STREAM, STREET, RIDDLE, FINALE],
    [POND, RIDDLE, FESTIVAL, SLIDE, GLOW, PUZZLE, MARKET, STREAM, SPRINT, STREET, RAPIDS, FINALE],
    [SPRINT, STREET, STREAM, POND, MARKET, FESTIVAL, GLOW, RIDDLE, SLIDE, PUZZLE, RAPIDS, FINALE],
    [GLOW, PUZZLE, SLIDE, POND, STREET, STREAM, SPRINT, MARKET, RAPIDS, RIDDLE, FESTIVAL, FINALE],
];

#[derive(Clone, Copy, Debug)]
pub(in crate::level::made) struct Plan {
    pub task: Task,
    pub shape: &'static Shape,
    /// In hundredths of the rater's scale.
    pub difficulty: u32,
}

impl Plan {
    pub fn of(number: u32) -> Self {
        let before = number.saturating_sub(1);
        let (stretch, place) = (before / STRETCH, (before % STRETCH) as usize);
        let order = &ORDERS[Chance::new("road order", stretch).below(ORDERS.len() as u32) as usize];
        let (task, family, height) = order[place];
        let turns_in = |stops: &[Stop]| stops.iter().filter(|it| it.1 == family).count() as u32;
        let turn = stretch * turns_in(order) + turns_in(&order[..place]);
        let [start, end] = CLIMB;
        let middle = start + (end - start) * number.min(END_OF_CLIMB) / END_OF_CLIMB;
        Self {
            task,
            shape: family.shape("road shapes", turn),
            difficulty: middle.saturating_add_signed(height),
        }
    }
}
