//! The file in which a whole profile travels.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::mem::take;

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use crate::level::pack::{Content, Files};
use crate::profile::records::all_records::Records;
use crate::profile::saving::document;
use crate::profile::saving::document::{MOST_BYTES, Unreadable};
use crate::profile::settings::Settings;
use crate::profile::unfinished::kept_draft::KeptDraft;
use crate::profile::unfinished::saved_round::SavedRound;

const FORMAT: &str = "lianliankan-profile";
const VERSION: u64 = 2;

/// Why nothing was imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImportError {
    Damaged,
    /// A newer release wrote it.
    Newer,
    TooLarge,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::profile) struct Export {
    pub settings: Settings,
    pub records: Records,
    pub lessons: BTreeSet<String>,
    /// The latest first, like `drafts`.
    pub rounds: Vec<SavedRound>,
    pub drafts: Vec<KeptDraft>,
    /// By file name.
    pub levels: BTreeMap<String, ExportedFile>,
    /// By their paths in the data folder: `levels/gift/fish.ron`, `tiles/holiday/1.jpg`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub folders: BTreeMap<String, ExportedFile>,
    /// For the pictures that were made small, by those paths: see [`Content::original`].
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub originals: BTreeMap<String, u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::profile) enum ExportedFile {
    Text(String),
    /// A file that is not UTF-8.
    Base64(String),
}

#[derive(Serialize)]
struct Labelled<'a> {
    format: &'static str,
    version: u64,
    data: &'a Export,
}

impl Export {
    /// Also true of one that is damaged, so that the player is not told about a bad level.
    pub fn is_one(bytes: &[u8]) -> bool {
        let json = document::without_mark(bytes).trim_ascii_start();
        let label = format!("\"{FORMAT}\"");
        json.starts_with(b"{") && json.windows(label.len()).any(|it| it == label.as_bytes())
    }

    pub fn encode(&self) -> io::Result<String> {
        let text = serde_json::to_string(&Labelled {
            format: FORMAT,
            version: VERSION,
            data: self,
        })?;
        if text.len() > MOST_BYTES {
            return Err(document::too_large("the profile"));
        }
        Ok(text)
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > MOST_BYTES {
            return Err(ImportError::TooLarge);
        }
        if !Self::is_one(bytes) {
            return Err(ImportError::Damaged);
        }
        let (version, mut export): (_, Self) = match document::decode(bytes, 1..=VERSION) {
            Ok(envelope) => (envelope.version, envelope.data),
            Err(Unreadable::Damaged) => return Err(ImportError::Damaged),
            Err(Unreadable::Newer) => return Err(ImportError::Newer),
        };
        // The first version of an export has the second of a profile.
        if version == 1 {
            export.settings.migrate_from_before_3();
            export.records.migrate_from_before_3();
        }
        for saved in &mut export.rounds {
            *saved = SavedRound::replayed(saved.id, &saved.round).ok_or(ImportError::Damaged)?;
        }
        Ok(export)
    }

    /// Takes out My Levels by name, and the files of packs and sets by path.
    pub fn take_files(&mut self) -> Result<(Vec<(String, Vec<u8>)>, Files), ImportError> {
        let levels = take(&mut self.levels).into_iter();
        let levels = levels.map(|(name, file)| Ok((name, file.into_bytes()?)));
        let folders = take(&mut self.folders).into_iter().map(|(path, file)| {
            let mut content = Content::from(file.into_bytes()?);
            content.original = self.originals.get(&path).copied();
            Ok((path, content))
        });
        Ok((
            levels.collect::<Result<_, _>>()?,
            folders.collect::<Result<_, _>>()?,
        ))
    }
}

impl ExportedFile {
    pub fn new(bytes: Vec<u8>) -> Self {
        String::from_utf8(bytes).map_or_else(
            |error| Self::Base64(BASE64.encode(error.as_bytes())),
            Self::Text,
        )
    }

    fn into_bytes(self) -> Result<Vec<u8>, ImportError> {
        match self {
            Self::Text(text) => Ok(text.into_bytes()),
            Self::Base64(text) => BASE64
                .decode(text.as_bytes())
                .map_err(|_| ImportError::Damaged),
        }
    }
}
