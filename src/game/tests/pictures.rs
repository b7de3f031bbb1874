//! The player's own pictures, as people bring them.

use bevy::prelude::*;
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};

use super::{
    driver::{Game, dropped, level},
    packs::{disk_with, paths},
};
use crate::{
    game::{
        board::{faces::Faces, layout::Grid},
        ground::{
            arrival::Arrival,
            platform::{LevelFolders, received},
        },
        play::origin::Origin,
        services::{art::own_sheet::OwnSheet, library::Library},
    },
    level::pack::{Files, Framing, PictureSet, pack_at},
    profile::{Memory, Profile},
    rules::Symbol,
};

const RED: [u8; 4] = [230, 20, 20, 255];
const WHITE: [u8; 4] = [255; 4];

fn file(format: ImageFormat, size: (u32, u32), pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let picture = RgbaImage::from_fn(size.0, size.1, |x, y| Rgba(pixel(x, y)));
    let mut file = std::io::Cursor::new(Vec::new());
    (DynamicImage::from(picture).write_to(&mut file, format)).unwrap();
    file.into_inner()
}

/// Like 三萬 with three strokes and 二萬 with two: the third lies above the middle square.
fn character(format: ImageFormat, strokes: u32, ground: [u8; 4]) -> Vec<u8> {
    file(format, (300, 400), |x, y| {
        let is_stroke = (0..strokes).any(|it| (135 - 60 * it..160 - 60 * it).contains(&y));
        let is_inked = (60..240).contains(&x) && (is_stroke || (220..360).contains(&y));
        if is_inked { RED } else { ground }
    })
}

/// Grainy and blue, but for a red band above its middle square.
fn photo(tint: u8) -> Vec<u8> {
    file(ImageFormat::Jpeg, (300, 400), |x, y| {
        let grain = (crc32fast::hash(&(x / 2 * 1000 + y / 2).to_le_bytes()) % 61) as u8;
        let blue = [grain, tint / 2 + grain, 150 + grain, 255];
        if y < 40 { RED } else { blue }
    })
}

fn files(files: &[(&str, &[u8])]) -> Files {
    let file = |(path, bytes): &(&str, &[u8])| (path.to_string(), bytes.to_vec().into());
    files.iter().map(file).collect()
}

fn sheet(set: &[(&str, &[u8])]) -> OwnSheet {
    let task = OwnSheet::task(&PictureSet::all_in(&files(set))[0]);
    std::iter::repeat_with(task).flatten().next().unwrap()
}

fn is_red(sheet: &OwnSheet, x: u32, y: u32) -> bool {
    let pixel = sheet.pixels.get_pixel(x, y).0;
    matches!(pixel, [200..=255, 0..70, 0..70, 255])
}

/// How many red bands lie down the middle of the first tile.
fn bands(sheet: &OwnSheet) -> usize {
    let begins = |y: &u32| is_red(sheet, 128, *y) && !is_red(sheet, 128, y - 1);
    (1..256).filter(begins).count()
}

#[test]
fn a_photo_is_set_into_its_tile_the_right_way_up() {
    // Its camera was turned, so that the red left half of its pixels is its top.
    let photo = include_bytes!("../../../tests/fixtures/packs/turned.jpg");
    let sheet = sheet(&[("turned.jpg", photo), ("cropped.framing", b"")]);
    let places = [(40, 40), (215, 40), (40, 200), (15, 40)];
    let red = places.map(|(x, y)| is_red(&sheet, x, y));
    assert_eq!(red, [true, true, false, false]);
}

#[test]
fn only_photos_are_cropped_unless_the_set_says_otherwise() {
    for (picture, automatic, whole, cropped) in [
        (character(ImageFormat::Png, 3, WHITE), 4, 4, 3),
        (character(ImageFormat::Jpeg, 3, WHITE), 4, 4, 3),
        (character(ImageFormat::Png, 3, [0; 4]), 4, 4, 3),
        (photo(0), 0, 1, 0),
    ] {
        let shown = ["none", "whole.framing", "cropped.framing"]
            .map(|choice| bands(&sheet(&[("a.png", &picture), (choice, b"")])));
        assert_eq!(shown, [automatic, whole, cropped]);
    }
}

#[test]
fn what_is_clear_in_a_picture_leaves_no_dark_outline() {
    let disc = |x: u32, y: u32| x.abs_diff(250).pow(2) + y.abs_diff(250).pow(2) < 200 * 200;
    let white = file(ImageFormat::Png, (500, 500), |x, y| {
        [255 * u8::from(disc(x, y)); 4]
    });
    let sheet = sheet(&[("a.png", &white)]);
    assert!((25..231).all(|x| sheet.pixels.get_pixel(x, 100)[0] > 225));
}

#[test]
fn nearly_blank_pictures_are_remarked_on_and_one_stroke_tells_two_apart() {
    let remarks = |one: Vec<u8>, other: Vec<u8>| -> Vec<&str> {
        let remarks = sheet(&[("a.png", &one), ("b.png", &other)]).remarks();
        remarks.iter().map(|it| it.key()).collect()
    };
    let speck = |grey: u8, at: u32| {
        file(ImageFormat::Png, (150, 200), move |x, y| {
            let is_speck = x.abs_diff(at) < 3 && y.abs_diff(at) < 3;
            if is_speck {
                RED
            } else {
                [grey, grey, grey, 255]
            }
        })
    };
    let clear = file(ImageFormat::Png, (64, 64), |_, _| [0; 4]);
    let strokes = |count| character(ImageFormat::Png, count, WHITE);
    assert_eq!(remarks(speck(255, 50), speck(225, 90)), ["pictures-blank"]);
    assert_eq!(remarks(speck(0, 50), speck(30, 90)), ["pictures-blank"]);
    assert_eq!(remarks(speck(255, 50), clear), ["pictures-blank"]);
    assert_eq!(remarks(strokes(3), strokes(3)), ["pictures-alike"]);
    assert!(remarks(speck(255, 50), speck(0, 50)).is_empty());
    assert!(remarks(strokes(2), strokes(3)).is_empty());
}

#[test]
fn a_small_set_is_filled_up_with_digits_that_go_on_from_its_count() {
    let mut game = Game::on_title();
    let pictures = files(&[("1.jpg", &photo(0)), ("2.jpg", &photo(200))]);
    game.arrive(Arrival::Bundle(String::new(), Ok(pictures)));
    game.finish_all_tasks();
    let text = "(rows: 8, columns: 9, kinds: 36, tiles: Mahjong, pictures: \"My pictures\")";
    game.open(Origin::Given(level(text)), Some(1));
    game.finish_all_tasks();
    let (faces, grid) = (game.its::<Faces>(), game.its::<Grid>());
    assert!(faces.sheet.path().unwrap().path().ends_with("digits.png"));
    let symbols = (0..36).map(|it| Symbol::new(it).unwrap());
    let names = symbols.map(|it| faces.name_of(it, grid, game.get(), game.get()));
    let digits = (3..36).chain([0]).map(|it| it.to_string());
    let own = ["picture 1", "picture 2"].map(str::to_owned);
    assert!(names.eq(own.into_iter().chain(digits)));
}

#[test]
fn a_set_keeps_its_framing_through_an_export_and_loses_single_pictures() {
    let (disk, other) = (Memory::default(), Memory::default());
    let mut game = Game::with(&disk);
    let pictures = files(&[("1.jpg", &photo(0)), ("2.jpg", &photo(200))]);
    game.arrive(Arrival::Bundle("pets".into(), Ok(pictures)));
    game.finish_all_tasks();
    game.press(&["settings", "tile-set", "edit", "framing -", "framing -"]);
    game.finish_all_tasks();
    game.assert_controls_have_ids_roles_and_labels();
    game.press(&["remove pets/1.jpg", "yes"]);
    game.finish_all_tasks();
    assert_eq!(paths(&disk, "tiles/pets/"), ["2.jpg", "whole.framing"]);

    let export = Profile::open(disk.clone(), 1).export().unwrap();
    let mut elsewhere = Game::with(&other);
    elsewhere.arrive(dropped("profile.json", &export));
    elsewhere.finish_all_tasks();
    let set = &elsewhere.get::<Library>().pictures[0];
    assert_eq!(set.framing(), Framing::Whole);
    // The small copy still has what cropping would cut off.
    let kept = set.pictures[0].1.whole().unwrap();
    assert_eq!(
        bands(&sheet(&[("a.jpg", &kept), ("whole.framing", b"")])),
        1
    );

    game.press(&["remove pets/2.jpg", "yes"]);
    assert!(paths(&disk, "tiles/").is_empty());
}

#[test]
fn what_strayed_among_pictures_is_named_and_not_opened_as_a_level() {
    let (folder, photo) = (tempfile::tempdir().unwrap(), photo(0));
    for (chosen, kept) in [
        (&["IMG_0001.JPG", "LICENSE.md", "notes.txt"][..], 1),
        (&["cat.webp", "LICENSE.md"], 0),
    ] {
        let chosen: Vec<_> = chosen.iter().map(|it| folder.path().join(it)).collect();
        std::fs::write(&chosen[0], &photo).unwrap();
        (chosen[1..].iter()).for_each(|it| std::fs::write(it, "Free to use.").unwrap());
        let disk = Memory::default();
        let mut game = Game::with(&disk);
        for arrival in received(chosen.iter().map(|it| it.as_path())) {
            game.arrive(arrival);
        }
        game.finish_all_tasks();
        assert_eq!((game.menu(), paths(&disk, "tiles/").len()), ("title", kept));
        assert!(game.shows("neither PNG nor JPEG: LICENSE.md, "));
    }
}

#[test]
fn a_picture_of_another_kind_in_a_folder_or_an_archive_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let files = [("1.jpg", photo(0)), ("2.HEIC", photo(1))];
    for (name, bytes) in &files {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let files = files.map(|(name, bytes)| (name.to_owned(), bytes.into()));
    let zip = crate::level::pack::zip("album", &files.into()).unwrap();
    let mut arrivals = received([folder.path()].into_iter());
    arrivals.push(super::packs::received("album.zip", &zip));
    for arrival in arrivals {
        let mut game = Game::on_title();
        game.arrive(arrival);
        game.finish_all_tasks();
        assert!(game.shows("neither PNG nor JPEG: 2.HEIC"));
    }
}

#[test]
fn a_missing_set_is_named_on_its_packs_page_and_when_its_level_starts() {
    let level = b"(rows: 2, columns: 2, pictures: \"holliday\")";
    let mut game = Game::with(&disk_with(&[
        ("levels/gift/1.ron", level),
        ("levels/gift/holiday/1.jpg", &photo(0)),
    ]));
    game.press(&["free-play", "my-levels", "pack gift"]);
    assert!(game.shows("no set of pictures called “holliday”") && game.shows("“holiday”?"));
    game.press(&["play-level", "play"]);
    assert!(game.shows("1: there is no set of pictures called “holliday”"));
}

#[test]
fn pictures_are_said_to_be_added_only_if_they_were_stored() {
    let [one, two, three] = [0, 100, 200].map(photo);
    let disk = disk_with(&[("tiles/trip/1.jpg", &one)]);
    let mut game = Game::with(&disk);
    let mut bring = |name: &str, pictures: &[(&str, &[u8])]| {
        game.pass(10.0);
        game.arrive(Arrival::Bundle(name.into(), Ok(files(pictures))));
        game.finish_all_tasks();
        game.texts().join("\n")
    };
    let told = bring("trip", &[("1.jpg", &one)]);
    assert!(told.contains("“trip” already has: 1") && !told.contains("added"));
    let told = bring("", &[("1.jpg", &two), ("again.jpg", &one)]);
    assert!(told.contains("added to “trip”: 1") && told.contains("already has: 1"));
    let told = bring("trip", &[("a/1.jpg", &three), ("a-1.jpg", &two)]);
    assert!(told.contains("added to “trip-2”: 2"));
    let told = bring("", &[("x.jpg", b"no"), ("y.jpg", b"no"), ("z.jpg", b"no")]);
    assert!(told.contains("x.jpg: the picture") && told.contains("left out: y.jpg, z.jpg"));
    assert_eq!(
        paths(&disk, "tiles/trip"),
        ["-2/a-1-2.jpg", "-2/a-1.jpg", "/1-2.jpg", "/1.jpg"]
    );
}

#[test]
fn an_exported_pack_holds_the_chosen_set_and_names_a_deleted_one() {
    let mut game = Game::with(&disk_with(&[
        ("levels/with-pets/1.ron", b"(rows: 2, columns: 2)"),
        (
            "levels/with-pets/2.ron",
            b"(rows: 2, columns: 2, pictures: \"gone\")",
        ),
        ("tiles/pets/1.jpg", &photo(0)),
    ]));
    let folder = tempfile::tempdir().unwrap();
    (game.world()).insert_resource(LevelFolders::new(Some(folder.path())));
    game.press(&["settings", "tile-set", "own-pictures +"]);
    game.go_to(&["free-play", "my-levels", "pack with-pets", "export-pack"]);
    game.finish_all_tasks();
    assert!(game.shows("which were not found: gone"));
    let told = game.texts().join("\n");
    let place = told.split("The pack is saved as ").nth(1).unwrap();
    let place = place.split_inclusive(".zip").next().unwrap();
    let exported = pack_at(place.as_ref()).unwrap().into_keys();
    std::fs::remove_file(place).unwrap();
    assert!(exported.eq(["1.ron", "2.ron", "tiles/pets/1.jpg"]));
}
