//! The editor, and levels that change on disk.

use bevy::{input::ButtonState, prelude::*};

use super::driver::{Game, level};
use crate::{
    game::{
        board::tiles, ground::arrival::Arrival, play::phase::Phase, screens::editor::state::Editor,
        services::text::choice::AskedLanguage,
    },
    level::{Draft, Paint},
    profile::Memory,
    rules::{Cell, Gravity},
};

pub(super) fn draft(game: &Game) -> Draft {
    game.get::<Editor>().draft.clone()
}

fn walls(game: &Game) -> usize {
    draft(game).cells().filter(|it| it.1 == Paint::Wall).count()
}

pub(super) fn wait_for(game: &mut Game, part: &str) {
    game.wait_until(|world| {
        let mut texts = world.try_query::<&Text>().unwrap();
        texts.iter(world).any(|text| text.contains(part))
    });
}

fn save_file(game: &mut Game, disk: &Memory, name: &str, text: &str) {
    disk.disk()
        .files
        .insert(format!("levels/{name}"), text.into());
    game.world().write_message(Arrival::LevelsChanged);
    game.settle();
}

#[test]
fn a_mirrored_stroke_is_painted_rated_and_undone_as_one() {
    let mut game = Game::on_title();
    game.press(&[
        "free-play",
        "my-levels",
        "new-level",
        "brush-wall",
        "mirror +",
    ]);
    game.mouse(
        game.point_of(Cell::new(1, 1)),
        MouseButton::Left,
        &[ButtonState::Pressed],
    );
    game.mouse(
        game.point_of(Cell::new(3, 1)),
        MouseButton::Left,
        &[ButtonState::Released],
    );
    game.settle();
    assert_eq!(walls(&game), 6);
    wait_for(&mut game, "Difficulty");
    game.key("ctrl+z");
    assert_eq!(walls(&game), 0);
    game.key("ctrl+y");
    game.press(&["mirror -"]);
    game.tap(0, 0);
    wait_for(&mut game, "Not playable yet");
}

#[test]
fn the_keyboard_paints_and_types() {
    let mut game = Game::on_title();
    game.press(&["free-play", "my-levels", "new-level", "brush-wall", "name"]);
    ["h", "s"].into_iter().for_each(|key| game.key(key));
    game.press(&["seed"]);
    ["4", "2"].into_iter().for_each(|key| game.key(key));
    ["tab", "right", "enter", "esc"]
        .into_iter()
        .for_each(|key| game.key(key));
    let draft = draft(&game);
    assert_eq!((draft.name.as_str(), draft.seed), ("hs", Some(42)));
    assert_eq!(
        (draft.get(Cell::new(0, 1)), game.menu()),
        (Paint::Wall, "editor")
    );
}

#[test]
fn a_level_is_tried_and_saved_and_nothing_is_dropped_unasked() {
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    game.press(&[
        "free-play",
        "my-levels",
        "start-from",
        "digits",
        "gravity +",
        "play",
    ]);
    game.win();
    game.press(&["editor", "back"]);
    assert_eq!(game.menu(), "confirm");

    game.press(&["cancel", "save", "back"]);
    let saved = || level(std::str::from_utf8(&disk.disk().files["levels/my-digits.ron"]).unwrap());
    assert_eq!(
        (game.menu(), saved().rules().gravity),
        ("my-levels", Gravity::Down)
    );

    game.press(&["edit my-digits.ron", "gravity +"]);
    save_file(
        &mut game,
        &disk,
        "my-digits.ron",
        &(saved().to_ron() + "// Changed elsewhere."),
    );
    game.press(&["save", "cancel"]);
    assert_eq!(saved().rules().gravity, Gravity::Down);
    game.press(&["save", "yes"]);
    assert_eq!(saved().rules().gravity, Gravity::Up);
}

#[test]
fn a_saved_file_is_reloaded_and_a_broken_one_leaves_the_board() {
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    game.press(&["free-play", "my-levels"]);
    save_file(&mut game, &disk, "bad.ron", "");
    save_file(&mut game, &disk, "mine.ron", "(rows: 2, columns: 4)");
    game.press(&["play bad.ron"]);
    assert!(game.menu() == "broken" && game.shows("empty"));
    game.press(&["back", "play mine.ron"]);
    save_file(&mut game, &disk, "mine.ron", "(rows: 2, columns: 6)");
    assert_eq!(game.pairs_left(), Some(6));

    game.join(game.solution()[0]);
    save_file(&mut game, &disk, "mine.ron", "(rows: 2,\n colums: 8)");
    assert!(game.shows("mine.ron:2:2") && game.shows("columns"));
    assert_eq!(
        (game.pairs_left(), game.phase()),
        (Some(5), Some(Phase::Running))
    );
    save_file(
        &mut game,
        &disk,
        "mine.ron",
        "(rows: 2, columns: 6) // mended",
    );
    assert!(!game.shows("mine.ron:2:2") && game.pairs_left() == Some(5));
}

#[test]
fn a_dropped_file_is_played_and_can_be_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Game::on_title();
    for (text, menu) in [("(rows: 3)", "broken"), ("(rows: 2, columns: 3)", "none")] {
        let (window, path_buf) = (game.window(), folder.path().join("classic.ron"));
        std::fs::write(&path_buf, text).unwrap();
        game.world()
            .write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        game.settle();
        assert_eq!(game.menu(), menu);
    }
    game.press(&[
        "pause",
        "keep-level",
        "leave",
        "free-play",
        "my-levels",
        "play classic-2.ron",
    ]);
    assert_eq!(game.pairs_left(), Some(3));
}

#[test]
fn a_letter_typed_as_the_panel_is_built_again_is_kept() {
    let mut game = Game::on_title();
    game.press(&["free-play", "my-levels", "new-level", "name"]);
    game.key("a");
    game.type_key("b");
    game.world().resource_mut::<Editor>().set_changed();
    game.settle();
    game.key("c");
    assert_eq!(draft(&game).name, "abc");
}

#[test]
fn saving_keeps_comments_renames_the_file_and_takes_what_cannot_be_played_yet() {
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    save_file(
        &mut game,
        &disk,
        "heart.ron",
        "// For Sunday.\n(layout: [\"????\"]) // Short.",
    );
    game.press(&["free-play", "my-levels", "edit heart.ron", "name"]);
    game.key("s");
    game.press(&["brush-gap"]);
    game.tap(0, 0);
    game.press(&["save", "back"]);
    let files = disk.disk().files.clone();
    let levels: Vec<_> = files
        .keys()
        .filter(|it| it.starts_with("levels/"))
        .collect();
    assert_eq!(levels, ["levels/hearts.ron"]);
    let text = String::from_utf8_lossy(&files["levels/hearts.ron"]);
    assert!(
        text.starts_with("// For Sunday.") && text.ends_with("[\".???\"]) // Short."),
        "{text}"
    );
    assert!(game.shows("Not playable yet"));

    game.press(&["edit hearts.ron", "fill", "cover-ice"]);
    game.tap(0, 3);
    game.press(&["brush-gap"]);
    [(0, 1), (0, 2)]
        .into_iter()
        .for_each(|(row, column)| game.tap(row, column));
    game.press(&["save", "back"]);
    game.finish_all_tasks();
    game.press(&["play hearts.ron"]);
    assert!(game.menu() == "broken" && game.shows("can never thaw"));
}

#[test]
fn the_board_shows_as_it_will_start_and_the_deal_that_was_tried_is_frozen() {
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    save_file(
        &mut game,
        &disk,
        "fall.ron",
        r#"(gravity: Down, kinds: 3, layout: ["??????", "......"])"#,
    );
    game.press(&["free-play", "my-levels", "edit fall.ron", "play"]);
    let tried = game.round().board().clone();
    game.press(&["pause", "editor", "freeze"]);
    assert_eq!(draft(&game).build().unwrap().shape(), &tried);

    let rows_shown = |game: &mut Game| {
        let world = game.world();
        let mut tiles = world.query_filtered::<&tiles::Cell, With<tiles::Symbol>>();
        tiles.iter(world).map(|it| it.0.row).collect::<Vec<_>>()
    };
    game.press(&["shift-up"]);
    assert_eq!(rows_shown(&mut game), [1; 6]);
    game.press(&["show-start"]);
    assert_eq!(rows_shown(&mut game), [0; 6]);
    let whole = draft(&game);
    game.press(&[
        "columns -",
        "columns -",
        "columns +",
        "columns +",
        "symbol Z",
    ]);
    assert_eq!(draft(&game), whole);
}

#[test]
fn a_pasted_grid_is_played_and_a_likely_mistake_is_pointed_out() {
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    game.arrive(Arrival::Pasted("[[0,1,1,0],[1,1,1,1]]".into()));
    assert!(game.pairs_left() == Some(3) && !game.round().level().is_fixed());
    save_file(
        &mut game,
        &disk,
        "ones.ron",
        r#"(layout: ["0110", "1111"])"#,
    );
    game.go_to(&["free-play", "my-levels", "warnings ones.ron"]);
    assert!(game.shows("looks like a shape") && game.shows("ones.ron:1:2"));
    game.press(&["back", "play ones.ron"]);
    assert!(game.shows("looks like a shape"));
}

#[test]
fn errors_are_in_the_players_language() {
    let mut game = Game::on_title();
    game.world()
        .insert_resource(AskedLanguage(Some("zh-Hans".into())));
    game.press(&["free-play", "my-levels", "new-level", "brush-symbol"]);
    game.tap(0, 0);
    wait_for(&mut game, "还不能玩：随机发的牌（“?”）和指定牌不能混用");
}
