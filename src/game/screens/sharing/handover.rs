//! The clipboard, downloads and the file dialog, as systems that a button can run.

use std::io;

use bevy::prelude::*;

use crate::game::{
    ground::{
        arrival::Arrival,
        platform::{self, Download, Platform},
    },
    kit::{
        action::Action,
        builder::{Type, Ui},
        palette::GAP,
    },
    screens::menus::menu::{CloseMenu, Menu, OpenMenu},
    services::{
        art::Icon,
        notice::Notice,
        text::message::{Argument, Msg},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Copying>().add_observer(tell_copied);
}

/// What to say once the clipboard has taken the text.
#[derive(Resource, Default)]
pub struct Copying(Option<Msg>);

/// Copies a text and says `done`, or else shows the text.
pub fn copy(In((text, done)): In<(String, Msg)>, mut platform: Platform, mut commands: Commands) {
    let taken = platform.copy(text.clone());
    await_clipboard(taken, text, done, &mut commands);
}

/// Like [`copy`], but a phone gets its share sheet.
pub fn share(In((text, done)): In<(String, Msg)>, mut platform: Platform, mut commands: Commands) {
    let taken = platform.share(text.clone());
    await_clipboard(taken, text, done, &mut commands);
}

fn await_clipboard(taken: io::Result<()>, text: String, done: Msg, commands: &mut Commands) {
    debug!("copied {text}");
    match taken {
        Ok(()) => commands.insert_resource(Copying(Some(done))),
        Err(cause) => {
            warn!("cannot copy: {cause}");
            commands.trigger(OpenMenu(Menu::NotCopied(text)));
        }
    }
}

fn tell_copied(arrival: On<Arrival>, mut copying: ResMut<Copying>, mut commands: Commands) {
    if let Some(done) = copying.0.take_if(|_| matches!(*arrival, Arrival::Copied)) {
        commands.trigger(Notice::news(done));
    }
}

/// Nothing can be selected in the game's window, so a long text needs a file.
pub fn show_not_copied(ui: &mut Ui, text: &str) {
    ui.dialog(ui.t(Msg::NoClipboard), 560.0, |ui| {
        ui.text(Type::Small, text).breakable();
        ui.row(GAP, |ui| {
            ui.quiet_button(Icon::Back, Msg::Back, CloseMenu).grow();
            let save = Action::from(CloseMenu).then(Action::run_with(save_text, text.to_owned()));
            ui.button(Icon::Save, Msg::SaveText, save).primary().grow();
        });
    });
}

fn save_text(In(text): In<String>, platform: Platform, mut commands: Commands) {
    let download = platform.download("lianliankan.txt", text.as_bytes());
    tell_download(download, |detail| Msg::TextSaved { detail }, &mut commands);
}

/// Says `saved`, with the file's place, only if that is known to be true.
pub fn tell_download(
    download: io::Result<Download>,
    saved: fn(Argument) -> Msg,
    commands: &mut Commands,
) {
    commands.trigger(match download {
        Ok(Download::Saved(place)) => Notice::news(saved(place.into())),
        Ok(Download::Asked(name)) => Notice::news(Msg::DownloadAsked {
            detail: name.into(),
        }),
        Ok(Download::ByHand) => return,
        Err(error) => error.into(),
    });
}

pub fn paste(mut platform: Platform) {
    platform.paste();
}

pub fn pick_files(platform: Platform, mut commands: Commands) {
    platform.pick_files();
    if !platform::IS_WEB {
        // Some systems have no file dialog to offer, and say nothing about it.
        commands.trigger(Notice::news(Msg::DropAFile));
    }
}
