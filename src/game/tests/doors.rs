//! Few buttons, each in its place.

use bevy::prelude::*;

use super::{
    driver::{Game, level},
    packs::{disk_with, paths, plain_picture},
};
use crate::{
    game::{
        board::{faces::Faces, layout::Grid},
        ground::arrival::Arrival,
        play::origin::Origin,
        services::{active_profile::ActiveSettings, library::Library},
    },
    profile::Memory,
    rules::Symbol,
};

const PHONE: (f32, f32) = (360.0, 640.0);

#[test]
fn the_title_has_ten_controls_at_most_and_fewer_at_first() {
    let mut game = Game::on_title();
    assert_eq!(game.buttons().len(), 8);
    assert!(!game.shows("Novice") && !game.shows("to go"));
    for board in ["classic", "digits"] {
        game.go_to(&["free-play", board, "hint"]);
    }
    game.go_to(&["free-play", "my-levels", "new-level", "brush-wall"]);
    game.tap(0, 0);
    game.go_to(&[]);
    assert_eq!(game.buttons().len(), 10);
}

#[test]
fn a_board_has_four_buttons_and_redo_after_an_undo() {
    let mut game = Game::of("(rows: 4, columns: 6, seconds: 60)");
    game.join(game.solution()[0]);
    assert_eq!(game.buttons(), ["hint", "pause", "reshuffle", "undo"]);
    game.press(&["undo"]);
    assert_eq!(
        game.buttons(),
        ["hint", "pause", "redo", "reshuffle", "undo"]
    );
    game.press(&["redo"]);
    assert_eq!(game.buttons().len(), 4);
}

#[test]
fn the_buttons_keep_their_places_from_level_to_level() {
    let mut game = Game::on_title();
    for (width, height) in [(1280.0, 720.0), (800.0, 800.0), PHONE] {
        game.resize(width, height, 1.0);
        let levels = [
            "06-pagoda",
            "07-green-hills",
            "05-lantern-riddle",
            "86-dragon-gate",
        ];
        let places = levels.map(|stem| {
            game.open(Origin::Stem(stem.into()), None);
            game.settle();
            ["hint", "pause", "undo"].map(|it| game.control(it).map(|it| game.centre_of(it)))
        });
        assert!(places.iter().all(|it| *it == places[0]), "{places:?}");
    }
}

#[test]
fn a_result_has_three_ways_and_more_and_fits_a_phone() {
    let mut game = Game::on_title().taught();
    game.resize(PHONE.0, PHONE.1, 1.0);
    // With two stars, two achievements, a treasure, and in the end a record to speak of.
    for stem in ["01-paper-fan", "02-lantern", "03-goldfish", "01-paper-fan"] {
        game.go_to(&["campaign", stem, "play", "hint"]);
        game.win();
        assert_eq!(game.buttons(), ["leave", "more", "next", "retry"]);
        assert!(
            game.round().stars() == 2 && game.needs_no_scrolling(),
            "{stem}"
        );
    }
    game.open_daily(&["play"]);
    game.win();
    assert_eq!(game.buttons(), ["leave", "more", "retry", "share"]);
    assert!(game.needs_no_scrolling());

    game.open(
        Origin::Given(level("(rows: 2, columns: 4, seconds: 2)")),
        None,
    );
    game.pass(3.0);
    game.pass(2.0);
    assert_eq!(
        game.buttons(),
        ["finish-without-clock", "leave", "more", "retry"]
    );
    game.press(&["more"]);
    assert!(game.control("replay").is_some() && game.control("challenge").is_none());
}

#[test]
fn the_first_pages_fit_a_phone() {
    let mut game = Game::on_title().taught();
    game.resize(PHONE.0, PHONE.1, 1.0);
    for page in ["settings", "free-play", "arcade"] {
        game.go_to(&[page]);
        assert!(game.needs_no_scrolling(), "{page}");
    }
    game.go_to(&["settings", "language"]);
    assert!(
        ["简体中文", "繁體中文", "日本語", "한국어"]
            .iter()
            .all(|it| game.shows(it))
    );
}

#[test]
fn free_play_remembers_its_size_and_its_custom_board_which_stands_still() {
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    game.press(&["free-play", "shisen-16x9"]);
    game.go_to(&["free-play", "custom-board"]);
    let places = ["rows +", "countdown +", "columns +", "columns +"].map(|name| {
        game.press(&[name]);
        game.pass(0.5);
        game.control("play").map(|it| game.centre_of(it))
    });
    assert_eq!(places, [places[0]; 4]);
    drop(game);

    let mut game = Game::with(&disk);
    game.press(&["free-play"]);
    assert!(game.shows("Play 16×9"));
    game.press(&["custom-board", "play"]);
    assert_eq!(game.its::<Grid>().cells, IVec2::new(14, 9));
}

#[test]
fn the_chosen_tiles_go_before_a_chapters_and_a_presets() {
    let mut game = Game::on_title();
    let sheets = |game: &mut Game| {
        ["classic", "shisen-16x9", "08-panda", "digits"].map(|stem| {
            game.open(Origin::Stem(stem.into()), None);
            let path = game.its::<Faces>().sheet.path().unwrap().path();
            path.file_stem().unwrap().to_string_lossy().into_owned()
        })
    };
    assert_eq!(
        sheets(&mut game),
        ["pictures", "mahjong", "animals", "digits"]
    );
    game.go_to(&["settings", "tile-set", "Tiles(Mahjong)"]);
    assert_eq!(
        sheets(&mut game),
        ["mahjong", "mahjong", "mahjong", "digits"]
    );
    game.go_to(&["settings", "tile-set", "Tiles(Pictures)"]);
    assert_eq!(
        sheets(&mut game),
        ["pictures", "pictures", "pictures", "digits"]
    );
}

#[test]
fn a_board_draws_its_faces_from_the_whole_set_but_digits_stay() {
    let mut game = Game::on_title();
    let mut faces = |text: &str, seed| {
        game.open(Origin::Given(level(text)), Some(seed));
        let (faces, grid) = (game.its::<Faces>(), game.its::<Grid>());
        [0, 1, 2, 3].map(|it| faces.of(Symbol::new(it).unwrap(), grid).1.min)
    };
    let [first, again, other] = [1, 1, 2].map(|seed| faces("(rows: 4, columns: 4)", seed));
    assert!(first == again && first != other);
    let digits = faces("(rows: 4, columns: 4, tiles: Digits)", 2);
    assert_eq!(digits, [0.0, 1.0, 2.0, 3.0].map(|it| Vec2::X * 256.0 * it));
}

#[test]
fn no_face_on_a_board_with_lanterns_looks_like_a_goal() {
    let mut game = Game::on_title();
    let row = "??????????";
    let text = format!(r#"(kinds: 20, layout: ["$????????$", "{row}", "{row}", "{row}"])"#);
    for seed in 0..6 {
        game.open(Origin::Given(level(&text)), Some(seed));
        let (faces, grid) = (game.its::<Faces>(), game.its::<Grid>());
        for symbol in (0..20).filter_map(Symbol::new) {
            let name = faces.name_of(symbol, grid, game.get(), game.get());
            assert!(!["lantern", "goldfish"].contains(&name.as_str()), "{seed}");
        }
    }
}

#[test]
fn a_pack_is_stored_only_once_it_has_something_and_takes_named_pictures() {
    let disk = disk_with(&[("levels/cat.ron", b"(rows: 2, columns: 2)")]);
    let mut game = Game::with(&disk);
    game.press(&["free-play", "my-levels", "new-pack", "back"]);
    assert_eq!(
        (game.menu(), paths(&disk, "levels/").len()),
        ("my-levels", 1)
    );

    game.press(&["new-pack", "add-levels", "cat", "done", "new-set-name"]);
    ["p", "e", "t", "s"]
        .into_iter()
        .for_each(|key| game.key(key));
    let picture = [("a.png".to_owned(), plain_picture([200, 0, 0]).into())];
    game.arrive(Arrival::Bundle(String::new(), Ok(picture.into())));
    game.finish_all_tasks();
    game.settle();
    assert_eq!(paths(&disk, "tiles/"), ["pets/a.png"]);
    let about = &game.get::<Library>().packs.find("my-pack").unwrap().about;
    assert_eq!(
        (about.name.as_str(), about.pictures.as_str()),
        ("My pack", "pets")
    );
    assert_eq!(game.get::<ActiveSettings>().pictures, None);

    game.press(&["edit 0", "back"]);
    assert_eq!(game.menu(), "pack");
    game.press(&["play-level", "play"]);
    game.solution().into_iter().for_each(|pair| game.join(pair));
    game.pass(3.0);
    assert!(game.shows("Pack finished"));
    game.press(&["continue", "leave", "back"]);
    assert_eq!(game.menu(), "my-levels");
}
