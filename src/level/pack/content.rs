//! A file that is read only when it is needed, wherever it lies.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::ops::Range;
use std::sync::Arc;

use crate::level::errors::error::unreadable;
use crate::level::{Level, LevelError, MAX_BYTES};

/// By path, with `/` between folders.
pub(crate) type Files = BTreeMap<String, Content>;

#[derive(Clone)]
pub(crate) struct Content {
    pub size: u64,
    /// Changes when the bytes do, and tells them from those of other files.
    stamp: u64,
    /// For a picture that was made small, the [`signature`](Self::signature) of the large one.
    pub original: Option<u64>,
    read: Arc<dyn Fn(Range<u64>) -> io::Result<Vec<u8>> + Send + Sync>,
}

impl Content {
    /// `read` is only given ranges within `size`.
    pub fn new(
        size: u64,
        stamp: impl Hash,
        read: impl Fn(Range<u64>) -> io::Result<Vec<u8>> + Send + Sync + 'static,
    ) -> Self {
        let mut hasher = DefaultHasher::new();
        (size, stamp).hash(&mut hasher);
        Self {
            size,
            stamp: hasher.finish(),
            original: None,
            read: Arc::new(read),
        }
    }

    /// The first `bytes` of a file of `size`. Only what is past a limit comes without the rest.
    pub fn head(bytes: Vec<u8>, size: u64) -> Self {
        Self::new(size, crc32fast::hash(&bytes), move |range| {
            let part = bytes.get(range.start as usize..range.end as usize);
            Ok(part.ok_or(io::ErrorKind::UnexpectedEof)?.to_vec())
        })
    }

    /// As much of `range` as the file has.
    pub fn part(&self, range: Range<u64>) -> io::Result<Vec<u8>> {
        (self.read)(range.start.min(self.size)..range.end.min(self.size))
    }

    pub fn whole(&self) -> io::Result<Vec<u8>> {
        self.part(0..self.size)
    }

    /// Enough to let the level reader see that a file is over its limit.
    pub fn text(&self, path: &str) -> Result<Vec<u8>, LevelError> {
        self.part(0..MAX_BYTES as u64 + 1)
            .map_err(|error| unreadable(path, &error))
    }

    pub fn level(&self, path: &str) -> Result<Level, LevelError> {
        Level::parse(path, &self.text(path)?)
    }

    /// Tells one photo from another by its size and its first 64 KiB. Exports store it.
    pub fn signature(&self) -> Option<u64> {
        let start = self.part(0..64 << 10).ok()?;
        Some(self.size << 32 | u64::from(crc32fast::hash(&start)))
    }

    /// Whether it has the same bytes, or is that picture made small.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        let has_same_bytes = || (self.whole()).is_ok_and(|it| other.whole().ok() == Some(it));
        (self.size == other.size && has_same_bytes())
            || (self.original)
                .is_some_and(|it| it >> 32 == other.size && other.signature() == Some(it))
    }

    pub fn stamp(&self) -> u64 {
        self.stamp
    }
}

impl From<Vec<u8>> for Content {
    fn from(bytes: Vec<u8>) -> Self {
        let size = bytes.len() as u64;
        Self::head(bytes, size)
    }
}

impl PartialEq for Content {
    fn eq(&self, other: &Self) -> bool {
        self.stamp == other.stamp
    }
}

impl std::fmt::Debug for Content {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} bytes", self.size)
    }
}

/// The files that lie directly in `files`, and those of each folder by its name.
pub(crate) fn by_folder(files: Files) -> (Files, BTreeMap<String, Files>) {
    let (mut loose, mut folders) = (Files::new(), BTreeMap::<String, Files>::new());
    for (path, content) in files {
        match path.split_once('/') {
            Some((folder, rest)) => folders
                .entry(folder.to_owned())
                .or_default()
                .insert(rest.to_owned(), content),
            None => loose.insert(path, content),
        };
    }
    (loose, folders)
}
