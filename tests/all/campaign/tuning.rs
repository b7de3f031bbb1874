//! Each task is tuned as `docs/campaign.md` says, so that every star is within reach.

use lianliankan::level::Level;
use lianliankan::rules::{Board, Cell, Cover, Gravity, Move, Rules, Slot, Solver, Verdict};

use super::{CAMPAIGN, CHAPTER, Stage, Task, stages_of};

/// The seconds for a pair at which every sprint can be finished.
const STEADY_PACE: f64 = 4.0;

fn after(board: &Board, rules: Rules, pair: Move) -> Board {
    let mut board = board.clone();
    board.play(rules, pair).unwrap();
    board
}

fn distance(a: Cell, b: Cell) -> u32 {
    a.row.abs_diff(b.row) + a.column.abs_diff(b.column)
}

/// The cells that plainly have to go: lanterns, keys, and whatever lies ahead of a carp.
fn needed(board: &Board, gravity: Gravity) -> Vec<Cell> {
    let is_ahead = |cell: Cell, carp: Cell| match gravity {
        Gravity::Down => cell.column == carp.column && cell.row > carp.row,
        Gravity::Up => cell.column == carp.column && cell.row < carp.row,
        Gravity::Right => cell.row == carp.row && cell.column > carp.column,
        Gravity::Left => cell.row == carp.row && cell.column < carp.column,
        _ => false,
    };
    let mut cells = Vec::new();
    for (at, cover) in board.covers() {
        match cover {
            Cover::Lantern | Cover::Key => cells.push(at),
            Cover::Carp => {
                let in_the_way = board
                    .cells()
                    .filter(|&(cell, slot)| slot != Slot::Empty && is_ahead(cell, at));
                cells.extend(in_the_way.map(|(cell, _)| cell));
            }
            _ => {}
        }
    }
    cells
}

/// Whether always taking the pair nearest to the goal can win in time, with the best of luck in ties.
fn greed_wins(board: &Board, rules: Rules, moves_left: u32) -> bool {
    if !board.has_goal_marks() {
        return true;
    }
    if moves_left == 0 {
        return false;
    }
    let goals = needed(board, rules.gravity);
    let gap = |cell: Cell| goals.iter().map(|&goal| distance(cell, goal)).min();
    let remoteness = |pair: Move| {
        let (from, to) = (gap(pair.from), gap(pair.to));
        (from.min(to), from.max(to))
    };
    let pairs = board.moves(rules);
    let nearest = pairs.iter().map(|&pair| remoteness(pair)).min();
    pairs.iter().any(|&pair| {
        Some(remoteness(pair)) == nearest
            && greed_wins(&after(board, rules, pair), rules, moves_left - 1)
    })
}

fn first_board(level: &Level) -> Board {
    level.deal(level.seed().unwrap()).unwrap().board
}

/// A puzzle's side-by-side twins.
fn bait(puzzle: &Level) -> Move {
    let mut moves = puzzle.shape().moves(puzzle.rules()).into_iter();
    let bait = moves.find(|pair| distance(pair.from, pair.to) == 1);
    bait.unwrap_or_else(|| panic!("{} has no bait", puzzle.name()))
}

#[test]
fn every_level_can_be_won() {
    for Stage { stem, level, .. } in CAMPAIGN.iter() {
        let deal = level.deal(level.seed().unwrap()).unwrap();
        let play = |board, pair| after(&board, level.rules(), pair);
        let end = deal.solution.into_iter().fold(deal.board, play);
        assert!(level.goal().is_reached(&end), "{stem}");
    }
}

#[test]
fn par_is_within_reach_and_within_the_countdown() {
    for stage in CAMPAIGN.iter() {
        let countdown = stage.number("seconds");
        let by_default = countdown.map(|seconds| seconds * 2.0 / 3.0);
        let Some(par) = stage.number("par_seconds").or(by_default) else {
            let is_for_thinking = matches!(stage.task(), Task::Puzzle | Task::CountedMoves);
            assert!(is_for_thinking, "{}", stage.stem);
            continue;
        };
        assert!(par >= 1.25 * stage.rating.seconds, "{}", stage.stem);
        let bonus = stage.number("bonus_seconds").unwrap_or(0.0) * (stage.tiles() / 2) as f64;
        assert!(
            countdown.is_none_or(|seconds| par < seconds + bonus),
            "{}",
            stage.stem
        );
    }
}

#[test]
fn a_sprint_needs_its_bonus_and_a_steady_player_survives_it() {
    for stage in stages_of(Task::Sprint) {
        let seconds = stage.number("seconds").unwrap();
        let bonus = stage.number("bonus_seconds").unwrap();
        let pairs = (stage.tiles() / 2) as f64;
        assert!(seconds <= 2.0 * pairs, "{}", stage.stem);
        // The last pair's bonus comes too late to help.
        let allowed = seconds + bonus * (pairs - 1.0);
        assert!(allowed > STEADY_PACE * pairs, "{}", stage.stem);
        assert!(stage.rating.dead_end_rate <= 0.05, "{}", stage.stem);
    }
}

#[test]
fn counted_moves_ask_for_nearly_the_shortest_win_which_greed_misses() {
    for stage in stages_of(Task::CountedMoves) {
        let (stem, level) = (&stage.stem, &stage.level);
        let (par, goal) = (level.par_moves().unwrap(), stage.rating.goal.unwrap());
        assert!(goal.is_proven, "{stem}");
        assert!(
            (0.0..=1.0).contains(&(f64::from(par) - goal.shortest_win)),
            "{stem}"
        );
        assert!(level.moves().unwrap() >= par + 3, "{stem}");
        assert!(
            !greed_wins(&first_board(level), level.rules(), par),
            "{stem}"
        );
    }
}

#[test]
fn greed_is_enough_for_one_star_where_moves_are_first_counted() {
    let level = &stages_of(Task::CountedMoves).next().unwrap().level;
    assert!(greed_wins(
        &first_board(level),
        level.rules(),
        level.moves().unwrap()
    ));
}

#[test]
fn each_chapter_has_a_puzzle_whose_plainest_move_loses() {
    for chapter in CAMPAIGN.chunks(CHAPTER) {
        let puzzles: Vec<_> = chapter.iter().filter(|s| s.level.is_fixed()).collect();
        let [Stage { stem, level, .. }] = puzzles[..] else {
            panic!("{} puzzles from {} on", puzzles.len(), chapter[0].stem);
        };
        assert_eq!(level.countdown_ms(), None, "{stem}");
        let (board, rules) = (level.shape(), level.rules());
        let trapped = after(board, rules, bait(level));
        assert!(trapped.has_move(rules), "{stem} shows its trap at once");
        let verdict = Solver::new(&trapped, rules).advance(1_000_000);
        assert!(matches!(verdict, Some(Verdict::Unsolvable)), "{stem}");
    }
}

#[test]
fn the_trap_of_a_covered_puzzle_is_its_cover() {
    for stage in stages_of(Task::Puzzle).filter(|it| it.level.shape().has_covers()) {
        let (stem, level) = (&stage.stem, &stage.level);
        let (board, rules, bait) = (level.shape(), level.rules(), bait(level));
        if stage.has_cover(Cover::FaceDown) {
            let mut hidden = board.covers().map(|(cell, _)| board.symbol(cell));
            assert!(
                hidden.any(|symbol| symbol == board.symbol(bait.from)),
                "{stem}"
            );
            continue;
        }
        let trapped = after(board, rules, bait);
        let mut rows = trapped.to_rows();
        for (cell, _) in trapped.covers().filter(|&(_, cover)| cover == Cover::Crate) {
            let column = cell.column as usize;
            rows[cell.row as usize].replace_range(column..=column, ".");
        }
        let bare = format!("(gravity: {:?}, layout: {rows:?})", rules.gravity);
        let bare = Level::parse(stem, bare.as_bytes()).unwrap();
        assert!(bare.deal(0).is_ok(), "{stem}");
    }
}
