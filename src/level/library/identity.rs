//! Which level of the campaign or of a pack one is, whatever its rules, its place or its name.

use serde::{Deserialize, Serialize};

use crate::level::pack::paths::folder_for;

/// Stars and unfinished rounds are kept under this. It is the level's `id`, or else its file's
/// name, after its pack's name and a `/` unless it belongs to the campaign.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String")]
pub(crate) struct Identity(String);

impl Identity {
    /// A pack is the same as an archive and as a folder.
    pub fn new(pack: Option<&str>, id: &str) -> Self {
        Self(match pack {
            Some(pack) => format!("{}/{id}", folder_for(pack)),
            None => id.replace('/', "-"),
        })
    }

    /// `None` in the campaign.
    pub fn pack(&self) -> Option<&str> {
        Some(self.0.split_once('/')?.0)
    }

    /// What tells the level from the others of its pack.
    pub fn id(&self) -> &str {
        self.0.split_once('/').map_or(&self.0, |(_, id)| id)
    }

    /// What the editor calls the level's file, whichever name that has by now.
    pub fn file_name(&self) -> String {
        format!("{}.ron", self.0)
    }
}

impl From<String> for Identity {
    fn from(text: String) -> Self {
        match text.split_once('/') {
            Some((pack, id)) => Self::new(Some(pack), id),
            None => Self(text),
        }
    }
}
