//! The chapters' files, and each level's file by itself.

use std::fs;

use super::{CAMPAIGN, CHAPTER, CHAPTERS, Faces, Stage, folder};

/// The files numbered 1 to 60 are older than the rule for shapes.
fn is_of_first_sixty(stage: &Stage) -> bool {
    let (number, _) = stage.stem.split_once('-').unwrap();
    number.parse::<u32>().unwrap() <= 60
}

#[test]
fn ten_chapters_of_twelve_list_every_level_once() {
    let mut listed = Vec::new();
    for chapter in CHAPTERS.iter() {
        assert_eq!(chapter.levels.len(), CHAPTER);
        listed.extend(chapter.levels.iter().map(|stem| format!("{stem}.ron")));
    }
    let mut present: Vec<String> = fs::read_dir(folder())
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .filter(|name| name.ends_with(".ron"))
        .collect();
    listed.sort();
    present.sort();
    assert_eq!(listed, present);
}

#[test]
fn the_faces_change_with_every_chapter_and_mahjong_comes_late() {
    let faces: Vec<Faces> = CHAPTERS.iter().map(|chapter| chapter.tiles).collect();
    assert_eq!(faces[..2], [Faces::Pictures, Faces::Animals]);
    assert!(faces.windows(2).all(|pair| pair[0] != pair[1]));
    assert!(!faces[..5].contains(&Faces::Mahjong));
    assert!(faces.iter().filter(|&&set| set == Faces::Mahjong).count() <= 1);
}

#[test]
fn every_level_has_an_idea_a_short_name_a_seed_and_no_warning() {
    for stage in CAMPAIGN.iter() {
        let (stem, level) = (&stage.stem, &stage.level);
        assert!(stage.text.starts_with("// "), "{stem}");
        assert!(stage.field("name").is_some(), "{stem}");
        assert!(level.name().chars().count() <= 20, "{stem}");
        assert!(level.seed().is_some(), "{stem}");
        assert_eq!(stage.field("tiles"), None, "{stem}");
        assert!(level.warnings().is_empty(), "{stem}");
    }
}

#[test]
fn shapes_suit_a_wide_window_and_a_phone_that_turns_them() {
    for stage in CAMPAIGN.iter().filter(|stage| !is_of_first_sixty(stage)) {
        let shape = stage.level.shape();
        let (rows, columns) = (shape.rows(), shape.columns());
        assert!(
            rows <= 9 && (rows + 1..=15).contains(&columns),
            "{}",
            stage.stem
        );
    }
}

#[test]
fn gravity_leaves_each_shape_as_it_was_drawn() {
    let outline = |row: &str| -> String {
        let plain = |cell: char| match cell {
            '.' => '.',
            '#' | '%' | '&' => '#',
            _ => '?',
        };
        row.chars().map(plain).collect()
    };
    for stage in CAMPAIGN.iter() {
        let rows = stage.level.shape().to_rows();
        let settled: Vec<String> = rows.iter().map(|row| outline(row)).collect();
        let lines = stage.text.lines();
        let drawn: Vec<String> = lines
            .filter_map(|line| {
                line.trim()
                    .strip_prefix('"')?
                    .strip_suffix("\",")
                    .map(outline)
            })
            .take(settled.len())
            .collect();
        assert_eq!(drawn, settled, "{}", stage.stem);
    }
}

#[test]
fn the_first_sixty_keep_the_deals_that_records_were_set_on() {
    let mut sixty: Vec<&Stage> = CAMPAIGN
        .iter()
        .filter(|stage| is_of_first_sixty(stage))
        .collect();
    sixty.sort_by(|a, b| a.stem.cmp(&b.stem));
    let mut boards = String::new();
    for Stage { stem, level, .. } in sixty {
        let deal = level.deal(level.seed().unwrap()).unwrap();
        boards.push_str(stem);
        boards.push_str(&deal.board.to_rows().concat());
    }
    assert_eq!(crc32fast::hash(boards.as_bytes()), 0xbf50_81a4);
}
