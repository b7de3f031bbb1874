//! Every screen fits every window.

use std::collections::BTreeSet;

use bevy::{input_focus::tab_navigation::TabIndex, prelude::*, text::TextLayoutInfo};

use super::driver::Game;
use crate::{
    game::{
        board::{faces::Faces, layout::Layout},
        ground::background_task::BackgroundTask,
        kit::{pointer::Hits, spoken::Spoken},
        screens::rounds::leaving::GoHome,
        services::{
            active_profile::{ActiveProfile, ActiveSettings},
            text::{choice::AskedLanguage, language::Language},
        },
    },
    profile::Memory,
};

/// Each menu, and the buttons that lead to it from the title.
#[rustfmt::skip]
pub const ROUTES: [(&str, &[&str]); 30] = [
    ("title", &[]),
    ("campaign", &["campaign"]),
    ("briefing", &["campaign", "02-lantern"]),
    ("briefing", &["campaign", "road"]),
    ("daily", &["daily"]),
    ("arcade", &["arcade"]),
    ("top-ten", &["arcade", "top-ten"]),
    ("boards", &["free-play"]),
    ("custom", &["free-play", "custom-board"]),
    ("my-levels", &["free-play", "my-levels"]),
    ("templates", &["free-play", "my-levels", "start-from"]),
    ("editor", &["free-play", "my-levels", "new-level"]),
    ("edit-pack", &["free-play", "my-levels", "new-pack"]),
    ("add-to-pack", &["free-play", "my-levels", "new-pack", "add-levels"]),
    ("race", &["race"]),
    ("boards", &["race", "other-board"]),
    ("friends", &["race", "race-friends"]),
    ("collection", &["collection", "treasures"]),
    ("collection", &["collection", "achievements-tab"]),
    ("collection", &["collection", "records"]),
    ("settings", &["settings"]),
    ("languages", &["settings", "language"]),
    ("tiles", &["settings", "tile-set"]),
    ("more-settings", &["settings", "more-settings"]),
    ("help", &["help"]),
    ("rule", &["campaign", "chapter 2", "07-green-hills", "rules"]),
    ("pause", &["arcade", "endless-run", "pause"]),
    ("confirm", &["free-play", "classic", "pause", "quit"]),
    ("continue-or-start", &["free-play", "digits", "hint", "pause", "leave", "free-play", "digits"]),
    ("unfinished", &[
        "free-play", "classic", "hint", "pause", "leave",
        "free-play", "digits", "hint", "pause", "leave", "unfinished-rounds",
    ]),
];

const WINDOWS: [(f32, f32); 5] = [
    (360.0, 640.0),
    (640.0, 360.0),
    (800.0, 800.0),
    (1280.0, 720.0),
    (3840.0, 2160.0),
];

impl Game {
    pub(super) fn assert_controls_have_ids_roles_and_labels(&mut self) {
        let world = self.world();
        let mut controls = world.query_filtered::<(&Name, &Spoken), With<TabIndex>>();
        let mut ids = BTreeSet::new();
        for (id, node) in controls.iter(world) {
            assert!(ids.insert(id.to_string()), "{id} twice");
            assert!(!node.label.is_empty(), "{id}");
        }
        assert_eq!(ids.len(), self.count::<TabIndex>());
    }

    pub(super) fn go_to(&mut self, route: &[&str]) {
        self.trigger(GoHome);
        self.settle();
        self.press(route);
        self.pass(0.5);
    }

    /// As on a first visit, whatever was left unfinished before.
    pub(super) fn go_afresh_to(&mut self, route: &[&str]) {
        self.go_to(&[]);
        let mut profile = self.world().resource_mut::<ActiveProfile>();
        for id in profile.rounds().iter().map(|it| it.id).collect::<Vec<_>>() {
            profile.forget_round(id);
        }
        self.go_to(route);
    }

    /// The two smallest windows are tried with larger text too.
    pub(super) fn assert_fits_every_window(&mut self, context: &str) {
        let large = WINDOWS[..2].iter().map(|it| (*it, true));
        for ((width, height), is_large) in large.chain(WINDOWS.map(|it| (it, false))) {
            if self.get::<ActiveSettings>().large_text != is_large {
                self.world().resource_mut::<ActiveSettings>().large_text = is_large;
            }
            self.resize(width, height, 1.0);
            self.assert_all_fits(
                Vec2::new(width, height),
                &format!("{context} {width} {is_large}"),
            );
        }
    }

    /// Drags the window down to a sliver and back, as a page's frame or a tiling desktop can.
    pub(super) fn assert_survives_slivers(&mut self) {
        let menu = self.menu();
        for side in [1.0, 12.0, 30.0, 45.0, 60.0, 90.0, 150.0] {
            for (width, height) in [(side, 900.0), (900.0, side), (side, side)] {
                self.resize(width, height, 1.0);
            }
        }
        self.resize(1280.0, 720.0, 1.0);
        assert_eq!(self.menu(), menu);
        self.assert_all_fits(Vec2::new(1280.0, 720.0), menu);
    }

    /// No text or button sticks out of its parent or the window, unless it can be scrolled to.
    pub(super) fn assert_all_fits(&mut self, size: Vec2, context: &str) {
        let world = self.app.world_mut();
        let mut nodes = world.query_filtered::<(
            Entity,
            &ChildOf,
            Option<&Text>,
            Option<&TextLayoutInfo>,
            Option<&Name>,
        ), (With<Node>, Or<(With<Text>, With<Name>)>)>();
        let rect = |node: Entity| {
            let centre = world.get::<UiGlobalTransform>(node).unwrap().translation;
            Rect::from_center_size(centre, world.get::<ComputedNode>(node).unwrap().size)
        };
        for (node, parent, text, _, name) in nodes.iter(world) {
            let is_clipped = world.get::<CalculatedClip>(node).is_some();
            let (inner, outer) = (rect(node), rect(parent.parent()).inflate(2.0));
            let window = Rect::from_corners(Vec2::ZERO, size).inflate(1.0);
            let within = |it: Rect| it.min.x <= inner.min.x && inner.max.x <= it.max.x;
            let mut above =
                std::iter::successors(Some(node), |it| Some(world.get::<ChildOf>(*it)?.parent()));
            let scrolls_sideways =
                above.any(|it| world.get::<Node>(it).unwrap().overflow.x == OverflowAxis::Scroll);
            let fits = within(outer)
                && (within(window) || scrolls_sideways)
                && (is_clipped || window.union(inner) == window);
            assert!(
                fits,
                "{context}: {text:?} {name:?} at {inner:?} in {outer:?}"
            );
        }
    }
}

#[test]
fn every_menu_fits_every_window_in_every_language() {
    let mut game = Game::on_title().taught();
    for language in Language::ALL {
        game.world()
            .insert_resource(AskedLanguage(Some(language.tag().into())));
        for (menu, route) in ROUTES {
            game.go_afresh_to(route);
            assert_eq!(game.menu(), menu);
            game.assert_controls_have_ids_roles_and_labels();
            game.assert_fits_every_window(&format!("{menu} {language:?}"));
        }
    }
}

#[test]
fn every_screen_survives_a_sliver_of_a_window() {
    let mut game = Game::on_title().taught();
    let in_play: [&[&str]; 2] = [&["arcade", "endless-run"], &["race", "start-race"]];
    for route in ROUTES.map(|it| it.1).into_iter().chain(in_play) {
        game.go_afresh_to(route);
        game.assert_survives_slivers();
    }
}

#[test]
fn a_page_scrolls_no_further_than_its_content() {
    let mut game = Game::on_title().taught();
    game.go_to(&["race"]);
    let world = game.world();
    let mut lists = world.query_filtered::<&ComputedNode, With<bevy::ui_widgets::ScrollArea>>();
    let list = lists.single(world).unwrap();
    assert_eq!(list.content_size.y, list.size.y);
}

#[test]
fn the_board_and_its_ring_fit_and_the_hud_keeps_off_them() {
    for (rows, columns) in [(10, 15), (8, 18), (6, 5), (1, 60), (60, 60)] {
        let mut game = Game::of(&format!("(rows: {rows}, columns: {columns}, seconds: 100)"));
        for (width, height) in WINDOWS {
            game.resize(width, height, 1.0);
            game.assert_all_fits(
                Vec2::new(width, height),
                &format!("{columns}×{rows} {width}"),
            );
            let layout = *game.its::<Layout>();
            let far = layout.cells.as_vec2() - 1.0;
            let ring = Rect::from_corners(
                layout.point(Vec2::splat(-0.48 - layout.ring)),
                layout.point(far + 0.48 + layout.ring),
            )
            .inflate(-0.5);
            assert!(ring.min.min_element() >= 0.0 && ring.max.x <= width && ring.max.y <= height);
            let covers = |In(ring): In<Rect>, hits: Hits| {
                let grid =
                    (0..41 * 41).map(|it| Vec2::new((it % 41) as f32, (it / 41) as f32) / 40.0);
                grid.filter_map(|at| hits.topmost(ring.min + at * ring.size()))
                    .count()
            };
            assert_eq!(
                game.world().run_system_cached_with(covers, ring).unwrap(),
                0
            );
        }
    }
}

#[test]
fn settings_apply_at_once_and_last() {
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    game.press(&[
        "free-play",
        "small",
        "pause",
        "settings",
        "tile-set",
        "Tiles(Mahjong)",
        "back",
        "more-settings",
        "high-contrast",
    ]);
    game.press(&["reduced-motion", "back", "effects"]);
    ["right"; 4].into_iter().for_each(|key| game.key(key));
    game.press(&["music"]);
    game.key("f11");
    let sheet = game.its::<Faces>().sheet.path().unwrap().to_string();
    assert_eq!(sheet, "tiles/mahjong-contrast.png");
    let window = game.window();
    assert_ne!(game.world().get::<Window>(window).unwrap().mode, default());
    game.press(&["language", "language-zh-Hans"]);
    let chosen = (**game.get::<ActiveSettings>()).clone();
    assert_eq!(
        (chosen.music, chosen.effects, chosen.language.as_deref()),
        (5, 9, Some("zh-Hans"))
    );
    drop(game);
    assert_eq!(**Game::with(&disk).get::<ActiveSettings>(), chosen);
}

#[test]
fn a_screen_built_again_needs_no_new_font_atlas() {
    for language in Language::ALL {
        let mut game = Game::on_title().taught();
        game.world()
            .insert_resource(AskedLanguage(Some(language.tag().into())));
        game.go_to(&["settings", "more-settings"]);
        let [first, later] = [(); 2].map(|()| {
            game.press(&["reduced-motion", "reduced-motion"]);
            let atlases = game.get::<bevy::text::FontAtlasSet>();
            atlases
                .keys()
                .copied()
                .collect::<std::collections::HashSet<_>>()
        });
        assert_eq!(first, later, "{language:?}");
    }
}

#[test]
fn a_screen_at_rest_is_not_built_again() {
    let mut game = Game::on_title().taught();
    let over_play: [&[&str]; 2] = [
        &["arcade", "endless-run"],
        &["arcade", "endless-run", "pause", "help"],
    ];
    for route in ROUTES.map(|it| it.1).into_iter().chain(over_play) {
        game.go_afresh_to(route);
        game.wait_until(|world| {
            world
                .try_query::<&BackgroundTask>()
                .is_none_or(|mut it| it.iter(world).count() == 0)
        });
        let [before, after] = [(); 2].map(|()| {
            game.pass(1.0);
            let world = game.world();
            world
                .query_filtered::<Entity, With<Node>>()
                .iter(world)
                .collect::<BTreeSet<_>>()
        });
        assert_eq!(before, after, "{route:?}");
    }
}
