//! A code's contents: rows, columns, seed and name, then a number whose bits tell which other
//! fields follow. Version 2 adds a par, an author, and a grid of covers at the end, and version 3
//! lanterns, carp, moves and props. The name of a set of pictures stays behind, as the pictures do.
//! Codes are out in the world, so nothing here may ever change order.

use super::bytes::{ByteReader, ByteWriter};
use super::grid;
use crate::level::drafts::draft::milliseconds;
use crate::level::{Draft, TileSet, Time};
use crate::rules::{Gravity, Reshuffle};

pub(super) const NEWEST: u8 = 3;

// The commonest come first, where they fit in one byte.
const KINDS: u64 = 1 << 0;
const SECONDS: u64 = 1 << 1;
const PER_PAIR: u64 = 1 << 2;
const TILES: u64 = 1 << 3;
const SCATTER: u64 = 1 << 4;
const GRAVITY: u64 = 1 << 5;
const LAYOUT: u64 = 1 << 6;
const BONUS: u64 = 1 << 7;
const RESHUFFLES: u64 = 1 << 8;
const HINTS: u64 = 1 << 9;
const NO_RING: u64 = 1 << 10;
/// The level's own seed is the code's.
const SAME_SEED: u64 = 1 << 11;
const OTHER_SEED: u64 = 1 << 12;
const PAR: u64 = 1 << 13;
const AUTHOR: u64 = 1 << 14;
const MOVES: u64 = 1 << 15;
const PAR_MOVES: u64 = 1 << 16;
const PROPS: u64 = 1 << 17;
const ALL: u64 = (1 << 18) - 1;

/// The oldest version that can hold the draft, so that the most games read it, and the bytes.
pub(super) fn write(draft: &Draft, seed: u64) -> (u8, Vec<u8>) {
    let Draft {
        ref name,
        ref author,
        rows,
        columns,
        grid: _,
        kinds,
        time,
        bonus_seconds,
        par_seconds,
        seed: own_seed,
        gravity,
        around_edge,
        tiles,
        pictures: _,
        reshuffle,
        reshuffles,
        hints,
        moves,
        par_moves,
        props,
    } = *draft;
    let (seconds, per_pair) = time.as_fields();
    let bonus = Some(bonus_seconds).filter(|&seconds| seconds > 0.0);
    let tiles = TileSet::FREE.iter().position(|&t| Some(t) == tiles);
    let gravity = Gravity::ALL.iter().position(|&g| g == gravity);
    let numbers = [
        (KINDS, kinds.map(|kinds| kinds as u64)),
        (SECONDS, seconds.map(pack_time)),
        (PER_PAIR, per_pair.map(pack_time)),
        (TILES, tiles.map(|index| index as u64)),
        (GRAVITY, gravity.filter(|&at| at > 0).map(|at| at as u64)),
        (BONUS, bonus.map(pack_time)),
        (RESHUFFLES, reshuffles.map(u64::from)),
        (HINTS, hints.map(u64::from)),
        (OTHER_SEED, own_seed.filter(|&own| own != seed)),
        (PAR, par_seconds.map(u64::from)),
        (MOVES, moves.map(u64::from)),
        (PAR_MOVES, par_moves.map(u64::from)),
    ];
    let switches = [
        (SCATTER, reshuffle == Reshuffle::Scatter),
        (LAYOUT, !draft.is_full()),
        (NO_RING, !around_edge),
        (SAME_SEED, own_seed == Some(seed)),
        (AUTHOR, !author.is_empty()),
        (PROPS, props),
    ];
    let present = numbers.map(|(bit, number)| (bit, number.is_some()));
    let set = present.into_iter().chain(switches).filter(|&(_, on)| on);
    let bits: u64 = set.map(|(bit, _)| bit).sum();

    let mut out = ByteWriter::default();
    out.number(rows as u64);
    out.number(columns as u64);
    out.number(seed);
    out.bytes(name.as_bytes());
    out.number(bits);
    for number in numbers.into_iter().filter_map(|(_, number)| number) {
        out.number(number);
    }
    if bits & AUTHOR != 0 {
        out.bytes(author.as_bytes());
    }
    if bits & LAYOUT != 0 {
        grid::write_layout(draft, &mut out);
    }
    if draft.has_covers() {
        grid::write_covers(draft, &mut out);
    }
    (oldest_version(draft), out.0)
}

/// A code's versions add what the file's do, but it holds no `pictures`.
fn oldest_version(draft: &Draft) -> u8 {
    let held = Draft {
        pictures: String::new(),
        ..draft.clone()
    };
    held.oldest_version()
}

/// The draft is unchecked: building it applies the limits of a level file.
pub(super) fn read(version: u8, payload: &[u8]) -> Option<(Draft, u64)> {
    let mut input = ByteReader(payload);
    let (rows, columns, seed) = (input.number()?, input.number()?, input.number()?);
    let name = str::from_utf8(input.bytes()?).ok()?.to_owned();
    let bits: u64 = input.number()?;
    let has = |bit| bits & bit != 0;
    // The fields are read in the order in which they stand here.
    let mut draft = Draft {
        name,
        rows,
        columns,
        grid: Draft::rectangle(rows, columns).grid,
        kinds: input.number_if(has(KINDS))?,
        time: match (has(SECONDS), has(PER_PAIR)) {
            (true, _) => Time::Seconds(unpack_time(input.number()?)),
            (false, true) => Time::PerPair(unpack_time(input.number()?)),
            (false, false) => Time::Untimed,
        },
        tiles: match input.number_if::<usize>(has(TILES))? {
            Some(index) => Some(*TileSet::FREE.get(index)?),
            None => None,
        },
        gravity: *Gravity::ALL.get(input.number_if::<usize>(has(GRAVITY))?.unwrap_or(0))?,
        bonus_seconds: input.number_if(has(BONUS))?.map_or(0.0, unpack_time),
        reshuffles: input.number_if(has(RESHUFFLES))?,
        hints: input.number_if(has(HINTS))?,
        seed: (input.number_if(has(OTHER_SEED))?).or(has(SAME_SEED).then_some(seed)),
        par_seconds: input.number_if(has(PAR))?,
        moves: input.number_if(has(MOVES))?,
        par_moves: input.number_if(has(PAR_MOVES))?,
        author: match has(AUTHOR) {
            true => str::from_utf8(input.bytes()?).ok()?.to_owned(),
            false => String::new(),
        },
        pictures: String::new(),
        reshuffle: match has(SCATTER) {
            true => Reshuffle::Scatter,
            false => Reshuffle::InPlace,
        },
        around_edge: !has(NO_RING),
        props: has(PROPS),
    };
    if has(LAYOUT) {
        grid::read_layout(&mut draft, &mut input)?;
    }
    if !input.0.is_empty() {
        grid::read_covers(&mut draft, &mut input)?;
    }
    let is_whole = bits <= ALL && input.0.is_empty();
    (is_whole && version == oldest_version(&draft)).then_some((draft, seed))
}

/// Whole seconds as an even number, and any other time as an odd one, from its milliseconds.
fn pack_time(seconds: f64) -> u64 {
    match milliseconds(seconds) {
        ms if ms % 1000 == 0 => ms / 1000 * 2,
        ms => ms * 2 + 1,
    }
}

fn unpack_time(packed: u64) -> f64 {
    let per_second = if packed.is_multiple_of(2) {
        1.0
    } else {
        1000.0
    };
    (packed / 2) as f64 / per_second
}
