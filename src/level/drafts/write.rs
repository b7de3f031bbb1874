//! A draft as tidy RON that a person can go on editing.

use std::fmt::Display;

use super::draft::{Draft, Time};
use crate::level::read::id::{id_in, with_id};
use crate::level::read::{decode, rewrite};
use crate::rules::{Board, Cover, Gravity, Reshuffle};

impl Draft {
    /// The level file. A field at its default is written as a comment, ready to be switched on.
    pub fn to_ron(&self) -> String {
        let Self {
            ref name,
            ref author,
            rows: _,
            columns: _,
            grid: _,
            kinds,
            time,
            bonus_seconds,
            par_seconds,
            seed,
            gravity,
            around_edge,
            tiles,
            ref pictures,
            reshuffle,
            reshuffles,
            hints,
            moves,
            par_moves,
            props,
        } = *self;
        let mut page = Page(String::from(
            "// A Lianliankan level. Remove the // before a field to use it.\n(\n",
        ));
        if let version @ 2.. = self.oldest_version() {
            page.set("version", version, "the format of this file");
        }
        page.set("name", in_quotes(name), "shown to the player");
        page.text("author", author, "Me", "shown before the level starts");
        self.write_board(&mut page);
        page.optional("kinds", kinds, 12, "different symbols dealt, 1 to 36");
        let countdown = "the countdown, growing with the board";
        match time {
            Time::Untimed => page.unset("seconds_per_pair", 5, countdown),
            Time::Seconds(seconds) => page.set("seconds", seconds, "the countdown"),
            Time::PerPair(seconds) => page.set("seconds_per_pair", seconds, countdown),
        }
        let bonus = Some(bonus_seconds).filter(|&seconds| seconds != 0.0);
        page.optional("bonus_seconds", bonus, 1.0, "given back for each match");
        page.optional("par_seconds", par_seconds, 60, "the time to beat");
        page.optional("seed", seed, 1, "always deal the same board");
        let gravity = (gravity != Gravity::Off).then(|| gravity.name());
        page.optional(
            "gravity",
            gravity,
            "Down",
            "where tiles slide after a match",
        );
        let ring = "false keeps lines inside the board";
        let closed = (!around_edge).then_some(false);
        page.optional("around_edge", closed, false, ring);
        let tiles = tiles.map(|tiles| tiles.name());
        page.optional("tiles", tiles, "Pictures", "Pictures, Mahjong or Digits");
        page.text("pictures", pictures, "holiday", "a set of your own");
        let scatter = (reshuffle == Reshuffle::Scatter).then_some("Scatter");
        page.optional("reshuffle", scatter, "Scatter", "InPlace or Scatter");
        let allowance = "how many the player may ask for";
        page.optional("reshuffles", reshuffles, 3, allowance);
        page.optional("hints", hints, 3, allowance);
        // These are not offered as comments, since they cannot stand beside some of the others.
        if let Some(moves) = moves {
            page.set("moves", moves, "the most matches that may be made");
        }
        if let Some(par_moves) = par_moves {
            page.set(
                "par_moves",
                par_moves,
                "the matches for two and three stars",
            );
        }
        if props {
            page.set("props", props, "combos earn a compass or a firecracker");
        }
        page.0 + ")\n"
    }

    /// The level file, written into an `earlier` one so that its author's comments and its `id`
    /// stay. Where that cannot be done, as in a file that has since been broken, they stand at the top.
    pub fn to_ron_over(&self, earlier: &[u8]) -> String {
        let (text, fresh) = (decode(earlier), self.to_ron());
        let meaning = |text: &str| Self::read("", text.as_bytes()).map(|it| it.to_ron());
        let written = match meaning(&text) {
            Some(before) if before == text => fresh,
            before => before
                .and_then(|before| rewrite::follow(&text, &before, &fresh))
                .filter(|edited| meaning(edited) == meaning(&fresh))
                .unwrap_or_else(|| rewrite::comments(&text) + &fresh),
        };
        match id_in(earlier) {
            Some(id) => with_id(written.as_bytes(), &id),
            None => written,
        }
    }

    /// All that a file says, without its spelling and its `id`.
    pub fn with_comments(file_name: &str, bytes: &[u8]) -> Option<(Self, String)> {
        Some((
            Self::read(file_name, bytes)?,
            rewrite::comments(&decode(bytes)),
        ))
    }

    fn write_board(&self, page: &mut Page) {
        // A size past the limit is written as it is, for the reader to refuse.
        if self.is_rectangle() || self.rows.max(self.columns) > Board::MAX_SIDE {
            page.set("rows", self.rows, "1 to 60");
            page.set("columns", self.columns, "1 to 60");
            return;
        }
        page.0 += "    // . is empty, # a wall, ? a dealt tile; 0-9 and A-Z make a fixed puzzle.\n";
        if self.has_covers() {
            page.0 += "    // * is ice, % a crate, @ a lock, ! a key, ~ a face-down tile.\n";
        }
        if self.has_goal() {
            page.0 += "    // $ is a lantern to free, & a carp to bring to the edge.\n";
        }
        let under = |cell| self.get(cell).to_char();
        // A mark in the layout would hide a fixed symbol.
        if self.has_covers() && self.has_fixed_tiles() {
            page.grid("layout", self.grid_of(under));
            page.grid("covers", self.grid_of(|cell| self.mark(cell)));
        } else {
            let topmost = |cell| self.cover(cell).map_or(under(cell), Cover::mark);
            page.grid("layout", self.grid_of(topmost));
        }
    }
}

fn in_quotes(text: &str) -> String {
    ron::to_string(text).expect("any string can be written")
}

struct Page(String);

impl Page {
    fn set(&mut self, field: &str, value: impl Display, comment: &str) {
        let setting = format!("{field}: {value},");
        self.0 += &format!("    {setting:<27} // {comment}\n");
    }

    fn grid(&mut self, field: &str, rows: Vec<String>) {
        self.0 += &format!("    {field}: [\n");
        for row in rows {
            self.0 += &format!("        \"{row}\",\n");
        }
        self.0 += "    ],\n";
    }

    fn unset(&mut self, field: &str, example: impl Display, comment: &str) {
        self.set(&format!("// {field}"), example, comment);
    }

    fn text(&mut self, field: &str, text: &str, example: &str, comment: &str) {
        let value = (!text.is_empty()).then(|| in_quotes(text));
        self.optional(field, value, in_quotes(example), comment);
    }

    fn optional<T: Display>(&mut self, field: &str, value: Option<T>, example: T, comment: &str) {
        match value {
            Some(value) => self.set(field, value, comment),
            None => self.unset(field, example, comment),
        }
    }
}
