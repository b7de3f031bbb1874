//! A finished round's actions in about two bytes each.
//!
//! It holds the kind of rules, the duration, the number of actions, and then each action's delay,
//! kind and details. A tile is named by its place among those left, and a reshuffle or a mist is
//! worked out again from the seed. Challenges are out in the world, so nothing here may change.

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use super::bits::{BitReader, BitWriter};
use crate::round::snapshot::LONGEST_PLAY_MS;
use crate::round::{Action, Attempt, Lineup, Mode, Prop, Round};
use crate::rules::{Board, Cell, Move};

/// Times are rounded down to this, all but that of the winning match.
const TICK_MS: u64 = 100;
const DURATION_WIDTH: u32 = 17;
const COUNT_WIDTH: u32 = 6;
const DELAY_WIDTH: u32 = 4;

/// Each reshuffle is a search when a recording is opened, and these limits keep that short.
const MOST_RESHUFFLES: usize = 100;
const MOST_RESHUFFLED_TILES: usize = 10_000;

/// It means something only together with its level and seed, and is checked when it is played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Recording(Vec<u8>);

/// Why a recording cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BadRun {
    #[error("the run is cut off or garbled")]
    Damaged,
    #[error("the run has a move that the rules do not allow")]
    IllegalMove,
    #[error("the run has more reshuffles than can be replayed")]
    TooLong,
}

impl Recording {
    /// `None` for a round with more reshuffles than could be replayed.
    pub fn of(round: &Round) -> Option<Self> {
        let mut out = BitWriter::default();
        let rules = match round.mode {
            Mode::Zen => 1,
            Mode::Race(_) => 2,
            _ if round.help.more_time => 3,
            _ => 0,
        };
        out.bits(rules, 2);
        out.number(round.final_time_ms().min(LONGEST_PLAY_MS), DURATION_WIDTH);
        out.number(round.actions.len() as u64, COUNT_WIDTH);
        let mut walker = round.rewound();
        let mut reshuffled = Reshuffled::default();
        for (at_ms, action) in &round.actions {
            out.number(
                at_ms / TICK_MS - walker.last_action_ms() / TICK_MS,
                DELAY_WIDTH,
            );
            write_action(&mut out, action, walker.board())?;
            if let Action::Reshuffle(_) = action {
                reshuffled.count(walker.board()).ok()?;
            }
            walker.apply(*at_ms, action.clone()).ok()?;
        }
        Some(Self(out.bytes))
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self(bytes.to_vec())
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// Plays it on the first board of `dealt`, and gives the round as it ended, and when.
    pub(super) fn play(&self, dealt: &Round) -> Result<(Round, u64), BadRun> {
        let input = &mut BitReader::new(&self.0);
        let (mut round, duration_ms, count) = read_header(input, dealt).ok_or(BadRun::Damaged)?;
        let mut reshuffled = Reshuffled::default();
        for left in (0..count).rev() {
            let delay = input.number(DELAY_WIDTH).ok_or(BadRun::Damaged)?;
            let mut at_ms = (round.last_action_ms()).saturating_add(delay.saturating_mul(TICK_MS));
            let step = read_step(input, round.board()).ok_or(BadRun::Damaged)?;
            let wins = matches!(step, Unpacked::Plain(Action::Match(_))) && round.pairs_left() == 1;
            let is_on_time = at_ms <= duration_ms && (!wins || duration_ms - at_ms < TICK_MS);
            if !is_on_time || (wins && left > 0) {
                return Err(BadRun::Damaged);
            }
            if wins {
                at_ms = duration_ms;
            }
            let answer = match step {
                Unpacked::Plain(action) => round.apply(at_ms, action),
                Unpacked::Reshuffle => {
                    reshuffled.count(round.board())?;
                    round.reshuffle_now(at_ms)
                }
            };
            answer.map_err(|_| BadRun::IllegalMove)?;
        }
        (input.is_at_end().then_some((round, duration_ms))).ok_or(BadRun::Damaged)
    }
}

fn read_header(input: &mut BitReader, dealt: &Round) -> Option<(Round, u64, u64)> {
    let rules = input.bits(2)?;
    let mut round = dealt.on_same_board(match rules {
        1 => Mode::Zen,
        2 => Mode::race(Lineup::nobody()),
        _ => Mode::Free(Attempt::Known),
    });
    round.help.more_time = rules == 3;
    let duration_ms = (input.number(DURATION_WIDTH)).filter(|&ms| ms <= LONGEST_PLAY_MS)?;
    Some((round, duration_ms, input.number(COUNT_WIDTH)?))
}

/// An action as it is recorded.
enum Unpacked {
    Plain(Action),
    /// Its board has yet to be found.
    Reshuffle,
}

/// A match starts with a zero, and any other action with a one and three bits for its kind.
fn write_action(out: &mut BitWriter, action: &Action, board: &Board) -> Option<()> {
    match *action {
        Action::Match(pair) => {
            out.bits(0, 1);
            for (cells, cell) in [
                (tiles(board), pair.from),
                (twins(board, pair.from), pair.to),
            ] {
                out.choice(cells.iter().position(|&it| it == cell)?, cells.len());
            }
        }
        Action::Reshuffle(_) => out.bits(0b1000, 4),
        Action::Undo => out.bits(0b1001, 4),
        Action::Redo => out.bits(0b1010, 4),
        Action::Rewind(target) => {
            out.bits(0b1011, 4);
            out.number(target as u64, COUNT_WIDTH);
        }
        Action::Hint => out.bits(0b1100, 4),
        Action::LightUp => out.bits(0b1101, 4),
        Action::Prop(prop) => {
            out.bits(0b1110, 4);
            out.bits(prop as u64, 3);
        }
        Action::Mist => out.bits(0b1111, 4),
    }
    Some(())
}

fn read_step(input: &mut BitReader, board: &Board) -> Option<Unpacked> {
    if input.bits(1)? == 0 {
        let mut pick = |cells: Vec<Cell>| Some(cells[input.choice(cells.len())?]);
        let from = pick(tiles(board))?;
        let to = pick(twins(board, from))?;
        return Some(Unpacked::Plain(Action::Match(Move { from, to })));
    }
    Some(Unpacked::Plain(match input.bits(3)? {
        0b000 => return Some(Unpacked::Reshuffle),
        0b001 => Action::Undo,
        0b010 => Action::Redo,
        0b011 => Action::Rewind(input.number(COUNT_WIDTH)?.try_into().ok()?),
        0b100 => Action::Hint,
        0b101 => Action::LightUp,
        0b110 => Action::Prop(*Prop::ALL.get(input.bits(3)? as usize)?),
        _ => Action::Mist,
    }))
}

fn tiles(board: &Board) -> Vec<Cell> {
    board.tiles().map(|(cell, _)| cell).collect()
}

fn twins(board: &Board, of: Cell) -> Vec<Cell> {
    let is_twin = |&cell: &Cell| cell != of && board.symbol(cell) == board.symbol(of);
    tiles(board).into_iter().filter(is_twin).collect()
}

#[derive(Default)]
struct Reshuffled {
    boards: usize,
    tiles: usize,
}

impl Reshuffled {
    fn count(&mut self, board: &Board) -> Result<(), BadRun> {
        self.boards += 1;
        self.tiles += board.tile_count();
        let is_within = self.boards <= MOST_RESHUFFLES && self.tiles <= MOST_RESHUFFLED_TILES;
        is_within.then_some(()).ok_or(BadRun::TooLong)
    }
}

impl From<Recording> for String {
    fn from(recording: Recording) -> Self {
        BASE64.encode(&recording.0)
    }
}

impl TryFrom<String> for Recording {
    type Error = BadRun;

    fn try_from(text: String) -> Result<Self, BadRun> {
        (BASE64.decode(text.as_bytes()).map(Self)).map_err(|_| BadRun::Damaged)
    }
}
