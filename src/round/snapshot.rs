//! A round as plain data, and the checked way back.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Denied, Mode, Request, Round};
use crate::level::Level;
use crate::rules::{Board, Cover, Deal, Goal, Rules};

/// Ten years: more than any round takes, and little enough for any clock to add to.
pub(super) const LONGEST_PLAY_MS: u64 = 10 * 365 * 24 * 3_600_000;

/// All that a round needs to go on, without its level file, the dealer or the solver.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Snapshot {
    pub mode: Mode,
    pub level: Level,
    seed: u64,
    deal: Deal,
    actions: Vec<(u64, SavedRequest)>,
    pub clock_ms: u64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    more_time: bool,
}

/// A request, with all that repeating it needs.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedRequest {
    Reshuffle(Box<Deal>),
    #[serde(untagged)]
    Other(Request),
}

/// Why a snapshot is not one of a round in play.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Broken {
    #[error("a board does not fit the level")]
    Board,
    #[error("a solution does not win its board")]
    Solution,
    #[error("the times are out of order")]
    Clock,
    #[error("an action cannot be replayed: {0}")]
    Action(#[from] Denied),
}

impl Round {
    pub fn snapshot(&self, clock_ms: u64) -> Snapshot {
        let mut deals = self.reshuffles.iter();
        let actions = self.actions.iter().map(|action| {
            let deal = (action.request == Request::Reshuffle).then(|| deals.next());
            let saved = match deal.flatten() {
                Some(deal) => SavedRequest::Reshuffle(Box::new(Deal::clone(deal))),
                None => SavedRequest::Other(action.request),
            };
            (action.at_ms, saved)
        });
        Snapshot {
            mode: self.mode.clone(),
            level: self.level.clone(),
            seed: self.seed,
            deal: self.deal.clone(),
            actions: actions.collect(),
            clock_ms: clock_ms.max(self.last_action_ms()),
            more_time: self.help.more_time,
        }
    }
}

impl Snapshot {
    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn is_relaxed(&self) -> bool {
        let relaxes = |(_, it): &(u64, _)| matches!(it, SavedRequest::Other(Request::Relax));
        self.mode == Mode::Zen || self.actions.iter().any(relaxes)
    }

    /// Only ever grows while a round is played, for an undo is an action too.
    pub fn action_count(&self) -> usize {
        self.actions.len()
    }

    /// Whether nothing would be lost with it: no action but relaxing, no daily attempt, no run.
    pub fn is_expendable(&self) -> bool {
        let has_history = self.mode.run().is_some_and(|run| run.stage > 0);
        let is_untouched =
            (self.actions.iter()).all(|(_, it)| matches!(it, SavedRequest::Other(Request::Relax)));
        is_untouched && !has_history && !matches!(self.mode, Mode::Daily { .. })
    }

    /// Replays the actions. Hints rest on the stored solutions, so those are replayed too.
    pub fn reopen(&self) -> Result<Round, Broken> {
        let (shape, rules) = (self.level.shape(), self.level.rules());
        if self.level.is_fixed() && self.deal.board != *shape {
            return Err(Broken::Board);
        }
        let goal = Goal::of(shape);
        check_deal(&self.deal, shape, rules, goal)?;
        let mut settled = shape.clone();
        settled.settle(rules.gravity);
        if !settled.covers().eq(self.deal.board.covers()) {
            return Err(Broken::Board);
        }
        let solution_length = self.deal.solution.len();
        if (self.level.moves()).is_some_and(|moves| solution_length > moves as usize) {
            return Err(Broken::Solution);
        }
        let times = self.actions.iter().map(|(at_ms, _)| *at_ms);
        if !times.chain([self.clock_ms, LONGEST_PLAY_MS]).is_sorted() {
            return Err(Broken::Clock);
        }

        let mut round = Round::new(
            self.mode.clone(),
            self.level.clone(),
            self.seed,
            self.deal.clone(),
        );
        round.help.more_time = self.more_time;
        for (at_ms, saved) in &self.actions {
            let request = match saved {
                SavedRequest::Reshuffle(deal) => {
                    if !could_be_reshuffled(&deal.board, round.board(), shape) {
                        return Err(Broken::Board);
                    }
                    check_deal(deal, round.board(), rules, goal)?;
                    round.reshuffles.push(Arc::new(Deal::clone(deal)));
                    Request::Reshuffle
                }
                // Without its deal it would need a search, which may be long.
                SavedRequest::Other(Request::Reshuffle) => return Err(Broken::Board),
                SavedRequest::Other(request) => *request,
            };
            round.grant(*at_ms, request)?;
        }
        if round.is_won() {
            return Err(Denied::Over.into());
        }
        Ok(round)
    }
}

/// Whether `after` has the symbols of `before`, its lanterns, no more of any other cover, and
/// crates only where the level's `shape` has them.
fn could_be_reshuffled(after: &Board, before: &Board, shape: &Board) -> bool {
    let is_in_bounds = |cover| match cover {
        Cover::Crate => (after.cells_under(cover)).all(|cell| shape.cover(cell) == Some(cover)),
        Cover::Lantern => after.cells_under(cover).count() == before.cells_under(cover).count(),
        _ => after.cells_under(cover).count() <= before.cells_under(cover).count(),
    };
    after.census() == before.census() && Cover::ALL.into_iter().all(is_in_bounds)
}

/// The deal must be settled, have the lasting walls and the number of tiles of `like`, and win.
fn check_deal(deal: &Deal, like: &Board, rules: Rules, goal: Goal) -> Result<(), Broken> {
    let mut board = deal.board.clone();
    let fits = board.has_ground_of(like)
        && board.tile_count() == like.tile_count()
        && board.settle(rules.gravity).is_empty();
    if !fits {
        return Err(Broken::Board);
    }
    let plays = deal
        .solution
        .iter()
        .all(|&pair| board.play(rules, pair).is_some());
    if !plays || !goal.is_reached(&board) {
        return Err(Broken::Solution);
    }
    Ok(())
}
