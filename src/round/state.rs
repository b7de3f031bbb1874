//! A round, and what can be asked about it.

use std::sync::{Arc, OnceLock};

use super::action::{Help, RoundAction};
use super::combo::Chain;
use super::hand::Hand;
use super::history::History;
use super::mode::{Attempt, Mode};
use super::pace::Relaxation;
use super::visited::VisitedBoard;
use crate::level::{Level, LevelError};
use crate::rules::{Board, Deal, Goal};

/// How many times as long a longer countdown is. Recordings rely on it, so it must never change.
const MORE_TIME: u64 = 3;

/// One playing of a level. Only [`Round::act`] changes it.
pub(crate) struct Round {
    pub(super) mode: Mode,
    pub(super) level: Level,
    pub(super) seed: u64,
    pub(super) deal: Deal,
    pub(super) actions: Vec<RoundAction>,
    /// The deal of each reshuffle among the actions. A round that is played again has those of the
    /// actions to come too.
    pub(super) reshuffles: Vec<Arc<Deal>>,
    /// When the race that this round is a seat of ends, once the race has said so.
    pub(super) race_ends_ms: Option<u64>,

    // All below follows from the above.
    pub(super) goal: Goal,
    pub(super) history: History,
    pub(super) help: Help,
    pub(super) relaxed: Option<Relaxation>,
    pub(super) lives_spent: u32,
    pub(super) hand: Hand,
    pub(super) props_earned: usize,
    pub(super) chain: Option<Chain>,
    pub(super) longest_combo: u32,
    /// The most pairs that were ever off the board.
    pub(super) furthest: usize,
    pub(super) revision: u64,
    pub(super) hinted_revision: Option<u64>,
    pub(super) stuck: bool,
    /// For the present position, once it has been searched for.
    pub(super) next_reshuffle: Arc<OnceLock<Deal>>,
}

impl Round {
    /// Deals the level's board for this seed.
    pub fn start(mode: Mode, level: Level, seed: u64) -> Result<Self, LevelError> {
        mode.check(&level)?;
        let deal = level.deal(seed)?;
        Ok(Self::new(mode, level, seed, deal))
    }

    /// `deal` is what the level deals for this seed.
    pub fn new(mode: Mode, level: Level, seed: u64, deal: Deal) -> Self {
        Self {
            goal: Goal::of(&deal.board),
            history: History::new(VisitedBoard::dealt(&deal)),
            seed: level.seed_for(seed),
            mode,
            level,
            deal,
            actions: Vec::new(),
            reshuffles: Vec::new(),
            race_ends_ms: None,
            help: Help::default(),
            relaxed: None,
            lives_spent: 0,
            hand: Hand::default(),
            props_earned: 0,
            chain: None,
            longest_combo: 0,
            furthest: 0,
            revision: 0,
            hinted_revision: None,
            stuck: false,
            next_reshuffle: Arc::default(),
        }
    }

    /// The same board from the start, as a retry. A stage of a run cannot be tried again.
    pub fn again(&self) -> Option<Self> {
        let mode = match &self.mode {
            Mode::Arcade(_) => return None,
            Mode::Free(_) | Mode::Zen => Mode::Free(Attempt::Known),
            other => other.clone(),
        };
        Some(self.on_same_board(mode))
    }

    /// This very round before its first action, for playing its actions again.
    pub(super) fn rewound(&self) -> Self {
        let mut start = self.on_same_board(self.mode.clone());
        start.help.more_time = self.help.more_time;
        start.reshuffles.clone_from(&self.reshuffles);
        start
    }

    /// The time that the round starts with; `None` if untimed.
    pub fn countdown_ms(&self) -> Option<u64> {
        let usual = self.level.countdown_ms().filter(|_| !self.is_relaxed())?;
        Some(usual.saturating_mul(if self.help.more_time { MORE_TIME } else { 1 }))
    }

    /// A round at the start of this one's first board, which need not be dealt again.
    pub fn on_same_board(&self, mode: Mode) -> Self {
        Self::new(mode, self.level.clone(), self.seed, self.deal.clone())
    }

    /// All that was granted so far. The list only grows.
    pub fn actions(&self) -> &[RoundAction] {
        &self.actions
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn board(&self) -> &Board {
        &self.history.now().board
    }

    /// Grows whenever the position changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// It is not won, but no pair can be joined, or the moves have run out. The caller stops its clock meanwhile.
    pub fn is_stuck(&self) -> bool {
        self.stuck && !self.is_rushed()
    }

    pub fn is_lost(&self, at_ms: u64) -> bool {
        let is_late = self.deadline_ms().is_some_and(|deadline| at_ms >= deadline);
        !self.is_won() && (is_late || self.is_out_of_lives())
    }

    /// The time of play at which the round is lost, with the time earned so far; `None` if untimed.
    pub fn deadline_ms(&self) -> Option<u64> {
        self.deadline_on(self.board())
    }

    pub(super) fn deadline_on(&self, board: &Board) -> Option<u64> {
        if self.mode.is_race() {
            return self.race_ends_ms;
        }
        if self.course().is_some() {
            return self.deadline_in_run();
        }
        let earned = (self.level.bonus_ms()).saturating_mul(self.pairs_gone_from(board) as u64);
        Some(self.countdown_ms()?.saturating_add(earned))
    }

    /// How long a round that is over took: until its last match, or until its deadline.
    pub fn final_time_ms(&self) -> u64 {
        let ran_out = (self.deadline_ms()).filter(|_| !self.is_won() && !self.is_out_of_lives());
        ran_out.unwrap_or(self.last_action_ms())
    }

    pub fn last_action_ms(&self) -> u64 {
        self.actions.last().map_or(0, |action| action.at_ms)
    }

    pub fn help(&self) -> Help {
        self.help
    }

    /// `None` if unlimited.
    pub fn hints_left(&self) -> Option<u32> {
        let of_run = self.course().map(|it| it.stock.hints);
        self.left_of(of_run.or(self.level.hints()), self.help.hints)
    }

    /// `None` if unlimited; 0 for a level that is never reshuffled.
    pub fn reshuffles_left(&self) -> Option<u32> {
        if !self.level.is_reshuffled() {
            return Some(0);
        }
        (self.lives_left()).or_else(|| self.left_of(self.level.reshuffles(), self.help.reshuffles))
    }

    fn left_of(&self, allowance: Option<u32>, used: u32) -> Option<u32> {
        if self.mode.is_race() {
            return Some(0);
        }
        allowance
            .filter(|_| self.mode != Mode::Zen)
            .map(|allowed| allowed.saturating_sub(used))
    }

    pub fn can_undo(&self) -> bool {
        self.has_way_back() && !self.is_won() && !self.history.taken.is_empty()
    }

    /// Whether it has undo and rewind at all.
    pub fn has_way_back(&self) -> bool {
        !self.is_rushed() && self.course().is_none()
    }

    /// Whether it is a race against time, which has no way back and reshuffles a stuck board at
    /// once. A challenge on a level with `moves` is not: that is won by the fewest moves.
    pub fn is_rushed(&self) -> bool {
        self.mode.is_race() && self.level.moves().is_none()
    }

    pub fn can_redo(&self) -> bool {
        !self.history.undone.is_empty()
    }
}
