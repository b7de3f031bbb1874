//! The profile's files in a browser. `web/page/files/` keeps them in IndexedDB, and answers from a
//! copy in memory.

use std::{io, sync::mpsc};

use bevy::prelude::*;
use js_sys::Uint8Array;
use wasm_bindgen::{JsValue, closure::Closure};

use crate::{
    game::{
        ground::{arrival::Arrival, platform::page},
        services::notice::Notice,
    },
    profile::{Batch, OVERTAKEN, Receipt, Storage},
};

pub struct Browser;

/// From the name of the browser's error.
pub fn storage_error(name: String) -> io::Error {
    let kind = match name.as_str() {
        "QuotaExceededError" => io::ErrorKind::QuotaExceeded,
        "SecurityError" => io::ErrorKind::PermissionDenied,
        "Overtaken" => OVERTAKEN,
        _ => io::ErrorKind::Other,
    };
    io::Error::new(kind, name)
}

/// A deletion waits for no receipt, yet the player has to hear if it fails.
pub fn tell_unawaited_failure(arrival: On<Arrival>, mut commands: Commands) {
    if let Arrival::NotStored(name) = &*arrival {
        commands.trigger(Notice::from(storage_error(name.clone())));
    }
}

fn when_stored(is_of_library: bool, then: impl FnOnce(io::Result<()>) + 'static) {
    let listener = move |error: Option<js_sys::Error>| {
        then(error.map_or(Ok(()), |it| Err(storage_error(it.name().into()))));
    };
    page::when_stored(is_of_library, &Closure::once_into_js(listener));
}

/// `None` removes a file.
fn change<'a>(files: impl IntoIterator<Item = (&'a str, Option<&'a [u8]>)>) -> io::Result<()> {
    let copy = |bytes: &[u8]| Uint8Array::from(bytes).into();
    let (names, contents): (Vec<_>, Vec<_>) = (files.into_iter())
        .map(|(name, bytes)| (name.to_owned(), bytes.map_or(JsValue::UNDEFINED, copy)))
        .unzip();
    if !names.is_empty() {
        page::change_files(names, contents);
    }
    Ok(())
}

impl Storage for Browser {
    fn read(&self, name: &str, _limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(page::read_file(name))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        change([(name, Some(bytes))])
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        change([(name, None)])
    }

    fn apply(&self, batch: &Batch) -> io::Result<()> {
        let writes = (batch.writes.iter()).map(|(name, bytes)| (&**name, Some(&**bytes)));
        change(writes.chain(batch.removals.iter().map(|name| (&**name, None))))
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(page::list_files(folder))
    }

    fn answers_late(&self) -> bool {
        true
    }

    fn receipt(&self) -> Receipt {
        let (sender, answer) = mpsc::channel();
        when_stored(true, move |outcome| _ = sender.send(outcome));
        Box::new(move || answer.try_recv().ok())
    }

    fn when_progress_is_stored(&self, then: Box<dyn FnOnce(io::Result<()>) + Send>) {
        when_stored(false, then);
    }
}
