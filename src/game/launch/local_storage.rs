//! The profile's files in the browser's local storage.

use std::io;

use bevy::prelude::*;
use data_encoding::BASE64;
use wasm_bindgen::{JsCast, JsValue};

use crate::profile::{Batch, Storage};

/// Other programs may share the origin.
const PREFIX: &str = "lianliankan/";

/// The storage holds only text. Anything else is this character, and then base 64.
const ENCODED: char = '\0';
/// In characters, of which a browser allows about five million.
const RESERVE: usize = 1 << 20;
const PROBE: &str = "lianliankan-probe";

pub struct Local;

fn failure(error: JsValue) -> io::Error {
    let name: Option<String> = error.dyn_ref::<js_sys::Error>().map(|it| it.name().into());
    let kind = match name.as_deref() {
        Some("QuotaExceededError") => io::ErrorKind::QuotaExceeded,
        _ => io::ErrorKind::PermissionDenied,
    };
    io::Error::new(kind, name.unwrap_or_else(|| "storage is blocked".into()))
}

fn local() -> io::Result<web_sys::Storage> {
    let storage = web_sys::window().map(|window| window.local_storage());
    let storage = storage.transpose().map_err(failure)?.flatten();
    storage.ok_or_else(|| failure(JsValue::NULL))
}

impl Storage for Local {
    fn read(&self, name: &str, _limit: usize) -> io::Result<Option<Vec<u8>>> {
        let text = local()?.get_item(&format!("{PREFIX}{name}"));
        let bytes = |text: String| match text.strip_prefix(ENCODED) {
            Some(encoded) => BASE64.decode(encoded.as_bytes()).map_err(io::Error::other),
            None => Ok(text.into_bytes()),
        };
        text.map_err(failure)?.map(bytes).transpose()
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let (storage, key) = (local()?, format!("{PREFIX}{name}"));
        let text = match str::from_utf8(bytes) {
            Ok(text) if !text.starts_with(ENCODED) => text.to_owned(),
            _ => format!("{ENCODED}{}", BASE64.encode(bytes)),
        };
        // The files of packs and sets must not take the room that the player's progress needs.
        if name.matches('/').count() > 1 {
            storage
                .set_item(PROBE, &" ".repeat(text.len() + RESERVE))
                .map_err(failure)?;
            storage.remove_item(PROBE).map_err(failure)?;
        }
        storage.set_item(&key, &text).map_err(failure)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        (local()?.remove_item(&format!("{PREFIX}{name}"))).map_err(failure)
    }

    fn apply(&self, batch: &Batch) -> io::Result<()> {
        (batch.writes.iter()).try_for_each(|(name, bytes)| self.write(name, bytes))?;
        batch.removals.iter().try_for_each(|name| self.remove(name))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let (storage, prefix) = (local()?, format!("{PREFIX}{folder}/"));
        let keys = (0..storage.length().map_err(failure)?).filter_map(|it| storage.key(it).ok()?);
        let names = keys.filter_map(|key| Some(key.strip_prefix(&prefix)?.to_owned()));
        Ok(names.collect())
    }
}
