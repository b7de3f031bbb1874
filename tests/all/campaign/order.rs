//! The order of the levels: the mix of tasks, the arrival of new things, and the waves of difficulty.

use std::collections::BTreeSet;

use lianliankan::rules::{Cover, Gravity, Slot};

use super::{CAMPAIGN, CHAPTER, Stage, Task};

/// Something that a player meets for the first time in some level.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Thing {
    Task(Task),
    Cover(Cover),
    Walls,
    ClosedEdge,
    Gravity(Gravity),
}

/// Clearing a board whose tiles stay where they are is known from the lessons, and so is left out.
fn things() -> Vec<Thing> {
    let tasks = [
        Task::CountedMoves,
        Task::Carp,
        Task::Lanterns,
        Task::Puzzle,
        Task::Sprint,
        Task::Props,
    ];
    let covers = [Cover::Ice, Cover::Crate, Cover::Lock, Cover::FaceDown];
    let sliding = Gravity::ALL.into_iter().filter(|&it| it != Gravity::Off);
    let mut things = vec![Thing::Walls, Thing::ClosedEdge];
    things.extend(tasks.map(Thing::Task));
    things.extend(covers.map(Thing::Cover));
    things.extend(sliding.map(Thing::Gravity));
    things
}

/// A task counts wherever its rule acts, also in a level that has another task first.
fn has(stage: &Stage, thing: Thing) -> bool {
    let (shape, rules) = (stage.level.shape(), stage.level.rules());
    match thing {
        Thing::Task(Task::Carp) => stage.has_cover(Cover::Carp),
        Thing::Task(Task::Lanterns) => stage.has_cover(Cover::Lantern),
        Thing::Task(Task::Props) => stage.field("props") == Some("true"),
        Thing::Task(task) => stage.task() == task,
        Thing::Cover(cover) => stage.has_cover(cover),
        Thing::Walls => shape
            .cells()
            .any(|(cell, slot)| slot == Slot::Wall && shape.cover(cell).is_none()),
        Thing::ClosedEdge => !rules.around_edge,
        Thing::Gravity(gravity) => rules.gravity == gravity,
    }
}

/// The number of the first level that has it, from 1.
fn arrival(thing: Thing) -> usize {
    let index = CAMPAIGN.iter().position(|stage| has(stage, thing));
    1 + index.unwrap_or_else(|| panic!("{thing:?} never appears"))
}

fn mean_difficulty(stages: &[Stage]) -> f64 {
    let total: f64 = stages.iter().map(|stage| stage.rating.difficulty).sum();
    total / stages.len() as f64
}

#[test]
fn the_first_level_is_small_and_has_no_clock() {
    let first = &CAMPAIGN[0];
    assert_eq!(first.task(), Task::Clearing);
    assert_eq!(first.level.countdown_ms(), None);
    assert!(first.tiles() <= 24 && first.rating.dead_end_rate == 0.0);
}

#[test]
fn six_levels_in_a_row_have_three_tasks_and_no_three_have_one() {
    for (length, fewest) in [(6, 3), (3, 2)] {
        for run in CAMPAIGN.windows(length) {
            let tasks: BTreeSet<Task> = run.iter().map(Stage::task).collect();
            assert!(tasks.len() >= fewest, "{tasks:?} from {} on", run[0].stem);
        }
    }
}

#[test]
fn new_things_come_one_at_a_time_and_at_least_every_fourth_level() {
    let mut arrivals = BTreeSet::new();
    for thing in things() {
        assert!(arrivals.insert(arrival(thing)), "{thing:?} is not alone");
    }
    for first in 1..=57_usize {
        let next = arrivals.range(first..first + 4).next();
        assert!(next.is_some(), "nothing is new from level {first} on");
    }
}

#[test]
fn lanterns_ice_and_carp_come_early() {
    let carp = arrival(Thing::Task(Task::Carp));
    assert!(arrival(Thing::Task(Task::Lanterns)) <= 4);
    assert!(arrival(Thing::Cover(Cover::Ice)) <= 12);
    assert!(arrival(Thing::Gravity(Gravity::Down)) < carp && carp <= 24);
}

#[test]
fn a_new_thing_is_shown_gently_and_tested_later() {
    for thing in things() {
        let (shown, later) = CAMPAIGN[arrival(thing) - 1..].split_first().unwrap();
        let most_dead_ends = match thing {
            // Careless play nearly always runs out of moves, so `tuning.rs` judges this one.
            Thing::Task(Task::CountedMoves) => 1.0,
            Thing::Task(Task::Puzzle) => 0.3,
            _ => 0.15,
        };
        assert!(shown.rating.dead_end_rate <= most_dead_ends, "{thing:?}");
        if matches!(thing, Thing::Task(_) | Thing::Cover(_)) {
            assert!(shown.tiles() <= 44, "{thing:?} is shown on a large board");
        }
        let is_harder = |stage: &Stage| stage.rating.difficulty > shown.rating.difficulty;
        assert!(
            later
                .iter()
                .any(|stage| has(stage, thing) && is_harder(stage)),
            "{thing:?} is never tested"
        );
    }
}

#[test]
fn difficulty_rises_from_chapter_to_chapter_without_spikes() {
    let means: Vec<f64> = CAMPAIGN.chunks(CHAPTER).map(mean_difficulty).collect();
    assert!(means.is_sorted(), "{means:?}");
    let mut hardest = CAMPAIGN[0].rating.difficulty;
    // The rating overstates counted moves, where a dead end costs nothing but an undo.
    for stage in CAMPAIGN.iter().filter(|it| it.task() != Task::CountedMoves) {
        assert!(stage.rating.difficulty <= hardest + 0.75, "{}", stage.stem);
        hardest = hardest.max(stage.rating.difficulty);
    }
}

#[test]
fn an_easier_level_follows_every_hard_one_and_every_finale() {
    for (index, pair) in CAMPAIGN.windows(2).enumerate() {
        let chapter = &CAMPAIGN[index - index % CHAPTER..][..CHAPTER];
        let (this, next) = (pair[0].rating.difficulty, pair[1].rating.difficulty);
        if this > mean_difficulty(chapter) + 1.0 || index % CHAPTER == CHAPTER - 1 {
            assert!(next < this - 0.25, "{} gives no rest", pair[1].stem);
        }
    }
}

#[test]
fn each_chapter_ends_on_a_large_and_hard_board() {
    for chapter in CAMPAIGN.chunks(CHAPTER) {
        let finale = &chapter[CHAPTER - 1];
        let largest = chapter.iter().map(Stage::tiles).max().unwrap();
        assert!(10 * finale.tiles() >= 9 * largest, "{}", finale.stem);
        assert!(
            finale.rating.difficulty > mean_difficulty(chapter),
            "{}",
            finale.stem
        );
    }
}
