//! One place in a race: who plays it, how far it is, and what it holds.

use super::computer::Computer;
use super::live::{Entrant, Person};
use crate::round::{Hand, Lineup, Mode, Nickname, Replay, Rival, Round};

pub(crate) struct Seat {
    pub(super) driver: Driver,
    pub(super) followed: usize,
    pub(super) done: usize,
    /// When it came to have done that much.
    pub(super) reached_ms: u64,
    /// Decides a dead heat: at first its place on the starting line, then the turn of its last pair.
    pub(super) arrival: usize,
    pub(super) finished_ms: Option<u64>,
    /// The matches that it finished with, on a level that counts them.
    pub(super) moves: Option<u32>,
    pub(super) combo: u32,
    pub(super) hand: Hand,
    pub(super) props_earned: usize,
    pub(super) is_shielded: bool,
    pub(super) mirrored_until_ms: u64,
}

pub(super) enum Driver {
    /// Its round is the caller's.
    Live,
    Computer(Box<Computer>),
    Recorded(Box<RecordedRun>),
    /// It is played on another machine, which sends its steps.
    Remote(Box<Remote>),
}

pub(super) struct Remote {
    entrant: Entrant,
    is_own: bool,
    pub round: Round,
    /// A mist comes down on a board when its player hears of it, so that no click crosses it.
    pub mists_owed: usize,
}

impl Remote {
    pub fn driver(entrant: Entrant, dealt: &Round, is_own: bool) -> Driver {
        Driver::Remote(Box::new(Self {
            entrant,
            is_own,
            round: dealt.on_same_board(Mode::race(Lineup::nobody())),
            mists_owed: 0,
        }))
    }
}

pub(super) struct RecordedRun {
    pub nickname: Nickname,
    pub replay: Replay,
    pub round: Round,
    /// When a run that never won ended, until the race has come that far.
    pub gives_out_ms: Option<u64>,
}

#[derive(Clone, Copy)]
pub(crate) enum Who<'a> {
    Player,
    Computer(Rival),
    Challenger(&'a Nickname, &'a Replay),
    /// Somebody in a room, who may be the player.
    Guest {
        person: &'a Person,
        is_own: bool,
    },
}

impl<'a> Who<'a> {
    pub fn of(entrant: &'a Entrant, is_own: bool) -> Self {
        match entrant {
            Entrant::Person(person) => Self::Guest { person, is_own },
            Entrant::Computer(rival) => Self::Computer(*rival),
        }
    }

    pub fn is_player(self) -> bool {
        matches!(self, Self::Player | Self::Guest { is_own: true, .. })
    }
}

impl Seat {
    pub(super) fn new(arrival: usize, driver: Driver) -> Self {
        Self {
            driver,
            followed: 0,
            done: 0,
            reached_ms: 0,
            arrival,
            finished_ms: None,
            moves: None,
            combo: 0,
            hand: Hand::default(),
            props_earned: 0,
            is_shielded: false,
            mirrored_until_ms: 0,
        }
    }

    pub fn who(&self) -> Who<'_> {
        match &self.driver {
            Driver::Live => Who::Player,
            Driver::Computer(computer) => Who::Computer(computer.rival),
            Driver::Recorded(recorded) => Who::Challenger(&recorded.nickname, &recorded.replay),
            Driver::Remote(remote) => Who::of(&remote.entrant, remote.is_own),
        }
    }

    /// `None` for the player of a race without a server, whose round only the caller has.
    pub fn round(&self) -> Option<&Round> {
        match &self.driver {
            Driver::Live => None,
            Driver::Computer(computer) => Some(&computer.round),
            Driver::Recorded(recorded) => Some(&recorded.round),
            Driver::Remote(remote) => Some(&remote.round),
        }
    }

    /// How much of the race's goal it has done.
    pub fn done(&self) -> usize {
        self.done
    }

    /// How many of its round's actions the race has taken in.
    #[cfg_attr(any(not(feature = "server"), target_arch = "wasm32"), allow(dead_code))]
    pub fn actions_followed(&self) -> usize {
        self.followed
    }

    pub fn finished_ms(&self) -> Option<u64> {
        self.finished_ms
    }

    pub fn moves(&self) -> Option<u32> {
        self.moves
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    pub fn is_shielded(&self) -> bool {
        self.is_shielded
    }

    pub fn is_mirrored(&self, at_ms: u64) -> bool {
        at_ms < self.mirrored_until_ms
    }

    /// When a seat that the race plays does something next.
    pub(super) fn due_ms(&self) -> Option<u64> {
        match &self.driver {
            Driver::Live | Driver::Remote(_) => None,
            Driver::Computer(computer) => computer.due_ms(),
            Driver::Recorded(recorded) => (recorded.replay.next_action(&recorded.round))
                .map(|action| action.at_ms)
                .or(recorded.gives_out_ms),
        }
    }
}
