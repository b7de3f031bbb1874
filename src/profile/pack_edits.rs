//! What the player can do to a pack of their own. Each edit is stored at once.

use std::io;

use super::my_folders::MyFolders;
use super::my_levels::MyLevels;
use crate::level::pack::paths::{
    ABOUT_FILE, first_numbered, portable_file, unnumbered, without_ending,
};
use crate::level::pack::{Content, Files, about_file, check_limits, level_paths};
use crate::level::{About, Draft, stem};

/// A level is given by its place in the pack, from 0.
#[derive(Clone, Debug)]
pub(crate) enum PackEdit {
    Name(String),
    Author(String),
    Backdrop(usize),
    Pictures(String),
    /// Copies in a file of My Levels, as the last.
    Add(String),
    Swap(usize, usize),
    /// The level goes to My Levels, unless it is there already.
    TakeOut(usize),
}

impl MyFolders {
    /// Starts a pack that has no levels yet, and gives its folder.
    pub fn new_pack(&self, about: &About, is_taken: impl Fn(&str) -> bool) -> io::Result<String> {
        let folder = self.free_name(stem(&MyLevels::file_name(&about.name)), is_taken)?;
        self.edit(&folder, |files| describe(files, about))?;
        Ok(folder)
    }

    /// `would_hide` tells the stems that a file of My Levels must not have.
    pub fn edit_pack(
        &self,
        folder: &str,
        edit: &PackEdit,
        levels: &MyLevels,
        would_hide: impl Fn(&str) -> bool,
    ) -> io::Result<()> {
        if let PackEdit::TakeOut(index) = *edit {
            let files = self.files(folder)?;
            let path = *level_paths(&files)
                .get(index)
                .ok_or(io::ErrorKind::NotFound)?;
            let bytes = files[path].whole()?;
            if !levels.has_level(path, &bytes)? {
                levels.add(without_ending(unnumbered(path)), &bytes, would_hide)?;
            }
        }
        self.edit(folder, |files| {
            let paths: Vec<String> = level_paths(files).into_iter().cloned().collect();
            let described =
                about_file(files).and_then(|(path, content)| About::read(path, content).ok());
            let about = described.unwrap_or_default();
            match edit.clone() {
                PackEdit::Name(name) => return describe(files, &About { name, ..about }),
                PackEdit::Author(author) => return describe(files, &About { author, ..about }),
                PackEdit::Backdrop(backdrop) => {
                    return describe(files, &About { backdrop, ..about });
                }
                PackEdit::Pictures(pictures) => {
                    return describe(files, &About { pictures, ..about });
                }
                PackEdit::TakeOut(index) => {
                    // A folder without a level or this file would be a pack no more.
                    if paths.len() == 1 && about_file(files).is_none() {
                        describe(files, &About::default())?;
                    }
                    paths.get(index).and_then(|path| files.remove(path));
                    return Ok(());
                }
                _ => {}
            }
            let mut order: Vec<(String, Content)> = paths
                .iter()
                .filter_map(|path| files.remove_entry(path))
                .collect();
            match *edit {
                PackEdit::Add(ref file) => {
                    let bytes = levels.read_whole(file)?.ok_or(io::ErrorKind::NotFound)?;
                    order.push((file.clone(), bytes.into()));
                }
                PackEdit::Swap(one, other) if one.max(other) < order.len() => {
                    order.swap(one, other)
                }
                _ => {}
            }
            for (number, (path, content)) in (1..).zip(order) {
                // A level that is called after its file keeps that name.
                let content = match Draft::read(&path, &content.whole()?) {
                    Some(draft) if draft.name == stem(&path) => {
                        draft.to_ron_over(&content.whole()?).into_bytes().into()
                    }
                    _ => content,
                };
                files.insert(
                    format!("{number:02}-{}", portable_file(unnumbered(&path))),
                    content,
                );
            }
            check_limits(files.iter()).map_err(|_| io::ErrorKind::QuotaExceeded.into())
        })
    }
}

fn describe(files: &mut Files, about: &About) -> io::Result<()> {
    // A level that has the name makes way.
    if about_file(files).is_none()
        && let Some(level) = files.remove(ABOUT_FILE)
    {
        files.insert(
            first_numbered("pack-level", ".ron", |it| !files.contains_key(it)),
            level,
        );
    }
    let (path, earlier) = match about_file(files) {
        Some((path, content)) => (path.clone(), content.whole()?),
        None => (ABOUT_FILE.to_owned(), Vec::new()),
    };
    files.insert(path, about.to_ron(&earlier).into_bytes().into());
    Ok(())
}
