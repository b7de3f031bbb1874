//! Both ends of a live race, without a server between them.

mod following;
mod fuzz;
mod links;
mod wire;

use std::collections::VecDeque;

use super::Player;
use crate::level::Level;
use crate::race::Race;
use crate::race::live::{
    Entrant, MemberId, Person, RaceStart, RoomCode, Secret, ToGuest, ToServer,
};
use crate::round::{Lineup, Mode, Nickname, Rival, Round};

const TICK_MS: u64 = 50;

/// A hosted race, and the players who follow it over lines with a delay.
struct Arena {
    hosted: Race,
    start: RaceStart,
    lines: Vec<Line>,
    turns_told: usize,
    now_ms: u64,
}

/// The player at index `n` is member `n`, and has seat `n` if there is such a person.
struct Line {
    player: Player,
    delay_ms: u64,
    up: VecDeque<(u64, String)>,
    down: VecDeque<(u64, String)>,
}

impl Arena {
    /// A person for each delay, and then the rivals.
    fn new(level: Level, seed: u64, delays_ms: &[u64], rivals: &[Rival]) -> Self {
        let person = |look| {
            let name = Nickname::default();
            Entrant::Person(Person { name, look })
        };
        let people = (0..delays_ms.len() as u8).map(person);
        let entrants: Vec<_> =
            (people.chain(rivals.iter().copied().map(Entrant::Computer))).collect();
        let id = |(seat, entrant): (u32, &Entrant)| match entrant {
            Entrant::Person(_) => (MemberId(seat), entrant.clone()),
            Entrant::Computer(_) => (MemberId(100 + seat), entrant.clone()),
        };
        let start = RaceStart {
            race: 1,
            level: level.to_ron(),
            seed,
            props: true,
            seats: (0..).zip(&entrants).map(id).collect(),
            clock_ms: 0,
            turns: Vec::new(),
        };
        let dealt = Round::start(Mode::race(Lineup::nobody()), level, seed).unwrap();
        let mut arena = Self {
            hosted: Race::hosted(&dealt, &entrants, true),
            start,
            lines: Vec::new(),
            turns_told: 0,
            now_ms: 0,
        };
        delays_ms.iter().for_each(|&it| arena.add_line(it));
        arena
    }

    fn add_line(&mut self, delay_ms: u64) {
        let index = self.lines.len();
        self.lines.push(Line {
            player: Player::new(None, None, self.start.seed + index as u64),
            delay_ms,
            up: VecDeque::new(),
            down: VecDeque::new(),
        });
        self.reconnect(index);
    }

    /// What a server says to this member on a new connection.
    fn greeting(&self, index: usize) -> [ToGuest; 2] {
        let welcome = ToGuest::Welcome {
            code: RoomCode::read("BCDFGH").unwrap(),
            you: MemberId(index as u32),
            secret: Secret::new([index as u8; 16]),
        };
        let start = RaceStart {
            clock_ms: self.now_ms as i64,
            turns: self.hosted.turns()[..self.turns_told].to_vec(),
            ..self.start.clone()
        };
        [welcome, ToGuest::Start(start)]
    }

    /// All that is on its way is lost.
    fn reconnect(&mut self, index: usize) {
        let greeting = self.greeting(index);
        let line = &mut self.lines[index];
        line.player.guest.hello(Nickname::default());
        line.up.clear();
        line.down = greeting
            .map(|it| (self.now_ms + line.delay_ms, it.write()))
            .into();
    }

    /// The player's game starts anew, with nothing but its seat.
    fn reload(&mut self, index: usize) {
        self.lines[index].player = Player::new(None, None, self.now_ms);
        self.reconnect(index);
    }

    fn tick(&mut self) {
        self.now_ms += TICK_MS;
        let now_ms = self.now_ms;
        let has_arrived = |(due_ms, _): &mut (u64, String)| *due_ms <= now_ms;
        for (seat, line) in self.lines.iter_mut().enumerate() {
            let unsent = line.player.unsent_steps();
            (line.up).extend(unsent.map(|it| (now_ms + line.delay_ms, it.write())));
            while let Some((_, text)) = line.up.pop_front_if(has_arrived) {
                let Ok(ToServer::Play { from, steps, .. }) = ToServer::read(&text) else {
                    panic!("{text}");
                };
                assert_eq!(from, self.hosted.seats()[seat].actions_followed());
                for step in steps {
                    self.hosted.take_step(seat, now_ms, step).unwrap();
                }
            }
        }
        self.hosted.run_until(now_ms);
        let turns = self.hosted.turns()[self.turns_told..].to_vec();
        self.turns_told += turns.len();
        if !turns.is_empty() {
            let clock_ms = now_ms as i64;
            self.tell_all(ToGuest::Turns { clock_ms, turns });
        }
        for line in &mut self.lines {
            while let Some((_, text)) = line.down.pop_front_if(has_arrived) {
                line.player.hear(now_ms, &text);
                assert_eq!(line.player.farewell, None, "{text}");
            }
        }
    }

    fn pass(&mut self, ms: u64) {
        (0..ms / TICK_MS).for_each(|_| self.tick());
    }

    fn tell_all(&mut self, message: ToGuest) {
        for line in &mut self.lines {
            (line.down).push_back((self.now_ms + line.delay_ms, message.write()));
        }
    }

    /// Lets all that is on its way arrive, and ends the race.
    fn end(&mut self) {
        self.pass(5_000);
        let standings = self.hosted.standings();
        self.tell_all(ToGuest::Over { standings });
        self.pass(5_000);
    }
}
