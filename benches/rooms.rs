//! The real server under load, on loopback: `cargo bench --no-default-features --features server
//! --bench rooms`. The players speak the JSON of `docs/rooms.md`. Memory is read from `/proc`.

use std::cell::RefCell;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use futures_util::stream::FuturesUnordered;
use futures_util::{SinkExt, StreamExt, stream};
use lianliankan::level::Level;
use lianliankan::rules::Move;
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

const LEVEL: &str = include_str!("../levels/classic.ron");
const SEATS: usize = 6;

const BUSY_ROOMS: usize = 500;
const PACE: Duration = Duration::from_secs(2);
const MATCHES_EACH: usize = 20;
const ROOM_OPENS_EVERY: Duration = Duration::from_millis(10);
const TARGET_MS: f64 = 50.0;
const TARGET_MB: f64 = 200.0;

/// The target is for the first count. The second tells a slow leak from allocators' caches filling.
const BRIEF_ROOMS: [usize; 2] = [5_000, 40_000];
const BRIEF_ROOMS_AT_ONCE: usize = 25;
const READINGS: usize = 8;
/// Memory has levelled off if it grows by less than this over the second half.
const TARGET_GROWTH_PERCENT: f64 = 5.0;

const TIME_LIMIT: Duration = Duration::from_secs(180);

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let files_needed = BUSY_ROOMS * SEATS + 100;
    if proc_figure("self/limits", "Max open files").is_some_and(|it| it < files_needed as f64) {
        eprintln!("This needs more open files. First run: ulimit -n {files_needed}");
        std::process::exit(1);
    }
    let late = "the server did not keep up";
    timeout(TIME_LIMIT, busy_rooms()).await.expect(late);
    for count in BRIEF_ROOMS {
        timeout(TIME_LIMIT, brief_rooms(count)).await.expect(late);
    }
}

async fn busy_rooms() {
    let server = Server::start();
    let level = Level::parse("classic.ron", LEVEL.as_bytes()).unwrap();
    let races = (0..BUSY_ROOMS).map(|room| race(&server, &level, room));
    let races: Vec<_> = FuturesUnordered::from_iter(races).collect().await;
    let mut delays = races.concat();
    delays.sort();
    let ms = |share: f64| delays[((delays.len() - 1) as f64 * share) as usize].as_secs_f64() * 1e3;
    println!("{BUSY_ROOMS} rooms of {SEATS}, each player matching every {PACE:?}");
    let (count, median, longest) = (delays.len(), ms(0.5), ms(1.0));
    println!("  {count} arrivals at a rival: median {median:.2} ms, longest {longest:.1} ms");
    report("99th percentile", ms(0.99), TARGET_MS, " ms");
    if let Some(peak) = server.megabytes("VmHWM:") {
        report("the server's peak resident memory", peak, TARGET_MB, " MB");
    }
}

/// How long each match took to reach each rival.
async fn race(server: &Server, level: &Level, room: usize) -> Vec<Duration> {
    sleep(ROOM_OPENS_EVERY * room as u32).await;
    let (players, start) = start_race(server, SEATS).await;
    let count = Duration::from_millis(start["clock_ms"].as_i64().unwrap().unsigned_abs());
    let zero = Instant::now() + count;
    let solution = level
        .deal(start["seed"].as_u64().unwrap())
        .unwrap()
        .solution;
    let sent_at = RefCell::new(vec![Vec::new(); SEATS]);
    let playing = players.into_iter().enumerate().map(|(seat, player)| {
        let first = zero + PACE * (seat + 1) as u32 / SEATS as u32;
        play(player, seat, first, &solution[..MATCHES_EACH], &sent_at)
    });
    let delays: Vec<_> = FuturesUnordered::from_iter(playing).collect().await;
    delays.concat()
}

/// It ends when it has heard all the matches of all seats, its own among them.
async fn play(
    mut player: Player,
    seat: usize,
    first: Instant,
    pairs: &[Move],
    sent_at: &RefCell<Vec<Vec<Instant>>>,
) -> Vec<Duration> {
    let (mut sent, mut heard, mut delays) = (0, [0; SEATS], Vec::new());
    while heard != [pairs.len(); SEATS] {
        let due = match sent < pairs.len() {
            true => first + PACE * sent as u32,
            false => first + TIME_LIMIT,
        };
        let Ok(news) = timeout_at(due, player.next("turns")).await else {
            sent_at.borrow_mut()[seat].push(Instant::now());
            let steps = json!([{"match": pairs[sent]}]);
            (player.say(json!({"play": {"race": 1, "from": sent, "steps": steps}}))).await;
            sent += 1;
            continue;
        };
        for turn in news["turns"].as_array().unwrap() {
            let by = turn["seat"].as_u64().unwrap() as usize;
            delays.extend((by != seat).then(|| sent_at.borrow()[by][heard[by]].elapsed()));
            heard[by] += 1;
        }
    }
    player.leave().await;
    delays
}

async fn brief_rooms(count: usize) {
    let server = Server::start();
    println!("{count} rooms, each with a race of two started, and then left");
    let mut readings = Vec::new();
    for reading in 1..=READINGS {
        let visits = stream::iter(0..count / READINGS).map(async |_| {
            for player in start_race(&server, 2).await.0 {
                player.leave().await;
            }
        });
        visits.buffer_unordered(BRIEF_ROOMS_AT_ONCE).count().await;
        if let Some(megabytes) = server.megabytes("VmRSS:") {
            let rooms = reading * count / READINGS;
            println!("  resident memory after {rooms}: {megabytes:.1} MB");
            readings.push(megabytes);
        }
    }
    if let Some((halfway, last)) = readings.get(READINGS / 2 - 1).zip(readings.last()) {
        let growth = (last / halfway - 1.0) * 100.0;
        report(
            "growth over the second half",
            growth,
            TARGET_GROWTH_PERCENT,
            "%",
        );
    }
}

/// The players in the order of their seats, and the race's `start`.
async fn start_race(server: &Server, seats: usize) -> (Vec<Player>, Value) {
    let (mut host, code) = Player::enter(format!("{}rooms", server.url)).await;
    host.say(json!({"level": LEVEL})).await;
    // The first is the room's own, and the second would clear anybody's readiness.
    host.next("level").await;
    host.next("level").await;
    let mut players = vec![host];
    for _ in 1..seats {
        players.push(Player::enter(format!("{}rooms/{code}", server.url)).await.0);
    }
    for player in &mut players {
        player.say(json!({"ready": true})).await;
    }
    let mut start = Value::Null;
    for player in &mut players {
        start = player.next("start").await;
    }
    (players, start)
}

fn report(what: &str, figure: f64, target: f64, unit: &str) {
    let verdict = if figure < target { "met" } else { "MISSED" };
    println!("  {what}: {figure:.1}{unit}; target {target}{unit}: {verdict}");
}

struct Player(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Player {
    /// With the room's code.
    async fn enter(url: String) -> (Self, String) {
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let connected = connect_async_with_config(url, Some(config), true).await;
        let mut player = Self(connected.unwrap().0);
        (player.say(json!({"hello": {"version": 1, "name": "bench"}}))).await;
        let welcome = player.next("welcome").await;
        (player, welcome["code"].as_str().unwrap().to_owned())
    }

    async fn say(&mut self, message: Value) {
        let message = Message::text(message.to_string());
        self.0.send(message).await.unwrap();
    }

    /// The content of the next message of this kind.
    async fn next(&mut self, kind: &str) -> Value {
        loop {
            if let Message::Text(text) = self.0.next().await.unwrap().unwrap() {
                let mut message: Value = serde_json::from_str(&text).unwrap();
                assert!(message.get("bye").is_none(), "{message}");
                if let Some(content) = message.get_mut(kind) {
                    return content.take();
                }
            }
        }
    }

    async fn leave(mut self) {
        self.say(json!("leave")).await;
        while let Some(Ok(_)) = self.0.next().await {}
    }
}

struct Server {
    process: Child,
    url: String,
}

impl Server {
    /// All its players have one address.
    fn start() -> Self {
        let mut process = Command::new(env!("CARGO_BIN_EXE_lianliankan-server"))
            .args(["--bind", "127.0.0.1:0", "--per-address", "1000"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut output = BufReader::new(process.stdout.take().unwrap()).lines();
        let first_line = output.next().unwrap().unwrap();
        let url = format!("ws://{}", first_line.split_once("http://").unwrap().1);
        Self { process, url }
    }

    fn megabytes(&self, label: &str) -> Option<f64> {
        let kibibytes = proc_figure(&format!("{}/status", self.process.id()), label)?;
        Some(kibibytes * 1024.0 / 1e6)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// The first number after `label` in a file of `/proc`.
fn proc_figure(file: &str, label: &str) -> Option<f64> {
    let text = std::fs::read_to_string(format!("/proc/{file}")).ok()?;
    let rest = text.lines().find_map(|line| line.strip_prefix(label))?;
    rest.split_whitespace().next()?.parse().ok()
}
