//! Seeded mutations of good levels, grids, packs and codes. `FUZZ_CASES` and `FUZZ_SEED` make a longer run.

use std::panic::catch_unwind;

use super::{goals::assert_wins, packs::SAMPLE, samples};
use crate::level::code::{decode, encode, seal, unseal};
use crate::level::pack::{Pack, Picture, unzip, zip};
use crate::level::{Level, LevelError, built_in_files};

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "(", ")", "[", "]", "{", ",", ":", "\"", "\\", "'", "//", "/*", "*/", "#![", "r#\"", "\"#", "\n",
    "\r", "\t", "\0", "\u{1b}", "\u{feff}", "\u{202e}", "\u{200d}", "\u{301}", "\u{3000}", "，", "？",
    "😀", "\\u{", "\\x", "Some(", "None", "version: 1,", "rows: 2,", "columns: 60,", "layout: [",
    "name: \"", "seconds: ", "seed: ", "gravity: Inward,", "around_edge: false,", "\"??\",", "??",
    "##", "..", "AA", "0", "-", ".", "e", "_", "0x", "1e308", "inf", "18446744073709551615",
    "?play=", "&", "%20", "version: 2,", "covers: [", "\"*.\",", "*", "%", "@", "!", "~", "＊",
    "$", "version: 3,", "moves: 2,", "par_moves: ", "props: true,", "gravity: Down,", "seed: 1,",
];

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((z ^ (z >> 31)) % limit as u64) as usize
    }

    fn mutant(&mut self, corpus: &[Vec<u8>]) -> Vec<u8> {
        let mut bytes = corpus[self.below(corpus.len())].clone();
        for _ in 0..1 + self.below(3) * self.below(4) {
            let start = self.below(bytes.len() + 1);
            let end = bytes.len().min(start + 1 + self.below(3) * self.below(8));
            let (range, new) = match self.below(8) {
                0 => (start..end, Vec::new()),
                1 | 2 => (start..end, vec![self.below(256) as u8]),
                3 => (start..end, vec![b"?.#A07 \x01\x3c*%@!~$&"[self.below(16)]]),
                4 => {
                    let doublings = self.below(4) * self.below(4);
                    (start..end, bytes[start..end].repeat(2 << doublings))
                }
                5 => {
                    let other = &corpus[self.below(corpus.len())];
                    let tail = &other[self.below(other.len() + 1)..];
                    (start..bytes.len(), tail.to_vec())
                }
                _ => (start..start, WORDS[self.below(WORDS.len())].into()),
            };
            bytes.splice(range, new);
        }
        bytes
    }
}

/// Runs `survives` on mutants. It tells whether one was accepted; some of those breed in turn.
fn fuzz(mut corpus: Vec<Vec<u8>>, survives: fn(&[u8]) -> bool) {
    let setting = |name, default| std::env::var(name).map_or(default, |n| n.parse().unwrap());
    let cases = setting("FUZZ_CASES", 3000);
    let mut random = Random(setting("FUZZ_SEED", 1));
    let samples = corpus.len();
    corpus = [corpus.as_slice(); 4].concat();
    let mut accepted = 0;
    for case in 0..cases {
        let input = random.mutant(&corpus);
        let Ok(good) = catch_unwind(|| survives(&input)) else {
            panic!("case {case}: b\"{}\"", input.escape_ascii());
        };
        accepted += u64::from(good);
        if good && input.len() < 4096 {
            let place = samples + random.below(corpus.len() - samples);
            corpus[place] = input;
        }
    }
    println!("{cases} cases, {accepted} accepted");
    assert!(0 < accepted && accepted < cases);
}

fn assert_sound(level: &Level) {
    assert_eq!(level.draft().build().as_ref(), Ok(level));
    assert_eq!(decode(&encode(level, 5)), Ok((level.clone(), 5)));
    // Dealing a large board would take the time of thousands of cases.
    if level.shape().tile_count() > 30 {
        return;
    }
    match level.deal(level.fingerprint()) {
        Ok(deal) => assert_wins(level, deal),
        Err(error) => assert_readable(&error),
    }
}

fn assert_readable(error: &LevelError) {
    let report = error.to_string();
    assert!(
        error.fix.is_some() && report.chars().count() < 1200,
        "{report}"
    );
    assert!(!report.contains(|c: char| c.is_control() && c != '\n'));
    if let Some(place) = &error.place {
        let origin = format!("{}:{}:{}\n", error.file, place.line, place.column);
        assert!(report.contains(&origin), "{report}");
    }
}

#[test]
fn levels() {
    let mut corpus: Vec<_> = samples::all()
        .iter()
        .map(|s| samples::bytes(&s.stem))
        .collect();
    let text = String::from_utf8(corpus[0].clone()).unwrap();
    corpus.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
    corpus.push(encoding_rs::GBK.encode(&text).0.into_owned());
    corpus.push(built_in_files()[0].1.to_vec());
    fuzz(corpus, |bytes| {
        let level = Level::parse("fuzz.ron", bytes);
        level
            .inspect(assert_sound)
            .inspect_err(assert_readable)
            .is_ok()
    });
}

#[test]
fn grids() {
    let corpus = [
        "0110\n1111",
        "[[0,1,-1,1],\n [1,1,1,1]]",
        "-AB-\nCABC",
        "\"x\";\"x\"\r\n;",
        "[' XX', 'XXXX']",
        "1\t0\t1\n0 1 1",
    ];
    fuzz(corpus.map(Vec::from).into(), |bytes| {
        let _ = Level::pasted("fuzz", &String::from_utf8_lossy(bytes));
        let level = Level::open("fuzz.txt", bytes);
        level
            .inspect(assert_sound)
            .inspect_err(assert_readable)
            .is_ok()
    });
}

#[test]
fn packs() {
    let files = unzip(&SAMPLE.to_vec().into()).unwrap();
    let mut corpus: Vec<Vec<u8>> = files.values().map(|it| it.whole().unwrap()).collect();
    corpus.extend([SAMPLE.to_vec(), zip("a/b", &files).unwrap()]);
    fuzz(corpus, |bytes| {
        // Mutants inside an archive stop at its checksums, so each is also read as a pack's file.
        let _ = Picture::read(&bytes.to_vec().into());
        let alone = Pack::read(
            "fuzz",
            Ok([("pack.ron".to_owned(), bytes.to_vec().into())].into()),
        );
        alone.about_error.iter().for_each(assert_readable);

        let pack = Pack::read("fuzz.zip", unzip(&bytes.to_vec().into()));
        for (path, content) in &pack.files {
            let is_safe = |part: &str| {
                !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':'])
            };
            assert!(path.split('/').all(is_safe), "{path}");
            assert!(
                content
                    .whole()
                    .map_or(true, |it| it.len() as u64 == content.size)
            );
            let _ = Picture::read(content);
        }
        pack.refusal
            .iter()
            .for_each(|it| assert_readable(&it.report("fuzz.zip")));
        pack.levels.iter().any(|it| it.level.is_ok())
    });
}

#[test]
fn codes() {
    let contents = samples::all().into_iter().map(|sample| {
        let (version, payload) = unseal(&sample.code).unwrap();
        [vec![version], payload].concat()
    });
    fuzz(contents.collect(), |contents| {
        // Mutants of the text stop at the checksum, so those of the payload get a true one.
        let (&version, payload) = contents.split_first().unwrap_or((&1, &[]));
        let code = seal(version, payload);
        let link = format!("Try it: https://example.com/?play={code} 加油").into_bytes();
        let pasted = Random(crc32fast::hash(payload).into()).mutant(&[link]);
        let board = decode(&code);
        if let Ok(other) = decode(&String::from_utf8_lossy(&pasted)) {
            assert_eq!(Ok(other), board);
        }
        board.inspect(|(level, _)| assert_sound(level)).is_ok()
    });
}
