use super::*;

#[test]
fn notation_is_read_loosely_and_written_tidily() {
    assert_eq!(drawn(&["a #", "Z0", ""]).to_rows(), ["A.#", "Z0.", "..."]);
    for symbol in Symbol::all() {
        assert_eq!(
            Symbol::from_char(symbol.to_char()),
            Symbol::new(symbol.index())
        );
    }
    assert_eq!(Symbol::new(Symbol::COUNT), None);
}

#[test]
fn what_is_no_board_is_refused() {
    let (wide, tall) = (vec!["A".repeat(61)], vec!["A".to_owned(); 61]);
    for rows in [
        vec![],
        vec![String::new()],
        vec!["A?".into()],
        vec!["Ａ".into()],
        wide,
        tall,
    ] {
        assert_eq!(Board::from_rows(&rows), None, "{rows:?}");
        assert!(serde_json::from_value::<Board>(serde_json::json!(rows)).is_err());
    }
}

#[test]
fn a_deal_is_stored_in_the_documented_form() {
    let deal = Deal {
        board: drawn(&["AB", "AB"]),
        solution: vec![[0, 0, 1, 0].into(), [0, 1, 1, 1].into()],
    };
    let json = r#"{"board":["AB","AB"],"solution":[[0,0,1,0],[0,1,1,1]]}"#;
    assert_eq!(serde_json::to_string(&deal).unwrap(), json);
    assert_eq!(serde_json::from_str::<Deal>(json).unwrap(), deal);
    assert_eq!(serde_json::to_string(&Cell::new(-1, 2)).unwrap(), "[-1,2]");
    for gravity in Gravity::ALL {
        assert_eq!(serde_json::to_value(gravity).unwrap(), gravity.name());
    }
}

#[test]
fn a_board_depends_on_its_cells_and_not_on_how_they_were_set() {
    let mut painted = drawn(&["A#.", "#.A"]);
    let wanted = drawn(&["#.B", "B#."]);
    wanted
        .cells()
        .for_each(|(cell, slot)| painted.set(cell, slot));
    assert_eq!(painted, wanted);
    assert_eq!(painted.tile_count(), 2);
}

#[test]
fn an_illegal_move_changes_nothing_wherever_it_points() {
    let first = drawn(&["AB#", "BA#"]);
    let mut played = first.clone();
    let far = [i32::MIN, -2, -1, 0, 1, 2, 3, 64, i32::MAX];
    let cells = || {
        far.into_iter()
            .flat_map(|row| far.map(|column| Cell::new(row, column)))
    };
    for (from, to) in cells().flat_map(|from| cells().map(move |to| (from, to))) {
        assert_eq!(
            played.play(under(Gravity::Down), Move { from, to }),
            None,
            "{from} {to}"
        );
        if first.symbol(to).is_none() {
            played.set(to, first.get(to));
            assert!(matches!(
                first.explain(Rules::default(), from, to),
                Refusal::WalledIn { .. }
            ));
        }
    }
    assert_eq!(played, first);
}
