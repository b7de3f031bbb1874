//! Why a whole pack, or one picture, cannot be used.

use super::limits::*;
use crate::level::LevelError;
use crate::level::wording::quoted;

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
    TooManyPixels,
    /// Or it is neither PNG nor JPEG.
    Damaged,
}

impl PackRefusal {
    pub fn report(&self, file: &str) -> LevelError {
        let over = |what: &str, limit: u64| format!("{what} over the limit of {} MiB", limit >> 20);
        let shrink = "export the pack from the game, which makes its pictures small";
        let (split, zip_again) = ("split it into several packs", "zip its folder again");
        let (cause, fix) = match self {
            Self::TooLarge => (over("the pack is", MAX_ZIP_BYTES), shrink),
            Self::UnpacksTooLarge => (over("unpacked, the pack is", MAX_UNPACKED_BYTES), shrink),
            Self::LevelsTooLarge => (over("the pack's levels are", MAX_LEVELS_BYTES), split),
            Self::TooManyFiles => (format!("the pack is over the limit of {MAX_FILES} files"), split),
            Self::Damaged => ("this is no zip archive, or a damaged one".into(), zip_again),
            Self::Encrypted => ("the pack has a password".into(), "zip its folder without one"),
            Self::UnknownMethod => (
                "the pack is compressed by an unusual method".into(),
                "zip its folder with the usual one, Deflate",
            ),
            Self::Escapes(path) => (format!("the path {} leads out of the pack", quoted(path)), zip_again),
            Self::NoLevels => ("there are no levels in this pack".into(), "a level file's name ends in .ron"),
        };
        LevelError::new(file, cause, Some(fix.to_owned()))
    }
}

impl PictureFault {
    pub fn report(self, file: &str) -> LevelError {
        let cause = match self {
            Self::TooLarge => format!("the picture is over the limit of {} MiB", MAX_PICTURE_BYTES >> 20),
            Self::TooManyPixels => format!("the picture is over the limit of {} megapixels", MAX_PIXELS / 1_000_000),
            Self::Damaged => "the picture is damaged, or is neither PNG nor JPEG".to_owned(),
        };
        let fix = "save it again as PNG or JPEG; 256 pixels a side are enough";
        LevelError::new(file, cause, Some(fix.to_owned()))
    }
}
