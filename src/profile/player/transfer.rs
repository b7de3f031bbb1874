//! Taking a profile to another machine or browser.

use std::collections::BTreeMap;
use std::io;

use super::Profile;
use crate::level::pack::paths::{FileKind, first_numbered};
use crate::level::pack::{Content, Files, by_folder, folder_for, salvaged, unzip};
use crate::profile::change::Change;
use crate::profile::document::{self, MOST_BYTES};
use crate::profile::export::{Export, ExportedFile, ImportError};
use crate::profile::kept_draft::KeptDraft;
use crate::profile::names::{LEVELS, TILES};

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
        let (loose, mut packs) = by_folder(packs);
        for (name, archive) in loose {
            if FileKind::of(&name) == Some(FileKind::Zip)
                && let Ok(files) = unzip(&archive)
            {
                packs.insert(
                    first_numbered(folder_for(&name), "", |it| !packs.contains_key(it)),
                    salvaged(files),
                );
            }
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
            settings: self.settings().clone(),
            records: self.records().clone(),
            lessons: self.contents.lessons.clone(),
            rounds: rounds.cloned().collect(),
            drafts: self.drafts().to_vec(),
            levels: self.level_files()?,
            folders: folders.iter().map(read).collect::<io::Result<_>>()?,
        };
        export.encode()
    }

    /// Merges an export into this profile, whose settings may change with it. After an error
    /// nothing has changed. Trouble with the storage is a [`Notice`](crate::profile::Notice).
    pub fn import(&mut self, bytes: &[u8]) -> Result<(), ImportError> {
        let export = Export::decode(bytes)?;
        let levels = (export.levels.into_iter())
            .map(|(name, file)| file.into_bytes().map(|bytes| (name, bytes)))
            .collect::<Result<Vec<_>, _>>()?;
        let folders = (export.folders.into_iter())
            .map(|(path, file)| Ok((path, file.into_bytes()?.into())))
            .collect::<Result<Files, _>>()?;

        self.take_in();
        let (_, mut folders) = by_folder(folders);
        let mut take = |name| folders.remove(name).unwrap_or_default();
        let results = [
            self.my_levels().import(&levels),
            self.my_packs().import(take(LEVELS)),
            self.my_pictures().import(take(TILES)),
        ];
        if let Some(error) = results.into_iter().find_map(Result::err) {
            self.writer.tell(error.into());
        }
        // The oldest first, so that they keep their order.
        for saved in export.rounds.into_iter().rev() {
            self.adopt_round(saved);
        }
        for kept in export.drafts.into_iter().rev() {
            if !self.drafts().iter().any(|ours| ours.is_same_work(&kept)) {
                let id = self.new_draft_id();
                self.save_draft(KeptDraft { id, ..kept });
            }
        }
        self.change_settings(|settings| settings.import(&export.settings));
        self.change(Change::LessonsDone(export.lessons.into_iter().collect()));
        self.change(Change::RecordsImported {
            records: Box::new(export.records),
            clearings: self.known_clearings(),
        });
        Ok(())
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
