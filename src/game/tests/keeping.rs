//! Every unfinished round, lesson and draft is kept, and a reload comes back to it.

use bevy::{prelude::*, window::OnMonitor};

use super::driver::{Game, dropped, level};
use crate::{
    game::{
        ground::arrival::Arrival,
        play::{origin::Origin, phase::Phase},
        screens::{
            editor::state::Editor,
            menus::whereabouts::{Bookmarked, go_back_to},
            rounds::choice::{Choose, FollowLink},
        },
        services::active_profile::{ActiveProfile, ActiveSettings},
    },
    profile::{Memory, Profile},
    round::{Attempt, Mode, Request, Round},
};

impl Game {
    /// Plays the first pairs of a board that is as it was dealt, and says how many are left.
    pub(super) fn play_pairs(&mut self, count: usize) -> Option<usize> {
        self.solution()[..count]
            .iter()
            .for_each(|pair| self.join(*pair));
        self.pairs_left()
    }

    /// Ends without a word, and starts again as the page would.
    pub(super) fn reloaded(self, disk: &Memory) -> Self {
        let whereabouts = self.get::<Bookmarked>().0.clone();
        drop(self);
        let mut game = Self::with(disk);
        game.world()
            .run_system_cached_with(go_back_to, whereabouts)
            .unwrap();
        game.settle();
        game
    }
}

#[test]
fn the_daily_the_arcade_and_each_level_keep_a_round_of_their_own() {
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    game.press(&["arcade", "endless-run"]);
    game.win();
    game.press(&["next"]);
    let run = game.pairs_left();
    let ways: [&[&str]; 4] = [
        &["daily", "play"],
        &["campaign", "02-lantern", "play"],
        &["free-play", "small"],
        &["arcade", "run-easy"],
    ];
    let mut left = Vec::new();
    for (pairs, way) in (1..).zip(ways) {
        game.go_to(way);
        game.learn_what_comes_first();
        left.push(game.play_pairs(pairs));
    }
    drop(game);

    let mut game = Game::with(&disk);
    game.press(&["continue"]);
    assert_eq!(
        (game.round().mode().pack(), game.pairs_left()),
        (Some("run-easy"), left[3])
    );
    for (way, left) in [&["daily"][..], ways[1], ways[2]].into_iter().zip(left) {
        game.go_to(way);
        game.press(&["continue"]);
        assert_eq!((game.pairs_left(), game.menu()), (left, "pause"), "{way:?}");
    }
    game.go_to(&["arcade", "endless-run", "continue"]);
    assert_eq!(
        (game.round().mode().run().unwrap().stage, game.pairs_left()),
        (1, run)
    );

    game.go_to(&["unfinished-rounds", "delete 0", "cancel"]);
    assert_eq!(game.get::<ActiveProfile>().rounds().len(), 5);
    game.press(&["delete 0", "yes"]);
    assert!(game.control("continue 3").is_some() && game.control("continue 4").is_none());
}

#[test]
fn a_link_goes_straight_to_its_board_and_replaces_no_round() {
    let mut game = Game::on_title();
    let follow = |game: &mut Game, seed: u64| {
        game.go_to(&[]);
        game.trigger(FollowLink(Choose::Level(
            Origin::Stem("digits".into()),
            Some(seed),
        )));
        game.settle();
        assert_eq!(
            (game.phase(), game.round().seed()),
            (Some(Phase::Running), seed)
        );
    };
    for (seed, pairs) in [(7, 4), (9, 1)] {
        follow(&mut game, seed);
        game.play_pairs(pairs);
    }
    follow(&mut game, 7);
    assert_eq!(game.pairs_left(), Some(11));
}

#[test]
fn past_the_most_rounds_the_player_is_asked_which_goes() {
    let mut game = Game::on_title();
    let mut profile = game.world().resource_mut::<ActiveProfile>();
    for seed in 0..Profile::MOST_ROUNDS as u64 {
        let mut round = Round::start(
            Mode::Free(Attempt::Known),
            level("(rows: 2, columns: 2)"),
            seed,
        )
        .unwrap();
        let id = profile.begin(&round);
        round.act(0, Request::Hint).unwrap();
        profile.save_round(id, &round, 0);
    }
    let has_oldest = |game: &Game| {
        game.get::<ActiveProfile>()
            .rounds()
            .iter()
            .any(|it| it.round.seed() == 0)
    };
    game.press(&["free-play", "digits"]);
    assert!(game.shows("100 unfinished rounds"));
    game.press(&["cancel"]);
    assert!(has_oldest(&game));
    game.press(&["digits", "yes"]);
    assert!(!has_oldest(&game) && game.pairs_left() == Some(15));
}

#[test]
fn the_tutorial_goes_on_where_it_was_left() {
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    game.press(&["pace-timed"]);
    for _ in 0..4 {
        game.win();
    }
    drop(game);
    let mut game = Game::with(&disk);
    game.press(&["pace-timed"]);
    assert!(game.shows("three turns"));
}

#[test]
fn a_draft_outlasts_the_game_until_it_is_saved_or_dropped() {
    let disk = Memory::default();
    for ending in [&["back", "yes"][..], &["save", "back"]] {
        let mut game = Game::with(&disk);
        game.press(&["free-play", "my-levels", "new-level", "brush-wall"]);
        game.tap(0, 0);
        game.tap(0, 1);
        let draft = game.get::<Editor>().draft.clone();
        drop(game);

        let mut game = Game::with(&disk);
        game.press(&["continue"]);
        assert_eq!(game.get::<Editor>().draft, draft);
        game.press(ending);
        drop(game);
        assert!(
            Game::with(&disk).control("continue").is_none(),
            "{ending:?}"
        );
    }
}

#[test]
fn a_reload_comes_back_to_what_was_on_screen() {
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    game.press(&["campaign", "02-lantern"]);
    game = game.reloaded(&disk);
    assert_eq!(game.menu(), "briefing");
    game.press(&["back"]);
    assert_eq!(game.menu(), "campaign");

    for pairs in [0, 4] {
        game.go_to(&["free-play", "small"]);
        game.play_pairs(pairs);
        let board = game.round().board().clone();
        game = game.reloaded(&disk);
        assert_eq!((game.round().board(), game.menu()), (&board, "pause"));
    }

    game.go_to(&["help", "cover-ice"]);
    game = game.reloaded(&disk);
    assert!(game.shows("frozen tile"));

    game.go_to(&["free-play", "my-levels", "new-level", "brush-wall"]);
    game.tap(0, 0);
    let draft = game.get::<Editor>().draft.clone();
    game = game.reloaded(&disk);
    assert_eq!(
        (&game.get::<Editor>().draft, game.menu()),
        (&draft, "editor")
    );
    assert_eq!(game.get::<ActiveProfile>().drafts().len(), 1);
}

#[test]
fn a_reload_leaves_what_another_tab_added_to_the_draft() {
    let disk = Memory::default();
    let mut first = Game::with(&disk);
    first.press(&["free-play", "my-levels", "new-level", "brush-wall"]);
    first.tap(0, 0);
    first.get::<ActiveProfile>().flush();
    let mut second = Game::with(&disk);
    second.press(&["continue", "brush-wall"]);
    second.tap(1, 1);
    second.get::<ActiveProfile>().flush();
    let drafts = [&first, &second].map(|it| it.get::<Editor>().draft.clone());

    let first = first.reloaded(&disk);
    let kept = first.get::<ActiveProfile>().drafts().iter();
    assert_eq!(kept.map(|it| it.draft.clone()).collect::<Vec<_>>(), drafts);
}

#[test]
fn the_browsers_back_does_what_esc_does() {
    let mut game = Game::on_title();
    game.press(&["free-play", "small"]);
    game.arrive(Arrival::Back);
    assert_eq!(game.menu(), "pause");
    game.go_to(&["campaign"]);
    game.arrive(Arrival::Back);
    assert_eq!(game.menu(), "title");
}

#[test]
fn an_exported_profile_is_imported_by_dropping_it() {
    let mut game = Game::on_title();
    game.press(&[
        "settings",
        "more-settings",
        "high-contrast",
        "back",
        "back",
        "free-play",
        "digits",
    ]);
    game.play_pairs(2);
    let export = game.get::<ActiveProfile>().export().unwrap();

    let mut game = Game::on_title();
    game.arrive(dropped("profile.json", &export[..export.len() / 2]));
    assert!(game.shows("damaged or cut off") && game.control("continue").is_none());
    game.arrive(dropped("profile.json", &export));
    game.press(&["continue"]);
    assert_eq!(
        (
            game.pairs_left(),
            game.get::<ActiveSettings>().high_contrast
        ),
        (Some(13), true)
    );
}

#[test]
fn a_rendering_error_saves_before_the_game_ends() {
    use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler};
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    game.press(&["free-play", "digits"]);
    game.play_pairs(1);
    game.pass(1.0);
    let error = RenderError {
        ty: ErrorType::Validation,
        description: "too wide".into(),
        source: None,
    };
    let handler = game.get::<RenderErrorHandler>().0;
    handler(&error, game.world(), &mut World::new());
    assert!(game.app.should_exit().is_some_and(|it| it.is_error()));
    assert_eq!(
        Profile::open(disk, 0).rounds()[0].round.clock_ms,
        game.played_ms()
    );
}

#[test]
fn the_window_outlives_its_monitor() {
    let mut game = Game::on_title();
    let (window, monitor) = (game.window(), game.world().spawn_empty().id());
    game.world().entity_mut(window).insert(OnMonitor(monitor));
    game.frame();
    game.world().despawn(monitor);
    assert!(game.world().get::<Window>(window).is_some());
}
