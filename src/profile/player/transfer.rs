//! Taking a profile to another machine or browser.

use std::collections::BTreeMap;
use std::io;

use super::Profile;
use crate::profile::change::Change;
use crate::profile::document::MOST_BYTES;
use crate::profile::export::{Export, ImportError, LevelFile};
use crate::profile::kept_draft::KeptDraft;

impl Profile {
    pub const MOST_EXPORT_BYTES: usize = MOST_BYTES;

    /// Tells an exported profile, whole or not, from a level file.
    pub fn is_export(bytes: &[u8]) -> bool {
        Export::is_one(bytes)
    }

    /// Everything as one JSON text. All but My Levels comes from memory, so this also rescues what
    /// could not be saved.
    pub fn export(&self) -> io::Result<String> {
        let rounds = (self.rounds().iter())
            .filter(|saved| !saved.round.is_expendable() && saved.round.reopen().is_ok());
        let export = Export {
            settings: self.settings().clone(),
            records: self.records().clone(),
            lessons: self.contents.lessons.clone(),
            rounds: rounds.cloned().collect(),
            drafts: self.drafts().to_vec(),
            levels: self.level_files()?,
        };
        export.encode()
    }

    /// Merges an export into this profile, whose settings may change with it. After an error
    /// nothing has changed. Trouble with the storage is a [`Notice`](crate::profile::Notice).
    pub fn import(&mut self, bytes: &[u8]) -> Result<(), ImportError> {
        let export = Export::decode(bytes)?;
        let levels = (export.levels.into_iter())
            .map(|(name, file)| file.into_bytes(&name).map(|bytes| (name, bytes)))
            .collect::<Result<Vec<_>, _>>()?;

        self.take_in();
        if let Err(error) = self.my_levels().import(&levels) {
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

    fn level_files(&self) -> io::Result<BTreeMap<String, LevelFile>> {
        let (levels, mut files) = (self.my_levels(), BTreeMap::new());
        let names = levels.list().unwrap_or_else(|error| {
            self.writer.tell(error.into());
            Vec::new()
        });
        for name in names {
            let named = |error: io::Error| io::Error::new(error.kind(), format!("{name}: {error}"));
            if let Some(bytes) = levels.read_whole(&name).map_err(named)? {
                files.insert(name, LevelFile::new(bytes));
            }
        }
        Ok(files)
    }
}
