//! What a layout says of one cell.

use crate::rules::{Cover, Slot, Symbol};

/// The one character that a layout has and a board has not.
const DEALT: char = '?';

/// A character of a layout, and a brush in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paint {
    Gap,
    Wall,
    Dealt,
    Fixed(Symbol),
    /// A crate or a carp, or else a cover on the cell's tile, which is a dealt one if the cell had none.
    /// It is only painted with: `Draft::get` tells what lies under a cover.
    Cover(Cover),
}

impl Paint {
    pub(in crate::level) fn from_char(c: char) -> Option<Self> {
        if c == DEALT {
            return Some(Self::Dealt);
        }
        if let Some(cover) = Cover::from_mark(c) {
            return Some(Self::Cover(cover));
        }
        Some(match Slot::from_char(c)? {
            Slot::Empty => Self::Gap,
            Slot::Wall => Self::Wall,
            Slot::Tile(symbol) => Self::Fixed(symbol),
        })
    }

    pub(in crate::level) fn to_char(self) -> char {
        match self {
            Self::Cover(cover) => cover.mark(),
            _ => self.slot().map_or(DEALT, Slot::to_char),
        }
    }

    /// `None` where that is up to the dealer.
    pub(super) fn slot(self) -> Option<Slot> {
        match self {
            Self::Gap => Some(Slot::Empty),
            Self::Wall => Some(Slot::Wall),
            Self::Cover(cover) if cover.lies_on_wall() => Some(Slot::Wall),
            Self::Dealt | Self::Cover(_) => None,
            Self::Fixed(symbol) => Some(Slot::Tile(symbol)),
        }
    }

    pub fn is_tile(self) -> bool {
        !matches!(self.slot(), Some(Slot::Empty | Slot::Wall))
    }

    pub(super) fn can_bear(self, cover: Cover) -> bool {
        self.slot()
            .map_or(!cover.lies_on_wall(), |slot| slot.can_bear(cover))
    }
}
