//! A layout's cells in a code: several to a byte, and deflated where that is shorter.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::bytes::{Reader, Writer};
use crate::level::draft::cells_of;
use crate::level::{Draft, Mirror, Paint};
use crate::rules::Board;

/// The cells that a layout uses, and how many of those fit in a byte as its digits. Codes store
/// places in this list, so a new kind of cell needs a new last entry.
const ALPHABETS: [(&str, usize); 3] = [
    (".?", 8),
    (".?#", 5),
    (".#0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", 1),
];

pub(super) fn write(draft: &Draft, out: &mut Writer) {
    let digits_in = |alphabet: &str| -> Option<Vec<usize>> {
        let cells = draft.cells().map(|(_, paint)| paint.to_char());
        cells.map(|cell| alphabet.find(cell)).collect()
    };
    let (choice, digits) = (0..ALPHABETS.len())
        .find_map(|choice| Some((choice, digits_in(ALPHABETS[choice].0)?)))
        .expect("some alphabet has all the cells of a valid level");
    let (alphabet, per_byte) = ALPHABETS[choice];
    let pack = |digits: &[usize]| {
        let highest_first = digits.iter().rev();
        highest_first.fold(0, |byte, digit| byte * alphabet.len() + digit) as u8
    };
    let packed: Vec<u8> = digits.chunks(per_byte).map(pack).collect();
    let deflated = compress_to_vec(&packed, 9);
    let is_deflated = deflated.len() < packed.len();
    out.number(choice as u64 * 2 + u64::from(is_deflated));
    out.bytes(if is_deflated { &deflated } else { &packed });
}

/// Paints a draft that already has its size.
pub(super) fn read(draft: &mut Draft, input: &mut Reader) -> Option<()> {
    let form: usize = input.number()?;
    let &(alphabet, per_byte) = ALPHABETS.get(form / 2)?;
    let packed = match (input.bytes()?, form % 2) {
        (packed, 0) => packed.to_vec(),
        (deflated, _) => decompress_to_vec_with_limit(deflated, Board::MAX_SIDE.pow(2)).ok()?,
    };
    let cells: Vec<_> = cells_of(draft.rows, draft.columns).collect();
    if packed.len() != cells.len().div_ceil(per_byte) {
        return None;
    }
    for (cells, byte) in cells.chunks(per_byte).zip(packed) {
        let mut digits = usize::from(byte);
        for &cell in cells {
            let symbol = alphabet.as_bytes()[digits % alphabet.len()];
            draft.paint(cell, Paint::from_char(symbol.into())?, Mirror::None);
            digits /= alphabet.len();
        }
        if digits != 0 {
            return None;
        }
    }
    Some(())
}
