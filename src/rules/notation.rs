//! A board as rows of text.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Board, Cell, Cover, Slot};

impl Board {
    /// Layout notation, which leaves covers out and shows a crate or a carp as `#`.
    pub fn to_rows(&self) -> Vec<String> {
        self.write_rows(|cell, row| row.push(self.get(cell).to_char()))
    }

    /// A grid of the board's size with the mark of each cover, and `.` where there is none.
    pub fn cover_rows(&self) -> Vec<String> {
        self.write_rows(|cell, row| row.push(self.cover(cell).map_or('.', Cover::mark)))
    }

    /// Reads layout notation (`.`, `#` and symbols), in which a cover's mark stands before what it
    /// lies on, as in `*AB%#`. Short rows are padded with empty cells. `None` for any other
    /// character, or a side outside 1 to 60.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Option<Self> {
        let cells_in = |row: &str| row.matches(|c| Cover::from_mark(c).is_none()).count();
        let columns = rows.iter().map(|row| cells_in(row.as_ref())).max()?;
        if rows.len() > Self::MAX_SIDE || !(1..=Self::MAX_SIDE).contains(&columns) {
            return None;
        }
        let mut board = Self::empty(rows.len(), columns);
        for (row, text) in (0..).zip(rows) {
            let (mut characters, mut cell) = (text.as_ref().chars(), Cell::new(row, 0));
            while let Some(first) = characters.next() {
                let cover = Cover::from_mark(first);
                let under = cover.map_or(Some(first), |_| characters.next())?;
                board.set(cell, Slot::from_char(under)?);
                board.set_cover(cell, cover);
                if board.cover(cell) != cover {
                    return None;
                }
                cell.column += 1;
            }
        }
        Some(board)
    }

    fn to_marked_rows(&self) -> Vec<String> {
        self.write_rows(|cell, row| {
            row.extend(self.cover(cell).map(Cover::mark));
            row.push(self.get(cell).to_char());
        })
    }

    fn write_rows(&self, write: impl Fn(Cell, &mut String)) -> Vec<String> {
        let mut rows = vec![String::new(); self.rows()];
        for (cell, _) in self.cells() {
            write(cell, &mut rows[cell.row as usize]);
        }
        rows
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_marked_rows().fmt(f)
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_marked_rows().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_rows(&Vec::<String>::deserialize(deserializer)?).ok_or_else(|| {
            serde::de::Error::custom(
                "a board is 1 to 60 rows of 1 to 60 of `.`, `#`, 0-9 and A-Z, \
                 each perhaps after the mark of a cover that fits it",
            )
        })
    }
}
