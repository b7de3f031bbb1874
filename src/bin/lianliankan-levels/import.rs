//! `import`: a plain grid as a level file.

use std::path::Path;

use lianliankan::level::Level;
use serde::Serialize;

use crate::check::Finding;
use crate::console::{Console, Stop};

#[derive(Serialize)]
struct Imported<'a> {
    level: &'a str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    warnings: Vec<Finding>,
}

pub fn run(console: &Console, file: &Path) -> Result<(), Stop> {
    let level = Level::import(file)?;
    level.deal(0)?;
    let (text, warnings) = (level.to_ron(), Finding::warn(console, &level.warnings()));
    console.answer(
        &Imported {
            level: &text,
            warnings,
        },
        || text.trim_end().to_owned(),
    )
}
