//! A finished round's actions in about two bytes each.
//!
//! It holds the flags of its rules, the duration, the number of actions, and then each action's
//! delay and request. A reshuffle or a mist is worked out again from the seed. Challenges are out in
//! the world, so what a version means may never change.

use super::bits::{BitReader, BitWriter};
use super::requests;
use crate::round::recording::{BadRun, Recording, Version};
use crate::round::snapshot::LONGEST_PLAY_MS;
use crate::round::{Attempt, Lineup, Mode, Request, Round};
use crate::rules::{Board, Goal};

const FLAGS_WIDTH: u32 = 3;
const DURATION_WIDTH: u32 = 17;
const COUNT_WIDTH: u32 = 6;

const ZEN: u64 = 1 << 0;
const RACE: u64 = 1 << 1;
const MORE_TIME: u64 = 1 << 2;
const ALL_FLAGS: u64 = ZEN | RACE | MORE_TIME;
/// Version 1 has two bits, for a place in this list.
const FIRST_FLAGS: [u64; 4] = [0, ZEN, RACE, MORE_TIME];

/// Each reshuffle is a search when a recording is opened, and these limits keep that short.
const MOST_RESHUFFLES: usize = 100;
const MOST_RESHUFFLED_TILES: usize = 10_000;

impl Version {
    /// The oldest that can hold the round, so that the most games can play it.
    fn of(round: &Round) -> Self {
        let is_plain = matches!(round.goal(), Goal::Clear { .. }) && !round.level.has_props();
        match is_plain && round.relaxed.is_none() && FIRST_FLAGS.contains(&flags_of(round)) {
            true => Self::First,
            false => Self::Second,
        }
    }

    /// Times are rounded down to this, all but that of the winning match.
    fn tick_ms(self) -> u64 {
        match self {
            Self::First => 100,
            Self::Second => 1,
        }
    }

    fn delay_width(self) -> u32 {
        match self {
            Self::First => 4,
            Self::Second => 11,
        }
    }
}

impl Recording {
    /// `None` for a round with more reshuffles than could be replayed.
    pub fn of(round: &Round) -> Option<Self> {
        let (version, flags, mut out) = (Version::of(round), flags_of(round), BitWriter::default());
        match version {
            Version::First => out.choice(FIRST_FLAGS.iter().position(|&it| it == flags)?, 4),
            Version::Second => out.number(flags, FLAGS_WIDTH),
        }
        out.number(round.final_time_ms().min(LONGEST_PLAY_MS), DURATION_WIDTH);
        out.number(round.actions.len() as u64, COUNT_WIDTH);
        let mut walker = round.rewound();
        let mut reshuffled = Reshuffled::default();
        for action in &round.actions {
            let [last, next] =
                [walker.last_action_ms(), action.at_ms].map(|ms| ms / version.tick_ms());
            out.number(next - last, version.delay_width());
            requests::write(&mut out, version, action.request, walker.board())?;
            if action.request == Request::Reshuffle {
                reshuffled.count(walker.board()).ok()?;
            }
            walker.grant(action.at_ms, action.request).ok()?;
        }
        let bytes = out.bytes;
        Some(Self { version, bytes })
    }

    /// Plays it on the first board of `dealt`, and gives the round as it ended, and when.
    pub(super) fn play(&self, dealt: &Round) -> Result<(Round, u64), BadRun> {
        let (version, input) = (self.version, &mut BitReader::new(&self.bytes));
        let header = read_header(input, version, dealt);
        let (mut round, duration_ms, count) = header.ok_or(BadRun::Damaged)?;
        let mut reshuffled = Reshuffled::default();
        for left in (0..count).rev() {
            let delay = input.number(version.delay_width()).ok_or(BadRun::Damaged)?;
            let delay_ms = delay.saturating_mul(version.tick_ms());
            let mut at_ms = round.last_action_ms().saturating_add(delay_ms);
            let request = requests::read(input, version, round.board()).ok_or(BadRun::Damaged)?;
            if at_ms > duration_ms {
                return Err(BadRun::Damaged);
            }
            let is_last_pair = matches!(request, Request::Match(_)) && round.pairs_left() == 1;
            if is_last_pair && duration_ms - at_ms < version.tick_ms() {
                at_ms = duration_ms;
            }
            if request == Request::Reshuffle {
                reshuffled.count(round.board())?;
            }
            (round.grant(at_ms, request)).map_err(|_| BadRun::IllegalMove)?;
            if round.is_won() && (left > 0 || at_ms != duration_ms) {
                return Err(BadRun::Damaged);
            }
        }
        (input.is_at_end().then_some((round, duration_ms))).ok_or(BadRun::Damaged)
    }
}

fn flags_of(round: &Round) -> u64 {
    match round.mode {
        Mode::Zen => ZEN,
        Mode::Race(_) => RACE,
        _ if round.help.more_time => MORE_TIME,
        _ => 0,
    }
}

/// The round before its first action, the duration, and the number of actions.
fn read_header(
    input: &mut BitReader,
    version: Version,
    dealt: &Round,
) -> Option<(Round, u64, u64)> {
    let flags = match version {
        Version::First => FIRST_FLAGS[input.choice(FIRST_FLAGS.len())?],
        Version::Second => input.number(FLAGS_WIDTH).filter(|&it| it <= ALL_FLAGS)?,
    };
    let mut round = dealt.on_same_board(match flags & (ZEN | RACE) {
        0 => Mode::Free(Attempt::Known),
        ZEN => Mode::Zen,
        RACE => Mode::race(Lineup::nobody()),
        _ => return None,
    });
    round.help.more_time = flags & MORE_TIME != 0;
    let duration_ms = (input.number(DURATION_WIDTH)).filter(|&ms| ms <= LONGEST_PLAY_MS)?;
    let count = input.number(COUNT_WIDTH)?;
    (version >= Version::of(&round)).then_some((round, duration_ms, count))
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
