//! A draft as JSON, to keep unsaved work. Unlike a level file, it holds what cannot be played.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::draft::{Draft, Mirror, Time, cells_of};
use super::paint::Paint;
use super::tile_set::TileSet;
use crate::rules::{Board, Cell, Cover, Gravity, Reshuffle};

/// The fields of a level file, left out at their defaults. Profiles hold this form, so no field
/// may change its meaning. Times are text, which keeps every float exactly.
#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(default, skip_serializing_if = "is_default")]
    name: String,
    #[serde(default, skip_serializing_if = "is_default")]
    author: String,
    rows: usize,
    columns: usize,
    #[serde(skip_serializing_if = "is_default")]
    layout: Option<Vec<String>>,
    #[serde(skip_serializing_if = "is_default")]
    covers: Option<Vec<String>>,
    #[serde(skip_serializing_if = "is_default")]
    kinds: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    seconds: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    seconds_per_pair: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    bonus_seconds: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    par_seconds: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    seed: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    gravity: Gravity,
    #[serde(skip_serializing_if = "is_default")]
    around_edge: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    tiles: Option<TileSet>,
    #[serde(default, skip_serializing_if = "is_default")]
    pictures: String,
    #[serde(default, skip_serializing_if = "is_default")]
    reshuffle: Reshuffle,
    #[serde(skip_serializing_if = "is_default")]
    reshuffles: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    hints: Option<u32>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Stored {
    fn of(draft: &Draft) -> Self {
        let (seconds, seconds_per_pair) = match draft.time {
            Time::Untimed => (None, None),
            Time::Seconds(seconds) => (Some(seconds.to_string()), None),
            Time::PerPair(seconds) => (None, Some(seconds.to_string())),
        };
        let layout = || draft.grid_of(|cell| draft.get(cell).to_char());
        Self {
            name: draft.name.clone(),
            author: draft.author.clone(),
            rows: draft.rows,
            columns: draft.columns,
            layout: (!draft.is_full()).then(layout),
            covers: draft
                .has_covers()
                .then(|| draft.grid_of(|cell| draft.mark(cell))),
            kinds: draft.kinds,
            seconds,
            seconds_per_pair,
            bonus_seconds: (draft.bonus_seconds != 0.0).then(|| draft.bonus_seconds.to_string()),
            par_seconds: draft.par_seconds,
            seed: draft.seed,
            gravity: draft.gravity,
            around_edge: (!draft.around_edge).then_some(false),
            tiles: draft.tiles,
            pictures: draft.pictures.clone(),
            reshuffle: draft.reshuffle,
            reshuffles: draft.reshuffles,
            hints: draft.hints,
        }
    }

    fn into_draft(self) -> Result<Draft, String> {
        let mut draft = Draft::rectangle(self.rows, self.columns);
        for (cell, c) in self.cells_in(self.layout.as_deref())? {
            let paint = Paint::from_char(c).ok_or_else(|| format!("a layout never holds {c:?}"))?;
            draft.paint(cell, paint, Mirror::None);
        }
        for (cell, mark) in self.cells_in(self.covers.as_deref())? {
            if mark != '.' && !Cover::from_mark(mark).is_some_and(|cover| draft.lay(cell, cover)) {
                return Err(format!("{mark:?} cannot cover the cell at {cell}"));
            }
        }
        draft.time = match (time(self.seconds)?, time(self.seconds_per_pair)?) {
            (None, None) => Time::Untimed,
            (Some(seconds), None) => Time::Seconds(seconds),
            (None, Some(seconds)) => Time::PerPair(seconds),
            (Some(_), Some(_)) => return Err("a draft cannot have two countdowns".to_owned()),
        };
        draft.bonus_seconds = time(self.bonus_seconds)?.unwrap_or(0.0);
        draft.name = self.name;
        draft.author = self.author;
        draft.par_seconds = self.par_seconds;
        draft.pictures = self.pictures;
        draft.kinds = self.kinds;
        draft.seed = self.seed;
        draft.gravity = self.gravity;
        draft.around_edge = self.around_edge.unwrap_or(true);
        draft.tiles = self.tiles;
        draft.reshuffle = self.reshuffle;
        draft.reshuffles = self.reshuffles;
        draft.hints = self.hints;
        Ok(draft)
    }

    fn cells_in(&self, grid: Option<&[String]>) -> Result<Vec<(Cell, char)>, String> {
        let Some(grid) = grid else {
            return Ok(Vec::new());
        };
        let [rows, columns] = [self.rows, self.columns].map(|side| side.min(Board::MAX_SIDE));
        if grid.len() != rows || grid.iter().any(|row| row.chars().count() != columns) {
            return Err(format!(
                "this draft's grids need {rows} rows of {columns} cells"
            ));
        }
        let characters = grid.iter().flat_map(|row| row.chars());
        Ok(cells_of(rows, columns).zip(characters).collect())
    }
}

fn time(text: Option<String>) -> Result<Option<f64>, String> {
    let seconds = |text: String| text.parse().map_err(|_| format!("{text:?} is not a time"));
    text.map(seconds).transpose()
}

impl Serialize for Draft {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Draft {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::deserialize(deserializer)?;
        stored.into_draft().map_err(de::Error::custom)
    }
}
