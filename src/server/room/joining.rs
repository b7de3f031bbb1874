//! Coming into a room, dropping out of it, and leaving it.

use tracing::info;

use super::Room;
use super::mail::{ConnectionId, Refusal};
use super::members::Presence;
use crate::race::live::{Farewell, MemberId, Secret, ToGuest};
use crate::round::Nickname;

impl Room {
    pub(super) fn join(
        &mut self,
        connection: ConnectionId,
        name: Nickname,
        secret: Option<Secret>,
        may_be_new: bool,
    ) {
        let known = secret.and_then(|it| self.give_seat_back(connection, it));
        let is_back = known.is_some();
        let admitted = match known {
            Some(known) => Ok(known),
            None if may_be_new => self.seat_newcomer(connection, name),
            None => Err(Refusal::too_many_wrong_codes()),
        };
        match admitted {
            Ok((you, secret)) => self.welcome(connection, you, secret, is_back),
            Err(refusal) => self.tell(connection, refusal.into()),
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
            self.remove(id, None);
            // A host's phone may sleep while the link is on its way to the others.
            self.vacant_until_ms = at_ms + self.limits.vacant_room_ms;
        }
    }

    pub(super) fn expel(&mut self, connection: ConnectionId) {
        if let Some(id) = self.members.on(connection).map(|it| it.id) {
            self.remove(id, None);
        }
    }

    pub(super) fn remove(&mut self, id: MemberId, refusal: Option<Refusal>) {
        let Some(removed) = self.members.remove(id) else {
            return;
        };
        let cause = refusal.as_ref().map(|it| it.detail.as_str());
        info!(member = id.0, cause, "left");
        self.vacant_until_ms = self.now_ms;
        if let Some((connection, refusal)) = removed.connection().zip(refusal) {
            self.tell(connection, refusal.into());
        }
    }

    fn give_seat_back(
        &mut self,
        connection: ConnectionId,
        secret: Secret,
    ) -> Option<(MemberId, Secret)> {
        let member = self.members.with_secret(&secret)?;
        let (id, earlier) = (member.id, member.connection());
        member.presence = Presence::Connected(connection);
        if let Some(earlier) = earlier {
            let detail = "another connection has taken this seat";
            self.tell(earlier, Refusal::new(Farewell::Replaced, detail).into());
        }
        info!(member = id.0, "back");
        Some((id, secret))
    }

    fn seat_newcomer(
        &mut self,
        connection: ConnectionId,
        name: Nickname,
    ) -> Result<(MemberId, Secret), Refusal> {
        let bits = u128::from((self.random)()) << 64 | u128::from((self.random)());
        let secret = Secret::new(bits.to_le_bytes());
        let id = (self.members).add_person(name.clone(), secret.clone(), connection);
        let id = id.ok_or_else(|| Refusal::new(Farewell::RoomFull, "every seat has a person"))?;
        info!(member = id.0, name = name.get(), "joined");
        Ok((id, secret))
    }

    fn welcome(&mut self, connection: ConnectionId, you: MemberId, secret: Secret, is_back: bool) {
        self.last_heard_ms = self.now_ms;
        let code = self.code.clone();
        self.tell(connection, ToGuest::Welcome { code, you, secret });
        self.tell(connection, self.level.message());
        self.show();
        // One who is back may still be playing or watching a race that has ended meanwhile.
        let heat = self.heat.as_ref().filter(|it| is_back || it.is_on());
        for message in heat.map(|it| it.story(self.now_ms)).unwrap_or_default() {
            self.tell(connection, message);
        }
    }
}
