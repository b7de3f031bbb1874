//! What a file is by its name, in which order files come, and names that are safe to write.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use icu_normalizer::ComposingNormalizerBorrowed;

use super::limits::MAX_DEPTH;

/// The file that holds a pack's name, author and backdrop.
pub(crate) const ABOUT_FILE: &str = "pack.ron";

/// In bytes. With its folders, a path stays within what every system allows.
const LONGEST_PART: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    /// A level, or a pack's `pack.ron`.
    Ron,
    Picture,
    /// Its name says how the pictures beside it are set into tiles.
    Framing,
    Zip,
    /// What `pack.ron` is to a pack, for a chapter of the campaign.
    Chapter,
}

impl FileKind {
    /// `None` for what the game has no use for.
    pub fn of(path: &str) -> Option<Self> {
        match path.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
            "ron" => Some(Self::Ron),
            "png" | "jpg" | "jpeg" => Some(Self::Picture),
            "framing" => Some(Self::Framing),
            "zip" => Some(Self::Zip),
            "chapter" => Some(Self::Chapter),
            _ => None,
        }
    }

    pub fn belongs_in_pack(path: &str) -> bool {
        matches!(
            Self::of(path),
            Some(Self::Ron | Self::Picture | Self::Framing)
        )
    }
}

/// A picture of a kind that the game does not read. Whoever brings one is told that it is left out.
pub(super) fn is_other_picture(path: &str) -> bool {
    let ending = path[without_ending(path).len()..].to_ascii_lowercase();
    [
        ".avif", ".bmp", ".gif", ".heic", ".heif", ".tif", ".tiff", ".webp",
    ]
    .contains(&&*ending)
}

/// Whether a file or folder of this name was left by an editor, a file manager or an archiver.
pub(crate) fn is_litter(name: &str) -> bool {
    name.starts_with('.') || name == "__MACOSX"
}

pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// With each accent joined to its letter, as keyboards type it. Finder writes them apart.
pub(super) fn composed(name: &str) -> String {
    (ComposingNormalizerBorrowed::new_nfc().normalize(name)).into_owned()
}

/// The same for all the spellings that some file system takes for one name.
pub(crate) fn folded(name: &str) -> String {
    composed(&name.to_lowercase())
}

/// A file's name without its folders, and without the number that gives its place.
pub(crate) fn unnumbered(path: &str) -> &str {
    let name = file_name(path);
    let rest = name.trim_start_matches(|it: char| it.is_ascii_digit());
    let rest = rest
        .strip_prefix(['-', '_', ' '])
        .filter(|_| rest.len() < name.len());
    rest.filter(|rest| !rest.starts_with('.')).unwrap_or(name)
}

pub(crate) fn without_ending(path: &str) -> &str {
    path.rsplit_once('.').map_or(path, |(rest, _)| rest)
}

/// The name of a pack's folder, given that or its archive's.
pub(crate) fn folder_for(name: &str) -> &str {
    match FileKind::of(name) {
        Some(FileKind::Zip) => without_ending(name),
        _ => name,
    }
}

/// As a file manager has it: `2.ron` before `10.ron`, and `fish.ron` before `fish-2.ron`.
pub(crate) fn natural_order(one: &str, other: &str) -> Ordering {
    // `natord` reads digits after a zero as a fraction, which would put `02` before `1`.
    let key = |path: &str| {
        let (mut key, mut in_number) = (String::new(), false);
        let mut letters = without_ending(path).chars().peekable();
        while let Some(letter) = letters.next() {
            if letter != '0' || in_number || !letters.peek().is_some_and(char::is_ascii_digit) {
                key.extend(letter.to_lowercase());
                in_number = letter.is_ascii_digit();
            }
        }
        key
    };
    natord::compare(&key(one), &key(other)).then_with(|| one.cmp(other))
}

/// Windows keeps these names for devices, whatever their ending.
pub(crate) fn is_device(stem: &str) -> bool {
    let lower = stem.trim_end().to_lowercase();
    matches!(
        lower.trim_end_matches(char::is_numeric),
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" | "conin$" | "conout$"
    )
}

/// A name like this one that every system allows for a file, and that leads nowhere else.
pub(crate) fn portable_file(name: &str) -> String {
    match name
        .rsplit_once('.')
        .filter(|_| FileKind::of(name).is_some())
    {
        Some((stem, ending)) => format!("{}.{ending}", portable(stem)),
        None => portable(name),
    }
}

/// Like [`portable_file`], and never the name of a level or a picture.
pub(crate) fn portable_folder(name: &str) -> String {
    let name = portable(name);
    match FileKind::of(&name) {
        Some(_) => name + "_",
        None => name,
    }
}

fn portable(name: &str) -> String {
    let name = name[..name.floor_char_boundary(LONGEST_PART)]
        .trim_matches(['.', ' '])
        .replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "_");
    let first = name.split('.').next().unwrap_or_default();
    match first.is_empty() || is_device(first) || is_litter(&name) {
        true => format!("_{name}"),
        false => name,
    }
}

/// The first of `gift`, `gift-2`, `gift-3` and so on, each with `ending`, that will do.
pub(crate) fn first_numbered(
    stem: &str,
    ending: &str,
    mut will_do: impl FnMut(&str) -> bool,
) -> String {
    let (mut name, mut number) = (format!("{stem}{ending}"), 1_u64);
    while !will_do(&name) {
        number += 1;
        name = format!("{stem}-{number}{ending}");
    }
    name
}

/// A safe path like this one, which differs from every path in `taken` whatever the case of its
/// letters, and joins them there.
pub(crate) fn portable_path(path: &str, taken: &mut BTreeSet<String>) -> String {
    let mut parts = path.rsplit(['/', '\\']);
    let mut path = portable_file(parts.next().unwrap_or_default());
    for folder in parts.take(MAX_DEPTH) {
        path = format!("{}/{path}", portable_folder(folder));
    }
    let (stem, ending) = path.split_at(without_ending(&path).len());
    first_numbered(stem, ending, |it| taken.insert(it.to_lowercase()))
}
