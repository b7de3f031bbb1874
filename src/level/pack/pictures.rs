//! Sets of the player's own pictures.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::content::{Content, Files};
use super::paths::{FileKind, file_name, folded, natural_order};

/// The name of the set whose pictures lie in no folder of their own.
pub(super) const UNFILED: &str = "tiles";

/// The pictures of one folder, one for each kind of tile.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PictureSet {
    /// The folder's.
    pub name: String,
    /// Each with its path, in natural order.
    pub pictures: Arc<[(String, Content)]>,
    /// The files that choose its framing.
    pub framing_files: Files,
}

/// How a picture that is not square is set into a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Framing {
    /// Photos are cropped, and all else is whole.
    Automatic,
    Whole,
    /// To its middle square.
    Cropped,
}

impl Framing {
    pub const ALL: [Self; 3] = [Self::Automatic, Self::Whole, Self::Cropped];

    /// The name of the file that chooses it for a set, and a text for whoever opens that.
    fn file(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::Automatic => None,
            Self::Whole => Some(("whole.framing", "Lianliankan shows these pictures whole.\n")),
            Self::Cropped => Some(("cropped.framing", "Lianliankan crops these pictures.\n")),
        }
    }
}

impl PictureSet {
    /// A set for each name of a folder that has pictures.
    pub fn all_in(files: &Files) -> Vec<Self> {
        let mut folders = BTreeMap::<String, (&str, Files)>::new();
        for (path, content) in files {
            if let Some(name) = set_of(path) {
                let (_, files) = folders.entry(folded(name)).or_insert((name, Files::new()));
                files.insert(path.clone(), content.clone());
            }
        }
        let set = |(name, mut files): (&str, Files)| {
            let is_picture =
                |path: &String, _: &mut _| FileKind::of(path) == Some(FileKind::Picture);
            let mut pictures: Vec<_> = files.extract_if(.., is_picture).collect();
            pictures.sort_by(|a, b| natural_order(file_name(&a.0), file_name(&b.0)));
            (!pictures.is_empty()).then(|| Self {
                name: name.to_owned(),
                pictures: pictures.into(),
                framing_files: files,
            })
        };
        folders.into_values().filter_map(set).collect()
    }

    pub fn find<'a>(sets: &'a [Self], name: &str) -> Option<&'a Self> {
        sets.iter().find(|set| set.is_called(name))
    }

    /// Whatever the case of its letters and however its accents are stored, for on some systems
    /// that makes no difference.
    pub fn is_called(&self, name: &str) -> bool {
        self.name == name || folded(&self.name) == folded(name)
    }

    pub fn framing(&self) -> Framing {
        let has = |name| (self.framing_files.keys()).any(|it| it.to_lowercase().ends_with(name));
        let is_chosen = |it: &Framing| it.file().is_some_and(|(name, _)| has(name));
        (Framing::ALL.into_iter().find(is_chosen)).unwrap_or(Framing::Automatic)
    }

    /// The path and the text of the file that gives it this framing, if that needs one.
    pub fn file_for(&self, framing: Framing) -> Option<(String, &'static str)> {
        let ((name, text), (picture, _)) = framing.file().zip(self.pictures.first())?;
        let folder = picture.strip_suffix(file_name(picture))?;
        Some((format!("{folder}{name}"), text))
    }

    pub fn files(&self) -> impl Iterator<Item = (&String, &Content)> {
        let pictures = self.pictures.iter().map(|(path, content)| (path, content));
        pictures.chain(&self.framing_files)
    }
}

/// The name of the set that a file belongs to, if it is of a kind that does.
pub(super) fn set_of(path: &str) -> Option<&str> {
    matches!(FileKind::of(path)?, FileKind::Picture | FileKind::Framing)
        .then(|| path.rsplit('/').nth(1).unwrap_or(UNFILED))
}
