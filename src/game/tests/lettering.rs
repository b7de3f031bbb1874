//! Names of any length, notices, and long lists keep to their places.

use accesskit::Role;
use bevy::{prelude::*, text::TextLayoutInfo};

use super::driver::Game;
use crate::{
    game::{
        board::layout::Layout,
        kit::{pointer::Blocks, spoken::Spoken, style::Look},
        play::origin::Origin,
        services::{notice::Notice, text::message::Msg},
    },
    profile::Memory,
};

impl Game {
    fn rect_of(&self, node: Entity) -> Rect {
        let size = self.app.world().get::<ComputedNode>(node).unwrap().size;
        Rect::from_center_size(self.centre_of(node), size)
    }

    /// Each text that has `part` in it, with where it is drawn.
    fn find_text(&mut self, part: &str) -> Vec<(String, Rect)> {
        let world = self.world();
        let mut texts = world.query::<(Entity, &Text, &TextLayoutInfo)>();
        let found = texts.iter(world).filter(|(_, text, _)| text.contains(part));
        let found: Vec<_> = found
            .map(|(node, text, layout)| (node, text.0.clone(), layout.size))
            .collect();
        let place = |node: Entity, size: Vec2| {
            Rect::from_corners(self.rect_of(node).min, self.rect_of(node).min + size)
        };
        found
            .into_iter()
            .map(|(node, text, size)| (text, place(node, size)))
            .collect()
    }
}

#[test]
fn a_long_name_ends_in_an_ellipsis_clear_of_the_board() {
    let name = format!("my_first_{}", "level_with_gravity_".repeat(3));
    let mut game = Game::of(&format!(
        r#"(name: "{name}", rows: 6, columns: 8, seconds: 90)"#
    ));
    game.settle();
    let [(text, place)] = &game.find_text("my_first_")[..] else {
        panic!("not one name")
    };
    assert!(
        text.ends_with('…') && place.intersect(game.its::<Layout>().area).is_empty(),
        "{text} {place:?}"
    );

    game.play_pairs(1);
    game.press(&["pause", "keep-level"]);
    for route in [&[][..], &["free-play", "my-levels"]] {
        game.go_to(route);
        for size in [Vec2::new(360.0, 640.0), Vec2::new(1280.0, 720.0)] {
            game.resize(size.x, size.y, 1.0);
            game.assert_all_fits(size, &format!("{route:?}"));
            let names = game.find_text("my_first_");
            assert!(
                names.iter().any(|(text, _)| text.ends_with('…')),
                "{route:?} {size}: {names:?}"
            );
        }
    }
}

#[test]
fn a_notice_covers_no_button_and_no_figure_in_play_or_in_the_editor() {
    for route in [
        &["free-play", "classic"][..],
        &["free-play", "my-levels", "new-level"],
    ] {
        let mut game = Game::on_title();
        game.press(route);
        for (width, height) in [(360.0, 640.0), (640.0, 360.0), (1280.0, 720.0)] {
            game.resize(width, height, 1.0);
            game.trigger(Notice::warning(Msg::CannotSaveFull));
            game.settle();
            let world = game.world();
            let mut cards = world.query::<(Entity, &Spoken)>();
            let card = cards
                .iter(world)
                .find(|(_, it)| it.role == Role::Alert)
                .unwrap()
                .0;
            let notice = game.rect_of(card);
            let world = game.world();
            let mut solid = world.query_filtered::<Entity, Or<(With<Look>, With<Blocks>)>>();
            for node in solid.iter(world).collect::<Vec<_>>() {
                assert!(
                    game.rect_of(node).intersect(notice).is_empty(),
                    "{route:?} at {width}"
                );
            }
        }
    }
}

#[test]
fn of_a_long_list_only_what_is_in_view_is_built_and_all_can_be_reached() {
    let disk = Memory::default();
    for number in 0..600 {
        disk.disk().files.insert(
            format!("levels/{number:03}.ron"),
            b"(rows: 2, columns: 2)".to_vec(),
        );
    }
    let mut game = Game::with(&disk);
    // The levels are all alike, so one win gives each a record.
    game.open(Origin::Stem("000".into()), None);
    game.win();
    for (page, last) in [
        (["free-play", "my-levels"], "edit 599.ron"),
        (["race", "other-board"], "599"),
        (["collection", "records"], "599"),
    ] {
        game.go_to(&page);
        let reached = (0..400).any(|_| {
            assert!(game.count::<Look>() < 300 && game.get::<Assets<Image>>().len() < 300);
            game.key("down");
            game.control(last).is_some()
        });
        assert!(reached, "{page:?}");
    }
}
