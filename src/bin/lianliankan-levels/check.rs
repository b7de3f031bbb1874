//! `check`: every level under the given paths is read and dealt once.

use std::path::PathBuf;

use lianliankan::level::{FoundLevel, Level, LevelError, LevelWarning};
use serde::Serialize;

use crate::arguments::expand_folders;
use crate::console::{Console, Stop};
use crate::picture;

#[derive(Serialize)]
struct Good<'a> {
    file: &'a str,
    ok: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<Finding>,
}

#[derive(Serialize)]
struct Bad<'a> {
    file: &'a str,
    ok: bool,
    #[serde(flatten)]
    error: Finding,
}

/// An error or a warning, as the JSON has it.
#[derive(Serialize)]
pub struct Finding {
    line: Option<usize>,
    column: Option<usize>,
    cause: String,
    fix: Option<String>,
}

impl Finding {
    fn of(error: &LevelError) -> Self {
        let place = error.place.as_deref();
        Self {
            line: place.map(|place| place.line),
            column: place.map(|place| place.column),
            cause: error.cause.to_string(),
            fix: error.fix.as_ref().map(ToString::to_string),
        }
    }

    /// Reports warnings, and gives them.
    pub fn warn(console: &Console, warnings: &[LevelWarning]) -> Vec<Self> {
        warnings.iter().for_each(|warning| console.warn(warning));
        warnings.iter().map(|it| Self::of(it.details())).collect()
    }
}

pub fn run(console: &mut Console, paths: &[PathBuf]) -> Result<(), Stop> {
    let files = expand_folders(paths);
    let total = files.len();
    // A bad picture or archive counts too, and is no level.
    let noun = if files.iter().all(Result::is_ok) {
        "level"
    } else {
        "file"
    };
    for (done, file) in (0..).zip(files) {
        console.show_progress("checking", done, total as u64);
        let printed = match file.and_then(check) {
            Ok((found, level)) => accept(console, &found, &level),
            Err(error) => refuse(console, &error),
        };
        // The exit status speaks for every file, whether or not anyone is still reading.
        printed.or_else(|stop| {
            if stop.is_closed_pipe() {
                Ok(())
            } else {
                Err(stop)
            }
        })?;
    }
    let checked = picture::count(total, noun);
    match console.bad_levels() {
        _ if total == 1 => Ok(()),
        0 => console.remark(&format!("{checked} checked, all good")),
        bad => console.remark(&format!("{checked} checked, {bad} bad")),
    }
}

fn check(found: FoundLevel) -> Result<(FoundLevel, Level), LevelError> {
    let level = found.read()?;
    level.deal(level.seed().unwrap_or(0))?;
    Ok((found, level))
}

fn accept(console: &Console, found: &FoundLevel, level: &Level) -> Result<(), Stop> {
    let file = &picture::path(found.path());
    let warnings = [found.pack_warnings(), &level.warnings()].concat();
    let warnings = Finding::warn(console, &warnings);
    console.answer(
        &Good {
            file,
            ok: true,
            warnings,
        },
        || format!("ok   {file}: {}, {}", level.name(), picture::summary(level)),
    )
}

fn refuse(console: &mut Console, error: &LevelError) -> Result<(), Stop> {
    console.refuse(error);
    let bad = Bad {
        file: &error.file,
        ok: false,
        error: Finding::of(error),
    };
    console.answer(&bad, || format!("BAD  {}", error.file))
}
