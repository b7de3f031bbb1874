//! The profile's files in the browser's local storage.

use std::io;

use bevy::prelude::*;
use wasm_bindgen::{JsCast, JsValue};

use crate::profile::Storage;

/// Other programs may share the origin.
const PREFIX: &str = "lianliankan/";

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
        Ok(text.map_err(failure)?.map(String::into_bytes))
    }

    /// All that the game writes is text, or came out of this storage as text.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let text = String::from_utf8_lossy(bytes);
        (local()?.set_item(&format!("{PREFIX}{name}"), &text)).map_err(failure)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        (local()?.remove_item(&format!("{PREFIX}{name}"))).map_err(failure)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let (storage, prefix) = (local()?, format!("{PREFIX}{folder}/"));
        let keys = (0..storage.length().map_err(failure)?).filter_map(|it| storage.key(it).ok()?);
        let names = keys.filter_map(|key| Some(key.strip_prefix(&prefix)?.to_owned()));
        Ok(names.collect())
    }
}
