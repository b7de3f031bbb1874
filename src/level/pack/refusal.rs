//! Why a whole pack, or one picture, cannot be used.

use super::limits::*;
use crate::level::LevelError;
use crate::level::errors::phrase::phrase;
use crate::level::errors::wording::quoted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PackRefusal {
    TooLarge,
    UnpacksTooLarge,
    LevelsTooLarge,
    TooManyFiles,
    /// No zip archive, or one whose list of files is damaged or cut off.
    Damaged,
    Encrypted,
    /// It is compressed in some other way than deflating.
    UnknownMethod,
    /// This path leads out of the pack's folder.
    Escapes(String),
    NoLevels,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PictureFault {
    TooLarge,
    /// It has more than these.
    TooManyPixels(u64),
    /// Or it is neither PNG nor JPEG.
    Damaged,
}

impl PackRefusal {
    pub fn report(&self, file: &str) -> LevelError {
        let shrink = phrase!(
            "pack-size-fix",
            "export the pack from the game, which makes its pictures small"
        );
        let split = phrase!("split-pack", "split it into several packs");
        let zip_again = phrase!("zip-again", "zip its folder again");
        let (cause, fix) = match self {
            Self::TooLarge => (
                phrase!(
                    "pack-size",
                    "the pack is over the limit of {most} MiB",
                    most = MAX_ZIP_BYTES >> 20
                ),
                shrink,
            ),
            Self::UnpacksTooLarge => (
                phrase!(
                    "unpacked-size",
                    "unpacked, the pack is over the limit of {most} MiB",
                    most = MAX_UNPACKED_BYTES >> 20
                ),
                shrink,
            ),
            Self::LevelsTooLarge => (
                phrase!(
                    "levels-size",
                    "the pack's levels are over the limit of {most} MiB",
                    most = MAX_LEVELS_BYTES >> 20
                ),
                split,
            ),
            Self::TooManyFiles => (
                phrase!(
                    "pack-files",
                    "the pack is over the limit of {most} files",
                    most = MAX_FILES
                ),
                split,
            ),
            Self::Damaged => (
                phrase!("bad-zip", "this is no zip archive, or a damaged one"),
                zip_again,
            ),
            Self::Encrypted => (
                phrase!("password", "the pack has a password"),
                phrase!("password-fix", "zip its folder without one"),
            ),
            Self::UnknownMethod => (
                phrase!("zip-method", "the pack is compressed by an unusual method"),
                phrase!(
                    "zip-method-fix",
                    "zip its folder with the usual one, Deflate"
                ),
            ),
            Self::Escapes(path) => (
                phrase!(
                    "escaping-path",
                    "the path {path} leads out of the pack",
                    path = quoted(path)
                ),
                zip_again,
            ),
            Self::NoLevels => (
                phrase!("empty-pack", "there are no levels in this pack"),
                phrase!("level-ending", "a level file's name ends in .ron"),
            ),
        };
        LevelError::new(file, cause, fix)
    }
}

impl PictureFault {
    pub fn report(self, file: &str) -> LevelError {
        let cause = match self {
            Self::TooLarge => phrase!(
                "picture-size",
                "the picture is over the limit of {most} MiB",
                most = MAX_PICTURE_BYTES >> 20
            ),
            Self::TooManyPixels(most) => phrase!(
                "picture-pixels",
                "the picture is over the limit of {most} megapixels",
                most = most / 1_000_000
            ),
            Self::Damaged => phrase!(
                "bad-picture",
                "the picture is damaged, or is neither PNG nor JPEG"
            ),
        };
        let fix = phrase!(
            "picture-fix",
            "save it again as PNG or JPEG; 256 pixels a side are enough"
        );
        LevelError::new(file, cause, fix)
    }
}
