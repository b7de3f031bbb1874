//! The clock, the par and the moves of a level, from how its deal played.

use super::plan::Task;
use super::player::{self, Style};
use super::search::Candidate;
use crate::level::made::Chance;
use crate::level::{Draft, Mirror, Paint, Time};
use crate::rules::pieces::pause;

const SECONDS_STEP: u32 = 15;
const SHORTEST_COUNTDOWN: u32 = 60;
/// A sprint starts with the time for so many matches, since the first ones are the slowest.
const MATCHES_IN_HAND: u32 = 10;
const LEAST_BONUS_SECONDS: u32 = 3;
/// The par of a level that counts moves is the best of so many attentive games.
const GAMES_FOR_PAR: u32 = 64;

impl Candidate {
    pub(super) async fn into_draft(mut self, task: Task) -> Draft {
        match task {
            Task::Moves => self.count_moves().await,
            Task::Puzzle => self.freeze(),
            Task::Sprint => self.time_sprint(),
            Task::Clear | Task::Lanterns | Task::Carp | Task::Props => self.time(),
        }
        self.draft.props = task == Task::Props;
        self.draft
    }

    fn pairs(&self) -> u32 {
        self.board.tile_count() as u32 / 2
    }

    /// The matches that are given time. A person strays further from a goal than the simulated player.
    fn matches_allowed(&self) -> u32 {
        match self.board.has_goal_marks() {
            true => (self.trial.matches() * 3 / 2).min(self.pairs()),
            false => self.pairs(),
        }
    }

    /// A quarter more than the simulated player needs.
    fn least_par_seconds(&self) -> u32 {
        (self.matches_allowed() * self.trial.pace_ms * 5 / 4).div_ceil(1_000)
    }

    /// Par is left at two thirds of the countdown.
    fn time(&mut self) {
        let usual = self.matches_allowed() * (250 + self.trial.difficulty(u32::MAX)) / 100;
        let steps = ((usual + SECONDS_STEP / 2) / SECONDS_STEP)
            .max((self.least_par_seconds() * 3 / 2).div_ceil(SECONDS_STEP));
        let seconds = (steps * SECONDS_STEP).max(SHORTEST_COUNTDOWN);
        self.draft.time = Time::Seconds(seconds.into());
    }

    /// Each match gives back a quarter more than it takes the simulated player, up to a whole second.
    fn time_sprint(&mut self) {
        let bonus = (self.trial.pace_ms * 5 / 4)
            .div_ceil(1_000)
            .max(LEAST_BONUS_SECONDS);
        let seconds = bonus * MATCHES_IN_HAND;
        let par = (seconds + bonus * self.pairs()) * 2 / 3;
        self.draft.time = Time::Seconds(seconds.into());
        self.draft.bonus_seconds = bonus.into();
        self.draft.par_seconds = Some(par.max(self.least_par_seconds()).next_multiple_of(5));
    }

    fn freeze(&mut self) {
        for (cell, symbol) in self.board.tiles() {
            self.draft.paint(cell, Paint::Fixed(symbol), Mirror::None);
            if let Some(cover) = self.board.cover(cell) {
                self.draft.lay(cell, cover);
            }
        }
        // A puzzle counts as the board of seed 0.
        (self.draft.kinds, self.draft.seed) = (None, Some(0));
    }

    /// Par is a win that was played without looking ahead, so a person can find one as short.
    async fn count_moves(&mut self) {
        let mut chance = Chance::new("road par", 0);
        let mut par = self.trial.fewest_matches().unwrap_or(self.pairs());
        for _ in 0..GAMES_FOR_PAR {
            pause().await;
            let rules = self.draft.rules();
            let game = player::play(&self.board, rules, Style::Attentive, &mut chance);
            if game.is_won {
                par = par.min(game.matches);
            }
        }
        self.draft.par_moves = Some(par);
        self.draft.moves = Some(par + par.div_ceil(4));
    }
}
