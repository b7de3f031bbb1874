//! What the files and folders are called.

pub(in crate::profile) const PROFILE: &str = "profile.json";
pub(in crate::profile) const BACKUP: &str = "profile.backup.json";
/// The one round that version 1 kept.
pub(in crate::profile) const OLD_ROUND: &str = "round.json";

pub(in crate::profile) const ROUNDS: &str = "rounds";
pub(in crate::profile) const DRAFTS: &str = "drafts";
pub(in crate::profile) const STRAYS: &str = "strays";
pub(in crate::profile) const LEVELS: &str = "levels";
pub(in crate::profile) const TILES: &str = "tiles";

/// The path of a round or a draft.
pub(in crate::profile) fn path_of(folder: &str, id: u64) -> String {
    format!("{folder}/{id:016x}.json")
}

/// `None` for a file that the game did not name, such as a file manager's copy.
pub(in crate::profile) fn id_of(file_name: &str) -> Option<u64> {
    let id = u64::from_str_radix(file_name.strip_suffix(".json")?, 16).ok()?;
    (file_name == format!("{id:016x}.json")).then_some(id)
}
