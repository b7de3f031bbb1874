//! How hard a level is, from simulated play.

mod effort;
mod player;
mod rating;

pub use rating::{GoalRating, Rating};

use std::sync::Arc;

use super::pieces::{Resumable, pause};
use super::position::WORK_PER_STEP;
use super::random::Random;
use super::{Board, Deal, Dealer, Rules, ShortestWin};
use player::{Game, Style};
use rating::Tally;

/// What dealing costs, in the units of [`WORK_PER_STEP`]: for each tile, and for each further
/// piece of a deal or a search that takes several.
const WORK_TO_DEAL_A_TILE: i64 = 2 * WORK_PER_STEP;
const WORK_TO_DEAL_A_PIECE: i64 = STEPS_PER_PIECE as i64 * WORK_PER_STEP;

/// Where deals differ, so many of them are searched for their shortest win, for so many steps each.
const DEALS_SEARCHED: u32 = 10;
const STEPS_PER_DEAL: u32 = ShortestWin::STEPS / DEALS_SEARCHED;
const STEPS_PER_PIECE: u32 = 200;

/// The boards to rate.
#[derive(Clone, Debug)]
pub(crate) enum Deals {
    /// Seeds 0, 1, 2 and so on.
    Fresh(Arc<Dealer>),
    /// A fixed puzzle, or the deal of a pinned seed.
    Fixed(Deal),
}

impl From<Dealer> for Deals {
    fn from(dealer: Dealer) -> Self {
        Self::Fresh(Arc::new(dealer))
    }
}

impl From<Deal> for Deals {
    fn from(deal: Deal) -> Self {
        Self::Fixed(deal)
    }
}

/// With a board come the moves of its shortest win and whether that is proven, if it has a goal and
/// is one of those that are searched.
type RatedBoard = (Board, Option<(usize, bool)>);

impl Deals {
    fn board(&self, game: u32, rules: Rules) -> Resumable<RatedBoard> {
        let deals = self.clone();
        Resumable::new(async move {
            let (deal, searched, steps) = match deals {
                Self::Fresh(dealer) => {
                    let deal = dealer.deal_in_pieces(u64::from(game)).await;
                    (deal, DEALS_SEARCHED, STEPS_PER_DEAL)
                }
                Self::Fixed(deal) => (deal, 1, ShortestWin::STEPS),
            };
            if game >= searched || !deal.board.has_goal_marks() {
                return (deal.board, None);
            }
            let mut search = ShortestWin::new(&deal.board, rules);
            for _ in 0..steps / STEPS_PER_PIECE {
                search.advance(STEPS_PER_PIECE);
                if search.is_proven() {
                    break;
                }
                pause().await;
            }
            let moves = search
                .best()
                .map_or(usize::MAX, <[_]>::len)
                .min(deal.solution.len());
            (deal.board, Some((moves, search.is_proven())))
        })
    }
}

/// Simulated play that the caller advances. The result depends on nothing but the arguments.
pub struct Rater {
    deals: Deals,
    rules: Rules,
    games: u32,
    dealing: Option<Resumable<RatedBoard>>,
    /// The board in play, with the game on it: first the careless player's, then the attentive one's.
    playing: Option<(Board, Game)>,
    tally: Tally,
    random: Random,
    credit: i64,
}

impl Rater {
    /// Each of the two players plays `games` boards, and at least one.
    pub(crate) fn new(deals: impl Into<Deals>, rules: Rules, games: u32) -> Self {
        Self {
            deals: deals.into(),
            rules,
            games: games.max(1),
            dealing: None,
            playing: None,
            tally: Tally::default(),
            random: Random::new(0),
            credit: 0,
        }
    }

    /// Counts a game that takes more than `moves` matches as a dead end, if there is such a limit.
    pub(crate) fn within(mut self, moves: Option<usize>) -> Self {
        self.tally.limit_to(moves);
        self
    }

    /// Plays on for `steps` of about a microsecond each. Once there is a rating, every call returns it.
    pub fn advance(&mut self, steps: u32) -> Option<Rating> {
        self.credit += i64::from(steps) * WORK_PER_STEP;
        while self.tally.games() < self.games {
            if self.credit <= 0 {
                return None;
            }
            self.step();
        }
        Some(self.tally.rating())
    }

    /// From 0 to 1, never falling.
    pub fn progress(&self) -> f64 {
        let current = self
            .playing
            .as_ref()
            .map_or(0.0, |(_, game)| match game.style() {
                Style::Careless => game.share_cleared() / 2.0,
                Style::Attentive => 0.5 + game.share_cleared() / 2.0,
            });
        (f64::from(self.tally.games()) + current) / f64::from(self.games)
    }

    fn deal_on(&mut self) {
        let game = self.tally.games();
        let dealing = self
            .dealing
            .get_or_insert_with(|| self.deals.board(game, self.rules));
        let Some((board, shortest)) = dealing.advance() else {
            self.credit -= WORK_TO_DEAL_A_PIECE;
            return;
        };
        self.dealing = None;
        if let Some((moves, is_proven)) = shortest {
            self.tally.add_shortest_win(moves, is_proven);
        }
        self.credit -= WORK_TO_DEAL_A_TILE * board.tile_count() as i64;
        let game = Game::new(&board, self.rules, Style::Careless);
        self.playing = Some((board, game));
    }

    fn step(&mut self) {
        let Some((board, game)) = &mut self.playing else {
            return self.deal_on();
        };
        let record = game.step(&mut self.random);
        self.credit -= game.collect_work();
        match (record, game.style()) {
            (None, _) => {}
            (Some(record), Style::Careless) => {
                self.tally.add_careless(&record);
                *game = Game::new(board, self.rules, Style::Attentive);
            }
            (Some(record), Style::Attentive) => {
                self.tally.add_attentive(&record);
                self.playing = None;
            }
        }
    }
}
