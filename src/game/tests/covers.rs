//! Ice, crates, locks and face-down tiles, as they are seen, heard and pressed.

use std::collections::BTreeSet;

use bevy::{input::ButtonState, prelude::*};

use super::{
    driver::{Game, level, pair},
    help::pointed,
};
use crate::{
    game::{
        board::{
            covers::CoverSprite,
            fleeting::Fleeting,
            highlights::{Highlights, Reason, TileFrame},
            tiles::Covered,
        },
        play::{origin::Origin, phase::Phase},
        screens::editor::state::Editor,
        services::{sound::Sound, text::levels::cover_name},
    },
    round::Mode,
    rules::{Cell, Cover, Gravity},
};

impl Game {
    /// The sounds of one pair of clicks.
    fn sounds_of(&mut self, clicks: &[(i32, i32)]) -> Vec<Sound> {
        self.world().resource_mut::<Messages<Sound>>().clear();
        clicks
            .iter()
            .for_each(|(row, column)| self.click(Cell::new(*row, *column)));
        self.frame();
        self.world()
            .resource_mut::<Messages<Sound>>()
            .drain()
            .collect()
    }

    /// The cells that something fleeting is framing or leaving.
    fn marked_cells(&mut self) -> BTreeSet<(i32, i32)> {
        let world = self.world();
        let mut marks = world.query::<&Fleeting>();
        marks
            .iter(world)
            .map(|it| (it.place.y.round() as i32, it.place.x.round() as i32))
            .collect()
    }

    fn covers_shown(&mut self) -> usize {
        let world = self.world();
        let mut sprites = world.query_filtered::<&Visibility, With<CoverSprite>>();
        sprites
            .iter(world)
            .filter(|it| **it != Visibility::Hidden)
            .count()
    }
}

#[test]
fn what_cannot_be_picked_rattles_and_shows_what_would_free_it() {
    let puzzles = [
        (
            r#"(layout: ["AABB"], covers: ["..*"])"#,
            (0, 2),
            vec![(0, 1), (0, 3)],
            "beside ice",
        ),
        (
            r#"(layout: ["AA#BB"], covers: ["..%"])"#,
            (0, 2),
            vec![(0, 1), (0, 3)],
            "beside a crate",
        ),
        (
            r#"(layout: ["AACCBB"], covers: ["!....@"])"#,
            (0, 5),
            vec![(0, 0)],
            "every key",
        ),
    ];
    for (text, covered, openers, rule) in puzzles {
        let mut game = Game::of(text);
        assert!(
            game.sounds_of(&[covered]).contains(&Sound::Rattle),
            "{text}"
        );
        assert_eq!(
            (game.marked_cells(), game.selected()),
            (openers.into_iter().collect(), None)
        );
        assert!(game.shows(rule) && !game.round().help().is_assisted());
    }
}

#[test]
fn each_cover_comes_off_with_its_own_sound_and_undo_puts_it_back() {
    let puzzles = [
        (r#"(layout: ["AABB"], covers: ["..*"])"#, Sound::Shatter),
        (r#"(layout: ["AA#BB"], covers: ["..%"])"#, Sound::Splinter),
        (r#"(layout: ["AABB"], covers: ["!.@"])"#, Sound::Unlock),
        (r#"(layout: ["AABB"], covers: ["..~"])"#, Sound::Flip),
    ];
    for (text, sound) in puzzles {
        let mut game = Game::of(text);
        let covers = game.covers_shown();
        assert!(game.sounds_of(&[(0, 0), (0, 1)]).contains(&sound), "{text}");
        assert!(game.covers_shown() == 0 && game.marked_cells().contains(&(0, 2)));
        game.key("ctrl+z");
        game.assert_tiles_are_the_board();
        assert_eq!(game.covers_shown(), covers);
    }
}

#[test]
fn a_face_down_tile_shows_only_while_selected_and_lighting_up_does_not_give_it_away() {
    let mut game = Game::of(r#"(layout: ["A.A.B.B"], covers: ["~...~"])"#);
    game.pass(1.0);
    let right_click = |game: &mut Game, column: i32| {
        game.mouse(
            game.point_of(Cell::new(0, column)),
            MouseButton::Right,
            &[ButtonState::Pressed],
        );
        game.settle();
    };
    right_click(&mut game, 0);
    assert_eq!(
        (
            game.its::<Highlights>().lit,
            game.round().help().is_assisted()
        ),
        (None, false)
    );
    right_click(&mut game, 2);
    let world = game.world();
    let mut sprites = world.query_filtered::<&Sprite, Or<(With<CoverSprite>, With<Covered>)>>();
    let tints: Vec<Color> = sprites.iter(world).map(|it| it.color).collect();
    assert_eq!(
        (tints.clone(), game.count::<TileFrame>()),
        (vec![tints[0]; 4], 1)
    );

    for shown in [1, 2] {
        game.tap(0, 0);
        game.pass(0.5);
        assert_eq!(game.covers_shown(), shown);
    }
    game.join(pair([0, 0, 0, 2]));
    assert_eq!(game.pairs_left(), Some(1));
}

#[test]
fn hints_clear_covered_boards_under_every_gravity_across_a_reshuffle_and_its_undo() {
    let mut game = Game::on_title();
    for gravity in Gravity::ALL {
        let layout = r#"["??~~????", "?*%??%*?", "!?@??@?!", "????~~??"]"#;
        let text = format!(
            "(kinds: 6, gravity: {}, reshuffle: Scatter, layout: {layout})",
            gravity.name()
        );
        game.open(Origin::Given(level(&text)), Some(3));
        while game.phase() != Some(Phase::Won) {
            for key in ["s", "ctrl+z", "ctrl+y", "h"] {
                game.key(key);
                game.assert_tiles_are_the_board();
            }
            game.pass(1.0);
            let (pair, why) = pointed(&mut game);
            assert_eq!(why, Reason::Safe);
            game.join(pair);
            game.assert_tiles_are_the_board();
        }
    }
}

#[test]
fn the_editor_has_a_brush_for_each_and_a_custom_board_can_ask_for_them() {
    let mut game = Game::on_title();
    game.press(&["free-play", "my-levels", "new-level"]);
    for (column, cover) in (0..).zip(Cover::ALL) {
        game.press(&[cover_name(cover).key()]);
        game.tap(1, column);
        assert_eq!(
            game.get::<Editor>().draft.cover(Cell::new(1, column)),
            Some(cover)
        );
    }
    assert_eq!(game.covers_shown(), Cover::ALL.len());

    game.go_to(&[
        "free-play",
        "custom-board",
        "cover-ice",
        "cover-crate",
        "cover-lock",
        "cover-face-down",
        "play",
    ]);
    let covers: BTreeSet<Cover> = game.round().board().covers().map(|it| it.1).collect();
    let obstacles = Cover::ALL.into_iter().filter(|it| !it.is_goal());
    assert_eq!(covers, obstacles.collect());
    game.win();
}

#[test]
fn the_arcade_teaches_a_cover_before_its_first_stage() {
    let mut game = Game::on_title();
    game.press(&["arcade", "endless-run"]);
    while *game.round().mode() != Mode::Tutorial {
        assert!(
            !game.round().board().has_covers() && game.round().mode().run().unwrap().stage < 12
        );
        game.win();
        game.press(&["next"]);
        while game.menu() == "rule" {
            game.press(&["got-it"]);
        }
    }
    game.press(&["skip"]);
    game.learn_what_comes_first();
    assert!(game.round().board().has_covers() && game.round().mode().run().is_some());
}
