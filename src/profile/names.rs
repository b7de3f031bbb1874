//! What the files and folders are called.

pub(super) const PROFILE: &str = "profile.json";
pub(super) const BACKUP: &str = "profile.backup.json";
/// The one round that version 1 kept.
pub(super) const OLD_ROUND: &str = "round.json";

pub(super) const ROUNDS: &str = "rounds";
pub(super) const DRAFTS: &str = "drafts";
pub(super) const STRAYS: &str = "strays";
pub(super) const LEVELS: &str = "levels";
pub(super) const TILES: &str = "tiles";

/// The path of a round or a draft.
pub(super) fn path_of(folder: &str, id: u64) -> String {
    format!("{folder}/{id:016x}.json")
}

/// `None` for a file that the game did not name, such as a file manager's copy.
pub(super) fn id_of(file_name: &str) -> Option<u64> {
    let id = u64::from_str_radix(file_name.strip_suffix(".json")?, 16).ok()?;
    (file_name == format!("{id:016x}.json")).then_some(id)
}
