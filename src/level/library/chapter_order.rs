//! Puts the files of a folder on disk in the order in which its chapters list them.

use std::path::PathBuf;

use super::about::About;
use crate::level::LevelError;
use crate::level::errors::phrase::phrase;
use crate::level::errors::wording::quoted;
use crate::level::pack::Content;
use crate::level::pack::paths::FileKind;

/// Moves the levels that a chapter lists to where its file is, and so in each folder into the order
/// of play. Gives an error for each name that has no file, or is listed again.
pub(super) fn follow_chapters(paths: &mut Vec<PathBuf>) -> Vec<LevelError> {
    let (mut errors, mut listed) = (Vec::new(), Vec::<(PathBuf, PathBuf)>::new());
    for chapter in paths.iter() {
        let file = chapter.to_string_lossy();
        if FileKind::of(&file) != Some(FileKind::Chapter) {
            continue;
        }
        let about = Content::of_file(chapter).and_then(|it| About::read(&file, &it).ok());
        for stem in about.unwrap_or_default().levels {
            let level = chapter.with_file_name(format!("{stem}.ron"));
            if paths.contains(&level) && listed.iter().all(|(_, it)| *it != level) {
                listed.push((chapter.clone(), level));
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
    paths.retain(|path| listed.iter().all(|(_, level)| level != path));
    for (chapter, level) in listed {
        let place = paths.iter().position(|it| *it == chapter);
        paths.insert(place.unwrap_or_default(), level);
    }
    errors
}
