//! Packs and the player's own pictures, from making them to a friend playing them.

use bevy::prelude::*;
use image::{ImageFormat, Rgb, RgbImage};

use super::driver::Game;
use crate::{
    game::{
        board::{faces::Faces, layout::Grid},
        ground::{arrival::Arrival, background_task::BackgroundTask, platform::LevelFolders},
        play::origin::Origin,
        services::{art::backdrop::Scenery, library::Library},
    },
    level::pack::{Files, unzip},
    profile::Memory,
    rules::Symbol,
};

pub const SAMPLE: &[u8] = include_bytes!("../../../tests/fixtures/packs/version-1.zip");

pub fn received(name: &str, zip: &[u8]) -> Arrival {
    Arrival::Bundle(name.to_owned(), unzip(&zip.to_vec().into()))
}

pub fn plain_picture(color: [u8; 3]) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    RgbImage::from_pixel(300, 20, Rgb(color))
        .write_to(&mut file, ImageFormat::Png)
        .unwrap();
    file.into_inner()
}

pub fn disk_with(files: &[(&str, &[u8])]) -> Memory {
    let disk = Memory::default();
    disk.disk().files.extend(
        files
            .iter()
            .map(|(path, bytes)| (path.to_string(), bytes.to_vec())),
    );
    disk
}

pub fn paths(disk: &Memory, folder: &str) -> Vec<String> {
    let mut paths: Vec<String> = disk
        .disk()
        .files
        .keys()
        .filter_map(|it| Some(it.strip_prefix(folder)?.to_owned()))
        .collect();
    paths.sort();
    paths
}

impl Game {
    pub(super) fn finish_all_tasks(&mut self) {
        for _ in 0..2 {
            self.settle();
            self.wait_until(|world| {
                world
                    .try_query::<&BackgroundTask>()
                    .is_none_or(|mut it| it.iter(world).count() == 0)
            });
        }
        self.pass(0.5);
    }

    fn own_faces(&self) -> usize {
        self.its::<Faces>().own.as_ref().map_or(0, |it| it.count)
    }
}

#[test]
fn a_folder_is_played_like_a_chapter_and_follows_its_files() {
    let disk = disk_with(&[
        ("levels/gift/1.ron", b"(rows: 2, columns: 2)"),
        ("levels/gift/2.ron", b"(rows: 3"),
        (
            "levels/gift/10.ron",
            b"(rows: 2, columns: 4, author: \"Me\")",
        ),
        ("levels/gift/pack.ron", b"(backdrop: Snow)"),
    ]);
    let mut game = Game::with(&disk);
    game.press(&["free-play", "my-levels", "pack gift", "play-level", "play"]);
    assert_eq!(game.get::<Scenery>().0, 5);
    game.win();
    game.press(&["next"]);
    assert!(game.shows("3 · 10") && game.shows("by Me"));
    game.press(&["play"]);
    disk.disk()
        .files
        .insert("levels/gift/10.ron".into(), b"(rows: 2, columns: 6)".into());
    game.arrive(Arrival::LevelsChanged);
    assert_eq!(game.pairs_left(), Some(6));
    game.press(&["pause", "leave"]);
    assert!(game.menu() == "pack" && game.shows("3 / 9") && game.shows("Not playable yet"));
    game.go_to(&["campaign"]);
    assert!(game.shows("0 / 360"));
}

#[test]
fn a_pack_is_made_ordered_and_exported_and_a_friend_plays_it_with_its_pictures() {
    let disk = disk_with(&[
        ("levels/cat.ron", b"// Meow.\n(rows: 2, columns: 2)"),
        ("levels/dog.ron", b"(rows: 2, columns: 4)"),
        ("tiles/pets/red.png", &plain_picture([200, 0, 0])),
    ]);
    let (mut game, downloads) = (Game::with(&disk), tempfile::tempdir().unwrap());
    game.world()
        .insert_resource(LevelFolders::new(Some(downloads.path())));
    game.press(&[
        "free-play",
        "my-levels",
        "new-pack",
        "own-pictures +",
        "add-levels",
        "cat",
        "dog",
        "cat",
        "cat",
        "done",
        "move-up 1",
        "move-down 0",
    ]);
    assert_eq!(
        paths(&disk, "levels/"),
        [
            "cat.ron",
            "dog.ron",
            "my-pack/01-dog.ron",
            "my-pack/02-cat.ron",
            "my-pack/pack.ron"
        ]
    );
    game.press(&["done", "export-pack"]);
    game.finish_all_tasks();
    let told = game.texts().into_iter().find_map(|it| {
        Some(
            it.strip_prefix("The pack is saved as ")?
                .split_once(".zip")?
                .0
                .to_owned()
                + ".zip",
        )
    });
    let zip = std::fs::read(told.as_ref().unwrap()).unwrap();
    std::fs::remove_file(told.unwrap()).unwrap();

    let theirs = disk_with(&[("levels/my-pack/own.ron", b"(rows: 1, columns: 2)")]);
    let mut friend = Game::with(&theirs);
    for _ in 0..2 {
        friend.arrive(received("my-pack.zip", &zip));
        friend.finish_all_tasks();
    }
    // Their own, this one once, and the three runs.
    assert_eq!(friend.get::<Library>().packs.all().len(), 5);
    assert_eq!(paths(&theirs, "levels/my-pack/"), ["own.ron"]);
    assert!(theirs.disk().files["levels/my-pack-2/02-cat.ron"].starts_with(b"// Meow."));
    friend.press(&["play-level"]);
    assert!(friend.shows("1 · dog"));
    friend.press(&["play"]);
    assert_eq!((friend.pairs_left(), friend.own_faces()), (Some(4), 1));
}

#[test]
fn a_pack_that_cannot_be_stored_is_still_played() {
    let mut game = Game::new(crate::profile::Nowhere, |_| {});
    game.arrive(received("gift.zip", SAMPLE));
    game.finish_all_tasks();
    game.press(&["play-level", "play", "got-it"]);
    assert_eq!((game.pairs_left(), game.own_faces()), (Some(2), 2));
    // A puzzle's symbols take the pictures in turn, whichever letters they are.
    let faces = game.its::<Faces>();
    let (sheet, place) = faces.of(Symbol::new(11).unwrap(), game.its::<Grid>());
    assert_eq!(
        (sheet, place.min.x),
        (&faces.own.as_ref().unwrap().sheet, 256.0)
    );
}

#[test]
fn picked_pictures_last_and_only_the_bad_ones_are_remarked_on() {
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    let pictures = [
        ("a.png", plain_picture([200, 0, 0])),
        ("b.png", plain_picture([0, 0, 200])),
        ("c.png", plain_picture([204, 4, 0])),
        ("d.jpg", b"no".to_vec()),
    ];
    let pictures: Files = pictures
        .into_iter()
        .map(|(name, bytes)| (name.to_owned(), bytes.into()))
        .collect();
    game.arrive(Arrival::Bundle(String::new(), Ok(pictures)));
    game.finish_all_tasks();
    assert!(
        game.shows("a.png and c.png look nearly alike")
            && game.shows("d.jpg: the picture is damaged")
    );
    drop(game);

    let mut game = Game::with(&disk);
    for (fields, own) in [
        ("", 3),
        ("pictures: \"missing\", tiles: Digits", 3),
        ("tiles: Digits", 0),
    ] {
        game.open(
            Origin::Given(super::driver::level(&format!(
                "(rows: 4, columns: 4, kinds: 5, {fields})"
            ))),
            Some(1),
        );
        assert_eq!(game.own_faces(), own, "{fields}");
    }
    game.go_to(&["free-play", "small"]);
    let faces = game.its::<Faces>();
    assert_eq!(
        faces.of(Symbol::new(3).unwrap(), game.its::<Grid>()).0,
        &faces.sheet
    );
    game.go_to(&["settings", "tile-set", "edit", "delete", "yes"]);
    assert!(paths(&disk, "tiles/").is_empty());
}

#[test]
fn an_exported_profile_takes_packs_and_pictures_along() {
    let files: [(&str, &[u8]); 2] = [
        ("levels/gift/1.ron", b"(rows: 2, columns: 2)"),
        ("tiles/pets/a.png", &plain_picture([1, 2, 3])),
    ];
    let export = crate::profile::Profile::open(disk_with(&files), 1)
        .export()
        .unwrap();
    let other = Memory::default();
    for _ in 0..2 {
        crate::profile::Profile::open(other.clone(), 2)
            .import(export.as_bytes(), |_| false)
            .unwrap();
    }
    assert_eq!(
        [paths(&other, "levels/"), paths(&other, "tiles/")].concat(),
        ["gift/1.ron", "pets/a.png"]
    );
}

#[test]
fn a_level_is_saved_and_played_in_its_place_after_another_window_has_reordered_its_pack() {
    let plain = b"(rows: 2, columns: 4)".as_slice();
    let disk = disk_with(&[("levels/gift/1.ron", plain), ("levels/gift/2.ron", plain)]);
    let (mut game, mut other) = (Game::with(&disk), Game::with(&disk));
    game.press(&[
        "free-play",
        "my-levels",
        "pack gift",
        "edit",
        "edit 0",
        "rows +",
    ]);
    other.press(&["free-play", "my-levels", "pack gift", "edit", "move-down 0"]);
    game.key("ctrl+s");
    game.finish_all_tasks();
    assert!(game.shows("gift/02-1.ron"));
    assert_eq!(paths(&disk, "levels/"), ["gift/01-2.ron", "gift/02-1.ron"]);

    game.go_to(&["free-play", "my-levels", "pack gift", "gift/02-1", "play"]);
    assert_eq!(game.pairs_left(), Some(6));
    other.arrive(Arrival::LevelsChanged);
    other.press(&["move-down 0"]);
    game.arrive(Arrival::LevelsChanged);
    game.win();
    game.press(&["next"]);
    assert!(game.shows("2 · 2"));
    game.go_to(&["free-play", "my-levels", "pack gift"]);
    assert!(game.shows("3 / 6"));
}

#[test]
fn an_import_that_finds_no_room_names_what_is_left_out() {
    let theirs = disk_with(&[("levels/gift/1.ron", b"(rows: 2, columns: 2)")]);
    let export = crate::profile::Profile::open(theirs, 1).export().unwrap();
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    disk.disk().write_failure = Some(std::io::ErrorKind::StorageFull);
    game.arrive(super::driver::dropped("profile.json", &export));
    game.finish_all_tasks();
    assert!(game.shows("could not be stored: gift.") && !game.shows("Nothing was lost"));
}
