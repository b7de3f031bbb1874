//! A race, and how it moves through time.

use super::chance::order_of_props;
use super::computer::Computer;
use super::live::Turn;
use super::seat::{Driver, RecordedRun};
use super::slow_search::{AtSearch, reshuffle_of};
use super::{RaceEvent, Seat};
use crate::round::{Lineup, Prop, Replay, Request, Round, RoundAction};
use crate::rules::Goal;

/// How long the others may play on once a seat has won its board.
pub(crate) const LAST_STRETCH_MS: u64 = 30_000;

pub(crate) struct Race {
    pub(super) seats: Vec<Seat>,
    pub(super) goal: Goal,
    /// Whether it is won by the fewest moves, with all the time in the world.
    pub(super) counts_moves: bool,
    /// `None` in a race without props.
    pub(super) prop_order: Option<[Prop; 5]>,
    pub(super) ends_ms: Option<u64>,
    pub(super) now_ms: u64,
    /// The next seat to get further gets this as its `arrival`.
    pub(super) arrivals: usize,
    /// When each mist came down on the player, and how many of them the player's round has had.
    pub(super) mists_ms: Vec<u64>,
    pub(super) mists_delivered: usize,
    pub(super) events: Vec<RaceEvent>,
    /// Only a server keeps these.
    pub(super) turns: Option<Vec<Turn>>,
    /// In a room, the server's number for the first seat.
    pub(super) first_seat: usize,
}

impl Race {
    /// The player's index among the seats.
    pub const PLAYER: usize = 0;

    /// The race that `own` is a seat of, as it stands at `clock_ms`. `None` if it is not a race, or
    /// its lineup cannot be seated.
    pub fn new(own: &mut Round, clock_ms: u64) -> Option<Self> {
        let has_props = matches!(own.mode().lineup()?, Lineup::Rivals { props: true, .. });
        let drivers = [Driver::Live].into_iter().chain(opponents(own)?);
        let mut race = Self::seated(own, drivers, has_props);
        race.mists_delivered = own.mists_suffered();
        race.advance(own, clock_ms);
        Some(race)
    }

    /// Before anything has happened, on the first board of `round`.
    pub(super) fn seated(
        round: &Round,
        drivers: impl Iterator<Item = Driver>,
        has_props: bool,
    ) -> Self {
        let seats: Vec<Seat> = (0..)
            .zip(drivers)
            .map(|(at, it)| Seat::new(at, it))
            .collect();
        Self {
            arrivals: seats.len(),
            seats,
            goal: round.goal(),
            counts_moves: round.level().moves().is_some(),
            prop_order: has_props.then(|| order_of_props(round.seed())),
            ends_ms: None,
            now_ms: 0,
            mists_ms: Vec::new(),
            mists_delivered: 0,
            events: Vec::new(),
            turns: None,
            first_seat: 0,
        }
    }

    /// False only for a race whose lineup is damaged.
    pub fn can_seat(own: &Round) -> bool {
        !own.mode().is_race() || opponents(own).is_some()
    }

    /// Takes in what the player has done and plays the other seats, all in the order of time. Of two
    /// things at one time the player's comes last, so how often this is called changes nothing.
    pub fn advance(&mut self, own: &mut Round, now_ms: u64) -> Vec<RaceEvent> {
        self.advance_with(own, now_ms, AtSearch::RunIt)
    }

    /// Like [`advance`](Self::advance), but it is always quick: it stops before a reshuffle that has
    /// not been found, until [`awaited_search`](Self::awaited_search) has been run.
    pub fn advance_until_search(&mut self, own: &mut Round, now_ms: u64) -> Vec<RaceEvent> {
        self.advance_with(own, now_ms, AtSearch::Stop)
    }

    fn advance_with(
        &mut self,
        own: &mut Round,
        now_ms: u64,
        at_search: AtSearch,
    ) -> Vec<RaceEvent> {
        self.now_ms = self.now_ms.max(now_ms).max(own.last_action_ms());
        if own.awaits_reshuffle() {
            if at_search == AtSearch::Stop && reshuffle_of(own).is_some() {
                return std::mem::take(&mut self.events);
            }
            let reshuffled = own.act(own.last_action_ms(), Request::Reshuffle);
            self.events.extend(reshuffled.map(RaceEvent::OwnBoard));
        }
        self.take_turns(self.played_here(own), at_search);
        own.end_race_at(self.ends_ms);
        while let Some(&at_ms) = self.mists_ms.get(self.mists_delivered) {
            self.mists_delivered += 1;
            (self.events).extend(own.act(at_ms, Request::Mist).map(RaceEvent::OwnBoard));
        }
        std::mem::take(&mut self.events)
    }

    /// When something next happens without the player: a rival's turn, a mirror lifting, or the end.
    pub fn next_event_ms(&self) -> Option<u64> {
        let mirrors = self.seats.iter().map(|seat| seat.mirrored_until_ms);
        let times = self.seats.iter().filter_map(Seat::due_ms).chain(mirrors);
        let coming = times.chain(self.ends_ms).filter(|&ms| ms > self.now_ms);
        coming.min().filter(|_| !self.is_over())
    }

    pub fn is_over(&self) -> bool {
        self.ends_ms.is_some_and(|ends_ms| self.now_ms >= ends_ms)
            || self.seats.iter().all(|seat| seat.finished_ms.is_some())
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn counts_moves(&self) -> bool {
        self.counts_moves
    }

    pub fn has_props(&self) -> bool {
        self.prop_order.is_some()
    }

    pub(super) fn begin_last_stretch(&mut self, at_ms: u64) {
        if !self.counts_moves {
            self.ends_ms.get_or_insert(at_ms + LAST_STRETCH_MS);
        }
    }

    /// Takes all the turns that are due. `own` is the round of a seat that is played here.
    pub(super) fn take_turns(&mut self, own: Option<&Round>, at_search: AtSearch) {
        while let Some((at_ms, seat)) = self.next_turn(own)
            && (at_search == AtSearch::RunIt || self.search_of(seat).is_none())
        {
            match own.filter(|_| seat == Self::PLAYER) {
                Some(own) => self.follow(seat, own.actions()[self.seats[seat].followed]),
                None => self.take_turn(seat, at_ms),
            }
        }
    }

    /// `None` in a room, where the player's actions count only once the server has told of them.
    pub(super) fn played_here<'a>(&self, own: &'a Round) -> Option<&'a Round> {
        matches!(self.seats[Self::PLAYER].driver, Driver::Live).then_some(own)
    }

    pub(super) fn next_turn(&self, own: Option<&Round>) -> Option<(u64, usize)> {
        let others = (0..self.seats.len()).filter_map(|it| Some((self.seats[it].due_ms()?, it)));
        let player = own.and_then(|it| it.actions().get(self.seats[Self::PLAYER].followed));
        others
            .chain(player.map(|it| (it.at_ms, Self::PLAYER)))
            .min_by_key(|&(at_ms, _)| at_ms)
            .filter(|&(at_ms, _)| at_ms <= self.now_ms && self.ends_ms.is_none_or(|it| at_ms < it))
    }

    fn take_turn(&mut self, index: usize, at_ms: u64) {
        let usable = self.usable_props(index).next().map(|it| it.prop);
        let seat = &mut self.seats[index];
        let is_mirrored = seat.is_mirrored(at_ms);
        match &mut seat.driver {
            Driver::Live | Driver::Remote(_) => {}
            Driver::Computer(computer) => computer.take_turn(at_ms, usable, is_mirrored),
            Driver::Recorded(run) => {
                if run.replay.step(&mut run.round, at_ms).is_none() {
                    run.gives_out_ms = None;
                    self.begin_last_stretch(at_ms);
                }
            }
        }
        self.follow_round(index);
    }

    /// Takes in all that is new in the round of a seat that has its own.
    pub(super) fn follow_round(&mut self, index: usize) {
        while let Some(action) = self.unfollowed_action(index) {
            self.follow(index, action);
        }
    }

    fn unfollowed_action(&self, index: usize) -> Option<RoundAction> {
        let seat = &self.seats[index];
        seat.round()?.actions().get(seat.followed).copied()
    }

    /// Gives one action of a seat its effects on the race.
    fn follow(&mut self, seat: usize, action: RoundAction) {
        let (at_ms, step) = (action.at_ms, action.request);
        if let Some(turns) = &mut self.turns {
            turns.push(Turn { seat, at_ms, step });
        }
        self.seats[seat].followed += 1;
        match step {
            Request::Match(_) => self.count_combo(seat, at_ms),
            Request::Prop(prop) => self.carry_out(seat, prop, at_ms),
            _ => {}
        }
        self.move_to(seat, action);
    }
}

fn opponents(own: &Round) -> Option<Vec<Driver>> {
    match own.mode().lineup()? {
        Lineup::Rivals { rivals, .. } => {
            let seat = |&rival| Driver::Computer(Box::new(Computer::new(rival, own)));
            let fits = (1..=Lineup::MOST_RIVALS).contains(&rivals.len())
                && own.level().check_for_race().is_ok();
            fits.then(|| rivals.iter().map(seat).collect())
        }
        Lineup::Challenge { nickname, run } => {
            let replay = Replay::on_board_of(own, run).ok()?;
            Some(vec![Driver::Recorded(Box::new(RecordedRun {
                nickname: nickname.clone(),
                round: replay.start(),
                gives_out_ms: (!replay.is_won()).then(|| replay.duration_ms()),
                replay,
            }))])
        }
    }
}
