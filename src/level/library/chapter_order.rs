//! Puts the files of a folder on disk in the order in which its chapters list them.

use std::path::PathBuf;

use super::about::About;
use crate::level::LevelError;
use crate::level::errors::phrase::phrase;
use crate::level::errors::wording::quoted;
use crate::level::pack::Content;
use crate::level::pack::paths::FileKind;

/// Moves the levels that a folder's chapters list before its other files, which is the order of
/// play. Gives an error for each name that has no file, or is listed again.
pub(super) fn follow_chapters(paths: &mut Vec<PathBuf>) -> Vec<LevelError> {
    let (mut errors, mut listed) = (Vec::new(), Vec::new());
    for chapter in paths.iter() {
        let file = chapter.to_string_lossy();
        if FileKind::of(&file) != Some(FileKind::Chapter) {
            continue;
        }
        let about = Content::of_file(chapter).and_then(|it| About::read(&file, &it).ok());
        for stem in about.unwrap_or_default().levels {
            let level = chapter.with_file_name(format!("{stem}.ron"));
            if paths.contains(&level) && !listed.contains(&level) {
                listed.push(level);
                continue;
            }
            let cause = phrase!(
                "chapter-name",
                "{name} is listed twice, or there is no such level beside this file",
                name = quoted(&stem)
            );
            let fix = phrase!("chapter-name-fix", "correct the name, or take it out");
            errors.push(LevelError::new(&file, cause, fix));
        }
    }
    paths.retain(|path| !listed.contains(path));
    for level in listed.into_iter().rev() {
        let place = paths.iter().position(|it| it.parent() == level.parent());
        paths.insert(place.unwrap_or_default(), level);
    }
    errors
}
