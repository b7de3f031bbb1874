//! Progress that a browser found stored in two places at once: by a tab of version 0.1, or by one
//! that closed while another wrote. The page leaves the second version in a folder under `strays/`.

use super::Profile;
use crate::profile::saving::change::ProfileChange;
use crate::profile::saving::collection::StorageFindings;
use crate::profile::saving::contents::ProfileContents;
use crate::profile::saving::document;
use crate::profile::saving::document::{Leftover, Unreadable};
use crate::profile::saving::item::Stamped;
use crate::profile::saving::names::{DRAFTS, PROFILE, ROUNDS, STRAYS, id_of};
use crate::profile::saving::profile_file;
use crate::profile::unfinished::kept_draft::KeptDraft;

/// Beside a stray profile, the one that its writer had started from.
const BEFORE: &str = "before.json";

impl Profile {
    /// Each file goes only once what it held is stored in its proper place.
    pub(super) fn merge_strays(&mut self, waiting: &[Leftover], findings: &mut StorageFindings) {
        let mut paths = self.storage.list(STRAYS).unwrap_or_default();
        // Backwards, so that `before.json` outlasts the profile beside it.
        paths.sort_by(|one, other| other.cmp(one));
        for path in paths {
            let name = format!("{STRAYS}/{path}");
            let (Some((folder, file)), Ok(Some(bytes))) =
                (path.split_once('/'), document::read(&*self.storage, &name))
            else {
                continue;
            };
            if waiting.iter().any(|it| it.name == name) {
                continue;
            }
            match self.merge_stray(folder, file, &bytes) {
                Err(Unreadable::Newer) => {}
                outcome => findings.leftovers.push(Leftover {
                    name,
                    checksum: crc32fast::hash(&bytes),
                    is_damaged: outcome.is_err(),
                }),
            }
        }
    }

    fn merge_stray(&mut self, folder: &str, file: &str, bytes: &[u8]) -> Result<(), Unreadable> {
        let item = file.split_once('/');
        match item.and_then(|(kind, name)| Some((kind, id_of(name)?))) {
            Some((ROUNDS, id)) => self.adopt_round(Stamped::decode(id, bytes)?.item),
            Some((DRAFTS, id)) => self.merge_stray_draft(Stamped::decode(id, bytes)?),
            None if file == PROFILE => {
                let before = document::read(&*self.storage, &format!("{STRAYS}/{folder}/{BEFORE}"));
                let before = (before.ok().flatten()).and_then(|it| profile_file::decode(&it).ok());
                self.merge_stray_profile(profile_file::decode(bytes)?, before.unwrap_or_default());
            }
            None if file == BEFORE => {}
            _ => return Err(Unreadable::Damaged),
        }
        Ok(())
    }

    /// It becomes a draft of its own. The id follows from the other copy's, so that its later
    /// versions, and other copies that merge it too, make no more drafts.
    fn merge_stray_draft(&mut self, Stamped { stamp, mut item }: Stamped<KeptDraft>) {
        if !self.drafts().iter().any(|ours| ours.is_same_work(&item)) {
            item.id.0 = item.id.0.rotate_left(32) ^ stamp.copy;
            self.save_draft(item);
        }
    }

    fn merge_stray_profile(&mut self, theirs: ProfileContents, before: ProfileContents) {
        let ids = self.rounds().iter().map(|saved| saved.id);
        let ended: Vec<_> = ids.filter(|id| theirs.has_ended(*id)).collect();
        let [old, new] = [before.settings, theirs.settings].map(Box::new);
        // As with any other copy's settings, these apply from the next launch.
        (self.writer).submit(|backlog| backlog.changes.push(ProfileChange::Settings { old, new }));
        self.change(ProfileChange::LessonsDone(
            theirs.lessons.into_iter().collect(),
        ));
        self.change(ProfileChange::RecordsImported {
            records: Box::new(theirs.records),
            clearings: Some(theirs.clearings),
        });
        for id in ended {
            self.end_round(id, None);
        }
    }
}
