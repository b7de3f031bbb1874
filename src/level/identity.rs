//! Which level of the campaign or of a pack one is, whatever its rules, its place or its name.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::listing::Listing;
use super::pack::folder_for;
use super::pack::paths::first_numbered;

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

    /// Gives each of the levels of a pack or of the campaign an identity that no other has. A copied
    /// file repeats an `id`, which then stays with the first; the copy goes by its file's name.
    pub(super) fn share_out<'a>(listings: impl IntoIterator<Item = &'a mut Listing>) {
        let mut taken = BTreeSet::new();
        let mut by_file_name = Vec::new();
        for listing in listings {
            let named = Self::from(listing.stem.clone());
            match listing.id.as_ref().map(|id| Self::new(named.pack(), id)) {
                Some(own) if taken.insert(own.clone()) => listing.identity = own,
                _ => by_file_name.push((listing, named)),
            }
        }
        for (listing, named) in by_file_name {
            let free = first_numbered(&named.0, "", |it| taken.insert(Self(it.to_owned())));
            listing.identity = Self(free);
        }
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
