//! A level that has been read without complaint.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::deal::Dealing;
use super::draft::{Draft, Paint, Time, milliseconds};
use super::source::{BoardSpans, Source};
use super::{LevelError, read};
use crate::rules::{Board, Reshuffle, Rules, Slot, Symbol};

/// The pictures on the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum TileSet {
    Pictures,
    Mahjong,
    Digits,
}

impl TileSet {
    /// Share codes store places in this list, so a new set goes last.
    pub const ALL: [Self; 3] = [Self::Pictures, Self::Mahjong, Self::Digits];

    /// As a level file spells it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Pictures => "Pictures",
            Self::Mahjong => "Mahjong",
            Self::Digits => "Digits",
        }
    }
}

/// A level within every limit of the format. Whether it can be cleared shows on [`Level::deal`].
/// Clones share one copy.
#[derive(Clone)]
pub struct Level(pub(super) Arc<Parts>);

pub(super) struct Parts {
    pub draft: Draft,
    pub source: Source,
    pub spans: BoardSpans,
    pub dealing: OnceLock<Result<Dealing, LevelError>>,
    shape: Board,
    fixed: bool,
}

impl Level {
    /// Reads a level file's bytes. This is quick, for it leaves dealing until it is asked for.
    pub fn parse(file_name: &str, bytes: &[u8]) -> Result<Self, LevelError> {
        let (source, draft, spans) = read::read(file_name, bytes)?;
        let mut shape = unsettled_board(&draft);
        shape.settle(draft.gravity);
        let fixed = draft
            .cells()
            .any(|(_, paint)| matches!(paint, Paint::Fixed(_)));
        Ok(Self(Arc::new(Parts {
            draft,
            source,
            spans,
            dealing: OnceLock::new(),
            shape,
            fixed,
        })))
    }

    pub fn name(&self) -> &str {
        &self.0.draft.name
    }

    pub fn rules(&self) -> Rules {
        Rules {
            gravity: self.0.draft.gravity,
            around_edge: self.0.draft.around_edge,
        }
    }

    /// The first board, settled. Its symbols mean something only in a fixed puzzle.
    pub fn shape(&self) -> &Board {
        &self.0.shape
    }

    pub fn is_fixed(&self) -> bool {
        self.0.fixed
    }

    /// How many different symbols the first board really has.
    pub fn kinds(&self) -> usize {
        if self.is_fixed() {
            let census = self.shape().census();
            return census.iter().filter(|&&tiles| tiles > 0).count();
        }
        let tiles = self.shape().tile_count();
        let wanted = self.0.draft.kinds.unwrap_or(tiles / 4);
        wanted.min(tiles / 2).clamp(1, Symbol::COUNT)
    }

    /// `None` when untimed.
    pub fn countdown_ms(&self) -> Option<u64> {
        let pairs = self.shape().tile_count().div_ceil(2) as u64;
        match self.0.draft.time {
            Time::Untimed => None,
            Time::Seconds(seconds) => Some(milliseconds(seconds)),
            Time::PerPair(seconds) => Some(milliseconds(seconds) * pairs),
        }
    }

    /// The time given back for each match.
    pub(crate) fn bonus_ms(&self) -> u64 {
        milliseconds(self.0.draft.bonus_seconds)
    }

    pub fn seed(&self) -> Option<u64> {
        self.0.draft.seed
    }

    /// `None` leaves the choice to the player.
    pub(crate) fn tiles(&self) -> Option<TileSet> {
        self.0.draft.tiles
    }

    pub(crate) fn reshuffle(&self) -> Reshuffle {
        self.0.draft.reshuffle
    }

    /// `None` when unlimited.
    pub(crate) fn reshuffles(&self) -> Option<u32> {
        self.0.draft.reshuffles
    }

    /// `None` when unlimited.
    pub(crate) fn hints(&self) -> Option<u32> {
        self.0.draft.hints
    }

    /// The fields as the file has them, to edit.
    pub(crate) fn draft(&self) -> Draft {
        self.0.draft.clone()
    }
}

/// The layout before gravity, with one stand-in symbol on all dealt tiles.
pub(super) fn unsettled_board(draft: &Draft) -> Board {
    let stand_in = Symbol::new(0).expect("there is a first symbol");
    let mut board = Board::empty(draft.rows, draft.columns);
    for (cell, paint) in draft.cells() {
        board.set(cell, paint.slot().unwrap_or(Slot::Tile(stand_in)));
    }
    board
}

/// Levels are equal when their fields are, however those were spelt.
impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.0.draft == other.0.draft
    }
}

impl std::fmt::Debug for Level {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0.draft.to_ron())
    }
}

/// As the text of a level file, the one form that every later version has to read.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.draft.to_ron())
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::parse("saved.ron", text.as_bytes()).map_err(|error| de::Error::custom(error.cause))
    }
}
