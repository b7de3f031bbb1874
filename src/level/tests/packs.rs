//! Packs: their order, their archives, their limits, and the campaign's chapters.

use crate::level::pack::limits::*;
use crate::level::pack::*;
use crate::level::{BACKDROPS, Catalogue, Shelf};

pub const SAMPLE: &[u8] = include_bytes!("../../../tests/fixtures/packs/version-1.zip");
const PHOTO: &[u8] = include_bytes!("../../../tests/fixtures/packs/turned.jpg");
const LEVEL: &[u8] = b"(rows: 2, columns: 2)";

pub fn files(files: &[(&str, &[u8])]) -> Files {
    files
        .iter()
        .map(|(path, bytes)| (path.to_string(), bytes.to_vec().into()))
        .collect()
}

fn stems(pack: &Pack) -> Vec<&str> {
    pack.levels.iter().map(|it| it.stem.as_str()).collect()
}

fn zipped_and_back(files: &Files) -> Result<Files, PackRefusal> {
    unzip(&zip("gift", files).unwrap().into())
}

#[test]
fn the_sample_of_version_1_opens_whole() {
    let pack = Pack::read("gift.zip", unzip(&SAMPLE.to_vec().into()));
    let about = &pack.about;
    assert_eq!(
        [&*about.name, &about.author, BACKDROPS[about.backdrop]],
        ["A gift", "Me", "Snow"]
    );
    assert_eq!(stems(&pack), ["gift.zip/2-first", "gift.zip/10-second"]);
    let second = pack.levels[1].level.as_ref().unwrap();
    assert_eq!(
        (second.author(), crate::round::par_ms(second)),
        (Some("You"), 20_000)
    );
    assert_eq!(
        (pack.pictures(), pack.picture_sets[0].pictures.len()),
        (Some("photos"), 2)
    );
}

#[test]
fn levels_come_in_natural_order_and_a_broken_one_spoils_only_itself() {
    let names = ["10.ron", "02.RON", "1.ron", "Fish-2.ron", "fish.ron"];
    let mut all = files(&names.map(|name| (name, LEVEL)));
    all.extend(files(&[
        ("3.ron", b"(rows: 3"),
        ("pack.ron", b"(backdorp: Snow)"),
    ]));
    let pack = Pack::read("gift", Ok(all));
    assert_eq!(
        stems(&pack),
        ["1", "02", "3", "10", "fish", "Fish-2"].map(|it| format!("gift/{it}"))
    );
    assert_eq!(pack.levels.iter().filter(|it| it.level.is_err()).count(), 1);
    assert_eq!(pack.about.name, "gift");
    assert_eq!(
        pack.about_error.unwrap().fix.unwrap().english,
        "did you mean `backdrop`?"
    );
}

#[test]
fn an_archive_gives_only_safe_paths() {
    let litter: [(&str, &[u8]); 3] = [
        ("__MACOSX/._a.ron", b"x"),
        (".hidden.ron", b"x"),
        ("run.exe", b"x"),
    ];
    let awkward = [
        ("a.ron", LEVEL),
        ("A.ron", LEVEL),
        ("con.ron", LEVEL),
        ("b\\c?d.ron", LEVEL),
    ];
    let unpacked = zipped_and_back(&files(&[&litter[..], &awkward].concat())).unwrap();
    assert_eq!(
        unpacked.keys().collect::<Vec<_>>(),
        ["A.ron", "_con.ron", "a-2.ron", "b/c_d.ron"]
    );
    assert!(unpacked.values().all(|it| it.whole().unwrap() == LEVEL));

    let mut escaping = zip("gift", &files(&[("xx/xx/a.ron", LEVEL)])).unwrap();
    while let Some(at) = escaping.windows(3).position(|it| it == b"xx/") {
        escaping[at..at + 2].copy_from_slice(b"..");
    }
    assert!(matches!(
        unzip(&escaping.into()),
        Err(PackRefusal::Escapes(_))
    ));
}

#[test]
fn a_pack_past_a_limit_is_refused_unread_and_the_limit_is_named() {
    let unread = |size| Content::new(size, (), |_| panic!("it was read"));
    let many = |count, ending: &str, size| {
        (0..count)
            .map(|it| (format!("{it}.{ending}"), unread(size)))
            .collect()
    };
    let cause = |files: Result<Files, _>| {
        Pack::read("gift", files)
            .refusal
            .unwrap()
            .report("gift")
            .cause
    };
    assert!(cause(unzip(&unread(MAX_ZIP_BYTES + 1))).contains("128 MiB"));
    assert!(cause(Ok(many(MAX_FILES + 1, "ron", 1))).contains("1000 files"));
    assert!(cause(Ok(many(9, "jpg", MAX_PICTURE_BYTES))).contains("256 MiB"));
    assert!(cause(Ok(many(33, "ron", 1 << 18))).contains("8 MiB"));
    assert!(cause(unzip(&SAMPLE[..SAMPLE.len() / 2].to_vec().into())).contains("damaged"));
}

#[test]
fn a_picture_is_judged_by_its_header() {
    let fault = |bytes: &[u8]| Picture::read(&bytes.to_vec().into()).err();
    assert_eq!(fault(PHOTO), None);
    assert_eq!(
        fault(&PHOTO[..PHOTO.len() - 100]),
        Some(PictureFault::Damaged)
    );
    assert_eq!(fault(b"GIF89a"), Some(PictureFault::Damaged));
    let huge = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\x27\x10\0\0\x27\x10IEND";
    assert_eq!(fault(huge), Some(PictureFault::TooManyPixels(MAX_PIXELS)));

    let jpeg = |frame: u8, width: u16, height: u16| {
        let (start, end) = ([0xff, 0xd8, 0xff, frame, 0, 17, 8], [0xff, 0xd9]);
        [
            &start[..],
            &height.to_be_bytes(),
            &width.to_be_bytes(),
            &end,
        ]
        .concat()
    };
    for (width, height) in [(9248, 6936), (12_000, 9000), (16_320, 12_240)] {
        assert_eq!(fault(&jpeg(0xc0, width, height)), None);
    }
    assert_eq!(fault(&jpeg(0xc2, 9248, 6936)), None);
    assert!(fault(&jpeg(0xc2, 16_320, 12_240)).is_some());
    // Only its beginning can be read, and that is enough to refuse it.
    let mut beginning = jpeg(0xc0, 20_000, 15_000);
    beginning.resize(1 << 20, 0);
    assert_eq!(
        Picture::read(&Content::head(beginning, MAX_PICTURE_BYTES)).err(),
        Some(PictureFault::TooManyPixels(MAX_PHOTO_PIXELS))
    );
}

#[test]
fn a_folder_beside_the_presets_is_a_pack_and_its_levels_keep_their_short_names() {
    let mut catalogue = Catalogue::built_in();
    let chapter: &[u8] = b"(name: \"Night Market\", backdrop: Port)";
    let shipped = files(&[
        ("gift/fish.ron", LEVEL),
        ("gift/classic.ron", LEVEL),
        ("campaign/01.chapter", chapter),
    ]);
    catalogue.add_shipped(shipped, &Packs::default());
    assert_eq!(catalogue.get("fish").unwrap().stem, "gift/fish");
    assert_eq!(catalogue.get("classic").unwrap().shelf, Shelf::Presets);
    let chapters = catalogue.chapters();
    let described = |it: &Pack| {
        (
            it.about.name.clone(),
            BACKDROPS[it.about.backdrop],
            it.levels.len(),
        )
    };
    assert_eq!(described(&chapters[0]), ("Night Market".into(), "Port", 12));
    assert_eq!(described(&chapters[9]), ("Misty Peaks".into(), "Peaks", 12));
}
