//! Races, replays and challenges.

use bevy::prelude::*;

use super::driver::{Game, level};
use crate::{
    game::{
        board::{
            highlights::{Concealed, Highlights},
            layout::{Grid, Layout},
        },
        ground::arrival::Arrival,
        play::{
            on_board::Play,
            origin::Origin,
            phase::Phase,
            racing::Racing,
            watching::{Playback, Watched},
        },
        screens::{
            race::lanes::Lane,
            rounds::choice::{Choose, FollowLink},
        },
        services::{
            active_profile::ActiveProfile,
            text::{choice::AskedLanguage, language::Language},
        },
    },
    profile::Memory,
    race::{Challenge, Race},
    round::{
        Lineup, Nickname, Recording, Rival,
        tests::{fresh, win},
    },
    rules::Cover,
};

impl Game {
    pub(super) fn race(&mut self, stem: &str, seed: u64, lineup: Lineup) {
        self.trigger(FollowLink(Choose::Race(
            Origin::Stem(stem.into()),
            Some(seed),
            lineup,
        )));
        self.count_in();
    }

    fn standings(&self) -> Vec<usize> {
        self.its::<Racing>().standings()
    }

    fn make_any_move(&mut self) {
        self.join(self.round().board().moves(self.round().level().rules())[0]);
    }

    fn watched<C: Component>(&self) -> &C {
        let world = self.app.world();
        world
            .try_query_filtered::<&C, With<Watched>>()
            .unwrap()
            .single(world)
            .unwrap()
    }

    pub(super) fn assert_fits_everywhere(&mut self) {
        self.assert_survives_slivers();
        for language in Language::ALL.into_iter().rev() {
            self.world()
                .insert_resource(AskedLanguage(Some(language.tag().into())));
            for (width, height) in [
                (360.0, 640.0),
                (640.0, 360.0),
                (3840.0, 2160.0),
                (1280.0, 720.0),
            ] {
                self.resize(width, height, 1.0);
                self.assert_all_fits(
                    Vec2::new(width, height),
                    &format!("{} {width} {language:?}", self.menu()),
                );
            }
        }
    }
}

#[test]
fn a_race_starts_after_a_count_and_a_win_brings_on_the_next_rival() {
    let mut game = Game::on_title();
    game.press(&["race", "rival-panda", "props", "start-race"]);
    game.pass(2.9);
    game.tap(0, 0);
    assert_eq!(
        (game.phase(), game.played_ms(), game.selected()),
        (Some(Phase::CountIn), 0, None)
    );
    assert!(game.its::<Concealed>().0);
    game.pass(0.2);
    game.key("ctrl+z");
    assert!(game.shows("A race has no hints") && game.shows("Tortoise"));
    game.win();
    assert!(game.shows("You win!") && game.shows("Pupil"));
    game.assert_fits_everywhere();
    game.press(&["next-rival"]);
    assert_eq!(
        game.round().mode().lineup(),
        Some(&Lineup::up_to(Rival::Panda, 1, false))
    );
    assert_eq!(game.get::<ActiveProfile>().records().statistics.won, 0);
}

#[test]
fn a_race_is_lost_thirty_seconds_after_the_first_finish_and_can_be_run_again() {
    let mut game = Game::on_title();
    game.race("small", 1, Lineup::up_to(Rival::Dragon, 5, false));
    game.make_any_move();
    game.assert_fits_everywhere();
    while game.left_ms().is_none() {
        game.pass(1.0);
    }
    assert!(game.shows("has finished") && game.left_ms() > Some(28_000));
    game.pass(30.0);
    game.pass(1.5);
    assert!(game.shows("You came 6th") && game.shows("23 left"));
    game.assert_fits_everywhere();
    game.press(&["rematch"]);
    assert!(game.phase() == Some(Phase::CountIn) && game.round().seed() != 1);
}

#[test]
fn the_number_of_rivals_and_the_props_are_remembered() {
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    game.press(&["race", "rivals +", "rivals +", "props"]);
    drop(game);
    let mut game = Game::with(&disk);
    game.press(&["race", "start-race"]);
    game.learn_what_comes_first();
    game.count_in();
    let race = game.its::<Racing>();
    assert_eq!((race.seats().len(), race.has_props()), (4, false));
}

#[test]
fn every_card_has_its_whole_name_in_a_low_window_and_the_players_lies_on_top() {
    let mut game = Game::on_title();
    game.resize(800.0, 500.0, 1.0);
    game.race("small", 1, Lineup::up_to(Rival::Monkey, 5, true));
    game.pass(1.0);
    let texts = game.texts();
    for name in ["You", "Tortoise", "Panda", "Rabbit", "Carp", "Monkey"] {
        assert!(texts.iter().any(|it| it == name), "{texts:?}");
    }
    let world = game.world();
    let mut cards = world.query_filtered::<&ZIndex, With<Lane>>();
    assert_eq!(cards.iter(world).filter(|it| it.0 > 0).count(), 1);
}

#[test]
fn a_hidden_race_stands_still_and_is_kept_as_it_stood() {
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    game.race("classic", 2, Lineup::up_to(Rival::Tiger, 3, true));
    (0..12).for_each(|_| game.make_any_move());
    game.arrive(Arrival::Hidden);
    let state = |game: &Game| {
        game.its::<Racing>()
            .seats()
            .iter()
            .map(|it| (it.done(), it.hand().clone()))
            .collect::<Vec<_>>()
    };
    let before = state(&game);
    game.pass(60.0);
    assert!(state(&game) == before && before[3].0 > 0);
    drop(game);
    let mut game = Game::with(&disk);
    game.press(&["continue", "resume"]);
    assert_eq!((state(&game), game.phase()), (before, Some(Phase::CountIn)));
}

#[test]
fn props_are_used_and_suffered_and_no_click_is_lost_to_them() {
    let (mut mirrored, mut misted, mut used) = (0, 0, 0);
    let mut game = Game::on_title();
    for seed in 0..3 {
        game.race("classic", seed, Lineup::up_to(Rival::Dragon, 3, true));
        while game.pairs_left() > Some(25) {
            let (pair, left) = (
                game.round().board().moves(game.round().level().rules())[0],
                game.round().pairs_left(),
            );
            game.tap(pair.from.row, pair.from.column);
            game.pass(0.9);
            assert_eq!(game.selected(), Some(pair.from));
            game.tap(pair.to.row, pair.to.column);
            assert_eq!(game.round().pairs_left(), left - 1);
            mirrored += usize::from(game.its::<Grid>().is_mirrored);
            misted += game.round().board().cells_under(Cover::FaceDown).count();
            let held = |game: &Game| {
                let hand = game.its::<Racing>().seats()[Race::PLAYER].hand();
                [0, 1, 2].map(|slot| hand.in_slot(slot))
            };
            let before = held(&game);
            if !before.contains(&None) {
                if used % 2 == 0 {
                    game.press(&["prop 1"])
                } else {
                    game.key("h")
                }
                let after = held(&game);
                assert!((0..3).all(|slot| after[slot].is_none() || after[slot] == before[slot]));
                used += usize::from(after.contains(&None));
            }
            game.pass(0.1);
            game.assert_tiles_are_the_board();
        }
    }
    assert!(
        mirrored > 0 && misted > 0 && used > 1,
        "{mirrored} {misted} {used}"
    );
}

#[test]
fn a_round_is_watched_paused_scrubbed_and_reviewed() {
    let mut game = Game::of(r#"(around_edge: false, layout: ["AA#CC", "AB###", "BA#DD"])"#);
    game.pass(4.0);
    game.join(super::driver::pair([0, 0, 0, 1]));
    game.key("ctrl+z");
    game.pass(1.0);
    game.win();
    game.press(&["more", "replay"]);
    game.finish_all_tasks();
    game.assert_fits_everywhere();
    assert_eq!(game.watched::<Play>().pairs_left(), 5);
    game.press(&["speed"]);
    game.pass(1.9);
    assert_eq!(game.watched::<Play>().pairs_left(), 4);
    game.press(&["play-or-pause"]);
    game.pass(9.0);
    assert_eq!(game.watched::<Play>().pairs_left(), 4);

    game.press(&["spoiler"]);
    assert!(
        game.watched::<Play>().pairs_left() == 5 && game.watched::<Highlights>().pointed.is_some()
    );
    game.press(&["search 0"]);
    let open = game
        .watched::<Play>()
        .board()
        .moves(game.round().level().rules())
        .len();
    assert_eq!(game.watched::<Highlights>().open.len(), 2 * open);
    game.press(&["time"]);
    let playback = game.get::<Playback>();
    assert_eq!(playback.at_ms(), playback.replay.duration_ms() / 2);
    game.press(&["play-or-pause"]);
    (0..9).for_each(|_| game.pass(2.0));
    assert!(game.watched::<Play>().is_won() && !game.get::<Playback>().is_playing);
    game.key("esc");
    assert_eq!((game.menu(), game.count::<Layout>()), ("more", 1));
}

#[test]
fn a_best_run_is_watched_after_a_restart() {
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    game.press(&["free-play", "digits"]);
    game.win();
    drop(game);
    let mut game = Game::with(&disk);
    game.press(&["collection", "records", "digits", "replay 1"]);
    game.pass(2.0);
    assert!(game.menu() == "replay" && game.watched::<Play>().pairs_cleared() > 0);
    game.key("esc");
    assert_eq!((game.menu(), game.count::<Layout>()), ("top-ten", 0));
}

#[test]
fn a_pasted_challenge_is_raced_and_a_false_one_refused() {
    let theirs = win(fresh("rows: 4, columns: 4", 6), 3_000);
    let (nickname, run) = (
        Nickname::new("{ $name } Ann"),
        Recording::of(&theirs).unwrap(),
    );
    let challenge = Challenge {
        level: theirs.level().clone(),
        seed: 6,
        nickname,
        run,
    };
    let mut game = Game::on_title();
    let hurried = Challenge {
        level: level("(rows: 4, columns: 4, seconds: 5)"),
        ..challenge.clone()
    };
    game.arrive(Arrival::Pasted(hurried.encode().unwrap()));
    assert!(game.menu() == "title" && game.shows("rules do not allow"));

    game.arrive(Arrival::Pasted(format!(
        "Beat this: {}",
        challenge.encode().unwrap()
    )));
    game.settle();
    assert!(game.shows("{ $name } Ann won this board in 0:24"));
    game.pass(3.0);
    game.pass(4.0);
    assert_eq!(game.standings(), [1, 0]);
    game.win();
    assert_eq!(game.standings(), [0, 1]);
    game.press(&["challenge-back"]);
    game.assert_fits_everywhere();
    assert_eq!(game.menu(), "challenge");
}
