//! The names in a `.zip`, which Explorer writes in a code page that it does not name.

use std::collections::BTreeSet;

use rawzip::ZipFileHeaderRecord;
use rawzip::extra_fields::ExtraFieldId;

use super::content::Files;
use super::paths::{composed, file_name, portable_folder, portable_path};
use super::pictures::set_of;
use super::read::Pack;
use crate::level::read::decode;

pub(super) struct EntryName {
    /// With `/` between folders.
    pub path: String,
    /// The name of the folder that it lies in, if the archive does not say how to read that.
    pub unsure_folder: Option<String>,
}

impl EntryName {
    pub fn of(record: &ZipFileHeaderRecord) -> Self {
        let bytes = record.file_path().as_bytes();
        let as_utf8 = str::from_utf8(bytes).ok();
        let stated = unicode_path(record).or(as_utf8.filter(|_| record.flags().is_utf8()));
        let path = match stated.or(as_utf8) {
            // Some tools put backslashes between folders.
            Some(path) => path.replace('\\', "/"),
            None if !bytes.contains(&b'/') => decode(bytes).replace('\\', "/"),
            // Each part is read by itself, so that a folder has one name for all its files. In a
            // code page, the byte of a backslash may be half of a character.
            None => {
                let parts = bytes.split(|it| *it == b'/').map(decode);
                parts.collect::<Vec<_>>().join("/").replace('\\', "_")
            }
        };
        let path = composed(&path);
        let folder = path.rsplit('/').nth(1);
        let unsure = folder.filter(|it| stated.is_none() && !it.is_ascii());
        Self {
            unsure_folder: unsure.map(portable_folder),
            path,
        }
    }
}

/// The field 0x7075, unless a tool that does not know it has renamed the file since.
fn unicode_path<'a>(record: &'a ZipFileHeaderRecord) -> Option<&'a str> {
    let mut fields = record.extra_fields();
    let (_, field) = fields.find(|it| it.0 == ExtraFieldId::INFO_ZIP_UNICODE_PATH)?;
    let checksum = crc32fast::hash(record.file_path().as_bytes()).to_le_bytes();
    str::from_utf8(field.strip_prefix(&[1])?.strip_prefix(&checksum)?).ok()
}

/// Where the name of the only unclaimed set is `unsure`, and the pack lacks just one set whose name
/// a code page could garble, the set gets that name. It then keeps it when the pack is stored.
pub(super) fn with_set_named(files: Files, unsure: &[String]) -> Files {
    if unsure.is_empty() {
        return files;
    }
    let pack = Pack::read("", Ok(files.clone()));
    let mut lacking = pack.lacking_sets(&[]);
    lacking.retain(|name| !name.is_ascii());
    let unclaimed: Vec<_> = pack.unclaimed_sets().collect();
    let (&[name], &[set]) = (&lacking[..], &unclaimed[..]) else {
        return files;
    };
    if !unsure.iter().any(|it| set.is_called(it)) {
        return files;
    }
    let (mut taken, folder) = (BTreeSet::new(), portable_folder(name));
    let renamed = |(path, content): (String, _)| {
        let path = match set_of(&path).is_some_and(|it| set.is_called(it)) {
            true => format!("{folder}/{}", file_name(&path)),
            false => path,
        };
        (portable_path(&path, &mut taken), content)
    };
    files.into_iter().map(renamed).collect()
}
