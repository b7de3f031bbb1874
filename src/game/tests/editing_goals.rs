//! Lanterns, carp and moves in the editor.

use super::{
    driver::Game,
    editing::{draft, wait_for},
};
use crate::{
    game::screens::editor::state::OpenEditor,
    level::{Draft, Time},
    rules::{Cell, Cover},
};

fn editing(text: &str) -> Game {
    let mut game = Game::on_title();
    let draft = Draft::read("a.ron", text.as_bytes()).unwrap();
    game.world().trigger(OpenEditor::on(draft));
    game.settle();
    game
}

#[test]
fn the_shortest_win_follows_the_brush_and_one_press_sets_the_moves() {
    let mut game = editing(r#"(around_edge: false, seconds: 60, layout: ["ABCCBA"])"#);
    game.press(&["cover-lantern"]);
    game.tap(0, 1);
    wait_for(&mut game, "Shortest win: 2 moves");
    game.tap(0, 0);
    wait_for(&mut game, "Shortest win: 3 moves");
    let before = draft(&game);
    game.press(&["set-moves"]);
    let after = draft(&game);
    assert_eq!((after.moves, after.par_moves), (Some(4), Some(3)));
    assert_eq!((after.time, after.seed), (Time::Untimed, None));
    wait_for(&mut game, "Difficulty");

    game.press(&["moves -", "moves -"]);
    assert_eq!(
        (draft(&game).moves, draft(&game).par_moves),
        (Some(2), Some(2))
    );
    wait_for(&mut game, "Not playable yet");
    wait_for(&mut game, "Shortest win: 3 moves");
    (0..3).for_each(|_| game.key("ctrl+z"));
    assert_eq!(draft(&game), before);
}

#[test]
fn setting_the_moves_of_a_dealt_level_pins_the_deal_that_was_searched() {
    let mut game = editing("(rows: 4, columns: 6, gravity: Down, props: true)");
    game.press(&["cover-carp"]);
    game.tap(0, 1);
    wait_for(&mut game, "No win to count yet");
    game.tap(0, 4);
    assert_eq!(draft(&game).cover(Cell::new(0, 4)), Some(Cover::Carp));
    wait_for(&mut game, "Shortest win: ");
    game.press(&["set-moves"]);
    let mut counted = draft(&game);
    assert_eq!((counted.seed, counted.props), (Some(1), false));
    assert!(counted.build().unwrap().warnings().is_empty());
    let par = counted.par_moves.take().unwrap();
    for (moves, is_enough) in [(par, true), (par - 1, false)] {
        counted.moves = Some(moves);
        assert_eq!(counted.build().unwrap().check().is_ok(), is_enough);
    }
}
