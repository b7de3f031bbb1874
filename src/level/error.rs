//! What is wrong with a level, where, and how to mend it.

use std::fmt;

use annotate_snippets::{
    Annotation, AnnotationKind, Group, Level as Severity, Origin, Renderer, Snippet,
};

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
    pub cause: String,
    pub fix: Option<String>,
}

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
    pub(crate) fn new(file: &str, cause: impl Into<String>, fix: Option<String>) -> Self {
        Self {
            file: printable(file),
            place: None,
            cell: None,
            cause: cause.into(),
            fix,
        }
    }

    /// The report with a terminal's colours.
    pub fn coloured(&self) -> String {
        self.report(&Renderer::styled())
    }

    fn report(&self, renderer: &Renderer) -> String {
        let group = Group::with_title(Severity::ERROR.primary_title(&self.cause));
        let help = self.fix.iter().map(|fix| Severity::HELP.message(fix));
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
        f.write_str(&self.report(&Renderer::plain()))
    }
}

impl std::error::Error for LevelError {}
