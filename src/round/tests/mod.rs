//! Tests of the round, and the helpers that the profile's tests share.

mod advice;
mod covers;
mod goals;
mod modes;
mod play;
mod properties;
mod relaxed;
mod reopening;
mod replays;
mod runs;

use super::{Advice, Adviser, Attempt, Mode, Outcome, Prop, Request, Round, Undealt, derive_seed};
use crate::level::pack::{Files, Pack, Packs};
use crate::level::{Catalogue, Level};
use crate::rules::{Cell, Cover, Gravity, Move};

pub(crate) fn level(fields: &str) -> Level {
    Level::parse("test.ron", format!("({fields})").as_bytes()).unwrap()
}

pub(crate) fn fresh(fields: &str, seed: u64) -> Round {
    Round::start(Mode::Free(Attempt::Fresh), level(fields), seed).unwrap()
}

pub(crate) fn relaxed(mut round: Round) -> Round {
    round.act(0, Request::Relax).unwrap();
    round
}

/// A pack called `trial`, with this stock and a level with each of these fields.
pub(crate) fn run_pack(stock: &str, stages: &[&str]) -> Pack {
    let stages = (1..).zip(stages);
    let stages = stages.map(|(place, fields)| (format!("{place}.ron"), format!("({fields})")));
    let about = ("pack.ron".to_owned(), format!("(run: ({stock}))"));
    let files = stages.chain([about]);
    let files: Files = (files.map(|(path, text)| (path, text.into_bytes().into()))).collect();
    Pack::read("trial", Ok(files))
}

pub(crate) fn shipped_run(id: &str) -> Pack {
    let mut catalogue = Catalogue::default();
    catalogue.add_built_in_packs(&Packs::default());
    catalogue.packs.find(id).unwrap().clone()
}

pub(crate) fn first_stage(pack: &Pack, seed: u64) -> Round {
    Undealt::run(pack, seed).unwrap().deal().unwrap()
}

fn advice(round: &Round) -> Advice {
    let mut adviser = Adviser::new(round).unwrap();
    (0..100_000)
        .find_map(|_| adviser.advance(200))
        .expect("a small board is decided quickly")
}

/// Plays a move that keeps the board clearable, without asking for a hint.
pub(crate) fn play_well(round: &mut Round, at_ms: u64) -> Vec<Outcome> {
    let Advice::Safe(pair) = advice(round) else {
        panic!("{:?} is lost", round.board());
    };
    round.act(at_ms, matching(pair)).unwrap()
}

/// Clears the board at one match every `pace_ms`.
pub(crate) fn win(mut round: Round, pace_ms: u64) -> Round {
    while !round.is_won() {
        let at_ms = round.last_action_ms() + pace_ms;
        play_well(&mut round, at_ms);
    }
    round
}

pub(crate) fn matching(pair: Move) -> Request {
    Request::Match(pair)
}

fn pair(row: i32, column: i32, other_row: i32, other_column: i32) -> Request {
    Request::Match([row, column, other_row, other_column].into())
}

/// Every gravity, with and without the ring, walls and covers, and both reshuffles.
pub(crate) fn variants() -> impl Iterator<Item = String> {
    let shapes = [
        "rows: 4, columns: 6",
        r#"reshuffle: Scatter, layout: [".????.", "??#???", "???#??", "??????", ".????."]"#,
        r#"layout: ["!?**??", "?%@@%?", "??~~?!", "?*??*?"]"#,
        r#"reshuffle: Scatter, layout: ["?~??*?", "?*#?%?", "!??#@?", "?%??@?", "??*~??"]"#,
    ];
    Gravity::ALL.into_iter().flat_map(move |gravity| {
        [true, false].into_iter().flat_map(move |ring| {
            let rules = format!("gravity: {}, around_edge: {ring}", gravity.name());
            shapes
                .map(|shape| format!("{rules}, {shape}, kinds: 7, seconds: 900, bonus_seconds: 2"))
        })
    })
}

/// Lanterns, carp, both among covers, counted moves and props.
pub(crate) fn goal_variants() -> impl Iterator<Item = String> {
    let timed = "kinds: 6, seconds: 900, bonus_seconds: 2";
    let (lanterns, carp) = (
        r#"["??????", "??$???", "?$?$??", "??????"]"#,
        r#"["?&??&?", "??????", "??????", "??????"]"#,
    );
    [
        format!("{timed}, layout: {lanterns}"),
        format!("{timed}, layout: {lanterns}, gravity: Outward, reshuffle: Scatter, props: true"),
        format!("{timed}, layout: {carp}, gravity: Down, around_edge: false"),
        format!(r#"{timed}, layout: ["!?**?&", "?%@@%?", "?$~~?!", "????.?"], gravity: Left"#),
        format!(
            r#"{timed}, layout: ["??%?", "????", "?%??", "?&&?"], gravity: Up, reshuffle: Scatter"#
        ),
        format!("{timed}, rows: 6, columns: 8, props: true"),
        format!("kinds: 6, seed: 3, moves: 7, layout: {carp}, gravity: Down"),
        format!("kinds: 8, seed: 5, moves: 6, par_moves: 5, layout: {lanterns}"),
    ]
    .into_iter()
}

/// Seeded choices.
pub(crate) struct Choices(pub u64);

impl Choices {
    pub fn below(&mut self, count: usize) -> usize {
        self.0 = derive_seed(self.0, 0);
        (self.0 % count as u64) as usize
    }

    pub fn any_move(&mut self, round: &Round) -> Option<Move> {
        let moves = round.board().moves(round.level().rules());
        moves.get(self.below(moves.len().max(1))).copied()
    }

    /// Mostly a legal match; otherwise anything, sensible or not.
    pub fn request(&mut self, round: &Round) -> Request {
        match self.below(20) {
            0 => Request::Reshuffle,
            1 | 2 => Request::Undo,
            3 | 4 => Request::Redo,
            5 => Request::Rewind(self.below(12)),
            6 => Request::Hint,
            7 => Request::LightUp,
            9 if round.earns_props() => Request::Prop(Prop::ALL[self.below(3)]),
            8 => {
                let [a, b, c, d] = [(); 4].map(|()| self.below(8) as i32 - 1);
                pair(a, b, c, d)
            }
            _ => self.any_move(round).map_or(Request::Reshuffle, matching),
        }
    }
}

/// Plays at random until stuck; `None` if that wins instead.
fn blunder(fields: &str, seed: u64) -> Option<Round> {
    let (mut round, mut choices) = (fresh(fields, seed), Choices(seed));
    while let Some(pair) = choices.any_move(&round) {
        round.act(0, matching(pair)).unwrap();
    }
    round.is_stuck().then_some(round)
}

/// All that a player can tell about a round, apart from its history.
pub(crate) fn looks(round: &Round, at_ms: u64) -> String {
    format!(
        "{:?}",
        (
            (round.mode(), round.level(), round.seed(), round.board()),
            (
                round.score(),
                round.combo(at_ms),
                round.longest_combo(),
                round.deadline_ms()
            ),
            (round.help(), round.hints_left(), round.reshuffles_left()),
            (
                round.can_undo(),
                round.can_redo(),
                round.is_stuck(),
                round.revision()
            ),
            (round.done_times_ms(), round.hand(), round.moves_left()),
        )
    )
}

impl Round {
    pub(crate) fn daily(date: super::Date) -> Result<Self, crate::level::LevelError> {
        Undealt::daily(date)?.deal()
    }

    pub(crate) fn arcade(seed: u64) -> Result<Self, crate::level::LevelError> {
        Undealt::arcade(seed)?.deal()
    }

    pub(crate) fn next_stage(&self) -> Option<Self> {
        self.following_stage()?.deal().ok()
    }
}
