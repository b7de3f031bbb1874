//! Shared codes, daily boards and campaign seeds depend on these deals. If a test here fails, mend
//! the dealer, never the test.

use super::*;

const LANTERN: [&str; 4] = [".0000.", "00##00", "000000", ".0000."];

/// Covers the boards and solutions of several seeds, under every gravity and edge rule.
fn checksum(shape: &Board, kinds: usize, seeds: &[u64]) -> u32 {
    let mut sum = crc32fast::Hasher::new();
    for rules in every_rules() {
        let dealer = Dealer::new(shape, kinds, rules).unwrap();
        seeds
            .iter()
            .for_each(|&seed| sum.update(&serde_json::to_vec(&dealer.deal(seed)).unwrap()));
    }
    sum.finalize()
}

/// Walls on about `percent` of the cells, by arithmetic that no dependency can change.
fn walled(rows: usize, columns: usize, percent: i32) -> Board {
    let mut shape = rectangle(rows, columns);
    for (cell, _) in shape.clone().cells() {
        // Only every other row has walls, and its first cell is free, so that there is one room.
        if cell.row % 2 == 1
            && cell.column > 0
            && (cell.row * 37 + cell.column * cell.column * 11) % 50 < percent
        {
            shape.set(cell, Slot::Wall);
        }
    }
    if shape.tile_count() % 2 == 1 {
        shape.set(Cell::new(0, 0), Slot::Empty);
    }
    shape
}

#[test]
fn small_deals_are_pinned() {
    let rows = |shape: &Board, kinds, rules, seed| {
        Dealer::new(shape, kinds, rules)
            .unwrap()
            .deal(seed)
            .board
            .to_rows()
            .join(" ")
    };
    let deals = [
        rows(&rectangle(6, 5), 7, Rules::default(), 0),
        rows(&rectangle(6, 5), 15, closed_edge(), u64::MAX),
        rows(&drawn(&LANTERN), 6, under(Gravity::Down), 7),
    ];
    assert_eq!(
        deals,
        [
            "46011 26305 21640 35254 43103 25006",
            "5DD0A 70921 45E63 942B8 81C6C BAE73",
            ".0104. .2##5. 152030 211324"
        ]
    );
}

#[test]
fn deals_under_every_rule_are_pinned() {
    let seeds = [0, 1, 7, u64::MAX];
    let sums = [
        checksum(&rectangle(6, 5), 15, &seeds),
        checksum(&rectangle(8, 18), 36, &seeds),
        checksum(&rectangle(16, 30), 36, &[0]),
        checksum(&rectangle(1, 20), 5, &seeds),
        checksum(&drawn(&LANTERN), 6, &seeds),
        checksum(&walled(9, 12, 20), 20, &seeds),
        checksum(&walled(11, 16, 40), 36, &[0]),
    ];
    assert_eq!(
        sums,
        [
            602074947, 3024646207, 3666840102, 3883231045, 1512726629, 4116538180, 2187120432
        ]
    );
}

/// Each of `covers` in turn on about a quarter of the cells, again by plain arithmetic.
fn with_covers(rows: usize, columns: usize, covers: &[Cover]) -> Board {
    let mut shape = rectangle(rows, columns);
    let chosen = cells_with(&shape, |_| true).into_iter();
    let chosen = chosen.filter(|cell| (cell.row * 37 + cell.column * cell.column * 11) % 50 < 13);
    for (cell, &cover) in chosen.zip(covers.iter().cycle()) {
        if cover == Cover::Crate {
            shape.set(cell, Slot::Wall);
        }
        shape.set_cover(cell, Some(cover));
    }
    let odd_one = tile_cells(&shape)
        .pop()
        .filter(|_| shape.tile_count() % 2 == 1);
    odd_one
        .into_iter()
        .for_each(|cell| shape.set(cell, Slot::Empty));
    shape
}

#[test]
fn deals_with_covers_are_pinned() {
    let seeds = [0, 1, 7, u64::MAX];
    let locks = [Cover::Lock, Cover::Lock, Cover::Lock, Cover::Key];
    let sums = [
        checksum(&with_covers(6, 8, &[Cover::Ice]), 12, &seeds),
        checksum(&with_covers(8, 10, &[Cover::Crate]), 20, &seeds),
        checksum(&with_covers(8, 10, &locks), 20, &seeds),
        checksum(&with_covers(8, 18, &Cover::ALL[..5]), 36, &seeds),
        checksum(
            &drawn(&["00%#0%#0", "*000%#0.", "%#0000*0", "0%#0000"]),
            6,
            &seeds,
        ),
    ];
    assert_eq!(
        sums,
        [606603684, 948693404, 4272662573, 3654604251, 3502668525]
    );
}
