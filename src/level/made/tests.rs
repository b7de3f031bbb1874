//! The library of shapes, the road's mix of tasks, and pins of its levels.

use std::collections::BTreeSet;

use super::road::plan::{Plan, Task};
use super::{Chance, Family, Shape, marks, road};
use crate::level::Level;
use crate::rules::pieces::Resumable;
use crate::rules::{Cover, Gravity};

fn task_of(level: &Level) -> Task {
    let has = |cover| level.shape().cells_under(cover).next().is_some();
    match level {
        _ if level.moves().is_some() => Task::Moves,
        _ if level.is_fixed() => Task::Puzzle,
        _ if level.bonus_ms() > 0 => Task::Sprint,
        _ if level.has_props() => Task::Props,
        _ if has(Cover::Carp) => Task::Carp,
        _ if has(Cover::Lantern) => Task::Lanterns,
        _ => Task::Clear,
    }
}

fn plans() -> [Vec<Plan>; 2] {
    [1..=1_000, u32::MAX - 200..=u32::MAX].map(|numbers| numbers.map(Plan::of).collect())
}

#[test]
fn the_families_have_the_sizes_that_their_turns_rely_on() {
    let size = |family| Shape::all().iter().filter(|it| it.family == family).count();
    assert_eq!(Family::ALL.map(size), [21, 28, 21, 14]);
    let names = BTreeSet::from_iter(Shape::all().iter().map(|shape| shape.name));
    assert_eq!(names.len(), Shape::all().len());
    assert!(names.iter().all(|name| name.len() <= 20));
}

#[test]
fn every_shape_suits_a_window_and_deals_under_each_of_its_gravities() {
    for shape in Shape::all() {
        let mut draft = shape.draft();
        assert!((6..=9).contains(&draft.rows), "{}", shape.name);
        assert!((9..=14).contains(&draft.columns), "{}", shape.name);
        for gravity in shape.gravities().into_iter().chain([Gravity::Off]) {
            draft.gravity = gravity;
            let dealt = draft.build().and_then(|level| level.deal(0));
            dealt.unwrap_or_else(|error| panic!("{error}"));
        }
    }
}

#[test]
fn every_grounded_shape_has_lanes_for_carp() {
    for shape in Shape::all()
        .iter()
        .filter(|it| it.family == Family::Grounded)
    {
        let mut gravities = shape.gravities();
        gravities.retain(|&gravity| marks::downstream(gravity).is_some());
        assert!(!gravities.is_empty(), "{}", shape.name);
        for (gravity, number) in gravities.into_iter().cycle().zip(0..20) {
            let mut draft = shape.draft();
            draft.gravity = gravity;
            marks::lay_carp(&mut draft, 4, &mut Chance::new("test", number));
            assert!(draft.has_goal(), "{}", shape.name);
            let dealt = draft.build().and_then(|level| level.deal(0));
            dealt.unwrap_or_else(|error| panic!("{error}"));
        }
    }
}

#[test]
fn the_road_mixes_its_tasks_and_rests_its_shapes() {
    for plans in plans() {
        let tasks = |plans: &[Plan]| BTreeSet::from_iter(plans.iter().map(|it| it.task)).len();
        assert!(plans.windows(2).all(|two| tasks(two) == 2));
        assert!(plans.windows(6).all(|six| tasks(six) >= 3));
        assert!(plans.windows(23).all(|many| tasks(many) == 7));
        for run in plans.windows(51) {
            let name = run[0].shape.name;
            assert!(run[1..].iter().all(|it| it.shape.name != name), "{name}");
        }
    }
}

#[test]
fn difficulty_rises_in_waves_and_levels_off() {
    let stretch = |first: u32| (first..first + 12).map(|number| Plan::of(number).difficulty);
    let mean = |first| stretch(first).sum::<u32>() / 12;
    assert!((390..430).contains(&mean(1)) && mean(1) < mean(61) && mean(61) < mean(121));
    assert!((540..570).contains(&mean(121)) && mean(121) == mean(120_001));
    assert!(stretch(121).max().unwrap() > stretch(121).min().unwrap() + 150);
}

/// What a pin holds of each level: its fingerprint and its first board.
fn checksum(numbers: impl Iterator<Item = u32>) -> u32 {
    let facts = numbers.map(|number| {
        let level = road::level(number).unwrap();
        assert_eq!(level.name(), road::name(number));
        assert_eq!(task_of(&level), Plan::of(number).task, "{number}");
        assert!(level.warnings().is_empty(), "{number}");
        let board = level.deal(level.seed().unwrap()).unwrap().board;
        (level.fingerprint(), board.to_rows())
    });
    crc32fast::hash(&serde_json::to_vec(&Vec::from_iter(facts)).unwrap())
}

#[test]
fn the_levels_of_the_road_never_change() {
    assert_eq!(
        road::level(1).unwrap().fingerprint(),
        1_500_609_226_557_113_348
    );
    assert_eq!(checksum(1..=12), 998_730_628);
    assert_eq!(checksum(121..=132), 2_717_484_337);
    assert_eq!(
        checksum([1_000, 1_000_000, u32::MAX].into_iter()),
        3_692_918_276
    );
}

/// The pins above meet only some of the shapes.
#[test]
fn the_shapes_and_their_turns_never_change() {
    let layouts = (1..=168).map(|number| {
        let level = Plan::of(number).shape.draft().build().unwrap();
        level.fingerprint()
    });
    let layouts = serde_json::to_vec(&Vec::from_iter(layouts)).unwrap();
    assert_eq!(crc32fast::hash(&layouts), 1_084_655_290);
}

#[test]
fn a_level_is_the_same_in_pieces_and_as_a_file() {
    let (mut work, mut pieces) = (Resumable::new(road::level_in_pieces(3)), 1);
    let level = loop {
        match work.advance() {
            Some(level) => break level.unwrap(),
            None => pieces += 1,
        }
    };
    assert!(pieces > 10);
    let file = Level::parse("road.ron", road::text(3).as_bytes());
    assert_eq!(level, file.unwrap());
}
