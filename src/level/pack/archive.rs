//! A pack as one `.zip`.

use std::collections::BTreeSet;
use std::io::{self, Write};

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveWriter};

use super::archive_names::{EntryName, with_set_named};
use super::content::{Content, Files};
use super::limits::{MAX_ENTRIES, MAX_ZIP_BYTES};
use super::paths::{
    FileKind, file_name, is_litter, is_other_picture, portable_file, portable_path,
};
use super::refusal::PackRefusal;
use super::sizes::check_limits;

/// The levels and pictures in an archive, under paths that are safe to write, and without any
/// folders that wrap them all. No picture is unpacked until it is read, and no file beyond the
/// size that the archive states, so the limits hold even if it lies.
pub(crate) fn unzip(zip: &Content) -> Result<Files, PackRefusal> {
    if zip.size > MAX_ZIP_BYTES {
        return Err(PackRefusal::TooLarge);
    }
    let bytes = zip.whole().map_err(|_| PackRefusal::Damaged)?;
    let archive = ZipArchive::from_slice(&bytes).map_err(|_| PackRefusal::Damaged)?;
    let (mut found, mut unsure, mut unread) = (Vec::new(), Vec::new(), Vec::new());
    for (count, record) in archive.entries().enumerate() {
        let record = record.map_err(|_| PackRefusal::Damaged)?;
        if count >= MAX_ENTRIES {
            return Err(PackRefusal::TooManyFiles);
        }
        let name = EntryName::of(&record);
        let path = name.path.clone();
        let parts = path.split('/').filter(|it| !matches!(*it, "" | "."));
        let parts: Vec<&str> = parts.collect();
        if parts.contains(&"..") {
            return Err(PackRefusal::Escapes(path));
        }
        if parts.iter().any(|it| is_litter(it)) || record.mode().is_symlink() {
            continue;
        }
        if !FileKind::belongs_in_pack(&path) {
            unread.extend(is_other_picture(&path).then(|| portable_file(file_name(&path))));
            continue;
        }
        if record.flags().is_encrypted() {
            return Err(PackRefusal::Encrypted);
        }
        let entry = ZipEntry {
            zip: zip.clone(),
            place: (archive.get_entry(record.wayfinder()).ok())
                .map(|it| it.compressed_data_range()),
            is_deflated: match record.compression_method() {
                CompressionMethod::DEFLATE => true,
                CompressionMethod::STORE => false,
                _ => return Err(PackRefusal::UnknownMethod),
            },
            size: record.uncompressed_size_hint(),
            checksum: record.crc32(),
        };
        unsure.extend(name.unsure_folder);
        found.push((parts.join("/"), entry.into_content()));
    }
    check_limits(found.iter().map(|(path, content)| (path, content)))?;
    let (wrapping, mut taken) = (wrapping(&found), BTreeSet::new());
    let unwrapped =
        |(path, content): (String, _)| (portable_path(&path[wrapping..], &mut taken), content);
    let mut files = with_set_named(found.into_iter().map(unwrapped).collect(), &unsure);
    // Only their names are needed, to say that they are left out.
    files.extend(unread.into_iter().map(|name| (name, Vec::new().into())));
    Ok(files)
}

/// The length of the folders that every path begins with.
fn wrapping(files: &[(String, Content)]) -> usize {
    let Some((first, _)) = files.first() else {
        return 0;
    };
    let mut ends = first.rmatch_indices('/').map(|(at, _)| at + 1);
    let is_shared = |end: &usize| {
        files
            .iter()
            .all(|(path, _)| path.starts_with(&first[..*end]))
    };
    ends.find(is_shared).unwrap_or(0)
}

struct ZipEntry {
    zip: Content,
    /// Where its data starts and ends. `None` if its own header is damaged.
    place: Option<(u64, u64)>,
    is_deflated: bool,
    size: u64,
    checksum: u32,
}

impl ZipEntry {
    fn into_content(self) -> Content {
        let stamp = (self.checksum, self.place, self.zip.stamp());
        Content::new(self.size, stamp, move |range| {
            let damaged = || io::Error::other("it is damaged in the archive");
            let mut bytes = self.first(range.end).ok_or_else(damaged)?;
            Ok(bytes.split_off(range.start as usize))
        })
    }

    fn first(&self, length: u64) -> Option<Vec<u8>> {
        let (start, end) = self.place?;
        // Deflating never doubles data, and many entries could name the same long stretch.
        let mut bytes = self
            .zip
            .part(start..end.min(start + 2 * length + 1024))
            .ok()?;
        if self.is_deflated {
            bytes = match decompress_to_vec_with_limit(&bytes, length as usize) {
                Ok(bytes) => bytes,
                Err(cut) if cut.status == TINFLStatus::HasMoreOutput => cut.output,
                Err(_) => return None,
            };
        }
        bytes.truncate(length as usize);
        let is_sound = length < self.size || crc32fast::hash(&bytes) == self.checksum;
        (bytes.len() as u64 == length && is_sound).then_some(bytes)
    }
}

/// An archive with the files inside `folder`, so that unpacking it by hand gives a pack.
pub(crate) fn zip(folder: &str, files: &Files) -> io::Result<Vec<u8>> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (path, content) in files {
        let bytes = content.whole()?;
        let file = archive.new_file(format!("{folder}/{path}"));
        let file = file
            .compression_method(CompressionMethod::DEFLATE)
            .unix_permissions(0o644);
        let (mut entry, _) = file.start().map_err(io::Error::other)?;
        entry.write_all(&compress_to_vec(&bytes, 6))?;
        let facts = rawzip::DataDescriptorOutput::new(crc32fast::hash(&bytes), bytes.len() as u64);
        entry.finish(facts).map_err(io::Error::other)?;
    }
    archive.finish().map_err(io::Error::other)
}
