//! The player's chosen set of pictures: how they are framed, and removing some or all of them.

use bevy::prelude::*;

use crate::{
    game::{
        board::faces::face_picture,
        ground::arrival::Arrival,
        kit::{
            action::Action,
            builder::{Type, Ui},
            controls::cycle,
            palette::{GAP, TIGHT},
        },
        screens::{
            menus::menu::{CloseMenu, confirm},
            sharing::handover,
        },
        services::{
            active_profile::{ActiveProfile, ActiveSettings},
            art::{Icon, own_tiles::OwnTiles},
            library::Library,
            notice::Notice,
            text::message::Msg,
        },
    },
    level::pack::{Framing, PictureSet, paths::file_name},
    rules::Symbol,
};

const WIDEST: f32 = 720.0;

pub fn build(ui: &mut Ui) {
    let chosen = ui.get::<ActiveSettings>().pictures.as_deref();
    let set = ui.get::<Library>().pictures_for(chosen, None);
    let title = set.map_or(Msg::OwnPictures, |it| Msg::Verbatim {
        text: it.name.clone().into(),
    });
    ui.page(title, WIDEST, |ui| {
        ui.column(GAP, |ui| {
            match set {
                Some(set) => contents(ui, set),
                None => _ = ui.say(Type::Body, Msg::OwnPicturesExplained),
            }
            ui.row(TIGHT, |ui| buttons(ui, set));
        });
    });
}

fn contents(ui: &mut Ui, set: &PictureSet) {
    let (name, meaning) = match set.framing() {
        Framing::Automatic => (Msg::FramingAutomatic, Msg::FramingAutomaticExplained),
        Framing::Whole => (Msg::FramingWhole, Msg::FramingWholeExplained),
        Framing::Cropped => (Msg::FramingCropped, Msg::FramingCroppedExplained),
    };
    ui.stepper(Msg::Framing, ui.t(name), |step| {
        let framing = cycle(&Framing::ALL, set.framing(), step);
        Action::run_with(frame, (set.clone(), framing))
    });
    ui.say(Type::Small, meaning);
    let tiles = ui.get::<OwnTiles>();
    let Some(faces) = tiles.faces().filter(|_| tiles.wanted() == Some(set)) else {
        ui.say(Type::Body, Msg::PreparingPictures);
        return;
    };
    ui.grid(ui.cards_across(WIDEST, 88.0), |ui| {
        for (index, path) in tiles.paths.iter().enumerate() {
            card(ui, set, path, face_picture(&faces.sheet, index));
        }
    });
    for remark in &tiles.remarks {
        ui.say(Type::Body, remark.clone()).warning().breakable();
    }
    let count = match faces.count < Symbol::COUNT {
        true => Msg::PicturesFilledUp {
            count: faces.count.into(),
        },
        false => Msg::PicturesInUse {
            most: Symbol::COUNT.into(),
            count: set.pictures.len().into(),
        },
    };
    ui.say(Type::Small, count);
}

fn card(ui: &mut Ui, set: &PictureSet, path: &str, face: ImageNode) {
    let name = || file_name(path).to_owned().into();
    // The last one takes the set's framing with it.
    let paths = match set.pictures.len() {
        1 => paths_of(set),
        _ => vec![path.to_owned()],
    };
    let question = Msg::ConfirmRemovePicture { name: name() };
    let ask = confirm(question, Action::run_with(remove, paths));
    let label = ui.t(Msg::RemovePicture { name: name() });
    ui.pressable(&format!("remove {path}"), label, ask, |ui| {
        ui.picture(face, Vec2::splat(72.0));
        ui.name(Type::Small, file_name(path), 1).centred();
        ui.icon(Icon::Trash, 16.0, ui.inks.muted);
    })
    .stacked()
    .style(|node| (node.min_width, node.padding.top) = (px(0), px(GAP)));
}

fn buttons(ui: &mut Ui, set: Option<&PictureSet>) {
    let pick = Action::run(handover::pick_files);
    (ui.button(Icon::Picture, Msg::AddPictures, pick).primary()).grow();
    if let Some(set) = set {
        let question = Msg::ConfirmDeleteSet {
            name: set.name.clone().into(),
        };
        let delete = Action::from(CloseMenu).then(Action::run_with(remove, paths_of(set)));
        ui.icon_button(Icon::Trash, Msg::Delete, confirm(question, delete));
    }
}

fn paths_of(set: &PictureSet) -> Vec<String> {
    set.files().map(|(path, _)| path.clone()).collect()
}

fn remove(In(paths): In<Vec<String>>, profile: Res<ActiveProfile>, mut commands: Commands) {
    if let Err(error) = profile.my_pictures().replace(&paths, None) {
        commands.trigger(Notice::from(error));
    }
    commands.trigger(Arrival::LevelsChanged);
}

fn frame(
    In((set, framing)): In<(PictureSet, Framing)>,
    profile: Res<ActiveProfile>,
    mut commands: Commands,
) {
    let earlier: Vec<String> = set.framing_files.keys().cloned().collect();
    if let Err(error) = profile
        .my_pictures()
        .replace(&earlier, set.file_for(framing))
    {
        commands.trigger(Notice::from(error));
    }
    commands.trigger(Arrival::LevelsChanged);
}
