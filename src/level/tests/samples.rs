//! Files, codes and fingerprints of each version, which every later release has to honour.

use std::path::{Path, PathBuf};

use crate::level::{Level, code};

fn fixture(path: &str) -> PathBuf {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    fixtures.join(path)
}

pub fn bytes(stem: &str) -> Vec<u8> {
    std::fs::read(fixture(&format!("levels/{stem}.ron"))).unwrap()
}

pub fn level(stem: &str) -> Level {
    Level::parse(stem, &bytes(stem)).unwrap()
}

pub struct Sample {
    pub stem: String,
    seed: u64,
    fingerprint: u64,
    pub code: String,
}

pub fn all() -> Vec<Sample> {
    [1, 2, 3].into_iter().flat_map(of_version).collect()
}

fn of_version(version: u8) -> Vec<Sample> {
    let table = std::fs::read_to_string(fixture(&format!("codes/version-{version}.txt"))).unwrap();
    let rows = table.lines().filter(|line| !line.starts_with('#'));
    let sample = |row: &str| {
        let words: Vec<&str> = row.split_whitespace().collect();
        Sample {
            stem: words[0].to_owned(),
            seed: words[1].parse().unwrap(),
            fingerprint: u64::from_str_radix(words[2], 16).unwrap(),
            code: words[3].to_owned(),
        }
    };
    rows.map(sample).collect()
}

#[test]
fn each_version_still_means_the_same() {
    for version in [1, 2, 3] {
        let samples = of_version(version);
        assert!(samples.len() >= 5);
        for Sample {
            stem,
            seed,
            fingerprint,
            code,
        } in samples
        {
            let level = level(&stem);
            assert!(level.deal(seed).is_ok(), "{stem}");
            assert_eq!(code::unseal(&code).unwrap().0, version, "{stem}");
            assert_eq!(level.fingerprint(), fingerprint, "{stem}");
            assert_eq!(code::encode(&level, seed), code, "{stem}");
            assert_eq!(code::decode(&code), Ok((level, seed)));
        }
    }
}

/// Codes store a position in these lists, and fingerprints a gravity's name.
#[test]
fn gravities_and_tile_sets_keep_their_order() {
    let gravities = crate::rules::Gravity::ALL.map(|gravity| gravity.name());
    assert_eq!(
        gravities.join(" "),
        "Off Down Up Left Right SplitVertical SplitHorizontal GatherVertical GatherHorizontal \
         ShearRows ShearColumns Outward Inward"
    );
    let tile_sets = crate::level::TileSet::FREE.map(|tiles| tiles.name());
    assert_eq!(tile_sets, ["Pictures", "Mahjong", "Digits"]);
}
