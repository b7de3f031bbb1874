//! One simulated game.

use super::effort;
use crate::rules::position::{Position, Scan};
use crate::rules::random::Random;
use crate::rules::table::Pair;
use crate::rules::{Board, Cover, Rules};

/// A listing may stop short once it has this many moves; the rest is estimated. So the small
/// counts, which matter, are exact, and a huge board is still quick.
const ENOUGH_MOVES: usize = 24;
/// How much an attentive player prefers a move that leaves no twin behind without a partner.
const LIKING_FOR_FINISHING: f64 = 50.0;
/// How much more an attentive player likes a move that takes a tile which the goal needs. For a
/// tile near one, it falls with the cube of the distance.
const LIKING_FOR_GOAL: f64 = 400.0;
/// A player keeps no more needed tiles than this in mind.
const NEEDED_TILES_IN_MIND: usize = 16;

#[derive(Clone, Copy)]
pub(super) enum Style {
    /// Takes any move in plain view, each as likely as another.
    Careless,
    /// Takes what catches the eye, but finishes a kind when it can, or goes for the goal. Never
    /// looks ahead.
    Attentive,
}

/// What happened in one game.
#[derive(Clone, Copy, Default)]
pub(super) struct Record {
    pub pairs: usize,
    pub pairs_taken: usize,
    pub is_won: bool,
    pub opening_moves: f64,
    pub tightest_moves: f64,
    pub seconds: f64,
}

pub(super) struct Game {
    style: Style,
    position: Position,
    scan: Scan,
    open: Vec<Pair>,
    look: MovesSeen,
    record: Record,
}

/// What the player has seen of the present position.
#[derive(Default)]
struct MovesSeen {
    /// The moves between face-up tiles.
    moves: usize,
    ease: f64,
    liking: f64,
    choice: Option<Pair>,
    /// The moves that need a face-down tile. They catch no eye, and are the last resort.
    hidden_moves: usize,
    hidden_choice: Option<Pair>,
}

impl Game {
    pub(super) fn new(board: &Board, rules: Rules, style: Style) -> Self {
        let mut position = Position::new(board, rules);
        position.charge(10 * board.tile_count());
        let record = Record {
            pairs: board.tile_count().div_ceil(2),
            ..Record::default()
        };
        Self {
            style,
            scan: position.scan_from(0),
            position,
            open: Vec::new(),
            look: MovesSeen::default(),
            record,
        }
    }

    pub(super) fn style(&self) -> Style {
        self.style
    }

    pub(super) fn share_cleared(&self) -> f64 {
        self.record.pairs_taken as f64 / self.record.pairs.max(1) as f64
    }

    pub(super) fn collect_work(&mut self) -> i64 {
        self.position.collect_work()
    }

    /// Looks a little further and perhaps moves. Gives the record when the goal is reached or no
    /// move is left.
    pub(super) fn step(&mut self, random: &mut Random) -> Option<Record> {
        self.record.is_won = self.position.table.is_won();
        if self.record.is_won {
            return Some(self.record);
        }
        self.look_further(random);
        let is_opening = self.record.pairs_taken == 0;
        if !self.scan.is_done() && (is_opening || self.look.moves < ENOUGH_MOVES) {
            return None;
        }
        let look = std::mem::take(&mut self.look);
        let size = self.position.table.size();
        let scale = size as f64 / (size - self.scan.to_go()).max(1) as f64;
        let moves = (look.moves + look.hidden_moves) as f64 * scale;
        if is_opening {
            (self.record.opening_moves, self.record.tightest_moves) = (moves, moves);
        } else if 4 * self.position.table.tiles_left() > size {
            // Every game ends on a single move, so the last quarter says nothing.
            self.record.tightest_moves = self.record.tightest_moves.min(moves);
        }
        let Some(pair) = look.choice.or(look.hidden_choice) else {
            return Some(self.record);
        };
        self.record.seconds += match look.choice {
            Some(_) => effort::seconds_for_move(&self.position, look.ease * scale),
            None => effort::seconds_for_hidden_move(&self.position, look.hidden_moves as f64),
        };
        let slides = self.position.table.slides_made();
        self.position.play(pair);
        self.record.seconds +=
            effort::seconds_after_slides(self.position.table.slides_made() - slides);
        self.record.pairs_taken += 1;
        self.scan = self.position.scan_from(random.below(size));
        None
    }

    fn look_further(&mut self, random: &mut Random) {
        self.open.clear();
        self.position.scan(&mut self.scan, &mut self.open);
        self.position.charge(8 * self.open.len());
        let is_hidden = |pair: Pair| {
            let covers = pair.map(|tile| self.position.table.cover(tile));
            covers.contains(&Some(Cover::FaceDown))
        };
        for &pair in &self.open {
            if is_hidden(pair) {
                self.look.hidden_moves += 1;
                if random.below(self.look.hidden_moves) == 0 {
                    self.look.hidden_choice = Some(pair);
                }
                continue;
            }
            let is_seen_to_finish = || {
                self.position.finishes_kind(pair)
                    && !self.position.other_pair(pair).is_some_and(is_hidden)
            };
            let ease = effort::ease(&self.position, pair);
            let liking = match self.style {
                Style::Careless => 1.0,
                Style::Attentive if self.position.needs().is_some() => {
                    ease * liking_for_goal(&self.position, pair)
                }
                Style::Attentive if is_seen_to_finish() => ease * LIKING_FOR_FINISHING,
                Style::Attentive => ease,
            };
            self.look.moves += 1;
            self.look.ease += ease;
            self.look.liking += liking;
            // Replacing the choice this often leaves each move chosen in proportion to its liking.
            if random.fraction() * self.look.liking < liking {
                self.look.choice = Some(pair);
            }
        }
    }
}

fn liking_for_goal(position: &Position, pair: Pair) -> f64 {
    let table = &position.table;
    let needed = position.needs().map_or(&[][..], |needs| needs.tiles());
    let in_mind =
        (needed.iter().filter(|&&tile| table.is_present(tile))).take(NEEDED_TILES_IN_MIND);
    let distances = in_mind.flat_map(|&goal| {
        pair.map(|tile| table.spot(tile).cell().distance(table.spot(goal).cell()))
    });
    let nearness = distances
        .min()
        .map_or(0.0, |nearest| 1.0 / f64::from(nearest + 1));
    1.0 + LIKING_FOR_GOAL * nearness * nearness * nearness
}
