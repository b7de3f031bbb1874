//! Chapters, whose files list their levels.

use super::packs::files;
use crate::level::pack::{Pack, Packs};
use crate::level::{About, CHAPTER_LENGTH, Catalogue, Shelf, TileSet};

const LEVEL: &[u8] = b"(rows: 2, columns: 2)";

fn with_files(mut catalogue: Catalogue, added: &[(&str, &[u8])]) -> Catalogue {
    catalogue.add_shipped(files(added), &Packs::default());
    catalogue
}

fn stems(chapter: &Pack) -> Vec<&str> {
    chapter.levels.iter().map(|it| it.stem.as_str()).collect()
}

#[test]
fn the_built_in_campaign_is_played_as_its_chapters_list_it() {
    let catalogue = Catalogue::built_in();
    let chapters = catalogue.chapters();
    assert_eq!(chapters.len(), 10);
    for chapter in &chapters {
        assert_eq!(stems(chapter), chapter.about.levels);
        assert_eq!(chapter.levels.len(), CHAPTER_LENGTH);
    }
    let shelf = catalogue.shelf(Shelf::Campaign).into_iter();
    assert!(shelf.map(|it| &it.stem).eq(chapters.iter().flat_map(stems)));
}

#[test]
fn an_older_file_without_a_list_renames_its_chapter_and_a_broken_one_changes_nothing() {
    let before = Catalogue::built_in().chapters();
    let added: [(&str, &[u8]); 2] = [
        ("campaign/01.chapter", br#"(name: "Night Market")"#),
        ("campaign/02.chapter", br#"(levels: "fish")"#),
    ];
    let after = with_files(Catalogue::built_in(), &added).chapters();
    let first = &after[0].about;
    assert_eq!(
        (&*first.name, first.tiles),
        ("Night Market", Some(TileSet::Pictures))
    );
    assert_eq!(after[1].about, before[1].about);
    assert!(after.iter().map(stems).eq(before.iter().map(stems)));
}

#[test]
fn unlisted_levels_come_last_and_fill_a_chapter_without_a_list_first() {
    let paths: Vec<_> = (10..23).map(|it| format!("campaign/{it}.ron")).collect();
    let mut added: Vec<(&str, &[u8])> = vec![
        (
            "campaign/01.chapter",
            br#"(levels: ["fish", "gone", "fan"])"#,
        ),
        ("campaign/02.chapter", br#"(name: "Spare")"#),
        ("campaign/fan.ron", LEVEL),
        ("campaign/fish.ron", LEVEL),
    ];
    added.extend(paths.iter().map(|path| (path.as_str(), LEVEL)));
    let chapters = with_files(Catalogue::default(), &added).chapters();
    assert_eq!(stems(&chapters[0]), ["fish", "fan"]);
    let rest = chapters[1..]
        .iter()
        .map(|it| (&*it.about.name, stems(it)[0], it.levels.len()));
    assert_eq!(
        rest.collect::<Vec<_>>(),
        [("Spare", "10", 12), ("Beyond the Hills", "22", 1)]
    );
}

#[test]
fn a_bad_list_and_a_field_in_the_wrong_file_are_explained() {
    let too_many = format!("(levels: {:?})", ["fish"; CHAPTER_LENGTH + 1]);
    for (file, text, words) in [
        ("01.chapter", &*too_many, "at most 12"),
        ("01.chapter", r#"(levels: "fish")"#, "is a list"),
        ("01.chapter", "(run: (lives: 1))", "unknown field"),
        ("pack.ron", r#"(levels: ["fish"])"#, "unknown field"),
    ] {
        let error = About::read(file, &text.as_bytes().to_vec().into()).unwrap_err();
        assert!(error.cause.contains(words), "{text}: {error}");
    }
}
