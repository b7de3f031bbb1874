//! What an import has to call by another name, since its own is taken, and all that refers to it.

use std::collections::BTreeMap;
use std::io;

use super::export::Export;
use crate::level::pack::paths::{folded, without_ending};
use crate::level::pack::{Files, PictureSet, about_file, order_of};
use crate::level::{About, Draft, Identity, Level};
use crate::round::{Mode, Run};

/// From the names in the export to those here.
#[derive(Default)]
pub(in crate::profile) struct Renaming {
    /// By the old name [`folded`], as sets are found.
    pub sets: BTreeMap<String, String>,
    pub packs: BTreeMap<String, String>,
    pub levels: BTreeMap<String, String>,
}

impl Renaming {
    /// The level's file, showing the same pictures as before. A set of its `pack` goes first.
    pub fn in_level(&self, path: &str, bytes: Vec<u8>, pack: &[PictureSet]) -> Vec<u8> {
        let Some(mut draft) = Draft::read(path, &bytes) else {
            return bytes;
        };
        match self.rename_set(&mut draft.pictures, pack) {
            true => draft.to_ron_over(&bytes).into_bytes(),
            false => bytes,
        }
    }

    pub fn in_pack(&self, id: &str, mut files: Files) -> io::Result<Files> {
        let own = PictureSet::all_in(&files);
        for (_, path) in order_of(id, &files) {
            let level = self.in_level(&path, files[&path].whole()?, &own);
            files.insert(path, level.into());
        }
        if let Some((path, content)) = about_file(&files)
            && let Ok(mut about) = About::read(path, content)
            && self.rename_set(&mut about.pictures, &own)
        {
            let text = about.to_ron(&content.whole()?);
            files.insert(path.clone(), text.into_bytes().into());
        }
        Ok(files)
    }

    /// In the settings, the stars, the rounds and the drafts.
    pub fn in_export(&self, export: &mut Export) {
        if let Some(chosen) = &mut export.settings.pictures {
            self.rename_set(chosen, &[]);
        }
        if let Some(pack) = &mut export.settings.last_run {
            self.rename_pack(pack);
        }
        export.records.move_stars(|level| self.identity(level));
        for round in export.rounds.iter_mut().map(|saved| &mut saved.round) {
            if let Mode::Campaign { level } = &mut round.mode {
                *level = self.identity(level);
            }
            if let Mode::Arcade(Run {
                course: Some(course),
                ..
            }) = &mut round.mode
            {
                self.rename_pack(&mut course.pack);
                (course.stages.iter_mut()).for_each(|stage| self.rename_set_of(stage));
            }
            self.rename_set_of(&mut round.level);
        }
        for kept in &mut export.drafts {
            self.rename_set(&mut kept.draft.pictures, &[]);
            kept.file = kept.file.as_deref().map(|it| self.level_file(it));
        }
    }

    /// Says whether that has changed the name.
    fn rename_set(&self, name: &mut String, pack: &[PictureSet]) -> bool {
        let new = self.sets.get(&folded(name));
        let new =
            new.filter(|new| folded(new) != folded(name) && PictureSet::find(pack, name).is_none());
        new.inspect(|new| name.clone_from(new)).is_some()
    }

    fn rename_set_of(&self, level: &mut Level) {
        let mut draft = level.draft();
        if self.rename_set(&mut draft.pictures, &[])
            && let Ok(renamed) = draft.build()
        {
            *level = renamed;
        }
    }

    fn rename_pack(&self, pack: &mut String) {
        if let Some(new) = self.packs.get(pack) {
            pack.clone_from(new);
        }
    }

    fn identity(&self, level: &Identity) -> Identity {
        match level.pack().and_then(|pack| self.packs.get(pack)) {
            Some(pack) => Identity::new(Some(pack), level.id()),
            None => level.clone(),
        }
    }

    fn level_file(&self, file: &str) -> String {
        match self.levels.get(file) {
            Some(new) => new.clone(),
            None if file.contains('/') => {
                let level = Identity::from(without_ending(file).to_owned());
                self.identity(&level).file_name()
            }
            None => file.to_owned(),
        }
    }
}
