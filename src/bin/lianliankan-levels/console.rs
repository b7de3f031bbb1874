//! Answers to standard output, errors and progress to standard error, and the exit status.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use lianliankan::level::{LevelError, LevelWarning};
use serde::Serialize;

/// A bar that came and went sooner would only flicker.
const PROGRESS_DELAY: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

/// Why a command ended early.
#[derive(Debug, thiserror::Error)]
pub enum Stop {
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error("error: {0}")]
    Usage(String),
    #[error("error: cannot write the answer: {0}")]
    Output(#[from] io::Error),
}

impl Stop {
    /// Whether the reader has gone, as `head` does once it has had enough.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}

fn wants_colour() -> bool {
    io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none()
}

pub struct Console {
    format: Format,
    progress: ProgressBar,
    bad_levels: usize,
}

impl Console {
    pub fn new(format: Format) -> Self {
        Self {
            format,
            progress: ProgressBar::hidden(),
            bad_levels: 0,
        }
    }

    /// Prints an answer in whichever form was asked for.
    pub fn answer(&self, json: &impl Serialize, text: impl FnOnce() -> String) -> Result<(), Stop> {
        match self.format {
            Format::Text => self.print(&text()),
            Format::Json => self.print(&serde_json::to_string(json).map_err(io::Error::from)?),
        }
    }

    /// Prints a heading or a summary, of which JSON has none.
    pub fn remark(&self, text: &str) -> Result<(), Stop> {
        match self.format {
            Format::Text => self.print(text),
            Format::Json => Ok(()),
        }
    }

    /// Reports a bad level, which makes the exit status 1.
    pub fn refuse(&mut self, error: &LevelError) {
        self.bad_levels += 1;
        let report = match wants_colour() {
            true => error.coloured(),
            false => error.to_string(),
        };
        self.complain(&format!("{report}\n"));
    }

    /// Leaves the exit status as it is.
    pub fn warn(&self, warning: &LevelWarning) {
        let report = match wants_colour() {
            true => warning.coloured(),
            false => warning.to_string(),
        };
        self.complain(&format!("{report}\n"));
    }

    pub fn bad_levels(&self) -> usize {
        self.bad_levels
    }

    /// Shows a bar, if standard error is a terminal and the work turns out to be long.
    pub fn show_progress(&self, doing: &'static str, done: u64, total: u64) {
        if self.progress.elapsed() < PROGRESS_DELAY || !io::stderr().is_terminal() {
            return;
        }
        if self.progress.length().is_none() {
            let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} {elapsed}");
            self.progress.set_style(style.expect("a valid template"));
            self.progress.set_length(total);
            self.progress.set_message(doing);
            self.progress.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.progress.set_position(done);
    }

    pub fn finish(mut self, result: Result<(), Stop>) -> ExitCode {
        self.progress.finish_and_clear();
        match result {
            Ok(()) => {}
            Err(stop) if stop.is_closed_pipe() => {}
            Err(Stop::Level(error)) => self.refuse(&error),
            Err(stop) => {
                self.complain(&stop.to_string());
                return ExitCode::from(if matches!(stop, Stop::Usage(_)) { 2 } else { 1 });
            }
        }
        ExitCode::from(u8::from(self.bad_levels > 0))
    }

    fn print(&self, text: &str) -> Result<(), Stop> {
        let write = || writeln!(io::stdout(), "{text}");
        // The bar has to make way only where both share a screen.
        if self.progress.length().is_some() && io::stdout().is_terminal() {
            return Ok(self.progress.suspend(write)?);
        }
        Ok(write()?)
    }

    fn complain(&self, text: &str) {
        // With standard error closed, the exit status is all that is left to tell.
        let _ = self.progress.suspend(|| writeln!(io::stderr(), "{text}"));
    }
}
