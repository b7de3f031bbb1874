use super::*;
use crate::rules::table::Table;

#[test]
fn settling_equals_the_reference_and_the_slides_tell_it() {
    for gravity in Gravity::ALL {
        let widest = [[60, 3], [3, 60]]
            .map(|size| shuffled(&shape(size, 0.05, 0.5, &mut chance(0)), 36, &mut chance(0)));
        for before in (0..150)
            .map(|seed| any_board(9, 36, &mut chance(seed)))
            .chain(widest)
        {
            let (mut settled, mut expected, mut replayed) =
                (before.clone(), before.clone(), before.clone());
            let slides = settled.settle(gravity);
            reference::settle(&mut expected, gravity);
            assert_eq!(settled, expected, "{gravity:?} {before:?}");

            slides
                .iter()
                .for_each(|slide| replayed.set(slide.from, Slot::Empty));
            for &Slide { from, to } in &slides {
                assert!(
                    from != to && before.symbol(from).is_some() && replayed.get(to) == Slot::Empty
                );
                replayed.set(to, before.get(from));
            }
            assert_eq!(replayed, expected, "{gravity:?} {before:?}");
        }
    }
}

#[test]
fn each_gravity_pulls_as_its_name_says() {
    let first = [".....", ".A.B.", "..C..", ".D.E.", "....."];
    let settled = [
        "..... .A.B. ..C.. .D.E. .....",
        "..... ..... ..... .A.B. .DCE.",
        ".ACB. .D.E. ..... ..... .....",
        "..... AB... C.... DE... .....",
        "..... ...AB ....C ...DE .....",
        ".A.B. ..... ..... ..... .DCE.",
        "..... A...B ....C D...E .....",
        "..... .A.B. .DCE. ..... .....",
        "..... .AB.. ..C.. .DE.. .....",
        "..... AB... ....C ...DE .....",
        "..CB. ...E. ..... .A... .D...",
        "A...B ..... ..... ..... D..CE",
        "..... .AB.. .DCE. ..... .....",
    ];
    for (gravity, expected) in Gravity::ALL.into_iter().zip(settled) {
        let mut board = drawn(&first);
        board.settle(gravity);
        assert_eq!(board.to_rows().join(" "), expected, "{gravity:?}");
    }
}

#[test]
fn a_table_follows_the_board_and_takes_moves_back() {
    for (seed, rules) in (0..).zip(every_rules().flat_map(|rules| [rules; 10])) {
        let mut board = any_board(8, 3, &mut chance(seed));
        board.settle(rules.gravity);
        let first = board.clone();
        let mut table = Table::new(&board, rules);
        let moves = play_at_random(&mut board, rules, 12, &mut chance(seed));
        for pair in &moves {
            table.remove([pair.from, pair.to].map(|cell| table.tile_on(cell).unwrap()));
        }
        assert_eq!(table.history(), moves);
        let symbols: Vec<_> = first.tiles().map(|(_, symbol)| symbol).collect();
        assert!(
            board
                .tiles()
                .all(|(cell, symbol)| symbols[table.tile_on(cell).unwrap()] == symbol)
        );
        table.rewind(0);
        assert!(table.occupancy() == first.occupancy());
        assert!(
            first
                .tiles()
                .enumerate()
                .all(|(tile, (cell, _))| table.tile_on(cell) == Some(tile))
        );
    }
}

#[test]
fn a_lone_tile_slides_the_way_that_its_half_is_said_to_be_pulled() {
    for gravity in Gravity::ALL {
        for (row, column) in [(1, 1), (1, 4), (4, 1), (4, 4)] {
            let (mut board, from) = (
                crate::rules::Board::empty(7, 7),
                crate::rules::Cell::new(row, column),
            );
            board.set(from, crate::rules::Slot::from_char('A').unwrap());
            let to = board.settle(gravity).first().map_or(from, |slide| slide.to);
            let way = ((to.row - row).signum(), (to.column - column).signum());
            assert_eq!(gravity.pull(row < 3, column < 3), way, "{gravity:?}");
        }
    }
}
