//! A room with its players and a made-up clock.

use crate::race::live::{Farewell, MemberId, RoomCode, RoomView, Secret, ToGuest, ToServer};
use crate::race::tests::Player;
use crate::round::{Nickname, derive_seed};
use crate::server::limits::Limits;
use crate::server::room::{ConnectionId, Credentials, HostedRoom, Lifetime, RoomCommand};

pub(super) const MINUTE_MS: u64 = 60_000;

/// A client is known by its index, which is also its connection's id.
pub(super) struct Stage {
    pub room: HostedRoom,
    pub now_ms: u64,
    pub players: Vec<Player>,
    unread: Vec<Vec<ToGuest>>,
}

impl Stage {
    pub fn new(lifetime: Lifetime) -> Self {
        let mut draws = 0;
        let random = Box::new(move || {
            draws += 1;
            derive_seed(7, draws)
        });
        let code = RoomCode::read("BCDFGH").unwrap();
        Self {
            room: HostedRoom::new(code, lifetime, Limits::default(), random),
            now_ms: 0,
            players: Vec::new(),
            unread: Vec::new(),
        }
    }

    pub fn with_people(count: usize) -> Self {
        let mut stage = Self::new(Lifetime::WhileUsed);
        for _ in 0..count {
            stage.join();
        }
        stage
    }

    /// Just after the count.
    pub fn racing(people: usize) -> Self {
        let mut stage = Self::with_people(people);
        stage.start_race();
        stage
    }

    pub fn start_race(&mut self) {
        (0..self.players.len()).for_each(|client| self.say(client, ToServer::Ready(true)));
        self.pass(3_001);
    }

    pub fn join(&mut self) -> usize {
        self.join_with(None, true)
    }

    /// A new client with this one's secret, as after a reload.
    pub fn come_back(&mut self, client: usize) -> usize {
        self.join_with(self.players[client].guest.secret.clone(), true)
    }

    pub fn join_with(&mut self, secret: Option<Secret>, may_be_new: bool) -> usize {
        self.join_showing(Credentials { secret, key: None }, may_be_new)
    }

    /// A new client that has only its profile's key, as in a second tab.
    pub fn join_as(&mut self, profile: u8) -> usize {
        let (secret, key) = (None, Some(Secret::new([profile; 16])));
        self.join_showing(Credentials { secret, key }, true)
    }

    fn join_showing(&mut self, shown: Credentials, may_be_new: bool) -> usize {
        let client = self.players.len();
        self.players.push(Player::new(None, None, client as u64));
        self.unread.push(Vec::new());
        self.step(RoomCommand::Join {
            connection: connection(client),
            name: Nickname::new(&format!("player {client}")),
            shown,
            may_be_new,
        });
        client
    }

    pub fn say(&mut self, client: usize, message: ToServer) {
        self.step(RoomCommand::Hear(connection(client), message));
    }

    pub fn lose(&mut self, client: usize) {
        self.step(RoomCommand::Lose(connection(client)));
    }

    /// Makes so many matches at once, and sends them.
    pub fn play(&mut self, client: usize, pairs: usize) {
        let play = self.matches(client, pairs);
        self.say(client, play);
    }

    pub fn matches(&mut self, client: usize, pairs: usize) -> ToServer {
        (0..pairs).for_each(|_| self.players[client].make_match(self.now_ms));
        self.players[client].unsent_steps().unwrap()
    }

    /// It wakes the room only when that has asked to be woken, as its task does.
    pub fn pass(&mut self, ms: u64) {
        let until_ms = self.now_ms + ms;
        while let Some(due_ms) = self.room.due_ms().filter(|&it| it <= until_ms) {
            assert!(due_ms > self.now_ms, "the room's task would spin");
            self.now_ms = due_ms;
            self.step(RoomCommand::Wake);
        }
        self.now_ms = until_ms;
    }

    pub fn step(&mut self, command: RoomCommand) {
        for item in self.room.step(self.now_ms, command) {
            for ConnectionId(client) in item.to {
                let player = &mut self.players[client as usize];
                assert_eq!(player.farewell, None, "a message after the last");
                player.hear(self.now_ms, &item.message.write());
                let is_bye = matches!(item.message, ToGuest::Bye { .. });
                assert_eq!(player.farewell.is_some(), is_bye, "{:?}", item.message);
                self.unread[client as usize].push(item.message.clone());
            }
        }
    }

    /// What the client has heard since this was last asked.
    pub fn read(&mut self, client: usize) -> Vec<ToGuest> {
        std::mem::take(&mut self.unread[client])
    }

    /// The same, as the messages' names.
    pub fn read_kinds(&mut self, client: usize) -> String {
        let kind = |it: &ToGuest| it.write().split('"').nth(1).unwrap().to_owned();
        Vec::from_iter(self.read(client).iter().map(kind)).join(" ")
    }

    pub fn view(&self, client: usize) -> &RoomView {
        &self.players[client].guest.room
    }

    pub fn id(&self, client: usize) -> MemberId {
        self.players[client].guest.you().unwrap().id
    }

    pub fn farewell(&self, client: usize) -> Option<Farewell> {
        self.players[client].farewell
    }
}

pub(super) fn connection(client: usize) -> ConnectionId {
    ConnectionId(client as u64)
}
