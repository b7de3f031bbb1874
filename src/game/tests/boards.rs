//! A board is an entity, which owns all that is on it.

use bevy::prelude::*;

use super::driver::{Game, level};
use crate::{
    game::{
        board::{
            layout::{Area, Layout},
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
        services::art::Art,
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
