//! A scripted player in a live room, who does with a [`Guest`] what the game does.

use crate::race::live::{Emote, Farewell, Guest, MemberId, News, RoomCode, Secret, ToServer};
use crate::race::{Race, RaceEvent};
use crate::round::tests::{Choices, matching};
use crate::round::{Request, Round};

/// The caller has the connection, and gives the time on any clock.
pub(crate) struct Player {
    pub guest: Guest,
    pub race: Option<Race>,
    /// `None` for one who watches.
    pub own: Option<Round>,
    /// The server's, once the latest race is over.
    pub standings: Option<Vec<usize>>,
    pub events: Vec<RaceEvent>,
    pub emotes: Vec<(MemberId, Emote)>,
    pub welcomes: usize,
    pub farewell: Option<Farewell>,
    /// When the latest race's count ends.
    zero_ms: i64,
    choices: Choices,
}

impl Player {
    pub fn new(code: Option<RoomCode>, secret: Option<Secret>, seed: u64) -> Self {
        Self {
            guest: Guest::new(code, secret),
            race: None,
            own: None,
            standings: None,
            events: Vec::new(),
            emotes: Vec::new(),
            welcomes: 0,
            farewell: None,
            zero_ms: 0,
            choices: Choices(seed),
        }
    }

    pub fn hear(&mut self, now_ms: u64, text: &str) {
        match self.guest.hear(text) {
            None | Some(News::StartsIn(_)) => {}
            Some(News::Welcomed) => self.welcomes += 1,
            Some(News::Race(undealt)) => {
                let Ok(seating) = undealt.deal() else {
                    return self.farewell = Some(Farewell::Misunderstood);
                };
                // The time is cut to whole milliseconds, which must not end the count early.
                self.zero_ms = (now_ms as i64 + 1).saturating_sub(undealt.clock_ms());
                (self.race, self.own) = (Some(seating.race), seating.own);
                self.standings = None;
            }
            Some(News::Turns { turns, .. }) => {
                match self.race.as_mut().unwrap().follow_turns(&turns) {
                    Ok(events) => self.events.extend(events),
                    Err(_) => self.farewell = Some(Farewell::Misunderstood),
                }
            }
            Some(News::Over { standings, .. }) => self.standings = Some(standings),
            Some(News::Emote { from, emote }) => self.emotes.push((from, emote)),
            Some(News::Bye { why, .. }) => self.farewell = Some(why),
        }
        self.advance(now_ms);
    }

    /// Any legal one, if it may play now.
    pub fn make_match(&mut self, now_ms: u64) {
        if let Some(clock_ms) = self.advance(now_ms)
            && let Some(own) = &mut self.own
            && let Some(pair) = self.choices.any_move(own)
        {
            let _ = own.act(clock_ms, matching(pair));
            self.advance(now_ms);
        }
    }

    /// The oldest that it can use, if any.
    pub fn use_prop(&mut self, now_ms: u64) {
        if let Some(clock_ms) = self.advance(now_ms)
            && let (Some(race), Some(own)) = (&mut self.race, &mut self.own)
        {
            (self.events).extend(super::use_oldest_prop(own, race, clock_ms));
        }
    }

    pub fn unsent_steps(&mut self) -> Option<ToServer> {
        self.guest.steps_to_send(self.own.as_ref()?)
    }

    /// For a race that is over: its own places are the server's, and no click of its was lost.
    #[track_caller]
    pub fn assert_in_step(&self) {
        let race = self.race.as_ref().unwrap();
        assert_eq!(Some(race.server_standings()), self.standings);
        if let Some(own) = &self.own {
            let clicks = |round: &Round| -> Vec<_> {
                let actions = round.actions().iter().map(|it| it.request);
                actions.filter(|&it| it != Request::Mist).collect()
            };
            assert_eq!(
                clicks(own),
                clicks(race.seats()[Race::PLAYER].round().unwrap())
            );
        }
    }

    /// The race's clock, or `None` if it is not in the middle of one.
    fn advance(&mut self, now_ms: u64) -> Option<u64> {
        let clock_ms = u64::try_from((now_ms as i64).saturating_sub(self.zero_ms)).ok()?;
        let own = self.own.as_mut().filter(|_| self.standings.is_none())?;
        (self.events).extend(self.race.as_mut()?.advance(own, clock_ms));
        Some(clock_ms)
    }
}
