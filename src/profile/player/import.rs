//! Merging an exported profile into this one, and finding out what has really been stored.

use std::io;

use super::Profile;
use crate::level::pack::paths::folded;
use crate::level::pack::{Files, by_folder};
use crate::profile::my_files::my_folders::MyFolders;
use crate::profile::saving::change::ProfileChange;
use crate::profile::saving::names::{LEVELS, TILES};
use crate::profile::storage::Receipt;
use crate::profile::transfer::export::{Export, ImportError};
use crate::profile::transfer::renaming::Renaming;
use crate::profile::unfinished::kept_draft::KeptDraft;

/// An import that is in force, though the storage may not have answered yet.
pub(crate) struct Import {
    receipt: Receipt,
    parts: ImportedParts,
}

#[derive(Default)]
struct ImportedParts {
    /// Each level, pack and set by its name in the export, and whether it is stored.
    all: Vec<(String, Box<dyn Fn() -> bool + Send>)>,
    error: Option<io::Error>,
}

/// What an import could not store.
#[derive(Debug)]
pub(crate) struct Shortfall {
    /// Levels, packs and sets of pictures. If there are none, it was the rest of the profile.
    pub left_out: Vec<String>,
    pub cause: io::Error,
}

impl Import {
    /// `None` until the storage has answered.
    pub fn outcome(&mut self) -> Option<Result<(), Shortfall>> {
        let stored = (self.receipt)()?;
        let Some(cause) = self.parts.error.take().or(stored.err()) else {
            return Some(Ok(()));
        };
        let left_out = self.parts.all.iter().filter(|(_, is_stored)| !is_stored());
        let left_out = left_out.map(|(name, _)| name.clone()).collect();
        Some(Err(Shortfall { left_out, cause }))
    }
}

impl ImportedParts {
    /// Gives the folder's name here. One that finds no room still gets the name that it would have,
    /// so that nothing shows another's files in its place, and a later import can make up for it.
    fn add_folder(
        &mut self,
        home: &MyFolders,
        name: &str,
        files: io::Result<Files>,
        is_taken: &dyn Fn(&str) -> bool,
    ) -> String {
        let here = files.and_then(|files| home.add(name, &files, is_taken));
        let here = here.unwrap_or_else(|error| {
            self.error.get_or_insert(error);
            (home.free_name(name, is_taken)).unwrap_or_else(|_| name.to_owned())
        });
        let (home, folder) = (home.clone(), here.clone());
        (self.all).push((name.to_owned(), Box::new(move || home.has(&folder))));
        here
    }
}

impl Profile {
    /// Merges an export into this profile, whose settings may change with it. After an error
    /// nothing has changed. `is_taken` tells the names of packs that lie elsewhere.
    pub fn import(
        &mut self,
        bytes: &[u8],
        is_taken: impl Fn(&str) -> bool,
    ) -> Result<Import, ImportError> {
        let mut export = Export::decode(bytes)?;
        let (mut levels, folders) = export.take_files()?;
        self.take_in();
        let (mut parts, mut renaming) = (ImportedParts::default(), Renaming::default());
        let (_, mut folders) = by_folder(folders);
        let mut take =
            |home: &MyFolders, root| home.group(folders.remove(root).unwrap_or_default());

        // The sets go first, since the levels and packs have to name them as they are called here.
        let (sets, packs) = (self.my_pictures(), self.my_packs());
        for (name, files) in take(&sets, TILES) {
            let here = parts.add_folder(&sets, &name, Ok(files), &|_| false);
            renaming.sets.insert(folded(&name), here);
        }
        for (name, files) in take(&packs, LEVELS) {
            let files = renaming.in_pack(&name, files);
            let here = parts.add_folder(&packs, &name, files, &is_taken);
            renaming.packs.insert(name, here);
        }
        for (name, bytes) in &mut levels {
            *bytes = renaming.in_level(name, std::mem::take(bytes), &[]);
        }
        for ((name, _), here) in levels.iter().zip(self.my_levels().import(&levels)) {
            let here = here.map_err(|error| parts.error = Some(error)).ok();
            renaming
                .levels
                .extend(here.clone().map(|it| (name.clone(), it)));
            let home = self.my_levels();
            let is_stored = move || here.as_ref().is_some_and(|it| home.exists(it));
            parts.all.push((name.clone(), Box::new(is_stored)));
        }

        renaming.in_export(&mut export);
        self.merge(export);
        let receipt = self.writer.receipt();
        Ok(Import { receipt, parts })
    }

    fn merge(&mut self, export: Export) {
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
        self.change(ProfileChange::LessonsDone(
            export.lessons.into_iter().collect(),
        ));
        self.change(ProfileChange::RecordsImported {
            records: Box::new(export.records),
            clearings: self.known_clearings(),
        });
    }
}
