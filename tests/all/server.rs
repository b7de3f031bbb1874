//! `lianliankan-server`, from outside and on loopback.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use qrcode::{Color, QrCode};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::tool::Folder;

const PROGRAM: &str = env!("CARGO_BIN_EXE_lianliankan-server");
const ANY_PORT: &str = "127.0.0.1:0";

struct Server {
    process: Child,
    output: Lines<BufReader<ChildStdout>>,
    address: String,
    folder: Folder,
}

struct Answer {
    status: u16,
    /// In lower case.
    head: String,
    body: Vec<u8>,
}

impl Server {
    /// It runs in a folder with these files, where its log goes too.
    fn start(arguments: &str, files: &[(&str, &str)]) -> Self {
        Self::start_with(Command::new(PROGRAM), arguments, files)
    }

    fn start_with(mut command: Command, arguments: &str, files: &[(&str, &str)]) -> Self {
        let folder = Folder::with(files);
        let mut process = (command.args(["--bind", ANY_PORT]))
            .args(arguments.split_whitespace())
            .current_dir(folder.0.path())
            .env_remove("RUST_LOG")
            .stdout(Stdio::piped())
            .stderr(File::create(folder.0.path().join("log")).unwrap())
            .spawn()
            .unwrap();
        let mut output = BufReader::new(process.stdout.take().unwrap()).lines();
        let first_line = output.next().unwrap().unwrap();
        let address = first_line.strip_prefix("Listening on http://").unwrap();
        Self {
            process,
            output,
            address: address.trim_end_matches('/').to_owned(),
            folder,
        }
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        (stream.set_read_timeout(Some(Duration::from_secs(60)))).unwrap();
        stream
    }

    /// In HTTP/1.0, whose answers come in one piece.
    fn get(&self, path: &str, headers: &str) -> Answer {
        let (mut stream, mut bytes) = (self.connect(), Vec::new());
        let request = format!("GET {path} HTTP/1.0\r\n{headers}\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_end(&mut bytes).unwrap();
        let end = bytes.windows(4).position(|it| it == b"\r\n\r\n").unwrap();
        let head = String::from_utf8_lossy(&bytes[..end]).to_lowercase();
        Answer {
            status: head.split(' ').nth(1).unwrap().parse().unwrap(),
            body: bytes.split_off(end + 4),
            head,
        }
    }

    /// The socket, and what its `welcome` says.
    fn enter(&self, path: &str, name: &str) -> (WebSocket<TcpStream>, Value) {
        let url = format!("ws://{}{path}", self.address);
        let (mut socket, _) = tungstenite::client(url, self.connect()).unwrap();
        let hello = json!({"hello": {"version": 1, "name": name}});
        socket.send(Message::text(hello.to_string())).unwrap();
        let welcome = next(&mut socket, "welcome");
        (socket, welcome)
    }

    fn log(&self) -> String {
        fs::read_to_string(self.folder.0.path().join("log")).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Answer {
    fn header(&self, name: &str) -> Option<&str> {
        (self.head.lines()).find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    fn text(&self) -> &str {
        str::from_utf8(&self.body).unwrap()
    }
}

/// The content of the next message of this kind.
fn next(socket: &mut WebSocket<TcpStream>, kind: &str) -> Value {
    loop {
        if let Message::Text(text) = socket.read().unwrap()
            && let Some(content) = serde_json::from_str::<Value>(&text).unwrap().get(kind)
        {
            return content.clone();
        }
    }
}

#[test]
fn without_a_site_it_says_what_it_is() {
    let server = Server::start("", &[]);
    assert_eq!(server.get("/health", "").status, 200);
    assert_eq!(server.get("/server.txt", "").text().trim(), "./");
    assert!(server.get("/", "").text().contains("Lianliankan server"));
    assert_eq!(server.get("/log", "").status, 404);
}

#[test]
fn the_site_is_served_compressed_and_with_the_right_headers() {
    let wasm = "\0asm".repeat(5_000);
    let files = [
        ("site/index.html", "<p>the page"),
        ("site/server.txt", "https://example.com/"),
        ("site/game-0123abcd/game.wasm", &wasm),
        ("site/main.js", "plain"),
        ("site/main.js.gz", "made earlier"),
    ];
    let server = Server::start("--site site", &files);
    let gzip = "Accept-Encoding: gzip\r\n";

    let page = server.get("/?room=BCDFGH", "");
    assert_eq!(page.text(), "<p>the page");
    assert_eq!(page.header("cache-control"), Some("no-cache"));
    let if_changed = format!("If-None-Match: {}\r\n", page.header("etag").unwrap());
    assert_eq!(server.get("/", &if_changed).status, 304);
    assert_eq!(server.get("/server.txt", "").text().trim(), "./");

    let game = server.get("/game-0123abcd/game.wasm", gzip);
    assert_eq!(game.header("content-type"), Some("application/wasm"));
    assert_eq!(game.header("content-encoding"), Some("gzip"));
    assert!(game.header("cache-control").unwrap().contains("immutable"));
    let after_gzip_header = &game.body[10..];
    let inflated = miniz_oxide::inflate::decompress_to_vec(after_gzip_header).unwrap();
    assert!(inflated == wasm.as_bytes() && game.body.len() < 1_000);
    let missing = server.get("/game-0123abcd/missing.wasm", gzip);
    assert_eq!(
        (missing.status, missing.header("cache-control")),
        (404, Some("no-cache"))
    );

    assert_eq!(server.get("/main.js", gzip).text(), "made earlier");
    assert_eq!(server.get("/main.js", "").text(), "plain");
}

#[test]
fn nothing_outside_the_site_is_served() {
    let server = Server::start("--site site", &[("site/a/b", ""), ("private", "private")]);
    let absolute = format!("/{}/private", server.folder.0.path().display());
    let paths = [
        "/../private",
        "/a/../../private",
        "/%2e%2e/private",
        "/..%2fprivate",
        &absolute,
    ];
    for path in paths {
        assert_eq!(server.get(path, "").status, 404, "{path}");
    }
}

#[test]
fn a_party_prints_its_link_and_a_qr_code_of_it() {
    let mut server = Server::start("--party --initials z", &[]);
    let mut is_dark = Vec::new();
    let link = loop {
        let line = server.output.next().unwrap().unwrap();
        if let Some(at) = line.find("http://") {
            break line[at..].to_owned();
        }
        // The colours are set on each line, so the terminal's own do not matter.
        if let Some(blocks) = line.strip_prefix("\x1b[38;5;16;48;5;231m") {
            let blocks = blocks.strip_suffix("\x1b[0m").unwrap();
            for half in ['▀', '▄'] {
                is_dark.push(Vec::from_iter(
                    blocks.chars().map(|it| it == half || it == '█'),
                ));
            }
        }
    };
    let (page, code) = link.split_once("/?room=").unwrap();
    assert_eq!(page, format!("http://{}", server.address));
    assert!(code.starts_with('Z'));
    let (_, welcome) = server.enter(&format!("/rooms/{code}"), "");
    assert_eq!(welcome["code"], code);

    let (expected, margin) = (QrCode::new(&link).unwrap(), 4);
    let inside = margin..margin + expected.width();
    assert!(is_dark.len() >= inside.end + margin && is_dark[0].len() == inside.end + margin);
    for (y, row) in is_dark.iter().enumerate() {
        for (x, &is_dark) in row.iter().enumerate() {
            let is_inside = inside.contains(&x) && inside.contains(&y);
            assert_eq!(
                is_dark,
                is_inside && expected[(x - margin, y - margin)] == Color::Dark
            );
        }
    }
}

#[test]
fn a_signal_tells_the_players_and_the_log_has_no_secret() {
    for signal in ["TERM", "INT"] {
        let mut server = Server::start("", &[]);
        let (mut socket, welcome) = server.enter("/rooms", "a\"\n\u{1b}[2J");
        let kill = format!("kill -{signal} {}", server.process.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
        assert_eq!(next(&mut socket, "bye")["why"], "stopping");
        while socket.read().is_ok() {}
        assert_eq!(server.process.wait().unwrap().code(), Some(0));

        let log = server.log();
        assert!(log.contains(r#"joined member=1 name="a\" "#), "{log}");
        assert!(!log.contains(welcome["secret"].as_str().unwrap()) && !log.contains('\u{1b}'));
    }
}

#[test]
fn it_survives_running_out_of_files() {
    let mut few_files = Command::new("sh");
    few_files.args(["-c", r#"ulimit -n 32 && exec "$0" "$@""#, PROGRAM]);
    let server = Server::start_with(few_files, "", &[]);
    let crowd: Vec<_> = (0..40).map(|_| server.connect()).collect();
    let has_run_out = |_| {
        std::thread::sleep(Duration::from_millis(10));
        server.log().contains("cannot accept")
    };
    assert!((0..6_000).any(has_run_out));
    drop(crowd);
    assert_eq!(server.get("/health", "").status, 200);
}

#[test]
fn what_keeps_it_from_starting_is_named() {
    let taken = TcpListener::bind(ANY_PORT).unwrap();
    let taken = taken.local_addr().unwrap().to_string();
    let folder = Folder::with(&[("file", "")]);
    let cases = [
        (taken.as_str(), "", [taken.as_str(), "in use"]),
        (ANY_PORT, "--site missing", ["missing", "No such file"]),
        (ANY_PORT, "--site file", ["file", "Not a directory"]),
        (ANY_PORT, "--initials A", ["--initials", "BCDFG"]),
        (ANY_PORT, "--per-address 0", ["--per-address", "0"]),
    ];
    for (bind, arguments, words) in cases {
        let mut command = Command::new(PROGRAM);
        command
            .args(["--bind", bind])
            .args(arguments.split_whitespace());
        let output = command.current_dir(folder.0.path()).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(words.iter().all(|it| error.contains(it)), "{error}");
    }
}

#[test]
fn a_proxy_that_is_set_up_wrongly_is_named_in_the_log_at_its_first_request() {
    let forwarded = "X-Forwarded-For: 192.0.2.1\r\n";
    let cases = [
        ("--behind-proxy", "/", "", "without X-Forwarded-For"),
        ("--behind-proxy", "/rooms", forwarded, "without its Upgrade"),
        ("", "/", forwarded, "Start with --behind-proxy"),
    ];
    for (flags, path, headers, words) in cases {
        let server = Server::start(flags, &[]);
        server.get("/health", "");
        server.get("/", if flags.is_empty() { "" } else { forwarded });
        assert_eq!(server.log(), "");
        (0..3).for_each(|_| _ = server.get(path, headers));
        let log = server.log();
        assert!(log.contains(words) && log.lines().count() == 1, "{log}");
    }
}
