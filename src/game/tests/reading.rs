//! The game as a screen reader has it.

use std::collections::BTreeSet;

use accesskit::Role;
use bevy::{a11y::AccessibilityRequested, prelude::*};

use super::{driver::Game, screens::ROUTES};
use crate::{
    game::{
        ground::{
            arrival::Arrival,
            outline::{ItemValue, Outline, ReaderRequest},
        },
        kit::spoken::Told,
        play::phase::Phase,
        services::text::{language::Language, locale::Locale},
    },
    round::{Lineup, Rival},
    rules::Symbol,
};

impl Game {
    fn with_reader(mut self) -> Self {
        self.get::<AccessibilityRequested>().set(true);
        self.settle();
        self
    }

    fn keys(&mut self, names: &[&str]) {
        names.iter().for_each(|it| self.key(it));
    }

    fn outline(&self) -> &Outline {
        &self.get::<Told>().outline
    }

    fn focus(&self) -> String {
        let Outline { items, focus, .. } = self.outline();
        let focused = items.iter().find(|it| Some(it.id) == *focus);
        focused.map_or_else(String::new, |it| it.label.clone())
    }

    fn last_said(&self) -> &str {
        &self.outline().said.last().unwrap().1
    }

    fn activate(&mut self, label: &str) {
        let items = &self.outline().items;
        let item = items
            .iter()
            .find(|it| it.label == label && it.role != Role::Label);
        let id = item
            .unwrap_or_else(|| panic!("no {label} on {}", self.menu()))
            .id;
        self.arrive(Arrival::Reader(ReaderRequest::Press(id)));
    }
}

#[test]
fn every_menu_is_announced_and_has_a_named_control_in_focus() {
    let mut game = Game::on_title().taught().with_reader();
    for (menu, route) in ROUTES {
        game.go_afresh_to(route);
        let items = &game.outline().items;
        let ids: BTreeSet<u32> = items.iter().map(|it| it.id).collect();
        assert_eq!(ids.len(), items.len(), "{menu}");
        assert!(items.iter().all(|it| !it.label.is_empty()), "{menu}");
        assert!(
            !game.focus().is_empty() && !game.last_said().is_empty(),
            "{menu}"
        );
    }
}

#[test]
fn a_reader_presses_buttons_and_hears_what_a_switch_is_set_to() {
    let mut game = Game::on_title().with_reader();
    game.activate("Settings");
    assert_eq!(game.last_said(), "Settings");
    game.activate("Relaxed");
    assert_eq!(game.focus(), "Relaxed");
    let switch = game.outline().items.iter().find(|it| it.label == "Relaxed");
    assert!(switch.unwrap().value == Some(ItemValue::On(true)));
}

#[test]
fn the_cursor_the_twins_a_refusal_a_match_and_the_result_are_spoken() {
    let level =
        r#"(tiles: Digits, around_edge: false, layout: ["1221", "3443"], covers: ["", "*"])"#;
    let mut game = Game::of(level).with_reader();
    assert_eq!(game.focus(), "1, row 1, column 1");
    game.key("down");
    assert_eq!(game.focus(), "3, Ice, row 2, column 1");
    game.key("up");
    game.key("enter");
    assert_eq!(game.focus(), "1, selected, row 1, column 1");
    game.key("t");
    assert_eq!(game.focus(), "1, row 1, column 4");
    game.key("enter");
    assert_eq!(
        game.last_said(),
        "No line can get out: that tile is walled in."
    );
    game.keys(&["left", "enter", "t", "enter"]);
    assert_eq!(game.last_said(), "Matched. 3 pairs are left.");
    assert_eq!(game.focus(), "empty, row 1, column 2");
    for step in ["left", "down", "right"] {
        game.keys(&[step, "enter", "t", "enter"]);
        if game.focus().starts_with('3') {
            game.keys(&["left", "enter", "t", "enter"]);
        }
    }
    assert_eq!(game.phase(), Some(Phase::Won));
    game.pass(2.5);
    assert!(
        game.last_said()
            .starts_with("Board cleared! 3 of 3 stars. Score "),
        "{}",
        game.last_said()
    );
}

#[test]
fn a_face_down_tile_is_given_away_neither_by_its_name_nor_as_a_twin() {
    let mut game = Game::of(r#"(tiles: Digits, layout: ["1221"], covers: ["~"])"#).with_reader();
    assert_eq!(game.focus(), "face-down tile, row 1, column 1");
    game.keys(&["left", "t"]);
    assert_eq!(game.focus(), "1, row 1, column 4");
    assert_eq!(game.last_said(), "No twin of this tile is in sight.");
    game.keys(&["right", "enter"]);
    assert!(
        game.focus().starts_with("1, Hidden, selected"),
        "{}",
        game.focus()
    );
}

#[test]
fn every_picture_has_a_name_of_its_own_in_every_language() {
    for language in Language::ALL {
        let locale = Locale::new(language);
        for set in ["pictures", "festival", "animals", "teahouse", "mahjong"] {
            let name = |kind| locale.look_up(&format!("picture-of-{set}-{kind}")).unwrap();
            let names: BTreeSet<String> = (0..Symbol::COUNT).map(name).collect();
            assert_eq!(names.len(), Symbol::COUNT, "{language:?} {set}");
        }
    }
}

#[test]
fn a_race_is_told_in_a_few_words_now_and_then() {
    let mut game = Game::on_title().with_reader();
    game.race("small", 1, Lineup::up_to(Rival::Monkey, 5, false));
    let mut said = BTreeSet::new();
    for _ in 0..60 {
        game.pass(1.0);
        said.extend(game.outline().said.iter().cloned());
    }
    let since_start = said.iter().skip_while(|it| !it.1.contains("Go!"));
    let words = Vec::from_iter(since_start.map(|it| it.1.as_str()));
    assert!(
        words.contains(&"Place 6 of 6.") && words.len() < 9,
        "{words:?}"
    );
    assert!(
        words.iter().any(|it| it.ends_with("pairs left.")),
        "{words:?}"
    );
}
