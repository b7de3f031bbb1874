//! Which sets of pictures a pack asks for, which it lacks, and taking them along in an export.

use super::about_file::about_file;
use super::content::Files;
use super::paths::{file_name, first_numbered, folded, portable_folder, portable_path};
use super::pictures::{PictureSet, UNFILED};
use super::read::{Pack, level_paths, salvaged};
use crate::level::errors::phrase::phrase;
use crate::level::errors::wording::{did_you_mean, nearest, printable, quoted};
use crate::level::read::guessed_encoding;
use crate::level::{Level, LevelError, LevelWarning};

impl Pack {
    /// The name of the set for those of its levels that name none: the one that `pack.ron` names,
    /// or else the first of its own that no level has claimed.
    pub fn pictures(&self) -> Option<&str> {
        let first_free = || Some(self.unclaimed_sets().next()?.name.as_str());
        self.named_in_about().or_else(first_free)
    }

    pub(super) fn unclaimed_sets(&self) -> impl Iterator<Item = &PictureSet> {
        let is_free = |set: &&PictureSet| !self.named_sets().any(|name| set.is_called(name));
        self.picture_sets.iter().filter(is_free)
    }

    /// The sets that it names, and that neither it nor the player's `own` have.
    pub fn lacking_sets(&self, own: &[PictureSet]) -> Vec<&str> {
        let mut names: Vec<&str> = self.named_sets().collect();
        names.sort_by_cached_key(|name| folded(name));
        names.dedup_by_key(|name| folded(name));
        names.retain(|name| !(self.picture_sets.iter().chain(own)).any(|it| it.is_called(name)));
        names
    }

    /// What is likely a mistake in its `pack.ron`.
    pub fn warnings(&self, own: &[PictureSet]) -> Vec<LevelWarning> {
        let Some((path, content)) = about_file(&self.files) else {
            return Vec::new();
        };
        let file = format!("{}/{path}", self.id);
        let guess = guessed_encoding(&file, &content.text(&file).unwrap_or_default());
        let guess = guess.map(|(cause, fix)| LevelWarning(LevelError::new(&file, cause, fix)));
        let missing =
            (self.named_in_about()).and_then(|it| missing_set(&file, it, Some(self), own));
        guess.into_iter().chain(missing).collect()
    }

    /// Those, and one for each further set that it lacks.
    pub fn all_warnings(&self, own: &[PictureSet]) -> Vec<LevelWarning> {
        let mut names = self.lacking_sets(own);
        names.retain(|name| folded(name) != folded(&self.about.pictures));
        let missing = |name| missing_set(&self.id, name, Some(self), own);
        let further = names.into_iter().filter_map(missing);
        self.warnings(own).into_iter().chain(further).collect()
    }

    /// Its files, with those of the player's `own` sets that it shows. The levels that show the
    /// `chosen` set only because they ask for nothing else come to name it.
    pub fn with_pictures(&self, own: &[PictureSet], chosen: Option<&PictureSet>) -> Files {
        let mut files = salvaged(self.files.clone());
        let mut taken = files.keys().map(|path| path.to_lowercase()).collect();
        let lacking = self.lacking_sets(&[]).into_iter();
        let mut sets: Vec<PictureSet> = lacking
            .filter_map(|name| PictureSet::find(own, name).cloned())
            .collect();
        let undecided: Vec<_> = level_paths(&self.files)
            .into_iter()
            .filter_map(|path| Some((path, self.files[path].level(path).ok()?.draft())))
            .filter(|(_, draft)| draft.pictures.is_empty() && draft.tiles.is_none())
            .collect();
        if let Some(chosen) = chosen.filter(|_| self.pictures().is_none() && !undecided.is_empty())
        {
            // The pack may have other pictures under that name.
            let is_free = |name: &str| PictureSet::find(&self.picture_sets, name).is_none();
            let name = first_numbered(&portable_folder(&chosen.name), "", is_free);
            for (path, mut draft) in undecided {
                draft.pictures.clone_from(&name);
                let text = draft.to_ron_over(&files[path].whole().unwrap_or_default());
                files.insert(path.clone(), text.into_bytes().into());
            }
            if PictureSet::find(&sets, &name).is_none() {
                sets.push(PictureSet {
                    name,
                    ..chosen.clone()
                });
            }
        }
        for set in sets {
            for (path, content) in set.files() {
                let path = format!("{UNFILED}/{}/{}", set.name, file_name(path));
                files.insert(portable_path(&path, &mut taken), content.clone());
            }
        }
        files
    }

    fn named_in_about(&self) -> Option<&str> {
        Some(self.about.pictures.as_str()).filter(|name| !name.is_empty())
    }

    fn named_sets(&self) -> impl Iterator<Item = &str> {
        let levels = self.levels.iter().filter_map(|it| it.level.as_ref().ok());
        (levels.filter_map(Level::pictures)).chain(self.named_in_about())
    }
}

/// The warning for a `file` that names a set which neither its pack nor the player's `own` have.
pub(crate) fn missing_set(
    file: &str,
    name: &str,
    pack: Option<&Pack>,
    own: &[PictureSet],
) -> Option<LevelWarning> {
    let sets = pack.iter().flat_map(|it| &it.picture_sets).chain(own);
    if sets.clone().any(|it| it.is_called(name)) {
        return None;
    }
    let cause = phrase!(
        "missing-set",
        "there is no set of pictures called {name}",
        name = quoted(name)
    );
    let names: Vec<&str> = sets.map(|it| it.name.as_str()).collect();
    let fix = nearest(name, &names).map(|it| did_you_mean(&printable(it)));
    let fix = fix.unwrap_or_else(|| {
        phrase!(
            "missing-set-fix",
            "put the pictures in a folder of that name in the pack, or change `pictures`"
        )
    });
    Some(LevelWarning(LevelError::new(file, cause, fix)))
}
