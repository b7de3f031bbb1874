//! The program: its arguments, what it prints, and the signals that stop it.

use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{Builder, Runtime};
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::LevelFilter;

use super::limits::Limits;
use super::state::{Server, ServerOptions};
use super::{listener, party};
use crate::race::live::RoomCode;

/// After a break in the network, all players come back at once.
const WAITING_CONNECTIONS: u32 = 1024;
/// The threads that read the site's files. Each keeps memory of its own, as `workers.rs` explains.
const BLOCKING_THREADS: usize = 4;

/// Serves Lianliankan's live rooms, and its web build.
#[derive(Parser)]
#[command(name = "lianliankan-server", version)]
struct ServerArguments {
    /// Where to listen; 0.0.0.0:8080 lets other machines in
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    bind: SocketAddr,
    /// The web build to serve
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// Open a room that never closes, and print its link and QR code
    #[arg(long)]
    party: bool,
    /// Start every room's code with one of these, so that a proxy can route by them
    #[arg(long, value_name = "LETTERS", value_parser = read_initials)]
    initials: Option<String>,
    /// Take each client's address from the last entry of X-Forwarded-For
    #[arg(long)]
    behind_proxy: bool,
    /// Multiply the limits per address, for a crowd behind one
    #[arg(long, value_name = "FACTOR", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    per_address: u16,
    /// The most connections in all
    #[arg(long, value_name = "COUNT", default_value_t = Limits::default().connections as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    connections: u32,
    /// The most rooms in all
    #[arg(long, value_name = "COUNT", default_value_t = Limits::default().rooms as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    rooms: u32,
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("cannot serve the site {}: {}", .0.display(), .1)]
    Site(PathBuf, io::Error),
    #[error("cannot listen on {0}: {1}; choose another address with --bind")]
    Bind(SocketAddr, io::Error),
    #[error("cannot start: {0}")]
    System(#[from] io::Error),
}

/// Runs `lianliankan-server` with the process's arguments, until it is told to stop.
pub fn run() -> ExitCode {
    let arguments = ServerArguments::parse();
    start_log();
    let outcome = runtime().map_err(Failure::from).and_then(|runtime| {
        let outcome = runtime.block_on(serve(arguments));
        // A room may be in the middle of a long search, which nobody needs any more.
        runtime.shutdown_background();
        outcome
    });
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("error: {failure}");
            ExitCode::FAILURE
        }
    }
}

fn runtime() -> io::Result<Runtime> {
    Builder::new_multi_thread()
        .max_blocking_threads(BLOCKING_THREADS)
        .enable_all()
        .build()
}

async fn serve(arguments: ServerArguments) -> Result<(), Failure> {
    if let Some(site) = &arguments.site {
        check_site(site)?;
    }
    let stop = stop_signal()?;
    let listener = listen(arguments.bind).map_err(|it| Failure::Bind(arguments.bind, it))?;
    let bound = listener.local_addr()?;
    let limits = Limits {
        connections: arguments.connections as usize,
        rooms: arguments.rooms as usize,
        ..Limits::default()
    };
    let server = Server::new(ServerOptions {
        limits: limits.per_address_times(arguments.per_address),
        site: arguments.site,
        initials: arguments.initials,
        is_behind_proxy: arguments.behind_proxy,
    });
    let mut greeting = format!("Listening on http://{bound}/\n");
    if arguments.party {
        greeting += &party::invitation(bound, &server.rooms.open_standing());
    }
    // Whoever started the server may have closed its output, which is no reason to stop.
    let _ = io::stdout().write_all(greeting.as_bytes());
    listener::serve(server, listener, stop).await;
    Ok(())
}

fn check_site(site: &Path) -> Result<(), Failure> {
    let readable = site.read_dir().map(drop);
    readable.map_err(|error| Failure::Site(site.to_owned(), error))
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4()?,
        SocketAddr::V6(_) => TcpSocket::new_v6()?,
    };
    // It lets a server restart at once. On Windows it would let two share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(WAITING_CONNECTIONS)
}

fn read_initials(text: &str) -> Result<String, String> {
    let initials = text.to_ascii_uppercase();
    let is_valid = !text.is_empty() && initials.chars().all(|it| RoomCode::LETTERS.contains(it));
    let problem = || format!("a code has only the letters {}", RoomCode::LETTERS);
    is_valid.then_some(initials).ok_or_else(problem)
}

fn start_log() {
    let filter = EnvFilter::builder().with_default_directive(LevelFilter::INFO.into());
    tracing_subscriber::fmt()
        .with_env_filter(filter.from_env_lossy())
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .with_target(false)
        .log_internal_errors(false)
        .init();
}

/// It listens from this call on, so that no signal after the first line of output is missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await })
}
