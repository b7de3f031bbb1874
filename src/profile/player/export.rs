//! Putting a whole profile into one file, for another machine or browser.

use std::collections::BTreeMap;
use std::io;

use super::Profile;
use crate::level::pack::paths::{FileKind, first_numbered};
use crate::level::pack::{Content, Files, folder_for, salvaged};
use crate::profile::saving::document;
use crate::profile::saving::document::MOST_BYTES;
use crate::profile::saving::names::{LEVELS, TILES};
use crate::profile::settings::Settings;
use crate::profile::transfer::export::{Export, ExportedFile};

impl Profile {
    pub const MOST_EXPORT_BYTES: usize = MOST_BYTES;

    /// Tells an exported profile, whole or not, from a level file.
    pub fn is_export(bytes: &[u8]) -> bool {
        Export::is_one(bytes)
    }

    /// The files of the player's packs and sets of pictures, by their paths in the data folder. An
    /// archive among the packs is given as a folder. Storage that is blocked has none.
    pub fn folders(&self) -> Files {
        let [packs, pictures] =
            [self.my_packs(), self.my_pictures()].map(|it| it.all().unwrap_or_default());
        let (mut all, mut packs) = (self.my_packs().group(packs), BTreeMap::new());
        packs.extend(all.extract_if(.., |id, _| folder_for(id) == id));
        for (id, files) in all {
            let folder = first_numbered(folder_for(&id), "", |it| !packs.contains_key(it));
            packs.insert(folder, salvaged(files));
        }
        let packs = packs.into_iter().flat_map(|(folder, files)| {
            files
                .into_iter()
                .map(move |(path, content)| (format!("{LEVELS}/{folder}/{path}"), content))
        });
        let pictures = pictures
            .into_iter()
            .map(|(path, content)| (format!("{TILES}/{path}"), content));
        packs
            .chain(pictures)
            .filter(|(path, _)| FileKind::belongs_in_pack(path))
            .collect()
    }

    #[cfg(test)]
    pub fn export(&self) -> io::Result<String> {
        self.export_with(&self.folders())
    }

    /// Everything as one JSON text, with `folders` as [`folders`](Self::folders) gave them, or with
    /// their pictures made small. All but those and My Levels comes from memory, so this also
    /// rescues what could not be saved.
    pub fn export_with(&self, folders: &Files) -> io::Result<String> {
        if folders
            .values()
            .map(|it| it.size)
            .fold(0, u64::saturating_add)
            > MOST_BYTES as u64
        {
            return Err(document::too_large("the profile"));
        }
        let read = |(path, content): (&String, &Content)| {
            Ok((path.clone(), ExportedFile::new(content.whole()?)))
        };
        let rounds = (self.rounds().iter())
            .filter(|saved| !saved.round.is_expendable() && saved.round.reopen().is_ok());
        let export = Export {
            settings: Settings {
                room_keys: Default::default(),
                ..self.settings().clone()
            },
            records: self.records().clone(),
            lessons: self.contents.lessons.clone(),
            rounds: rounds.cloned().collect(),
            drafts: self.drafts().to_vec(),
            levels: self.level_files()?,
            folders: folders.iter().map(read).collect::<io::Result<_>>()?,
            originals: (folders.iter())
                .filter_map(|(path, content)| Some((path.clone(), content.original?)))
                .collect(),
        };
        export.encode()
    }

    fn level_files(&self) -> io::Result<BTreeMap<String, ExportedFile>> {
        let (levels, mut files) = (self.my_levels(), BTreeMap::new());
        let names = levels.list().unwrap_or_else(|error| {
            self.writer.tell(error.into());
            Vec::new()
        });
        for name in names {
            let named = |error: io::Error| io::Error::new(error.kind(), format!("{name}: {error}"));
            if let Some(bytes) = levels.read_whole(&name).map_err(named)? {
                files.insert(name, ExportedFile::new(bytes));
            }
        }
        Ok(files)
    }
}
