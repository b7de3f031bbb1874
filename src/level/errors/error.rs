//! What is wrong with a level, where, and how to mend it.

use std::{fmt, io};

use annotate_snippets::{
    Annotation, AnnotationKind, Group, Level as Severity, Origin, Renderer, Snippet,
};

use super::phrase::{Phrase, phrase};
use super::wording::printable;
use crate::rules::Cell;

/// Why a level was refused. Displayed, it reads like a compiler's report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelError {
    pub file: String,
    /// Absent when the trouble is with the file as a whole.
    pub place: Option<Box<Place>>,
    /// The cell to blame, as the layout has it before gravity.
    pub(crate) cell: Option<Cell>,
    pub cause: Box<Phrase>,
    pub fix: Option<Box<Phrase>>,
}

/// What is likely a mistake in a level that plays all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelWarning(pub(in crate::level) LevelError);

/// A spot in a file, and its line in three parts: cut short, and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    pub(crate) before: String,
    /// Empty where something is missing.
    pub(crate) marked: String,
    pub(crate) after: String,
}

impl LevelError {
    /// An error about a file as a whole.
    pub(crate) fn new(file: &str, cause: Phrase, fix: impl Into<Option<Phrase>>) -> Self {
        Self {
            file: printable(file),
            place: None,
            cell: None,
            cause: Box::new(cause),
            fix: fix.into().map(Box::new),
        }
    }

    pub(crate) fn no_such_name(name: &str) -> Self {
        Self::new(
            name,
            phrase!("no-such-name", "there is no level of this name"),
            None,
        )
    }

    pub(crate) fn not_for_races(name: &str) -> Self {
        Self::new(
            name,
            phrase!(
                "not-for-races",
                "a level with lanterns, carp or props cannot be raced"
            ),
            phrase!(
                "not-for-races-fix",
                "choose another level, or play this one alone and send a challenge"
            ),
        )
    }

    pub(crate) fn not_for_runs(file: &str) -> Self {
        Self::new(
            file,
            phrase!(
                "not-for-runs",
                "a run deals every stage afresh, so it cannot have a fixed puzzle or `moves`"
            ),
            phrase!(
                "not-for-runs-fix",
                "take this level out of the pack, or take `run` out of its `pack.ron`"
            ),
        )
    }

    /// The report with a terminal's colours.
    pub fn coloured(&self) -> String {
        self.report(Severity::ERROR, &Renderer::styled())
    }

    fn report(&self, severity: Severity, renderer: &Renderer) -> String {
        let group = Group::with_title(severity.primary_title(&self.cause.english));
        let help = self
            .fix
            .iter()
            .map(|fix| Severity::HELP.message(&fix.english));
        let Some(place) = &self.place else {
            return renderer.render(&[group.element(Origin::path(&self.file)).elements(help)]);
        };
        let snippet = place.snippet().path(&self.file);
        let report = renderer.render(&[group.element(snippet).elements(help)]);
        // The renderer counts the column in the line that it is given, which may be cut short.
        let position = |column| format!(":{}:{column}\n", place.line);
        let counted = place.before.chars().count() + 1;
        report.replacen(&position(counted), &position(place.column), 1)
    }
}

pub(in crate::level) fn unreadable(file: &str, error: &io::Error) -> LevelError {
    match error.kind() {
        io::ErrorKind::NotFound => LevelError::new(
            file,
            phrase!("no-such-file", "no such file"),
            phrase!("no-such-file-fix", "check the path"),
        ),
        _ => LevelError::new(
            file,
            phrase!(
                "unreadable",
                "this cannot be read: {cause}",
                cause = error.to_string()
            ),
            None,
        ),
    }
}

impl Place {
    fn snippet(&self) -> Snippet<'_, Annotation<'_>> {
        let start = self.before.len();
        Snippet::source(format!("{}{}{}", self.before, self.marked, self.after))
            .line_start(self.line)
            .annotation(AnnotationKind::Primary.span(start..start + self.marked.len()))
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report(Severity::ERROR, &Renderer::plain()))
    }
}

impl std::error::Error for LevelError {}

impl LevelWarning {
    /// Its place, cause and fix, which are given as an error's are.
    pub fn details(&self) -> &LevelError {
        &self.0
    }

    /// The report with a terminal's colours.
    pub fn coloured(&self) -> String {
        self.0.report(Severity::WARNING, &Renderer::styled())
    }
}

impl fmt::Display for LevelWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.report(Severity::WARNING, &Renderer::plain()))
    }
}
