//! Granting or denying requests. Live play and reloading share this one path.

use super::Round;
use super::action::{Request, RoundAction};
use super::combo::Chain;
use super::history::HistoryStep;
use super::outcome::{Denied, Outcome};
use super::score::match_points;
use super::visited::VisitedBoard;
use crate::rules::{Changes, Move, Reversal};

pub(super) type ActResult = Result<Vec<Outcome>, Denied>;

impl Round {
    /// Carries out a request made `at_ms` into play, and all that follows from it, such as the
    /// match of a firecracker. A denied one changes nothing.
    pub fn act(&mut self, at_ms: u64, request: Request) -> ActResult {
        self.check_running(at_ms, request)?;
        let mut outcomes = match request {
            Request::Reshuffle if self.is_rushed() && !self.stuck => return Err(Denied::Racing),
            Request::Hint if self.hinted_revision == Some(self.revision) => return Ok(Vec::new()),
            Request::Prop(prop) => self.spend(at_ms, prop)?,
            _ => self.grant(at_ms, request)?,
        };
        // The race reshuffles such a board, so the player has nothing to decide.
        if self.awaits_reshuffle() {
            outcomes.retain(|outcome| *outcome != Outcome::Stuck);
        }
        Ok(outcomes)
    }

    /// Carries out a request as exactly one action. This repeats the actions of a round that was
    /// played earlier or elsewhere, among which is all that followed from each.
    pub fn grant(&mut self, at_ms: u64, request: Request) -> ActResult {
        let at_ms = at_ms.max(self.last_action_ms());
        self.check_running(at_ms, request)?;
        let is_racing = self.mode.is_race();
        let outcomes = match request {
            Request::Match(pair) => self.match_pair(at_ms, pair)?,
            Request::Reshuffle => self.reshuffle(at_ms)?,
            Request::Prop(prop) => self.give_up_prop(prop)?,
            Request::Mist if is_racing => self.turn_face_down(),
            Request::Mist => return Err(Denied::NotRacing),
            _ if self.is_rushed() => return Err(Denied::Racing),
            Request::Relax => self.relax(at_ms)?,
            Request::Undo | Request::Redo | Request::Rewind(_) if !self.has_way_back() => {
                return Err(Denied::InARun);
            }
            Request::LightUp if is_racing => return Err(Denied::Racing),
            Request::Undo => self.go_back(at_ms, self.history.taken.len().saturating_sub(1))?,
            Request::Redo => self.redo(at_ms)?,
            Request::Rewind(target) => self.go_back(at_ms, target)?,
            Request::Hint => self.pay_for_hint()?,
            Request::LightUp => {
                self.help.light_ups += 1;
                Vec::new()
            }
        };
        // Nothing that happens in a race is help, so nothing there breaks a combo.
        if !is_racing && !matches!(request, Request::Match(_) | Request::Prop(_)) {
            self.chain = None;
        }
        self.actions.push(RoundAction {
            at_ms,
            request,
            done: self.done(),
            moves_made: self.moves_made(),
        });
        Ok(outcomes)
    }

    fn check_running(&self, at_ms: u64, request: Request) -> Result<(), Denied> {
        if self.is_won() || (self.is_lost(at_ms) && request != Request::Relax) {
            return Err(Denied::Over);
        }
        Ok(())
    }

    fn match_pair(&mut self, at_ms: u64, pair: Move) -> ActResult {
        let (rules, now) = (self.level.rules(), self.history.now());
        if self.is_out_of_moves() {
            return Err(Denied::OutOfMoves);
        }
        let ends = [pair.from, pair.to];
        if ends.into_iter().any(|cell| now.board.is_held(cell)) {
            return Err(Denied::Covered);
        }
        match (now.board.symbol(pair.from), now.board.symbol(pair.to)) {
            (Some(first), Some(second)) if first != second => return Err(Denied::DifferentSymbols),
            (Some(_), Some(_)) if pair.from != pair.to => {}
            _ => return Err(Denied::NotTwoTiles),
        }
        let mut board = now.board.clone();
        let Some(changes) = board.play(rules, pair) else {
            return Err(Denied::NoLink);
        };
        let leads_to = now.after(pair, board);

        let combo = self.combo(at_ms).map_or(1, |combo| combo.length + 1);
        // Pairs that were taken back start no combo, or rehearsing them would pay.
        // A combo is a race against a clock, which a level that counts moves does not have.
        if self.pairs_cleared() == self.furthest && self.level.moves().is_none() {
            self.furthest += 1;
            self.chain = Some(Chain {
                length: combo,
                last_match_ms: at_ms,
            });
            self.longest_combo = self.longest_combo.max(combo);
        }
        self.history.undone.clear();
        let step = HistoryStep {
            pair: Some(pair),
            changes,
            points: match_points(combo),
            at_ms,
            leads_to,
        };
        let mut outcomes = self.take(step, combo);
        if self.is_firecracker_lit() {
            outcomes.insert(1, Outcome::Burst(pair));
        }
        outcomes.extend(self.earn_prop(combo));
        Ok(outcomes)
    }

    fn reshuffle(&mut self, at_ms: u64) -> ActResult {
        let deal = self.take_reshuffle()?;
        if !self.stuck && !self.mode.is_race() {
            self.help.reshuffles += 1;
        }
        self.lives_spent += u32::from(self.course().is_some());
        self.history.undone.clear();
        Ok(self.take(
            HistoryStep {
                pair: None,
                changes: Changes::of_reshuffle(
                    self.board(),
                    &deal.board,
                    self.level.rules().gravity,
                ),
                points: 0,
                at_ms,
                leads_to: VisitedBoard::dealt(&deal),
            },
            1,
        ))
    }

    fn redo(&mut self, at_ms: u64) -> ActResult {
        let step = self.history.undone.pop().ok_or(Denied::NothingToRedo)?;
        Ok(self.take(HistoryStep { at_ms, ..step }, 1))
    }

    fn take(&mut self, step: HistoryStep, combo: u32) -> Vec<Outcome> {
        let rules = self.level.rules();
        let mut outcomes = vec![match step.pair {
            Some(pair) => Outcome::Removed {
                pair,
                path: self
                    .board()
                    .link(rules, pair.from, pair.to)
                    .unwrap_or_default(),
                points: step.points,
                combo,
            },
            None => Outcome::Reshuffled,
        }];
        let Changes {
            uncovered,
            slides,
            homecomings,
            ..
        } = step.changes.clone();
        let uncovered = (!uncovered.is_empty()).then_some(Outcome::Uncovered(uncovered));
        let moved = (!slides.is_empty()).then_some(Outcome::Moved(slides));
        let left = (!homecomings.is_empty()).then_some(Outcome::CameHome(homecomings));
        let in_order = match step.pair {
            Some(_) => [uncovered, left, moved],
            None => [left, moved, uncovered],
        };
        outcomes.extend(in_order.into_iter().flatten());
        self.history.taken.push(step);
        self.arrive(outcomes)
    }

    fn go_back(&mut self, at_ms: u64, target: usize) -> ActResult {
        if target >= self.history.taken.len() {
            return Err(Denied::NothingToUndo);
        }
        let deadline_then = self.deadline_on(&self.history.board_after(target).board);
        if deadline_then.is_some_and(|deadline| at_ms >= deadline) {
            return Err(Denied::NoTimeToUndo);
        }

        let Reversal {
            slides, restored, ..
        } = self.history.go_back(target);
        // Where moves are counted, trying one and taking it back is how the level is played.
        self.help.undos += u32::from(self.level.moves().is_none());
        let mut outcomes = vec![Outcome::Undone];
        outcomes.extend((!slides.is_empty()).then_some(Outcome::Moved(slides)));
        outcomes.extend((!restored.is_empty()).then_some(Outcome::Restored(restored)));
        Ok(self.arrive(outcomes))
    }

    /// Notes that the board has changed, and adds the outcomes that follow from the new one.
    pub(super) fn arrive(&mut self, mut outcomes: Vec<Outcome>) -> Vec<Outcome> {
        self.revision += 1;
        self.next_reshuffle = Default::default();
        let end = if self.is_won() {
            Some(Outcome::Won)
        } else if self.is_out_of_moves() {
            Some(Outcome::OutOfMoves)
        } else {
            (!self.board().has_move(self.level.rules())).then_some(Outcome::Stuck)
        };
        self.stuck = matches!(end, Some(Outcome::OutOfMoves | Outcome::Stuck));
        outcomes.extend(end);
        outcomes
    }

    /// Whether a hint may be had. One that is paid for in this position may be had again.
    pub fn check_hint(&self) -> Result<(), Denied> {
        if self.mode.is_race() {
            Err(Denied::Racing)
        } else if self.stuck {
            Err(Denied::Stuck)
        } else if self.hints_left() == Some(0) && self.hinted_revision != Some(self.revision) {
            Err(Denied::NoneLeft)
        } else {
            Ok(())
        }
    }

    fn pay_for_hint(&mut self) -> ActResult {
        self.check_hint()?;
        self.help.hints += 1;
        self.hinted_revision = Some(self.revision);
        Ok(Vec::new())
    }
}
