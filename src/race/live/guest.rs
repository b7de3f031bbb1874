//! A player's end of a room, across any number of connections. The caller has the socket and the clock.

use super::code::{RoomCode, Secret};
use super::message::{Emote, Farewell, RaceStart, ToGuest, ToServer, Turn, VERSION};
use super::room::{Entrant, Member, MemberId, RoomView};
use super::seating::{UndealtRace, read_level};
use crate::level::Level;
use crate::round::{Nickname, Round};

/// So many steps fit well within a message.
const STEPS_PER_MESSAGE: usize = 200;

#[derive(Default)]
pub(crate) struct Guest {
    /// `None` until the server has made the room.
    pub code: Option<RoomCode>,
    pub secret: Option<Secret>,
    pub key: Option<Secret>,
    pub room: RoomView,
    /// For the next race.
    pub level: Option<Level>,
    you: Option<MemberId>,
    race: Option<HeardRace>,
}

/// How far the latest race has been heard and told.
struct HeardRace {
    number: u32,
    seats: usize,
    own_seat: Option<usize>,
    turns_heard: usize,
    is_over: bool,
    /// `None` while the server has not said how many it has.
    steps_sent: Option<usize>,
}

/// What the caller has to act on. The rest shows in the guest's fields.
pub(crate) enum News {
    Welcomed,
    /// The room has changed, and this is its `starts_in_ms` as of now.
    StartsIn(Option<u32>),
    Race(Box<UndealtRace>),
    /// For the race to follow.
    Turns {
        clock_ms: i64,
        turns: Vec<Turn>,
    },
    Over {
        race: u32,
        standings: Vec<usize>,
    },
    Emote {
        from: MemberId,
        emote: Emote,
    },
    Bye {
        why: Farewell,
        detail: String,
    },
}

impl Guest {
    pub fn new(code: Option<RoomCode>, secret: Option<Secret>) -> Self {
        Self {
            code,
            secret,
            ..Self::default()
        }
    }

    /// The first message of each connection.
    pub fn hello(&mut self, name: Nickname) -> ToServer {
        if let Some(race) = &mut self.race {
            race.steps_sent = None;
        }
        ToServer::Hello {
            version: VERSION,
            name,
            secret: self.secret.clone(),
            key: self.key.clone(),
        }
    }

    pub fn you(&self) -> Option<&Member> {
        self.room.member(self.you?)
    }

    #[cfg(test)]
    pub fn is_host(&self) -> bool {
        self.you.is_some() && self.room.host == self.you
    }

    /// A message that makes no sense ends the visit, as a `Bye` that names the cause.
    pub fn hear(&mut self, text: &str) -> Option<News> {
        let heard = ToGuest::read(text).map_err(|it| it.to_string());
        (heard.and_then(|it| self.take_in(it))).unwrap_or_else(|detail| {
            let why = Farewell::Misunderstood;
            Some(News::Bye { why, detail })
        })
    }

    /// The steps of the player's round that this connection has not carried yet.
    pub fn steps_to_send(&mut self, own: &Round) -> Option<ToServer> {
        let is_playing = |race: &&mut HeardRace| race.own_seat.is_some() && !race.is_over;
        let race = self.race.as_mut().filter(is_playing)?;
        let sent = race.steps_sent.as_mut()?;
        let unsent = own.actions().get(*sent..)?.iter().take(STEPS_PER_MESSAGE);
        let steps: Vec<_> = unsent.map(|action| action.request).collect();
        let from = std::mem::replace(sent, *sent + steps.len());
        (!steps.is_empty()).then_some(ToServer::Play {
            race: race.number,
            from,
            steps,
        })
    }

    fn take_in(&mut self, message: ToGuest) -> Result<Option<News>, String> {
        Ok(match message {
            ToGuest::Welcome { code, you, secret } => {
                // The room has forgotten this player, so whatever race is on is another one to it.
                if self.secret.as_ref() != Some(&secret) {
                    self.race = None;
                }
                (self.code, self.you, self.secret) = (Some(code), Some(you), Some(secret));
                Some(News::Welcomed)
            }
            ToGuest::Level(text) => {
                self.level = Some(read_level(&text)?);
                None
            }
            ToGuest::Room(room) if room.members.len() > RoomView::SEATS => {
                return Err("a room has more members than seats".to_owned());
            }
            ToGuest::Room(room) => {
                check_looks(room.members.iter().map(|it| &it.entrant))?;
                self.room = room;
                Some(News::StartsIn(self.room.starts_in_ms))
            }
            ToGuest::Start(start) => Some(self.start(start)?),
            ToGuest::Turns { clock_ms, turns } => {
                check_times(clock_ms, &turns)?;
                self.race.as_mut().ok_or("turns before a race")?.turns_heard += turns.len();
                Some(News::Turns { clock_ms, turns })
            }
            ToGuest::Over { standings } => {
                let race = self.race.as_mut().ok_or("an end before a race")?;
                let has_each_seat = (0..race.seats).all(|seat| standings.contains(&seat));
                if !has_each_seat || standings.len() != race.seats {
                    return Err("the standings are not those of the race's seats".to_owned());
                }
                let is_new = !std::mem::replace(&mut race.is_over, true);
                is_new.then_some(News::Over {
                    race: race.number,
                    standings,
                })
            }
            ToGuest::Emote { from, emote } => Some(News::Emote { from, emote }),
            ToGuest::Heartbeat => None,
            ToGuest::Bye { why, detail } => Some(News::Bye { why, detail }),
        })
    }

    fn start(&mut self, start: RaceStart) -> Result<News, String> {
        let steps_of = |seat| {
            start
                .turns
                .iter()
                .filter(|it| Some(it.seat) == seat)
                .count()
        };
        let clock_ms = start.clock_ms;
        check_times(clock_ms, &start.turns)?;
        if let Some(known) = self.race.as_mut().filter(|it| it.number == start.race) {
            let missed = start.turns.get(known.turns_heard..);
            let turns = missed.ok_or("a race has lost turns")?.to_vec();
            known.turns_heard = start.turns.len();
            known.steps_sent = Some(steps_of(known.own_seat));
            return Ok(News::Turns { clock_ms, turns });
        }
        if !(2..=RoomView::SEATS).contains(&start.seats.len()) {
            return Err("a race has too few or too many seats".to_owned());
        }
        let own_seat = (start.seats.iter()).position(|(id, _)| Some(*id) == self.you);
        check_looks(start.seats.iter().map(|it| &it.1))?;
        self.race = Some(HeardRace {
            number: start.race,
            seats: start.seats.len(),
            own_seat,
            turns_heard: start.turns.len(),
            is_over: false,
            steps_sent: Some(steps_of(own_seat)),
        });
        Ok(News::Race(Box::new(UndealtRace {
            own_seat,
            is_over: clock_ms >= 0 && !self.room.is_racing,
            start,
        })))
    }
}

/// No race lasts for weeks, and such times could overflow what is added to them.
fn check_times(clock_ms: i64, turns: &[Turn]) -> Result<(), &'static str> {
    let are_sound =
        i32::try_from(clock_ms).is_ok() && turns.iter().all(|it| i32::try_from(it.at_ms).is_ok());
    are_sound.then_some(()).ok_or("a time is out of range")
}

fn check_looks<'a>(mut entrants: impl Iterator<Item = &'a Entrant>) -> Result<(), &'static str> {
    let are_sound = entrants.all(|entrant| match entrant {
        Entrant::Person(person) => usize::from(person.look) < RoomView::SEATS,
        Entrant::Computer(_) => true,
    });
    are_sound.then_some(()).ok_or("a look is out of range")
}
