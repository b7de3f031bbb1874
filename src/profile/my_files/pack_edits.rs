//! What the player can do to a pack of their own. Each edit is stored at once.

use std::io;

use super::my_folders::MyFolders;
use super::my_levels::MyLevels;
use crate::level::pack::paths::{
    ABOUT_FILE, first_numbered, natural_order, portable_file, unnumbered, without_ending,
};
use crate::level::pack::{Content, Files, Order, about_file, check_limits, order_of};
use crate::level::{About, Draft, Identity, RunStock, stem, with_id, without_id};

/// A level is given by its identity, since another window may have changed its place.
#[derive(Clone, Debug)]
pub(crate) enum PackEdit {
    Name(String),
    Author(String),
    Backdrop(usize),
    Pictures(String),
    /// Makes the pack a run with this stock, or a pack that is played for stars.
    Run(Option<RunStock>),
    /// Copies in a file of My Levels, as the last.
    Add(String),
    Swap(Identity, Identity),
    /// The level goes to My Levels, unless it is there already.
    TakeOut(Identity),
}

impl MyFolders {
    /// The folder for a new pack of this name. Nothing is stored before the pack's first edit.
    pub fn new_pack(&self, name: &str, is_taken: impl Fn(&str) -> bool) -> io::Result<String> {
        self.free_name(stem(&MyLevels::file_name(name)), is_taken)
    }

    /// `would_hide` tells the stems that a file of My Levels must not have.
    pub fn edit_pack(
        &self,
        folder: &str,
        edit: &PackEdit,
        levels: &MyLevels,
        would_hide: impl Fn(&str) -> bool,
    ) -> io::Result<()> {
        if let PackEdit::TakeOut(level) = edit {
            let files = self.files(folder)?;
            if let Some((_, path)) = order_of(folder, &files).iter().find(|it| it.0 == *level) {
                let bytes = without_id(files[path].whole()?);
                if !levels.has_level(path, &bytes)? {
                    levels.add(without_ending(unnumbered(path)), &bytes, would_hide)?;
                }
            }
        }
        self.edit(folder, |files| {
            let mut order = order_of(folder, files);
            let place = |level: &Identity| order.iter().position(|it| it.0 == *level);
            match edit.clone() {
                PackEdit::Name(name) => describe(folder, files, |it| it.name = name),
                PackEdit::Author(author) => describe(folder, files, |it| it.author = author),
                PackEdit::Backdrop(index) => describe(folder, files, |it| it.backdrop = index),
                PackEdit::Pictures(set) => describe(folder, files, |it| it.pictures = set),
                PackEdit::Run(stock) => describe(folder, files, |it| it.run = stock),
                PackEdit::Add(file) => {
                    let bytes = levels.read_whole(&file)?.ok_or(io::ErrorKind::NotFound)?;
                    append(&order, &file, without_id(bytes), files)
                }
                PackEdit::Swap(one, other) => match place(&one).zip(place(&other)) {
                    Some((one, other)) => {
                        order.swap(one, other);
                        number(&order, files)
                    }
                    None => Ok(()),
                },
                PackEdit::TakeOut(level) => {
                    place(&level).and_then(|it| files.remove(&order[it].1));
                    // A folder without a level or a `pack.ron` would be a pack no more.
                    match order.len() == 1 && about_file(files).is_none() {
                        true => describe(folder, files, |_| {}),
                        false => Ok(()),
                    }
                }
            }
        })
    }
}

fn numbered(place: usize, path: &str) -> String {
    format!("{place:02}-{}", portable_file(unnumbered(path)))
}

/// The others are renamed only if no number would put the new level after them.
fn append(order: &Order, file: &str, bytes: Vec<u8>, files: &mut Files) -> io::Result<()> {
    let is_new = |path: &String| order.iter().all(|it| it.0.id() != without_ending(path));
    let mut paths = (order.len() + 1..1_000).map(|place| numbered(place, file));
    let is_last = |path: &String| {
        order
            .last()
            .is_none_or(|it| natural_order(&it.1, path).is_lt())
    };
    let path = match paths.clone().find(|it| is_new(it) && is_last(it)) {
        Some(path) => path,
        None => {
            number(order, files)?;
            paths.find(is_new).ok_or(io::ErrorKind::QuotaExceeded)?
        }
    };
    files.insert(path, with_name(file, bytes).into());
    check_limits(files.iter()).map_err(|_| io::ErrorKind::QuotaExceeded.into())
}

/// Renames the levels' files so that they come in this order.
fn number(order: &Order, files: &mut Files) -> io::Result<()> {
    let mut renamed = Files::new();
    for (place, (level, path)) in (1..).zip(order) {
        let new_path = numbered(place, path);
        if new_path != *path
            && let Some(content) = files.remove(path)
        {
            renamed.insert(new_path, ready_to_rename(level, path, &content)?);
        }
    }
    files.append(&mut renamed);
    Ok(())
}

/// With all that the file's name has said so far written into it: its identity, and perhaps its name.
fn ready_to_rename(level: &Identity, path: &str, content: &Content) -> io::Result<Content> {
    let named = with_name(path, content.whole()?);
    Ok(with_id(&named, level.id()).into_bytes().into())
}

/// A level that is called after its file keeps that name.
fn with_name(path: &str, bytes: Vec<u8>) -> Vec<u8> {
    match Draft::read(path, &bytes) {
        Some(draft) if draft.name == stem(path) => draft.to_ron_over(&bytes).into_bytes(),
        _ => bytes,
    }
}

fn describe(folder: &str, files: &mut Files, change: impl FnOnce(&mut About)) -> io::Result<()> {
    // A level that has the name makes way.
    if let Some((level, path)) = order_of(folder, files).iter().find(|it| it.1 == ABOUT_FILE)
        && let Some(content) = files.remove(path)
    {
        let free = first_numbered("pack-level", ".ron", |it| !files.contains_key(it));
        files.insert(free, ready_to_rename(level, path, &content)?);
    }
    let (path, earlier) = match about_file(files) {
        Some((path, content)) => (path.clone(), content.whole()?),
        None => (ABOUT_FILE.to_owned(), Vec::new()),
    };
    let mut about = About::read(&path, &earlier.clone().into()).unwrap_or_default();
    change(&mut about);
    files.insert(path, about.to_ron(&earlier).into_bytes().into());
    Ok(())
}
