mod catalogue;
mod chapters;
mod codes;
mod covers;
mod drafts;
mod editing;
mod errors;
mod fields;
mod fuzz;
mod goals;
mod grids;
mod inspecting;
mod pack_pictures;
mod packs;
mod reference;
mod runs;
mod samples;
mod scattering;
mod spellings;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Draft, Level, LevelError, Mirror, Paint, TileSet, Time};
use crate::rules::{Cell, Cover, Gravity, Reshuffle, Symbol};

fn parse(text: &str) -> Result<Level, LevelError> {
    Level::parse("example.ron", text.as_bytes())
}

#[track_caller]
fn level(text: &str) -> Level {
    parse(text).unwrap_or_else(|error| panic!("{error}"))
}

/// Why `text` cannot be read or else cannot be dealt.
#[track_caller]
fn refusal(text: &str) -> LevelError {
    match parse(text).and_then(|level| level.deal(0)) {
        Ok(_) => panic!("accepted: {text}"),
        Err(error) => error,
    }
}

/// Of a file without `pictures`, and of its code.
fn version_needed(draft: &Draft) -> u8 {
    let has_goal = draft.covers().any(|(_, cover)| cover.is_goal());
    match has_goal || draft.props || draft.par_moves.is_some() {
        true => 3,
        false => {
            1 + u8::from(
                draft.has_covers() || draft.par_seconds.is_some() || !draft.author.is_empty(),
            )
        }
    }
}

fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Rectangles, dealt layouts with and without walls, and fixed ones, some with covers; all pass the reader.
fn any_board() -> impl Strategy<Value = Draft> {
    let symbol = |index| Paint::Fixed(Symbol::new(index).unwrap());
    let palettes = vec![
        vec![Paint::Dealt],
        vec![Paint::Dealt, Paint::Gap],
        vec![Paint::Dealt, Paint::Gap, Paint::Wall],
        (0..36)
            .map(symbol)
            .chain([Paint::Gap, Paint::Wall])
            .collect(),
    ];
    let picks = prop::collection::vec(any::<usize>(), 1..200);
    (
        1..=60usize,
        1..=30usize,
        prop::sample::select(palettes),
        picks,
        // Where a carp may be depends on the gravity, so carp are tested by themselves.
        prop::sample::subsequence(Cover::ALL[..6].to_vec(), 0..=6),
        any::<bool>(),
    )
        .prop_map(|(rows, half, palette, picks, covers, is_covered)| {
            let mut draft = Draft::rectangle(rows, half * 2);
            let cells: Vec<Cell> = draft.cells().map(|(cell, _)| cell).collect();
            // Mirroring keeps the number of tiles even.
            for (cell, pick) in cells.iter().copied().zip(picks.iter().cycle()) {
                draft.paint(cell, palette[pick % palette.len()], Mirror::LeftRight);
            }
            draft.paint(Cell::new(0, 0), palette[0], Mirror::LeftRight);
            for (cell, pick) in cells.into_iter().zip(picks.iter().cycle()) {
                if let Some(&cover) = covers.get(pick / 64 % 6).filter(|_| is_covered) {
                    draft.lay(cell, cover);
                }
            }
            if draft.covers().any(|(_, cover)| cover == Cover::Lock) {
                draft.lay(Cell::new(0, 0), Cover::Key);
            }
            draft
        })
}

fn any_draft() -> impl Strategy<Value = Draft> {
    use prop::option::of;
    use prop::sample::select;
    let seconds = || (1..=1_000_000_000u32).prop_map(|ms| f64::from(ms) / 1000.0);
    let time = prop_oneof![
        Just(Time::Untimed),
        (1..600u32).prop_map(|whole| Time::Seconds(whole.into())),
        seconds().prop_map(Time::Seconds),
        seconds().prop_map(Time::PerPair),
    ];
    let clock = (time, of(seconds()));
    let rules = (select(Gravity::ALL.to_vec()), any::<bool>());
    let help = (any::<bool>(), of(any::<u32>()), of(0..9u32));
    let deal = (of(1..=36usize), of(any::<u64>()));
    let look = (
        r#"[a-z连é"\\/*(,]{1,80}"#,
        of(select(TileSet::FREE.to_vec())),
        "([a-z连]{1,9})?",
        of(1..1_000_000u32),
    );
    let goals = (
        of(1..=u32::MAX),
        prop::option::weighted(0.2, 1..99u32),
        prop::bool::weighted(0.2),
    );
    (any_board(), clock, rules, help, deal, look, goals).prop_map(
        |(mut draft, clock, rules, help, deal, look, goals)| {
            (draft.time, draft.bonus_seconds) = (clock.0, clock.1.unwrap_or(0.0));
            (draft.gravity, draft.around_edge) = rules;
            if help.0 {
                draft.reshuffle = Reshuffle::Scatter;
            }
            (draft.reshuffles, draft.hints) = (help.1, help.2);
            (draft.kinds, draft.seed) = deal;
            (draft.name, draft.tiles, draft.author, draft.par_seconds) = look;
            (draft.par_moves, draft.props) = (goals.1, goals.2);
            if draft.has_goal() && draft.seed.is_some() && goals.0.is_some() {
                (draft.moves, draft.time, draft.props) = (goals.0, Time::Untimed, false);
            }
            draft
        },
    )
}
