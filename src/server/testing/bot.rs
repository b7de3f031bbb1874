//! A [`Player`] with a socket and a clock. Like the game, it connects again until it gets a `Bye`.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use tokio::runtime::{Builder, Runtime};
use tokio::time::sleep;
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::{self, Message};

use super::wait_until;
use crate::race::live::{RoomCode, Secret, ServerAddress, ToServer};
use crate::race::tests::Player;
use crate::round::Nickname;

const FRAME: Duration = Duration::from_millis(5);
const RETRY_AFTER: Duration = Duration::from_millis(30);

/// Dropping it cuts its connection.
pub(crate) struct Bot {
    mind: SharedMind,
    _runtime: Runtime,
}

#[derive(Clone)]
struct SharedMind(Arc<Mutex<Mind>>);

struct Mind {
    player: Player,
    name: Nickname,
    began: Instant,
    to_say: VecDeque<ToServer>,
    /// `None` while it leaves its board alone.
    pace: Option<Duration>,
    next_match: Instant,
    has_left: bool,
}

impl Bot {
    /// It returns once the bot is in the room, or has been refused.
    pub fn make_room(server: SocketAddr, name: &str) -> Self {
        Self::start(server, None, name)
    }

    /// It returns once the bot is in the room, or has been refused.
    pub fn join(server: SocketAddr, code: &RoomCode, name: &str) -> Self {
        Self::start(server, Some(code.clone()), name)
    }

    pub fn code(&self) -> RoomCode {
        self.look(|it| it.guest.code.clone()).unwrap()
    }

    pub fn say(&self, message: ToServer) {
        self.mind.lock().to_say.push_back(message);
    }

    pub fn ready(&self) {
        self.say(ToServer::Ready(true));
    }

    /// From now on, whenever it is in a race, it matches a pair this often and uses its props.
    pub fn play(&self, pace: Duration) {
        self.mind.lock().pace = Some(pace);
    }

    pub fn stop_playing(&self) {
        self.mind.lock().pace = None;
    }

    pub fn look<T>(&self, at: impl FnOnce(&Player) -> T) -> T {
        at(&self.mind.lock().player)
    }

    #[track_caller]
    pub fn wait_until(&self, is_so: impl Fn(&Player) -> bool) {
        wait_until(|| self.look(&is_so));
    }

    fn start(server: SocketAddr, code: Option<RoomCode>, name: &str) -> Self {
        let seed = name.bytes().map(u64::from).sum();
        let mut player = Player::new(code, None, seed);
        player.guest.key = Some(Secret::draw(|| getrandom::u64().unwrap()));
        let mind = SharedMind(Arc::new(Mutex::new(Mind {
            player,
            name: Nickname::new(name),
            began: Instant::now(),
            to_say: VecDeque::new(),
            pace: None,
            next_match: Instant::now(),
            has_left: false,
        })));
        let mut builder = Builder::new_multi_thread();
        let runtime = builder.worker_threads(1).enable_all().build().unwrap();
        let server = ServerAddress::read(&format!("http://{server}")).unwrap();
        runtime.spawn(keep_playing(mind.clone()));
        runtime.spawn(keep_connected(mind.clone(), server));
        let bot = Self {
            mind,
            _runtime: runtime,
        };
        bot.wait_until(|it| it.guest.you().is_some() || it.farewell.is_some());
        bot
    }
}

impl SharedMind {
    fn lock(&self) -> MutexGuard<'_, Mind> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Mind {
    fn now_ms(&self) -> u64 {
        self.began.elapsed().as_millis() as u64
    }

    fn is_done(&self) -> bool {
        self.has_left || self.player.farewell.is_some()
    }

    fn hello(&mut self) -> ToServer {
        self.player.guest.hello(self.name.clone())
    }

    fn hear(&mut self, text: &str) {
        self.player.hear(self.now_ms(), text);
    }

    fn next_message(&mut self) -> Option<ToServer> {
        let message = (self.player.unsent_steps()).or_else(|| self.to_say.pop_front());
        self.has_left |= message == Some(ToServer::Leave);
        message
    }

    fn play(&mut self) {
        if let Some(pace) = self.pace.filter(|_| Instant::now() >= self.next_match) {
            self.next_match = Instant::now() + pace;
            self.player.make_match(self.now_ms());
            self.player.use_prop(self.now_ms());
        }
    }
}

/// It plays on without a connection, as a person does.
async fn keep_playing(mind: SharedMind) {
    loop {
        mind.lock().play();
        sleep(FRAME).await;
    }
}

async fn keep_connected(mind: SharedMind, server: ServerAddress) {
    while !mind.lock().is_done() {
        let url = server.socket_url(mind.lock().player.guest.code.as_ref());
        let _ = converse(&mind, &url).await;
        sleep(RETRY_AFTER).await;
    }
}

async fn converse(mind: &SharedMind, url: &str) -> tungstenite::Result<()> {
    let (mut socket, _) = connect_async_with_config(url, None, true).await?;
    let mut next = Some(mind.lock().hello());
    loop {
        if let Some(message) = next {
            socket.send(Message::text(message.write())).await?;
        }
        tokio::select! {
            frame = socket.next() => match frame.transpose()? {
                Some(Message::Text(text)) => mind.lock().hear(&text),
                Some(_) => {}
                None => return Ok(()),
            },
            () = sleep(FRAME) => {}
        }
        next = mind.lock().next_message();
    }
}
