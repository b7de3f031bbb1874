//! The library of named shapes in `shapes.txt`, and the order in which they take turns.

use std::sync::LazyLock;

use super::Chance;
use crate::level::{Draft, Mirror, Paint};
use crate::rules::{Cell, Gravity};

static LIBRARY: LazyLock<Vec<Shape>> = LazyLock::new(|| read(include_str!("shapes.txt")));

/// The shapes that suit the same tasks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Family {
    Small,
    /// Settled under `Down`, `Up` or `Left`, with lanes for carp.
    Grounded,
    Large,
    Grand,
}

#[derive(Debug)]
pub(crate) struct Shape {
    pub name: &'static str,
    pub(super) family: Family,
    rows: Vec<&'static str>,
}

impl Family {
    pub(super) const ALL: [Self; 4] = [Self::Small, Self::Grounded, Self::Large, Self::Grand];

    fn heading(self) -> &'static str {
        match self {
            Self::Small => "[small]",
            Self::Grounded => "[grounded]",
            Self::Large => "[large]",
            Self::Grand => "[grand]",
        }
    }

    /// The shape whose `turn` it is in a `series`. Every lap has each shape of the family once.
    /// From lap to lap a shape moves only within its group, which is two sevenths of the family,
    /// so it is away for more than five sevenths of a lap.
    pub fn shape(self, series: &str, turn: u32) -> &'static Shape {
        let mut shapes: Vec<_> = Shape::all().iter().filter(|it| it.family == self).collect();
        let count = shapes.len() as u32;
        Chance::new(series, u32::MAX).shuffle(&mut shapes);
        let mut chance = Chance::new(series, turn / count);
        for group in shapes.chunks_mut(count as usize * 2 / 7) {
            chance.shuffle(group);
        }
        shapes[(turn % count) as usize]
    }
}

impl Shape {
    pub(super) fn all() -> &'static [Self] {
        &LIBRARY
    }

    /// Its tiles and walls under its name, with every other field left out.
    pub(super) fn draft(&self) -> Draft {
        let mut draft = Draft::rectangle(self.rows.len(), self.rows[0].len());
        draft.name = self.name.to_owned();
        for (row, text) in (0..).zip(&self.rows) {
            for (column, character) in (0..).zip(text.chars()) {
                let paint = Paint::from_char(character).expect("the library holds only layouts");
                draft.paint(Cell::new(row, column), paint, Mirror::None);
            }
        }
        draft
    }

    /// The gravities, besides `Off`, under which nothing slides before the first match.
    pub(super) fn gravities(&self) -> Vec<Gravity> {
        let board = self.draft().unsettled_board();
        (Gravity::ALL.into_iter())
            .filter(|&gravity| gravity != Gravity::Off && board.clone().settle(gravity).is_empty())
            .collect()
    }
}

fn read(text: &'static str) -> Vec<Shape> {
    let (mut shapes, mut family) = (Vec::new(), Family::Small);
    for line in (text.lines()).filter(|line| !line.is_empty() && !line.starts_with("//")) {
        if let Some(next) = Family::ALL.into_iter().find(|it| it.heading() == line) {
            family = next;
        } else if let Some(name) = line.strip_prefix("= ") {
            let rows = Vec::new();
            shapes.push(Shape { name, family, rows });
        } else {
            let shape = shapes.last_mut().expect("a name stands before its rows");
            shape.rows.push(line);
        }
    }
    shapes
}
