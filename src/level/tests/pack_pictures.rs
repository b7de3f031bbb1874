//! A pack finds its pictures however it was zipped, says which it lacks, and takes them along.

use std::io::Write;

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1252};
use rawzip::extra_fields::ExtraFieldId;
use rawzip::path::EntryPath;
use rawzip::{DataDescriptorOutput, Header, ZipArchiveWriter};

use crate::level::pack::*;
use crate::level::survey;

const PHOTO: &[u8] = include_bytes!("../../../tests/fixtures/packs/turned.jpg");

/// How an archiver writes a name.
#[derive(Clone, Copy)]
enum Archiver {
    /// In UTF-8, with the flag.
    Modern,
    /// In UTF-8, without the flag.
    Finder,
    Explorer(&'static Encoding),
    /// In a code page, and in the Unicode Path field.
    Both(&'static Encoding),
}

fn level(pictures: &str) -> Vec<u8> {
    format!("(rows: 2, columns: 2, pictures: \"{pictures}\")").into_bytes()
}

/// A pack with a level for each of the `named` sets, and three pictures in each of the `folders`.
fn zipped(archiver: Archiver, named: &[&str], folders: &[&str]) -> Vec<u8> {
    let levels = (1..)
        .zip(named)
        .map(|(n, it)| (format!("{n}.ron"), level(it)));
    let pictures = folders.iter().flat_map(|folder| {
        ["1", "second-picture", folder].map(|it| (format!("{folder}/{it}.jpg"), PHOTO.to_vec()))
    });
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (path, bytes) in levels.chain(pictures) {
        let path = format!("{}/{path}", folders[0]);
        let raw = match archiver {
            Archiver::Explorer(page) | Archiver::Both(page) => page.encode(&path).0.into_owned(),
            _ => path.clone().into_bytes(),
        };
        let field = [
            &[1],
            &crc32fast::hash(&raw).to_le_bytes()[..],
            path.as_bytes(),
        ]
        .concat();
        let mut file = archive.new_file(match archiver {
            Archiver::Modern => EntryPath::conformant(path),
            _ => EntryPath::verbatim(raw),
        });
        if let Archiver::Both(_) = archiver {
            let id = ExtraFieldId::INFO_ZIP_UNICODE_PATH;
            file = file.extra_field(id, &field, Header::default()).unwrap();
        }
        let (mut entry, _) = file.start().unwrap();
        entry.write_all(&bytes).unwrap();
        let facts = DataDescriptorOutput::new(crc32fast::hash(&bytes), bytes.len() as u64);
        entry.finish(facts).unwrap();
    }
    archive.finish().unwrap()
}

fn pack(archiver: Archiver, named: &[&str], folders: &[&str]) -> Pack {
    Pack::read("gift", unzip(&zipped(archiver, named, folders).into()))
}

fn files(files: &[(&str, &[u8])]) -> Files {
    let file = |(path, bytes): &(&str, &[u8])| (path.to_string(), bytes.to_vec().into());
    files.iter().map(file).collect()
}

#[test]
fn a_pack_zipped_by_explorer_or_finder_finds_its_pictures() {
    for (archiver, name, folder) in [
        // These bytes happen to be UTF-8 too.
        (Archiver::Explorer(GBK), "图片", "图片"),
        (Archiver::Explorer(BIG5), "圖片", "圖片"),
        // The second byte of the first character is a backslash's.
        (Archiver::Explorer(BIG5), "功夫", "功夫"),
        (Archiver::Explorer(SHIFT_JIS), "ソラの絵", "ソラの絵"),
        (Archiver::Explorer(EUC_KR), "그림", "그림"),
        (Archiver::Explorer(WINDOWS_1252), "Año", "Año"),
        (Archiver::Finder, "Tết", "Te\u{302}\u{301}t"),
        (Archiver::Modern, "Te\u{302}\u{301}t", "TẾT"),
    ] {
        let pack = pack(archiver, &[name], &[folder]);
        let set = PictureSet::find(&pack.picture_sets, name).expect(name);
        assert_eq!((set.pictures.len(), pack.files.len()), (3, 4), "{name}");
        assert!(pack.files.contains_key("1.ron"), "{name}");
    }
}

#[test]
fn what_an_archive_says_of_its_names_tells_several_sets_apart() {
    for (archiver, named, folders) in [
        (Archiver::Both(BIG5), ["燈籠", "圖片"], ["燈籠", "圖片"]),
        (
            Archiver::Finder,
            ["Tết", "が"],
            ["Te\u{302}\u{301}t", "か\u{3099}"],
        ),
    ] {
        let pack = pack(archiver, &named, &folders);
        for name in named {
            assert!(pack.files.contains_key(&format!("{name}/{name}.jpg")));
        }
    }
}

#[test]
fn no_set_serves_for_a_name_that_is_plainly_another_or_could_be_either() {
    let explorer = Archiver::Explorer(BIG5);
    for (archiver, named, folders) in [
        (explorer, &["holliday"][..], &["holiday"][..]),
        (explorer, &["holiday"], &["圖片"]),
        (explorer, &["圖片"], &["holiday"]),
        (explorer, &["圖片"], &["圖片", "燈籠"]),
        (explorer, &["圖片", "燈籠"], &["圖片"]),
        (Archiver::Modern, &["圖片"], &["燈籠"]),
    ] {
        assert_eq!(pack(archiver, named, folders).lacking_sets(&[]), named);
    }
}

#[test]
fn a_survey_warns_of_a_missing_set_and_of_a_garbled_pack_file() {
    let folder = tempfile::tempdir().unwrap();
    let about = BIG5.encode("(name: \"燈籠\", pictures: \"gone\")").0;
    let archive = zipped(Archiver::Modern, &["holiday", "holliday"], &["holiday"]);
    for (path, bytes) in [
        ("a/pack.ron", &about[..]),
        ("a/levels/1.ron", &level("Pets")),
        ("a/levels/2.ron", &level("holiday")),
        ("a/pets/1.jpg", PHOTO),
        ("b.zip", &archive),
    ] {
        let path = folder.path().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    let reports = |path: &str| -> Vec<String> {
        let found = survey(&folder.path().join(path)).into_iter().flatten();
        let report = |it: crate::level::FoundLevel| {
            it.pack_warnings().iter().map(ToString::to_string).collect()
        };
        found.map(report).collect()
    };
    let all = reports("");
    assert!(all[0].contains("`pack.ron` is not in UTF-8") && all[0].contains("called `gone`"));
    assert!(!all[0].contains("Pets") && all[1].contains("called `holiday`"));
    assert!(all[2].is_empty() && all[3].contains("did you mean `holiday`?"));
    assert_eq!(all, [reports("a"), reports("b.zip")].concat());
    // By itself, a level may well mean a set of the player's.
    assert_eq!(reports("a/levels/2.ron"), [""]);
}

#[test]
fn an_export_holds_the_sets_that_the_pack_shows_with_their_framing() {
    let own = PictureSet::all_in(&files(&[
        ("chosen/1.jpg", PHOTO),
        ("named/1.jpg", PHOTO),
        ("named/whole.framing", b""),
        ("private/1.jpg", PHOTO),
    ]));
    let levels = files(&[
        ("1.ron", b"// Mine.\n(rows: 2, columns: 2)"),
        ("2.ron", b"(rows: 2, columns: 2, tiles: Digits)"),
        ("3.ron", &level("Named")),
        ("4.ron", &level("deleted")),
    ]);
    let pack = Pack::read("gift", Ok(levels));
    assert_eq!(pack.lacking_sets(&own), ["deleted"]);
    let exported = zip("gift", &pack.with_pictures(&own, own.first())).unwrap();
    let theirs = Pack::read("gift", unzip(&exported.into()));
    let shown = theirs.levels.iter().map(|listing| {
        let name = listing.level.as_ref().unwrap().pictures();
        let set = PictureSet::find(&theirs.picture_sets, name.or(theirs.pictures())?)?;
        Some((set.name.as_str(), set.framing()))
    });
    let (chosen, named) = (("chosen", Framing::Automatic), ("named", Framing::Whole));
    assert!(shown.eq([Some(chosen), None, Some(named), None]));
    assert_eq!(theirs.picture_sets.len(), 2);
    assert!(
        theirs.files["1.ron"]
            .whole()
            .unwrap()
            .starts_with(b"// Mine.")
    );
}

#[test]
fn a_folder_of_nothing_but_photos_may_be_larger_than_a_pack() {
    let folder = tempfile::tempdir().unwrap();
    for number in 0..6 {
        let photo = std::fs::File::create(folder.path().join(format!("{number}.jpg")));
        photo.unwrap().set_len(50 << 20).unwrap();
    }
    assert_eq!(pack_at(folder.path()).unwrap().len(), 6);
    std::fs::write(folder.path().join("1.ron"), level("")).unwrap();
    assert_eq!(pack_at(folder.path()), Err(PackRefusal::UnpacksTooLarge));
}

#[test]
fn a_sets_framing_is_not_checked_as_a_level() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("1.ron"), "(rows: 2, columns: 2)").unwrap();
    std::fs::write(folder.path().join("whole.framing"), "").unwrap();
    assert_eq!(survey(folder.path()).len(), 1);
}
