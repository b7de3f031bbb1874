//! The game as a desktop program: its command line, and how it starts.

use std::{
    io::{IsTerminal, stderr},
    path::{Path, PathBuf},
    process::ExitCode,
};

use bevy::{log::tracing_subscriber::fmt, prelude::*, render::RenderPlugin};
use clap::Parser;

use super::{
    engine, failure, graphics,
    start::Start,
    window_size::{self, first_window},
};
use crate::{
    game::{
        ground::platform::{self, LevelFolders},
        play::origin::Origin,
        screens::packs::pack_page::way_into,
        services::{
            active_profile::ActiveProfile, library::Library, seeds::entropy,
            text::choice::AskedLanguage,
        },
    },
    level::{self, Level, LevelError, pack::paths::FileKind},
    profile::{Folder, Nowhere, Profile},
    race::live::Invitation,
    round::{Course, Lineup},
};

/// Join two equal tiles with a line of at most two turns, and clear the board.
#[derive(Parser)]
#[command(name = "lianliankan", version)]
struct Arguments {
    /// A level file, a plain grid, a pack, or the stem of a shipped level such as `classic`, to go straight into
    level: Option<PathBuf>,
    /// Deal this board of LEVEL
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Race so many computer rivals on LEVEL
    #[arg(long, value_name = "N", requires = "level", value_parser = clap::value_parser!(u8).range(1..=Lineup::MOST_RIVALS as i64))]
    rivals: Option<u8>,
    /// Join the room of this link or code. A server's address alone makes a new room there
    #[arg(long, value_name = "LINK", conflicts_with = "level", value_parser = invitation)]
    join: Option<Invitation>,
    /// en, zh-Hans, zh-Hant, ja, ko, vi, id or es, in place of the setting or the system's language
    #[arg(long, value_name = "TAG")]
    lang: Option<String>,
    /// Where to keep settings, records and your own levels
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

fn invitation(text: &str) -> Result<Invitation, &'static str> {
    Invitation::read(text)
        .map_err(|_| "a room's link looks like http://192.168.1.20:8080/?room=BCDFGH")
}

/// Runs the game with the arguments of this process.
pub fn run() -> ExitCode {
    #[cfg(windows)]
    failure::attach_to_terminal();
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(message) => {
            let _ = message.print();
            return ExitCode::from(u8::from(message.use_stderr()));
        }
    };
    let folder = arguments
        .data_dir
        .map(Folder::new)
        .or_else(Folder::platform);
    let mut folders = LevelFolders::new(folder.as_ref().map(Folder::path));
    folders.visiting = arguments.level.clone().filter(|path| is_pack(path));
    let mut app = App::new();
    app.insert_resource(folders)
        .insert_resource(ActiveProfile(match folder {
            Some(folder) => Profile::open(folder, entropy()),
            None => Profile::open(Nowhere, entropy()),
        }))
        .init_resource::<Library>();

    let level = arguments
        .level
        .map(|level| find(app.world().resource(), app.world().resource(), &level));
    let level = match level.transpose() {
        Ok(level) => level,
        Err(error) => {
            match stderr().is_terminal() {
                true => eprintln!("{}", error.coloured()),
                false => eprintln!("{error}"),
            }
            failure::show_dialog(&error.to_string());
            return ExitCode::FAILURE;
        }
    };

    failure::explain_panics();
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    app.add_plugins(super::allocator::plugin);
    let log = bevy::log::LogPlugin {
        fmt_layer: |_| {
            let layer = fmt::layer().with_ansi(stderr().is_terminal());
            Some(Box::new(layer.with_writer(stderr)))
        },
        ..engine::log(bevy::log::Level::WARN, "")
    };
    let window = first_window(app.world().resource::<ActiveProfile>().settings());
    app.insert_resource(AskedLanguage(arguments.lang))
        .insert_resource(Start {
            level,
            seed: arguments.seed,
            rivals: arguments.rivals.map(usize::from),
            room: arguments.join,
            ..default()
        })
        .add_plugins(platform::embed_assets)
        .add_plugins((
            (engine::plugins(window).set(log).disable::<RenderPlugin>())
                .add_before::<RenderPlugin>(graphics::plugin),
            bevy_kira_audio::AudioPlugin,
        ))
        .add_plugins((window_size::plugin, engine::game, platform::watch_folders));
    let exit = app.run();
    failure::end_if_drawing_failed();
    ExitCode::from(u8::from(exit.is_error()))
}

/// A folder that happens to have a built-in level's name leaves that name to the level.
fn is_pack(path: &Path) -> bool {
    match path.is_dir() {
        true => level::find(path).is_err(),
        false => path.is_file() && FileKind::of(&path.to_string_lossy()) == Some(FileKind::Zip),
    }
}

/// The level that the command line names, if it can be played. For a pack that is its next one.
fn find(library: &Library, profile: &ActiveProfile, argument: &Path) -> Result<Origin, LevelError> {
    let stem = argument.to_string_lossy();
    let is_listed = !argument.is_file() && library.get(&stem).is_some();
    let pack = match &library.visitor {
        Some(id) => library.packs.find(id),
        None => library.packs.find(&stem).filter(|_| !argument.is_file()),
    };
    let origin = match pack {
        _ if is_listed => Origin::Stem(stem.into_owned()),
        // A run goes by its pack's name, as it does in a link.
        Some(pack) if pack.about.run.is_some() => {
            Course::of(pack)?.stages.iter().try_for_each(Level::check)?;
            return Ok(Origin::Stem(pack.id.clone()));
        }
        Some(pack) => way_into(pack, profile)?,
        _ if argument.is_file() => Origin::File(argument.to_owned()),
        _ => Origin::Given(level::find(argument)?),
    };
    origin.level(library)?.check()?;
    Ok(origin)
}
