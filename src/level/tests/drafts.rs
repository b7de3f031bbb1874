//! Editing a level and writing it out.

use super::*;

fn picture(draft: &Draft) -> String {
    draft.cells().map(|(_, paint)| paint.to_char()).collect()
}

#[test]
fn painting_follows_the_mirror() {
    let cases = [
        (Mirror::None, "#????????"),
        (Mirror::LeftRight, "#?#??????"),
        (Mirror::TopBottom, "#?????#??"),
        (Mirror::Both, "#?#???#?#"),
    ];
    for (mirror, expected) in cases {
        let mut draft = Draft::rectangle(3, 3);
        for cell in [Cell::new(0, 0), Cell::new(-1, 1), Cell::new(1, 3)] {
            draft.paint(cell, Paint::Wall, mirror);
        }
        assert_eq!(picture(&draft), expected);
    }
}

#[test]
fn resizing_keeps_a_rectangle_full_and_a_shape_as_it_is() {
    let mut draft = Draft::rectangle(1, 2);
    draft.resize(2, 3);
    assert_eq!(draft, Draft::rectangle(2, 3));
    draft.paint(Cell::new(0, 0), Paint::Wall, Mirror::None);
    draft.resize(1, 2);
    draft.resize(2, 3);
    assert_eq!(picture(&draft), "#?....");
}

#[test]
fn a_draft_past_a_limit_is_refused_like_a_file() {
    let changes: [fn(&mut Draft); 6] = [
        |draft| draft.rows = usize::MAX,
        |draft| draft.resize(0, 0),
        |draft| draft.resize(2, 61),
        |draft| draft.kinds = Some(37),
        |draft| draft.time = Time::Seconds(f64::NAN),
        |draft| draft.bonus_seconds = -1.0,
    ];
    for change in changes {
        let mut draft = Draft::rectangle(2, 2);
        change(&mut draft);
        assert!(draft.build().is_err(), "{}", draft.to_ron());
    }
}

#[test]
fn every_commented_field_can_be_switched_on() {
    let text = Draft::rectangle(4, 4)
        .to_ron()
        .replace("\n    // ", "\n    ");
    let level = level(&text);
    assert_eq!((level.hints(), level.seed()), (Some(3), Some(1)));
}

fn stored_and_read(draft: &Draft) -> Draft {
    serde_json::from_str(&serde_json::to_string(draft).unwrap()).unwrap()
}

#[test]
fn a_draft_that_cannot_be_played_is_stored_whole() {
    let changes: [fn(&mut Draft); 8] = [
        |draft| draft.paint(Cell::new(0, 0), Paint::Cover(Cover::Lock), Mirror::None),
        |draft| draft.resize(0, 0),
        |draft| draft.resize(3, 61),
        |draft| draft.resize(3, 3),
        |draft| {
            draft.paint(
                Cell::new(0, 0),
                Paint::from_char('A').unwrap(),
                Mirror::None,
            )
        },
        |draft| (draft.name, draft.kinds) = (" \n".into(), Some(37)),
        |draft| draft.time = Time::PerPair(f64::INFINITY),
        |draft| draft.bonus_seconds = -0.1 - 0.2,
    ];
    for change in changes {
        let mut draft = Draft::rectangle(2, 2);
        change(&mut draft);
        assert!(draft.build().is_err());
        assert_eq!(stored_and_read(&draft), draft);
    }
}

#[test]
fn the_stored_form_stays_as_it_is() {
    let stored = |draft: &Draft| serde_json::to_string(draft).unwrap();
    assert_eq!(stored(&Draft::rectangle(2, 3)), r#"{"rows":2,"columns":3}"#);
    let draft = level(
        r##"(name: "N", layout: ["~.", "#?"], kinds: 2, seconds_per_pair: 2.5, bonus_seconds: 1,
        seed: 7, gravity: Up, around_edge: false, tiles: Digits, reshuffle: Scatter,
        reshuffles: 1, hints: 0)"##,
    )
    .draft();
    let expected = concat!(
        r##"{"name":"N","rows":2,"columns":2,"layout":["?.","#?"],"covers":["~.",".."],"kinds":2,"##,
        r#""seconds_per_pair":"2.5","bonus_seconds":"1","seed":7,"gravity":"Up","#,
        r#""around_edge":false,"tiles":"Digits","reshuffle":"Scatter","reshuffles":1,"hints":0}"#
    );
    assert_eq!(stored(&draft), expected);
}

#[test]
fn a_damaged_stored_draft_is_refused_with_its_cause() {
    let cases = [
        (r#""layout":["??"]"#, "2 rows of 2"),
        (r#""layout":["??","???"]"#, "2 rows of 2"),
        (r#""layout":["??","?^"]"#, "'^'"),
        (r#""covers":["..",".%"]"#, "'%' cannot cover"),
        (r#""seconds":"soon""#, "\"soon\""),
        (r#""seconds":"1","seconds_per_pair":"1""#, "two countdowns"),
    ];
    for (field, cause) in cases {
        let json = format!(r#"{{"rows":2,"columns":2,{field}}}"#);
        let error = serde_json::from_str::<Draft>(&json)
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_written_draft_is_ron_and_reads_back_the_same(draft in any_draft()) {
        prop_assert!(ron::from_str::<ron::Value>(&draft.to_ron()).is_ok());
        let written = (2..=3).find(|it| draft.to_ron().contains(&format!("\n    version: {it},")));
        prop_assert_eq!(written.unwrap_or(1), version_needed(&draft));
        let level = draft.build().unwrap();
        prop_assert_eq!(&level.draft(), &draft);
        prop_assert_eq!(&stored_and_read(&draft), &draft);
        let saved = serde_json::to_string(&level).unwrap();
        prop_assert_eq!(serde_json::from_str::<Level>(&saved).unwrap(), level);
    }
}
