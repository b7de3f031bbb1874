//! A board is an entity, which owns all that is on it.

use bevy::prelude::*;

use super::driver::{Game, level};
use crate::{
    game::{
        board::{
            layout::{Area, Layout},
            pose::Fixture,
            selection::Selection,
            tiles,
        },
        ground::clock::Now,
        play::{
            on_board::{Play, spawn_board},
            origin::Origin,
            setup::Setup,
        },
        screens::rounds::leaving::LeaveRound,
        services::{
            active_profile::ActiveSettings,
            art::{Art, loading::Loading},
        },
    },
    round::{Mode, Round},
};

fn beside(In(round): In<Round>, art: Res<Art>, now: Res<Now>, mut commands: Commands) -> Entity {
    let area = Area(Rect::new(200.0, 560.0, 600.0, 690.0));
    spawn_board(&mut commands, round, &art, *now)
        .insert(area)
        .id()
}

#[test]
fn two_boards_are_played_independently_and_go_with_their_state() {
    let mut game = Game::on_title();
    let entities_on_title = game.count::<Sprite>();
    game.open(Origin::Given(level(r#"(layout: ["AABB", "CCDD"])"#)), None);
    let world = game.world();
    let own = world
        .query_filtered::<Entity, With<Setup>>()
        .single(world)
        .unwrap();
    let round = Round::start(Mode::Zen, level(r#"(layout: ["AAEE"])"#), 0).unwrap();
    let other = world.run_system_cached_with(beside, round).unwrap();
    game.pass(1.0);

    let click = |game: &mut Game, board: Entity, column: f32| {
        let point = game
            .world()
            .get::<Layout>(board)
            .unwrap()
            .point(Vec2::new(column, 0.0));
        game.click_at(point);
        game.frame();
        [own, other].map(|board| {
            let board = game.world().entity(board);
            (
                board.get::<Play>().unwrap().pairs_left(),
                board.get::<Selection>().unwrap().0.is_some(),
            )
        })
    };
    assert_eq!(click(&mut game, own, 0.0), [(4, true), (2, false)]);
    assert_eq!(
        click(&mut game, other, 1.0),
        [(4, true), (2, true)],
        "an A, but of another board"
    );
    assert_eq!(click(&mut game, other, 0.0), [(4, true), (1, false)]);
    assert_eq!(click(&mut game, own, 1.0), [(3, false), (1, false)]);
    assert_eq!(game.count::<tiles::Symbol>(), 8);

    game.trigger(LeaveRound);
    game.pass(1.0);
    assert_eq!(
        (game.count::<Layout>(), game.count::<Sprite>()),
        (0, entities_on_title)
    );
}

#[test]
fn the_veil_lies_over_the_picture_from_the_frame_in_which_they_are_laid() {
    let mut game = Game::of(r#"(layout: ["AABB", "CCDD"])"#);
    game.wait_until(|world| world.resource::<Loading>().is_done());
    game.pass(1.0);
    let fixtures = |game: &mut Game| -> Vec<(Entity, Vec3)> {
        let world = game.world();
        let mut all = world.query_filtered::<(Entity, &Transform), With<Fixture>>();
        all.iter(world).map(|it| (it.0, it.1.scale)).collect()
    };
    let before = fixtures(&mut game);

    game.world().resource_mut::<ActiveSettings>().set_changed();
    game.frame();
    let mut laid = fixtures(&mut game);
    laid.retain(|it| !before.contains(it));
    assert!(!laid.is_empty());
    assert!(laid.iter().all(|it| it.1.x > 100.0), "{laid:?}");
}
