//! Covers laid in a pattern.

use super::*;

const SCATTERED: [Cover; 4] = [Cover::Ice, Cover::Crate, Cover::Lock, Cover::FaceDown];

fn count(draft: &Draft, wanted: Cover) -> usize {
    draft.covers().filter(|&(_, cover)| cover == wanted).count()
}

#[test]
fn about_as_many_as_asked_are_laid_in_a_mirrored_pattern() {
    for (seed, (rows, columns)) in (0..).zip([(8, 10), (7, 12), (9, 16), (60, 60)]) {
        let (mut draft, wanted) = (Draft::rectangle(rows, columns), rows * columns / 10);
        for cover in SCATTERED {
            draft.scatter_covers(cover, wanted, seed);
            assert!(
                count(&draft, cover).abs_diff(wanted) <= 2,
                "{}",
                draft.to_ron()
            );
        }
        assert_eq!(count(&draft, Cover::Key), 2);
        for (cell, cover) in draft.covers() {
            let across = Cell::new(cell.row, columns as i32 - 1 - cell.column);
            assert_eq!(draft.cover(across), Some(cover), "{}", draft.to_ron());
        }
    }
}

#[test]
fn the_seed_chooses_the_pattern() {
    let pattern = |seed| {
        let mut draft = Draft::rectangle(8, 16);
        draft.scatter_covers(Cover::Ice, 24, seed);
        draft.to_ron()
    };
    assert_eq!(pattern(1), pattern(1));
    let patterns: std::collections::BTreeSet<_> = (0..12).map(pattern).collect();
    assert!(patterns.len() >= 6);
}

#[test]
fn a_board_with_no_room_is_left_as_it_is() {
    for cover in [Cover::Ice, Cover::Crate, Cover::Lock] {
        let mut draft = Draft::rectangle(1, 2);
        draft.scatter_covers(cover, usize::MAX, 0);
        assert_eq!(draft, Draft::rectangle(1, 2));
    }
}

#[test]
fn crates_are_thinned_out_where_their_chimneys_would_strand_a_tile() {
    let mut draft = Draft::rectangle(11, 16);
    draft.around_edge = false;
    for (cover, count) in [(Cover::FaceDown, 59), (Cover::Ice, 5), (Cover::Crate, 38)] {
        draft.scatter_covers(cover, count, 4_741_469_202_216_224_272);
    }
    draft.gravity = Gravity::SplitVertical;
    assert!(count(&draft, Cover::Crate) > 0);
    assert!(draft.build().unwrap().check().is_ok());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..seeded() })]

    #[test]
    fn a_scattered_board_deals_under_every_gravity(
        rows in 1..=14usize,
        half in 1..=10usize,
        around_edge: bool,
        covers in Just(SCATTERED.to_vec()).prop_shuffle(),
        percents in prop::array::uniform4(prop_oneof![0..15usize, 0..100usize]),
        seed: u64,
    ) {
        let mut draft = Draft::rectangle(rows, 2 * half);
        draft.around_edge = around_edge;
        for (cover, percent) in covers.into_iter().zip(percents) {
            draft.scatter_covers(cover, rows * 2 * half * percent / 100, seed);
        }
        for gravity in Gravity::ALL {
            draft.gravity = gravity;
            let dealable = draft.build().and_then(|level| level.check());
            prop_assert!(dealable.is_ok(), "{}", draft.to_ron());
        }
    }
}
