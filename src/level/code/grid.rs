//! A grid of cells or covers in a code: several to a byte, and deflated where that is shorter.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::bytes::{ByteReader, ByteWriter};
use crate::level::drafts::draft::cells_of;
use crate::level::{Draft, Mirror, Paint};
use crate::rules::{Board, Cell, Cover};

/// The characters that a grid uses, and how many of those fit in a byte as its digits.
type Alphabet = (&'static str, usize);

// Codes store places in these lists, so a new kind of cell or cover needs a new last entry.
const LAYOUTS: &[Alphabet] = &[
    (".?", 8),
    (".?#", 5),
    (".#0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", 1),
];
const COVERS: &[Alphabet] = &[
    (".*", 8),
    (".%", 8),
    (".~", 8),
    (".@!", 5),
    (".*%@!~", 3),
    (".$", 8),
    (".&", 8),
    (".*%@!~$&", 2),
];

pub(super) fn write_layout(draft: &Draft, out: &mut ByteWriter) {
    let cells: String = draft.cells().map(|(_, paint)| paint.to_char()).collect();
    write(&cells, LAYOUTS, out);
}

pub(super) fn write_covers(draft: &Draft, out: &mut ByteWriter) {
    let marks: String = draft.cells().map(|(cell, _)| draft.mark(cell)).collect();
    write(&marks, COVERS, out);
}

/// Paints a draft that already has its size.
pub(super) fn read_layout(draft: &mut Draft, input: &mut ByteReader) -> Option<()> {
    for (cell, character) in read(draft, LAYOUTS, input)? {
        draft.paint(cell, Paint::from_char(character)?, Mirror::None);
    }
    Some(())
}

/// Covers a draft that already has its layout.
pub(super) fn read_covers(draft: &mut Draft, input: &mut ByteReader) -> Option<()> {
    let marks = read(draft, COVERS, input)?.into_iter();
    let mut covers = marks.filter_map(|(cell, mark)| Some((cell, Cover::from_mark(mark)?)));
    (covers.all(|(cell, cover)| draft.lay(cell, cover)) && draft.has_covers()).then_some(())
}

fn write(cells: &str, alphabets: &[Alphabet], out: &mut ByteWriter) {
    let digits_in = |alphabet: &str| -> Option<Vec<usize>> {
        cells.chars().map(|cell| alphabet.find(cell)).collect()
    };
    let (choice, digits) = (0..alphabets.len())
        .find_map(|choice| Some((choice, digits_in(alphabets[choice].0)?)))
        .expect("some alphabet has all the cells of a valid level");
    let (alphabet, per_byte) = alphabets[choice];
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

fn read(
    draft: &Draft,
    alphabets: &[Alphabet],
    input: &mut ByteReader,
) -> Option<Vec<(Cell, char)>> {
    let form: usize = input.number()?;
    let &(alphabet, per_byte) = alphabets.get(form / 2)?;
    let packed = match (input.bytes()?, form % 2) {
        (packed, 0) => packed.to_vec(),
        (deflated, _) => decompress_to_vec_with_limit(deflated, Board::MAX_SIDE.pow(2)).ok()?,
    };
    let cells: Vec<_> = cells_of(draft.rows, draft.columns).collect();
    if packed.len() != cells.len().div_ceil(per_byte) {
        return None;
    }
    let mut grid = Vec::new();
    for (cells, byte) in cells.chunks(per_byte).zip(packed) {
        let mut digits = usize::from(byte);
        for &cell in cells {
            let symbol = alphabet.as_bytes()[digits % alphabet.len()];
            grid.push((cell, symbol.into()));
            digits /= alphabet.len();
        }
        if digits != 0 {
            return None;
        }
    }
    Some(grid)
}
