//! What can be told of a picture without decoding it.

use super::content::Content;
use super::limits::{MAX_PHOTO_PIXELS, MAX_PICTURE_BYTES, MAX_PIXELS};
use super::refusal::PictureFault;

const PNG: &[u8] = b"\x89PNG\r\n\x1a\n";
const JPEG: &[u8] = b"\xff\xd8";
/// Nearly every file states its size within so many bytes.
const HEAD: u64 = 1 << 20;

/// A picture's file, which is within the limits and whose header is sound.
pub(crate) struct Picture {
    pub bytes: Vec<u8>,
    width: u32,
    height: u32,
}

impl Picture {
    /// A large picture is kept and passed on whole, with its sides at most so long. The shorter
    /// one is a tile's, so that the middle square is sharp too.
    const SMALL_SIDES: [u32; 2] = [256, 384];
    /// A file with more than its pixels could take carries something else too.
    const SMALL_BYTES: usize = 430 << 10;

    pub fn read(content: &Content) -> Result<Self, PictureFault> {
        if content.size > MAX_PICTURE_BYTES {
            return Err(PictureFault::TooLarge);
        }
        let mut bytes = content.part(0..HEAD).map_err(|_| PictureFault::Damaged)?;
        if content.size > HEAD {
            // One that is refused for its size need not be read any further.
            size_of(&bytes).transpose()?;
            bytes = content.whole().map_err(|_| PictureFault::Damaged)?;
        }
        let (width, height) = size_of(&bytes).ok_or(PictureFault::Damaged)??;
        if width == 0 || height == 0 || !is_whole(&bytes) {
            return Err(PictureFault::Damaged);
        }
        Ok(Self {
            bytes,
            width,
            height,
        })
    }

    /// Whether it can be kept and passed on as it is.
    pub fn is_small(&self) -> bool {
        let size = (self.width, self.height);
        Self::small_size(size) == size && self.bytes.len() <= Self::SMALL_BYTES
    }

    /// The size at which a picture is kept.
    pub fn small_size((width, height): (u32, u32)) -> (u32, u32) {
        let [short, long] = Self::SMALL_SIDES.map(f64::from);
        let scale = (short / f64::from(width.min(height))).min(long / f64::from(width.max(height)));
        let scaled = |side| (f64::from(side) * scale.min(1.0)).round().max(1.0) as u32;
        (scaled(width), scaled(height))
    }
}

/// `None` if the header does not tell.
fn size_of(bytes: &[u8]) -> Option<Result<(u32, u32), PictureFault>> {
    let (width, height) = png_size(bytes).or_else(|| jpeg_size(bytes))?;
    let most = match jpeg_frame(bytes) {
        Some([0xff, 0xc0 | 0xc1, ..]) => MAX_PHOTO_PIXELS,
        _ => MAX_PIXELS,
    };
    Some(match u64::from(width) * u64::from(height) > most {
        true => Err(PictureFault::TooManyPixels(most)),
        false => Ok((width, height)),
    })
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
