//! What the members ask for, and what only the host may.

use super::HostedRoom;
use super::chosen_level::ChosenLevel;
use super::mail::{ConnectionId, Dismissal};
use super::members::Departure;
use crate::level::{Level, LevelError};
use crate::race::live::{Entrant, ToGuest, ToServer};

impl HostedRoom {
    /// A connection that has lost its seat may have had more on the way, which is ignored.
    pub(super) fn hear(&mut self, connection: ConnectionId, message: ToServer) {
        if let Err(dismissal) = self.carry_out(connection, message) {
            self.expel(connection, Some(dismissal));
        }
    }

    fn carry_out(&mut self, connection: ConnectionId, message: ToServer) -> Result<(), Dismissal> {
        let host = self.members.host();
        let Some(member) = self.members.on(connection) else {
            return Ok(());
        };
        let id = member.id;
        self.last_heard_ms = self.now_ms;
        match message {
            ToServer::Hello { .. } => return Err(Dismissal::misunderstood("a second hello")),
            ToServer::Rename(name) => {
                if let Entrant::Person(person) = &mut member.entrant {
                    person.name = name;
                }
            }
            ToServer::Ready(is_ready) => member.is_ready = is_ready,
            ToServer::Play { race, from, steps } => self.play(id, race, from, &steps)?,
            ToServer::Emote(emote) => self.tell_all(ToGuest::Emote { from: id, emote }),
            ToServer::Leave => self.remove(id, Departure::Left, None),

            // The host may just have changed, so this is no offence.
            _ if host != Some(id) => {}
            ToServer::Level(text) => self.choose_level(&text)?,
            ToServer::Props(has_props) => self.choose_props(has_props),
            ToServer::AddRival(rival) => self.members.add_rival(rival),
            ToServer::Remove(other) if other == id => {}
            ToServer::Remove(other) => {
                self.remove(other, Departure::Removed, Some(Dismissal::removed()));
            }
        }
        Ok(())
    }

    fn choose_level(&mut self, text: &str) -> Result<(), Dismissal> {
        let refuse = |error: LevelError| Dismissal::misunderstood(error.cause);
        let level = Level::parse("room.ron", text.as_bytes()).map_err(refuse)?;
        if level != self.level.level {
            level.check_for_race().map_err(refuse)?;
            level.check().map_err(refuse)?;
            self.level = ChosenLevel::new(level);
            self.members.clear_readiness();
            self.tell_all(self.level.message());
        }
        Ok(())
    }

    fn choose_props(&mut self, has_props: bool) {
        if has_props != self.has_props {
            self.has_props = has_props;
            self.members.clear_readiness();
        }
    }
}
