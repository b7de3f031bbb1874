//! The levels that the player made or was given: plain files in `levels/`.

use std::io;
use std::sync::Arc;

use super::Storage;
use crate::level::MAX_BYTES;

const FOLDER: &str = "levels";
/// Enough to let the level reader see that a file is over its limit.
const READ_LIMIT: usize = MAX_BYTES + 1;
/// In characters, each of up to four of the 255 bytes that a file's name may have.
const LONGEST_STEM: usize = 48;

/// Unlike the profile, these are read and written at once: the editor needs to know how it went.
#[derive(Clone)]
pub(crate) struct MyLevels(pub(super) Arc<dyn Storage>);

impl MyLevels {
    /// A file name such as `my-fish.ron` for a level's name, safe on every platform.
    pub fn file_name(level_name: &str) -> String {
        let lower = level_name.to_lowercase();
        let words: Vec<_> = lower
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .filter(|word| !word.is_empty())
            .collect();
        let stem: String = words.join("-").chars().take(LONGEST_STEM).collect();
        // Windows keeps these names for devices, whatever their ending.
        let is_device = matches!(
            stem.trim_end_matches(char::is_numeric),
            "con" | "prn" | "aux" | "nul" | "com" | "lpt"
        );
        match stem.as_str() {
            "" => "level.ron".to_owned(),
            _ if is_device => format!("{stem}-level.ron"),
            _ => format!("{stem}.ron"),
        }
    }

    /// The file names, sorted, without editors' hidden and temporary files.
    pub fn list(&self) -> io::Result<Vec<String>> {
        let mut names = self.0.list(FOLDER)?;
        names.retain(|name| !name.starts_with('.') && name.to_ascii_lowercase().ends_with(".ron"));
        names.sort();
        Ok(names)
    }

    pub fn read(&self, file_name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(&path(file_name)?, READ_LIMIT)
    }

    /// Replaces a file of that name, so ask the player first.
    pub fn write(&self, file_name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.write(&path(file_name)?, bytes)
    }

    pub fn remove(&self, file_name: &str) -> io::Result<()> {
        self.0.remove(&path(file_name)?)
    }
}

fn path(file_name: &str) -> io::Result<String> {
    if file_name.is_empty() || file_name.starts_with('.') || file_name.contains(['/', '\\']) {
        let cause = format!("{file_name:?} is not a plain file name");
        return Err(io::Error::new(io::ErrorKind::InvalidInput, cause));
    }
    Ok(format!("{FOLDER}/{file_name}"))
}
