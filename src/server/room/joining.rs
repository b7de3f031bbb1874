//! Coming into a room, dropping out of it, and leaving it.

use tracing::info;

use super::HostedRoom;
use super::mail::{ConnectionId, Credentials, Dismissal};
use super::members::Departure;
use super::occupant::Presence;
use crate::race::live::{MemberId, Secret, ToGuest};
use crate::round::Nickname;

impl HostedRoom {
    pub(super) fn join(
        &mut self,
        connection: ConnectionId,
        name: Nickname,
        shown: Credentials,
        may_be_new: bool,
    ) {
        let known = self.members.recognise(&shown);
        let admitted = match known {
            Some((_, Some(Departure::Removed))) => Err(Dismissal::removed()),
            // A hello can be held up on its way until after that of the next attempt.
            Some((id, None)) if self.members.connection_of(id) > Some(connection) => {
                Err(Dismissal::replaced())
            }
            Some((id, Some(_))) => (self.members.take_back(id, name))
                .and_then(|()| self.give_seat_back(connection, id))
                .ok_or_else(Dismissal::room_full),
            Some((id, None)) => {
                (self.give_seat_back(connection, id)).ok_or_else(Dismissal::room_full)
            }
            None if may_be_new => self.seat_newcomer(connection, name, shown.key),
            None => Err(Dismissal::too_many_wrong_codes()),
        };
        match admitted {
            Ok((you, secret)) => self.welcome(connection, you, secret, known.is_some()),
            Err(dismissal) => self.tell(connection, dismissal.into()),
        }
    }

    pub(super) fn hold_seat(&mut self, connection: ConnectionId) {
        if let Some(member) = self.members.on(connection) {
            let since_ms = self.now_ms;
            member.presence = Presence::Away { since_ms };
            info!(member = member.id.0, "away");
        }
    }

    /// When, and whose.
    pub(super) fn next_seat_given_up(&self) -> Option<(u64, MemberId)> {
        let (since_ms, id) = self.members.longest_away()?;
        Some((since_ms + self.limits.seat_held_ms, id))
    }

    pub(super) fn give_up_seats(&mut self) {
        while let Some((at_ms, id)) = self.next_seat_given_up()
            && at_ms <= self.now_ms
        {
            self.remove(id, Departure::Lapsed, None);
            // A host's phone may sleep while the link is on its way to the others.
            self.vacant_until_ms = at_ms + self.limits.vacant_room_ms;
        }
    }

    /// `dismissal` is `None` if the connection has been told already.
    pub(super) fn expel(&mut self, connection: ConnectionId, dismissal: Option<Dismissal>) {
        if let Some(id) = self.members.on(connection).map(|it| it.id) {
            self.remove(id, Departure::Expelled, dismissal);
        }
    }

    pub(super) fn remove(&mut self, id: MemberId, departure: Departure, told: Option<Dismissal>) {
        let Some(presence) = self.members.remove(id, departure) else {
            return;
        };
        let cause = told.as_ref().map(|it| it.detail.as_str());
        info!(member = id.0, cause, "left");
        // A friend who looks in and leaves must not close the room on its absent maker.
        if !self.members.awaits_owner() {
            self.vacant_until_ms = self.now_ms;
        }
        if let (Presence::Connected(connection), Some(dismissal)) = (presence, told) {
            self.tell(connection, dismissal.into());
        }
    }

    fn give_seat_back(
        &mut self,
        connection: ConnectionId,
        id: MemberId,
    ) -> Option<(MemberId, Secret)> {
        let member = self.members.get_mut(id)?;
        let (earlier, secret) = (member.connection(), member.credentials.secret.clone()?);
        member.presence = Presence::Connected(connection);
        if let Some(earlier) = earlier {
            self.tell(earlier, Dismissal::replaced().into());
        }
        info!(member = id.0, "back");
        Some((id, secret))
    }

    fn seat_newcomer(
        &mut self,
        connection: ConnectionId,
        name: Nickname,
        key: Option<Secret>,
    ) -> Result<(MemberId, Secret), Dismissal> {
        let secret = Secret::draw(&mut self.random);
        let credentials = Credentials {
            secret: Some(secret.clone()),
            key,
        };
        let id = (self.members).add_person(name.clone(), credentials, connection);
        let id = id.ok_or_else(Dismissal::room_full)?;
        info!(member = id.0, name = name.get(), "joined");
        Ok((id, secret))
    }

    fn welcome(&mut self, connection: ConnectionId, you: MemberId, secret: Secret, is_back: bool) {
        self.last_heard_ms = self.now_ms;
        let code = self.code.clone();
        self.tell(connection, ToGuest::Welcome { code, you, secret });
        self.tell(connection, self.level.message());
        self.plan_start();
        self.show();
        // One who is back may still be playing or watching a race that has ended meanwhile.
        let race = self.race.as_ref().filter(|it| is_back || it.is_on());
        for message in race.map(|it| it.story(self.now_ms)).unwrap_or_default() {
            self.tell(connection, message);
        }
    }
}
