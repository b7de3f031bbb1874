//! The rules written down as plainly as they are stated, to test and to time the real ones against.
//!
//! Of a board it uses only the size, and the contents and covers of cells.

use std::collections::{HashMap, HashSet, VecDeque};

use super::{Board, Cell, Cover, Gravity, Move, Rules, Slot};

const DIRECTIONS: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

pub fn is_open(board: &Board, rules: Rules, cell: Cell) -> bool {
    let ring = i32::from(rules.around_edge);
    (-ring..board.rows() as i32 + ring).contains(&cell.row)
        && (-ring..board.columns() as i32 + ring).contains(&cell.column)
        && board.get(cell) == Slot::Empty
}

/// The length of the shortest line of exactly `segments` segments, by walking every such line.
/// `came` is the direction of the segment that led to `from`.
fn shortest(
    board: &Board,
    rules: Rules,
    [from, to]: [Cell; 2],
    segments: usize,
    came: (i32, i32),
) -> Option<u32> {
    let mut best = None;
    for (down, right) in DIRECTIONS {
        if (down, right) == came || (-down, -right) == came {
            continue;
        }
        let mut cell = from;
        for length in 1.. {
            cell = Cell::new(cell.row + down, cell.column + right);
            if segments == 1 && cell == to {
                return Some(length);
            }
            if !is_open(board, rules, cell) {
                break;
            }
            if segments > 1
                && let Some(rest) = shortest(board, rules, [cell, to], segments - 1, (down, right))
            {
                best = Some(best.unwrap_or(u32::MAX).min(length + rest));
            }
        }
    }
    best
}

/// The segments and the length of the best link.
pub fn link(board: &Board, rules: Rules, from: Cell, to: Cell) -> Option<(usize, u32)> {
    if from == to || board.symbol(from)? != board.symbol(to)? {
        return None;
    }
    if [from, to]
        .iter()
        .any(|&cell| matches!(board.cover(cell), Some(Cover::Ice | Cover::Lock)))
    {
        return None;
    }
    (1..=3).find_map(|segments| {
        Some((
            segments,
            shortest(board, rules, [from, to], segments, (0, 0))?,
        ))
    })
}

pub fn moves(board: &Board, rules: Rules) -> Vec<Move> {
    twins_where(board, |from, to| link(board, rules, from, to).is_some())
}

/// The pairs of equal tiles that pass a test, in reading order.
pub fn twins_where(board: &Board, passes: impl Fn(Cell, Cell) -> bool) -> Vec<Move> {
    let tiles: Vec<_> = board
        .cells()
        .filter(|(_, slot)| matches!(slot, Slot::Tile(_)))
        .collect();
    let mut moves = Vec::new();
    for (index, &(from, symbol)) in tiles.iter().enumerate() {
        for &(to, other) in &tiles[index + 1..] {
            if symbol == other && passes(from, to) {
                moves.push(Move { from, to });
            }
        }
    }
    moves
}

/// Moves tiles one cell at a time until none can move.
pub fn settle(board: &mut Board, gravity: Gravity) {
    let steps = match gravity {
        Gravity::Outward => vec![Gravity::SplitVertical, Gravity::SplitHorizontal],
        Gravity::Inward => vec![Gravity::GatherVertical, Gravity::GatherHorizontal],
        single => vec![single],
    };
    loop {
        let before = board.clone();
        for &step in &steps {
            while nudge(board, step) {}
        }
        if *board == before {
            return;
        }
    }
}

fn nudge(board: &mut Board, step: Gravity) -> bool {
    let mut moved = false;
    let no_ring = Rules {
        gravity: step,
        around_edge: false,
    };
    for (cell, slot) in board.cells().collect::<Vec<_>>() {
        let is_carp = slot == Slot::Wall && board.cover(cell) == Some(Cover::Carp);
        let (down, right) = pull(board, step, cell);
        let next = Cell::new(cell.row + down, cell.column + right);
        // The pull differs only across the middle, which no tile crosses.
        if (matches!(slot, Slot::Tile(_)) || is_carp)
            && is_open(board, no_ring, next)
            && pull(board, step, next) == (down, right)
        {
            board.set(next, slot);
            board.set_cover(next, board.cover(cell));
            board.set(cell, Slot::Empty);
            moved = true;
        }
    }
    moved
}

fn pull(board: &Board, step: Gravity, cell: Cell) -> (i32, i32) {
    let [up, down, left, right] = DIRECTIONS;
    let by_row = |top, bottom| {
        if cell.row < board.rows() as i32 / 2 {
            top
        } else {
            bottom
        }
    };
    let by_column = |first, second| {
        if cell.column < board.columns() as i32 / 2 {
            first
        } else {
            second
        }
    };
    match step {
        Gravity::Down => down,
        Gravity::Up => up,
        Gravity::Left => left,
        Gravity::Right => right,
        Gravity::SplitVertical => by_row(up, down),
        Gravity::SplitHorizontal => by_column(left, right),
        Gravity::GatherVertical => by_row(down, up),
        Gravity::GatherHorizontal => by_column(right, left),
        Gravity::ShearRows => by_row(left, right),
        Gravity::ShearColumns => by_column(down, up),
        Gravity::Off | Gravity::Outward | Gravity::Inward => (0, 0),
    }
}

/// The board after a move, or `None` if it is illegal.
pub fn after(board: &Board, rules: Rules, pair: Move) -> Option<Board> {
    link(board, rules, pair.from, pair.to)?;
    let mut next = board.clone();
    next.set(pair.from, Slot::Empty);
    next.set(pair.to, Slot::Empty);
    let has_key = next.covers().any(|(_, cover)| cover == Cover::Key);
    for (cell, cover) in board.covers() {
        let is_beside =
            |end: Cell| (end.row - cell.row).abs() + (end.column - cell.column).abs() == 1;
        let is_touched = is_beside(pair.from) || is_beside(pair.to);
        match cover {
            Cover::Crate if is_touched => next.set(cell, Slot::Empty),
            Cover::Ice | Cover::FaceDown if is_touched => next.set_cover(cell, None),
            Cover::Lock if !has_key => next.set_cover(cell, None),
            _ => {}
        }
    }
    settle(&mut next, rules.gravity);
    while let Some(carp) = carp_on_edge(&next, rules.gravity) {
        next.set(carp, Slot::Empty);
        settle(&mut next, rules.gravity);
    }
    Some(next)
}

pub fn carp_on_edge(board: &Board, gravity: Gravity) -> Option<Cell> {
    let is_on_edge = |cell: Cell| match gravity {
        Gravity::Down => cell.row == board.rows() as i32 - 1,
        Gravity::Up => cell.row == 0,
        Gravity::Right => cell.column == board.columns() as i32 - 1,
        Gravity::Left => cell.column == 0,
        _ => false,
    };
    (board.covers())
        .find(|&(cell, cover)| cover == Cover::Carp && is_on_edge(cell))
        .map(|(cell, _)| cell)
}

/// Whether the game that began on `first` is won on `now`.
pub fn is_won(first: &Board, now: &Board) -> bool {
    let has_marks = |board: &Board| {
        (board.covers()).any(|(_, cover)| matches!(cover, Cover::Lantern | Cover::Carp))
    };
    match has_marks(first) {
        true => !has_marks(now),
        false => now.tiles().next().is_none(),
    }
}

pub fn clears(board: &Board, rules: Rules, solution: &[Move]) -> bool {
    let end = solution
        .iter()
        .try_fold(board.clone(), |board, &pair| after(&board, rules, pair));
    end.is_some_and(|board| board.is_cleared())
}

/// Tries every order of moves.
pub fn is_solvable(board: &Board, rules: Rules) -> bool {
    fn search(board: &Board, rules: Rules, seen: &mut HashSet<String>) -> bool {
        board.is_cleared()
            || seen.insert(format!("{board:?}"))
                && moves(board, rules)
                    .into_iter()
                    .filter_map(|pair| after(board, rules, pair))
                    .any(|next| search(&next, rules, seen))
    }
    search(board, rules, &mut HashSet::new())
}

/// The moves of the shortest win, by visiting every position, breadth first.
pub fn fewest_moves(first: &Board, rules: Rules) -> Option<usize> {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(first.clone(), 0)]);
    while let Some((board, made)) = queue.pop_front() {
        if is_won(first, &board) {
            return Some(made);
        }
        for pair in moves(&board, rules) {
            let next = after(&board, rules, pair)?;
            if seen.insert(format!("{next:?}")) {
                queue.push_back((next, made + 1));
            }
        }
    }
    None
}

/// The segments and length of the best line with at most `most_segments`, by the textbook search:
/// breadth first over cells and directions, keeping the cheapest way found into each.
pub fn best_line(
    board: &Board,
    rules: Rules,
    [from, to]: [Cell; 2],
    most_segments: usize,
) -> Option<(usize, u32)> {
    let mut cheapest = HashMap::new();
    let mut queue = VecDeque::from([(from, (0, 0), (0, 0))]);
    while let Some((cell, came, (segments, length))) = queue.pop_front() {
        for (down, right) in DIRECTIONS {
            let next = Cell::new(cell.row + down, cell.column + right);
            let cost = (segments + usize::from((down, right) != came), length + 1);
            if cost.0 <= most_segments
                && (next == to || is_open(board, rules, next))
                && cheapest
                    .get(&(next, (down, right)))
                    .is_none_or(|&known| cost < known)
            {
                cheapest.insert((next, (down, right)), cost);
                if next != to {
                    queue.push_back((next, (down, right), cost));
                }
            }
        }
    }
    DIRECTIONS
        .into_iter()
        .filter_map(|direction| cheapest.get(&(to, direction)).copied())
        .min()
}
