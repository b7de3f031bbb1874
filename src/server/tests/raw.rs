//! A client that sends and reads only what a test tells it to.

use std::net::TcpStream;

use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::race::live::{Farewell, Guest, RoomCode, Secret, ToGuest, ToServer};
use crate::round::Nickname;
use crate::server::testing::{PATIENCE, TestServer};

pub(super) struct Raw(pub WebSocket<TcpStream>);

/// One who has been welcomed.
pub(super) struct Visitor {
    pub raw: Raw,
    pub code: RoomCode,
    pub secret: Secret,
}

pub(super) fn connect(server: &TestServer) -> TcpStream {
    let stream = TcpStream::connect(server.address()).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_write_timeout(Some(PATIENCE)).unwrap();
    stream
}

impl Raw {
    pub fn open(server: &TestServer, path: &str) -> Self {
        Self::open_for(server, path, "")
    }

    /// As a proxy would, for these addresses.
    pub fn open_for(server: &TestServer, path: &str, forwarded_for: &str) -> Self {
        let request = format!("ws://{}{path}", server.address()).into_client_request();
        let mut request = request.unwrap();
        if !forwarded_for.is_empty() {
            (request.headers_mut()).insert("x-forwarded-for", forwarded_for.parse().unwrap());
        }
        Self(tungstenite::client(request, connect(server)).unwrap().0)
    }

    pub fn hello(mut self, secret: Option<Secret>) -> Result<Visitor, Farewell> {
        self.say(Guest::new(None, secret).hello(Nickname::default()));
        match self.next() {
            ToGuest::Welcome { code, secret, .. } => Ok(Visitor {
                raw: self,
                code,
                secret,
            }),
            ToGuest::Bye { why, .. } => Err(why),
            other => panic!("{other:?}"),
        }
    }

    pub fn say(&mut self, message: ToServer) {
        self.0.send(Message::text(message.write())).unwrap();
    }

    pub fn next(&mut self) -> ToGuest {
        loop {
            if let Message::Text(text) = self.0.read().unwrap() {
                return ToGuest::read(&text).unwrap();
            }
        }
    }

    /// It passes over all before the `Bye`.
    pub fn bye(&mut self) -> (Farewell, String) {
        let began = std::time::Instant::now();
        loop {
            assert!(began.elapsed() < PATIENCE, "it was never sent away");
            if let ToGuest::Bye { why, detail } = self.next() {
                return (why, detail);
            }
        }
    }
}
