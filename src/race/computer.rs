//! A computer rival at its own board. It never sees another seat's.

use super::chance::Chance;
use super::manner::{LastMatch, Manner};
use super::safe_move::search_a_piece;
use crate::round::{Adviser, Lineup, Mode, Prop, Request, Rival, Round};
use crate::rules::Move;

/// Reaching for a prop takes this long.
const REACH_MS: u64 = 300;
/// The search for a safe move is spread over the race's time, so that no frame bears all of it.
const PIECE_EVERY_MS: u64 = 20;
const MOST_PIECES: u32 = 30;
/// What taking in the first board costs, and a mist or a mirror coming down.
const FIRST_LOOK_BEATS: f64 = 0.3;
const STARTLED_BEATS: f64 = 0.5;

pub(super) struct Computer {
    pub rival: Rival,
    pub round: Round,
    manner: Manner,
    chance: Chance,
    /// What it does next, and when. `None` once its board is cleared.
    plan: Option<(u64, NextAction)>,
    last: Option<LastMatch>,
    /// The matches that it has made while it could have used a prop.
    waited: u32,
}

enum NextAction {
    Match(Move),
    /// Use a prop if it is time to, and otherwise look for a move.
    Decide,
    /// Look for the safe move that this prop needs, for so many more pieces.
    Aim(Prop, Box<Adviser>, u32),
    Spend(Prop),
    /// Reshuffle the stuck board, and decide after so many milliseconds.
    Reshuffle(u64),
}

impl Computer {
    pub fn new(rival: Rival, dealt: &Round) -> Self {
        let manner = Manner::of(rival);
        Self {
            rival,
            round: dealt.on_same_board(Mode::race(Lineup::nobody())),
            chance: Chance::new(dealt.seed(), rival as u64),
            plan: Some((manner.time_of(FIRST_LOOK_BEATS), NextAction::Decide)),
            manner,
            last: None,
            waited: 0,
        }
    }

    pub fn due_ms(&self) -> Option<u64> {
        self.plan.as_ref().map(|(at_ms, _)| *at_ms)
    }

    pub fn reshuffles_next(&self) -> bool {
        match self.plan {
            Some((_, NextAction::Reshuffle(_))) => true,
            Some((_, NextAction::Spend(_))) => self.round.known_safe_move().is_none(),
            _ => false,
        }
    }

    /// `usable` is the oldest of its props that it could use now.
    pub fn take_turn(&mut self, at_ms: u64, usable: Option<Prop>, is_mirrored: bool) {
        let next = match self.plan.take().map(|(_, plan)| plan) {
            Some(NextAction::Match(pair)) => self.make_match(pair, at_ms),
            Some(NextAction::Decide) => self.decide(at_ms, usable, is_mirrored),
            Some(NextAction::Aim(prop, mut adviser, pieces)) => {
                if pieces == 0 || search_a_piece(&mut adviser).is_some() {
                    Some((0, NextAction::Spend(prop)))
                } else {
                    Some((PIECE_EVERY_MS, NextAction::Aim(prop, adviser, pieces - 1)))
                }
            }
            Some(NextAction::Spend(prop)) => self.spend(prop, at_ms),
            Some(NextAction::Reshuffle(delay_ms)) => {
                let reshuffled = self.round.act(at_ms, Request::Reshuffle);
                reshuffled.ok().map(|_| (delay_ms, NextAction::Decide))
            }
            None => None,
        };
        // A reshuffle takes no time, but has a turn of its own so that the race can stop before it.
        let next = next.map(|(delay_ms, plan)| match self.round.awaits_reshuffle() {
            true => (0, NextAction::Reshuffle(delay_ms)),
            false => (delay_ms, plan),
        });
        self.plan = next.map(|(delay_ms, plan)| (at_ms + delay_ms, plan));
    }

    /// A mist or a mirror leaves its plan legal, but makes it look again.
    pub fn suffer(&mut self, prop: Prop, at_ms: u64) {
        if let Some((due_ms, plan)) = &mut self.plan {
            *due_ms += self.manner.time_of(STARTLED_BEATS);
            if prop == Prop::Mist && self.round.act(at_ms, Request::Mist).is_ok() {
                // An adviser writes what it finds on the board that it was made for.
                if let (NextAction::Aim(_, adviser, _), Some(new)) =
                    (plan, Adviser::new(&self.round))
                {
                    **adviser = new;
                }
            }
        }
    }

    fn make_match(&mut self, pair: Move, at_ms: u64) -> Option<(u64, NextAction)> {
        let (cell, symbol) = (pair.to, self.round.board().symbol(pair.to)?);
        self.last = Some(LastMatch { cell, symbol });
        self.round.act(at_ms, Request::Match(pair)).ok()?;
        // It decides in a turn of its own, by when the race has given it what the match earned.
        Some((1, NextAction::Decide))
    }

    fn decide(
        &mut self,
        at_ms: u64,
        usable: Option<Prop>,
        is_mirrored: bool,
    ) -> Option<(u64, NextAction)> {
        if let Some(prop) = usable.filter(|_| self.waited >= self.manner.patience) {
            self.waited = 0;
            let adviser = Box::new(Adviser::new(&self.round)?);
            return match prop.needs_safe_move() {
                true => Some((REACH_MS, NextAction::Aim(prop, adviser, MOST_PIECES))),
                false => self.spend(prop, at_ms),
            };
        }
        self.waited += u32::from(usable.is_some());
        let board = self.round.board();
        let open = board.moves(self.round.level().rules());
        let (pair, time_ms) = self
            .manner
            .search(board, &open, self.last, &mut self.chance)?;
        let confusion_ms = if is_mirrored { time_ms / 3 } else { 0 };
        Some((time_ms + confusion_ms, NextAction::Match(pair)))
    }

    fn spend(&mut self, prop: Prop, at_ms: u64) -> Option<(u64, NextAction)> {
        self.round.act(at_ms, Request::Prop(prop)).ok()?;
        Some(match self.round.known_safe_move() {
            Some(shown) if prop == Prop::Compass => {
                (self.manner.time_of(0.1), NextAction::Match(shown))
            }
            _ => (REACH_MS, NextAction::Decide),
        })
    }
}
