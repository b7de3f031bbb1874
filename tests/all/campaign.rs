//! The campaign keeps to the design in `docs/campaign.md`. This file reads and rates it.

mod files;
mod order;
mod tuning;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{fs, thread};

use lianliankan::level::Level;
use lianliankan::rules::{Cover, Rating};
use serde::Deserialize;

const CHAPTER: usize = 12;
/// As many as `rate` plays, so that the figures are the ones it prints.
const GAMES: u32 = 200;

#[derive(Deserialize)]
struct Chapter {
    tiles: Faces,
    levels: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
enum Faces {
    Pictures,
    Animals,
    Festival,
    Teahouse,
    Mahjong,
}

/// What a level asks of the player. It is the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Task {
    CountedMoves,
    Carp,
    Lanterns,
    Puzzle,
    Sprint,
    Props,
    Clearing,
}

struct Stage {
    stem: String,
    text: String,
    level: Level,
    rating: Rating,
}

static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
    let read = |number: u32| -> Chapter {
        let path = folder().join(format!("{number:02}.chapter"));
        ron::from_str(&fs::read_to_string(path).unwrap()).unwrap()
    };
    (1..=10).map(read).collect()
});

/// In the order of play. Rating takes most of the time, so the chapters are rated side by side.
static CAMPAIGN: LazyLock<Vec<Stage>> = LazyLock::new(|| {
    let threads: Vec<_> = CHAPTERS
        .iter()
        .map(|chapter| {
            let stems = chapter.levels.clone();
            thread::spawn(move || stems.into_iter().map(Stage::read).collect::<Vec<_>>())
        })
        .collect();
    threads
        .into_iter()
        .flat_map(|thread| thread.join().unwrap())
        .collect()
});

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/campaign")
}

fn stages_of(task: Task) -> impl Iterator<Item = &'static Stage> {
    CAMPAIGN.iter().filter(move |stage| stage.task() == task)
}

impl Stage {
    fn read(stem: String) -> Self {
        let path = folder().join(format!("{stem}.ron"));
        let level = Level::read(&path).unwrap();
        let mut rater = level.rater(GAMES).unwrap();
        Self {
            stem,
            text: fs::read_to_string(&path).unwrap(),
            rating: (0..).find_map(|_| rater.advance(100_000)).unwrap(),
            level,
        }
    }

    /// A field's value as it is written, on a line of its own.
    fn field(&self, name: &str) -> Option<&str> {
        self.text.lines().find_map(|line| {
            let (key, value) = line.trim().split_once(": ")?;
            (key == name).then_some(value.trim_end_matches(','))
        })
    }

    fn number(&self, name: &str) -> Option<f64> {
        self.field(name).map(|value| value.parse().unwrap())
    }

    fn has_cover(&self, wanted: Cover) -> bool {
        let mut covers = self.level.shape().covers();
        covers.any(|(_, cover)| cover == wanted)
    }

    fn tiles(&self) -> usize {
        self.level.shape().tile_count()
    }

    fn task(&self) -> Task {
        if self.level.moves().is_some() {
            Task::CountedMoves
        } else if self.has_cover(Cover::Carp) {
            Task::Carp
        } else if self.has_cover(Cover::Lantern) {
            Task::Lanterns
        } else if self.level.is_fixed() {
            Task::Puzzle
        } else if self.field("bonus_seconds").is_some() {
            Task::Sprint
        } else if self.field("props") == Some("true") {
            Task::Props
        } else {
            Task::Clearing
        }
    }
}
