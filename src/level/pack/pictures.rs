//! Sets of the player's own pictures, and what can be told of a picture without decoding it.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::content::{Content, Files};
use super::limits::{MAX_PICTURE_BYTES, MAX_PIXELS};
use super::paths::{FileKind, file_name, natural_order};
use super::refusal::PictureFault;

const PNG: &[u8] = b"\x89PNG\r\n\x1a\n";
const JPEG: &[u8] = b"\xff\xd8";

/// The name of the set whose pictures lie in no folder of their own.
pub(super) const UNFILED: &str = "tiles";

/// The pictures of one folder, one for each kind of tile.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PictureSet {
    /// The folder's.
    pub name: String,
    /// Each with its path, in natural order.
    pub pictures: Arc<[(String, Content)]>,
}

impl PictureSet {
    /// A set for each name of a folder that has pictures.
    pub fn all_in(files: &Files) -> Vec<Self> {
        let mut folders = BTreeMap::<String, (&str, Vec<_>)>::new();
        for (path, content) in files {
            if FileKind::of(path) == Some(FileKind::Picture) {
                let name = path.rsplit('/').nth(1).unwrap_or(UNFILED);
                let (_, pictures) = folders
                    .entry(name.to_lowercase())
                    .or_insert((name, Vec::new()));
                pictures.push((path.clone(), content.clone()));
            }
        }
        let set = |(name, mut pictures): (&str, Vec<(String, Content)>)| {
            pictures.sort_by(|a, b| natural_order(file_name(&a.0), file_name(&b.0)));
            Self {
                name: name.to_owned(),
                pictures: pictures.into(),
            }
        };
        folders.into_values().map(set).collect()
    }

    pub fn find<'a>(sets: &'a [Self], name: &str) -> Option<&'a Self> {
        sets.iter().find(|set| set.is_called(name))
    }

    /// Whatever the case of its letters, for on some systems that makes no difference.
    pub fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.to_lowercase()
    }
}

/// A picture's file, which is within the limits and whose header is sound.
pub(crate) struct Picture {
    pub bytes: Vec<u8>,
    width: u32,
    height: u32,
}

impl Picture {
    /// A large picture is kept and passed on as a square of this side, which is a tile's.
    pub const SMALL_SIDE: u32 = 256;
    /// A file with more than its pixels could take carries something else too.
    const SMALL_BYTES: usize = 300 << 10;

    pub fn read(content: &Content) -> Result<Self, PictureFault> {
        if content.size > MAX_PICTURE_BYTES {
            return Err(PictureFault::TooLarge);
        }
        let bytes = content.whole().map_err(|_| PictureFault::Damaged)?;
        let (width, height) = png_size(&bytes)
            .or_else(|| jpeg_size(&bytes))
            .ok_or(PictureFault::Damaged)?;
        match u64::from(width) * u64::from(height) {
            0 => Err(PictureFault::Damaged),
            1..=MAX_PIXELS if is_whole(&bytes) => Ok(Self {
                bytes,
                width,
                height,
            }),
            1..=MAX_PIXELS => Err(PictureFault::Damaged),
            _ => Err(PictureFault::TooManyPixels),
        }
    }

    /// Whether it can be kept and passed on as it is.
    pub fn is_small(&self) -> bool {
        self.width.max(self.height) <= Self::SMALL_SIDE && self.bytes.len() <= Self::SMALL_BYTES
    }
}

fn png_size(bytes: &[u8]) -> Option<(u32, u32)> {
    let header = bytes.strip_prefix(PNG)?.get(4..)?.strip_prefix(b"IHDR")?;
    let side = |at: usize| Some(u32::from_be_bytes(*header.get(at..)?.first_chunk()?));
    side(0).zip(side(4))
}

fn jpeg_size(bytes: &[u8]) -> Option<(u32, u32)> {
    let frame = jpeg_frame(bytes)?;
    let side = |at: usize| Some(u16::from_be_bytes(*frame.get(at..)?.first_chunk()?).into());
    side(7).zip(side(5))
}

/// All from the frame's header on. What comes before may hold a thumbnail, with a frame of its own.
fn jpeg_frame(bytes: &[u8]) -> Option<&[u8]> {
    let mut rest = bytes.strip_prefix(JPEG)?;
    loop {
        rest = match *rest {
            [0xff, 0xc0..=0xc2, ..] => return Some(rest),
            [0xff, 1..=0xfe, high, low, ..] => {
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..)?
            }
            // Some cameras pad between the segments.
            _ => rest.get(1..)?,
        };
    }
}

/// A decoder fills in the rest of a JPEG that was cut off with grey, and reports nothing.
fn is_whole(bytes: &[u8]) -> bool {
    let (data, end): (_, &[u8]) = match jpeg_frame(bytes) {
        Some(frame) => (frame, b"\xff\xd9"),
        None => (bytes, b"IEND"),
    };
    data.windows(end.len()).rev().any(|it| it == end)
}
