//! What play shows of its rules, its time and its state.

use std::time::Duration;

use bevy::{input::ButtonState, prelude::*};

use super::driver::{Game, level, pair};
use crate::{
    game::{
        board::{
            cursor::Cursor,
            faces::Faces,
            felt::{DividingLine, GravityArrow},
            fleeting::Fleeting,
            highlights::Concealed,
            layout::Layout,
            line,
        },
        kit::{action::Action, pointer::Hits},
        play::{origin::Origin, phase::Phase, start::StartRound},
        screens::hud::plan::Plan,
        screens::{
            hud::fuse::FusePart,
            menus::menu::{Menu, OpenMenu},
            rounds::leaving::GoHome,
        },
        services::{
            level_rules::{Rule, turned},
            text::{levels::gravity_words, locale::Locale},
        },
    },
    level::{Catalogue, Shelf},
    rules::{Cell, Cover, Gravity},
};

#[test]
fn every_campaign_level_has_tiles_of_28_pixels_on_an_upright_phone() {
    let mut game = Game::on_title();
    game.resize(390.0, 664.0, 3.0);
    let mut small = Vec::new();
    for listing in Catalogue::built_in().shelf(Shelf::Campaign) {
        game.open(Origin::Stem(listing.stem.clone()), None);
        let pitch = game.its::<Layout>().pitch;
        small.extend((pitch < 28.0).then(|| (listing.stem.clone(), pitch)));
    }
    assert_eq!(small, []);
}

#[test]
fn the_arrows_and_the_words_show_gravity_as_it_looks_on_screen_also_when_turned() {
    let mut game = Game::on_title();
    for (width, height) in [(1280.0, 720.0), (360.0, 640.0)] {
        game.resize(width, height, 1.0);
        for gravity in Gravity::ALL {
            game.open(
                Origin::Given(level(&format!(
                    "(rows: 6, columns: 14, gravity: {})",
                    gravity.name()
                ))),
                Some(1),
            );
            game.settle();
            let seen = if width < height {
                turned(gravity)
            } else {
                gravity
            };
            let middle = game.its::<Layout>().world(Vec2::new(6.5, 2.5));
            let world = game.world();
            let mut arrows = world.query_filtered::<&Transform, With<GravityArrow>>();
            assert_eq!(arrows.iter(world).count() == 0, gravity == Gravity::Off);
            for arrow in arrows.iter(world) {
                let (down, right) = seen.pull(
                    arrow.translation.y > middle.y,
                    arrow.translation.x < middle.x,
                );
                assert!(
                    (arrow.rotation * Vec3::NEG_Y).dot(Vec3::new(right as f32, -down as f32, 0.0))
                        > 0.99,
                    "{gravity:?}"
                );
            }
            let lines = match gravity.name() {
                "Off" | "Down" | "Up" | "Left" | "Right" => 0,
                "Inward" | "Outward" => 2,
                _ => 1,
            };
            assert_eq!(game.count::<DividingLine>(), lines, "{gravity:?}");
            let words = gravity_words(seen)
                .1
                .map(|it| game.get::<Locale>().get(&it));
            assert!(words.is_none_or(|it| game.shows(&it)));
        }
    }
}

#[test]
fn every_rule_is_acted_out_and_then_comes_to_rest() {
    let mut game = Game::on_title();
    let others = [
        Rule::Link,
        Rule::ClosedEdge,
        Rule::Puzzle,
        Rule::Walls,
        Rule::Bonus(2000),
        Rule::Moves(5),
        Rule::Props,
    ];
    for rule in Gravity::ALL[1..]
        .iter()
        .map(|it| Rule::Gravity(*it))
        .chain(Cover::ALL.map(Rule::Cover))
        .chain(others)
    {
        game.trigger(OpenMenu(Menu::Rule(rule, Action::new(|_| {}))));
        let [early, later, over, still] = [0.5, 2.3, 20.0, 0.4].map(|seconds| {
            game.pass(seconds);
            let world = game.world();
            world
                .query_filtered::<&UiTransform, With<ImageNode>>()
                .iter(world)
                .copied()
                .collect::<Vec<_>>()
        });
        assert!(early != later && over == still, "{:?}", rule.message());
        game.press(&["got-it"]);
    }
}

#[test]
fn a_rule_is_shown_once_before_the_clock_starts_and_again_on_request() {
    let mut game = Game::on_title();
    game.press(&["campaign", "07-green-hills", "play"]);
    assert!(game.menu() == "rule" && game.shows("Tiles fall down") && game.pairs_left().is_none());
    game.learn_what_comes_first();
    game.go_to(&["campaign", "07-green-hills", "play"]);
    assert_eq!(game.phase(), Some(Phase::Running));
    game.press(&["pause", "rules"]);
    assert_eq!((game.menu(), game.phase()), ("rule", Some(Phase::Paused)));
}

#[test]
fn the_fuse_burns_down_to_the_stars_and_past_them() {
    let mut game = Game::of("(rows: 4, columns: 4, seconds: 90)");
    for (seconds, cord) in [(0.0, 100.0), (45.0, 50.0), (27.0, 20.0)] {
        game.pass(seconds);
        let world = game.world();
        for (part, node) in world.query::<(&FusePart, &Node)>().iter(world) {
            match part {
                FusePart::Cord => assert_eq!(node.width, percent(cord)),
                FusePart::StarMark => assert_eq!(node.left, percent(33.3)),
            }
        }
    }
    assert_eq!(game.count::<FusePart>(), 2);
}

#[test]
fn a_combo_is_cheered_at_five_ten_and_twenty() {
    let mut game = Game::of("(rows: 6, columns: 8)");
    let mut cheers = Vec::new();
    for (combo, pair) in (1..).zip(game.solution()) {
        game.click(pair.from);
        game.click(pair.to);
        game.frame();
        game.frame_after(Duration::from_millis(200));
        let words = game.texts().into_iter().filter(|it| it.ends_with('!'));
        cheers.extend(words.map(|it| (combo, it)));
        let (praise, board) = (game.its::<Plan>().praise, game.its::<Plan>().board);
        assert!(praise.intersect(board).is_empty());
        assert!(game.count::<Text2d>() <= 1, "no points overlap");
        game.pass(2.0);
    }
    assert_eq!(
        cheers,
        [
            (5, "Nice!".into()),
            (10, "Splendid!".into()),
            (20, "Legendary!".into())
        ]
    );
}

#[test]
fn no_moves_left_leaves_the_board_in_view() {
    let mut game = Game::of(r#"(around_edge: false, layout: ["AA", "AB", "BA"])"#);
    game.join(pair([0, 0, 0, 1]));
    for (width, height) in [(360.0, 640.0), (640.0, 360.0), (1280.0, 720.0)] {
        game.resize(width, height, 1.0);
        game.assert_all_fits(Vec2::new(width, height), "stuck");
        assert_eq!((game.menu(), game.its::<Concealed>().0), ("stuck", false));
        for corner in [Vec2::splat(-0.5), Vec2::new(1.5, 2.5)] {
            let at = game.its::<Layout>().point(corner);
            let hit = game
                .world()
                .run_system_cached_with(|In(at): In<Vec2>, hits: Hits| hits.topmost(at), at);
            assert_eq!(hit.unwrap(), None);
        }
    }
}

#[test]
fn the_cursor_starts_on_a_tile_and_jumps_gaps() {
    let mut game = Game::of(r#"(layout: ["..A...A", ".......", "B.....B"])"#);
    assert_eq!(game.its::<Cursor>().0, Cell::new(0, 2));
    for (key, row, column) in [
        ("right", 0, 6),
        ("down", 2, 6),
        ("left", 2, 0),
        ("up", 0, 2),
    ] {
        game.key(key);
        assert_eq!(game.its::<Cursor>().0, Cell::new(row, column));
    }
}

#[test]
fn undo_repeats_while_it_is_held() {
    let mut game = Game::of("(rows: 4, columns: 6)");
    game.play_pairs(6);
    let undo = game.control("undo").unwrap();
    let at = game.centre_of(undo);
    game.mouse(at, MouseButton::Left, &[ButtonState::Pressed]);
    game.settle();
    [0.45, 0.15, 0.15]
        .into_iter()
        .for_each(|seconds| game.pass(seconds));
    game.mouse(at, MouseButton::Left, &[ButtonState::Released]);
    game.pass(0.0);
    game.pass(1.0);
    assert_eq!(game.pairs_left(), Some(9));
}

#[test]
fn sparks_and_points_appear_as_the_line_arrives_and_go_again() {
    let mut game = Game::of(r#"(layout: ["AABB"])"#);
    game.click(Cell::new(0, 0));
    game.click(Cell::new(0, 1));
    game.frame();
    assert_eq!((game.pairs_left(), game.count::<Fleeting>()), (Some(1), 0));
    game.frame_after(Duration::from_secs_f32(line::RUN + 0.01));
    // A flash and nine sparks for each tile, and the points on their halo.
    assert_eq!((game.count::<Fleeting>(), game.count::<Text2d>()), (22, 1));
    game.pass(1.0);
    assert_eq!(game.count::<Fleeting>(), 0);
}

#[test]
fn a_board_whose_pictures_are_there_is_ready_one_frame_after_its_deal() {
    let mut game = Game::of(r#"(layout: ["AABB"])"#);
    let faces = game.its::<Faces>();
    let pictures = [faces.sheet.clone(), faces.back.clone()];
    game.trigger(GoHome);
    game.settle();
    assert_eq!(game.phase(), None);
    let origin = Origin::Given(level(r#"(layout: ["ABBA"])"#));
    let start = StartRound::level(origin, Some(1), game.get()).unwrap();
    game.world().trigger(start);
    game.world().flush();
    game.frame();
    game.frame();
    assert_eq!(game.phase(), Some(Phase::Running));
    let sheet = game.get::<Assets<Image>>().get(&pictures[0]).unwrap();
    assert_eq!(sheet.texture_descriptor.mip_level_count, 5);
}
