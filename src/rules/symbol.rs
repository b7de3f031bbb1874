//! What a tile shows.

/// One of the 36 kinds of tile, written `0`–`9` and `A`–`Z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(u8);

impl Symbol {
    pub(crate) const COUNT: usize = 36;

    pub(crate) const fn new(index: usize) -> Option<Self> {
        if index < Self::COUNT {
            Some(Self(index as u8))
        } else {
            None
        }
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Letters may be in either case.
    pub(crate) fn from_char(character: char) -> Option<Self> {
        character
            .to_digit(Self::COUNT as u32)
            .map(|digit| Self(digit as u8))
    }

    pub fn to_char(self) -> char {
        char::from(b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[self.index()])
    }

    pub fn all() -> impl Iterator<Item = Symbol> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }
}
