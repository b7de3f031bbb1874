//! A draft as JSON, to keep unsaved work. Unlike a level file, it holds what cannot be played.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::draft::{Draft, Mirror, Time, cells_of};
use super::paint::Paint;
use crate::level::tile_set::TileSet;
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
    #[serde(skip_serializing_if = "is_default")]
    moves: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    par_moves: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    props: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Stored {
    fn of(draft: &Draft) -> Self {
        let Draft {
            name,
            author,
            rows,
            columns,
            grid: _,
            kinds,
            time,
            bonus_seconds,
            par_seconds,
            seed,
            gravity,
            around_edge,
            tiles,
            pictures,
            reshuffle,
            reshuffles,
            hints,
            moves,
            par_moves,
            props,
        } = draft.clone();
        let (seconds, seconds_per_pair) = time.as_fields();
        let layout = || draft.grid_of(|cell| draft.get(cell).to_char());
        let covers = || draft.grid_of(|cell| draft.mark(cell));
        Self {
            name,
            author,
            rows,
            columns,
            layout: (!draft.is_full()).then(layout),
            covers: draft.has_covers().then(covers),
            kinds,
            seconds: seconds.map(|it| it.to_string()),
            seconds_per_pair: seconds_per_pair.map(|it| it.to_string()),
            bonus_seconds: (bonus_seconds != 0.0).then(|| bonus_seconds.to_string()),
            par_seconds,
            seed,
            gravity,
            around_edge: (!around_edge).then_some(false),
            tiles,
            pictures,
            reshuffle,
            reshuffles,
            hints,
            moves,
            par_moves,
            props,
        }
    }

    fn into_draft(self) -> Result<Draft, String> {
        let mut board = Draft::rectangle(self.rows, self.columns);
        for (cell, c) in self.cells_in(self.layout.as_deref())? {
            let paint = Paint::from_char(c).ok_or_else(|| format!("a layout never holds {c:?}"))?;
            board.paint(cell, paint, Mirror::None);
        }
        for (cell, mark) in self.cells_in(self.covers.as_deref())? {
            if mark != '.' && !Cover::from_mark(mark).is_some_and(|cover| board.lay(cell, cover)) {
                return Err(format!("{mark:?} cannot cover the cell at {cell}"));
            }
        }
        let countdown = match (time(self.seconds)?, time(self.seconds_per_pair)?) {
            (None, None) => Time::Untimed,
            (Some(seconds), None) => Time::Seconds(seconds),
            (None, Some(seconds)) => Time::PerPair(seconds),
            (Some(_), Some(_)) => return Err("a draft cannot have two countdowns".to_owned()),
        };
        Ok(Draft {
            name: self.name,
            author: self.author,
            rows: self.rows,
            columns: self.columns,
            grid: board.grid,
            kinds: self.kinds,
            time: countdown,
            bonus_seconds: time(self.bonus_seconds)?.unwrap_or(0.0),
            par_seconds: self.par_seconds,
            seed: self.seed,
            gravity: self.gravity,
            around_edge: self.around_edge.unwrap_or(true),
            tiles: self.tiles,
            pictures: self.pictures,
            reshuffle: self.reshuffle,
            reshuffles: self.reshuffles,
            hints: self.hints,
            moves: self.moves,
            par_moves: self.par_moves,
            props: self.props,
        })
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
