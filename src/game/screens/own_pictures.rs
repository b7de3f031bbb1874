//! The player's own pictures: adding them, choosing a set, and which set each board shows.

use bevy::prelude::*;

use super::{
    editor::state::Editor,
    handover,
    menu::{Menu, Menus, OpenMenu},
};
use crate::{
    game::{
        board::faces::face_picture,
        ground::{
            arrival::Arrival,
            frame::FrameSet,
            platform::{self, LevelFolders},
        },
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::TIGHT,
        },
        play::{setup::Setup, watching::Playback},
        services::{
            art::{
                Icon,
                own_tiles::{OwnTiles, UsePictures},
                shrinking::{Shrunk, tell_faults},
            },
            library::Library,
            notice::Notice,
            store::{Preferences, Store},
            text::{locale::Locale, message::Msg},
        },
    },
    level::{
        Level,
        pack::{Files, PictureSet, paths::FileKind},
    },
    round::Mode,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose_set.in_set(FrameSet::React));
}

/// The level's set, or else its pack's, or else the player's. A level that asks for built-in tiles
/// gets those, and so does a lesson, whose words name them.
fn choose_set(
    setup: Option<Single<&Setup>>,
    editor: Option<Res<Editor>>,
    playback: Option<Res<Playback>>,
    library: Res<Library>,
    preferences: Res<Preferences>,
    tiles: Res<OwnTiles>,
    menus: Res<Menus>,
    mut commands: Commands,
) {
    let own = setup.as_ref().map(|it| &it.level);
    let level = playback.as_ref().map(|it| it.replay.level()).or(own);
    let setup = (setup.as_ref()).filter(|_| playback.is_none() || level == own);
    let (name, pack) = (
        level.and_then(Level::pictures),
        setup.and_then(|it| it.pack(&library)),
    );
    // The editor paints symbols with the built-in tiles.
    let has_built_in = level.map_or(editor.is_some(), |it| it.tiles().is_some())
        || setup.is_some_and(|it| it.mode == Mode::Tutorial);
    let players = || library.pictures_for(preferences.pictures.as_deref(), None);
    let set = match menus.0.iter().any(|it| matches!(it.0, Menu::Pictures)) {
        true => players(),
        false => (library.pictures_for(name, pack))
            .or_else(|| players().filter(|_| name.is_some() || !has_built_in)),
    };
    if set != tiles.wanted() {
        commands.trigger(UsePictures(set.cloned()));
    }
}

/// A folder or an archive makes a set of its name. Loose pictures join the set in use, if any.
pub fn keep_pictures(
    In((name, shrunk)): In<(String, Shrunk)>,
    store: Res<Store>,
    library: Res<Library>,
    locale: Res<Locale>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    tell_faults(&shrunk, &mut commands);
    let (pictures, strays): (Files, Files) =
        (shrunk.files.into_iter()).partition(|(path, _)| FileKind::belongs_in_pack(path));
    if !strays.is_empty() {
        let names = some_of(strays.keys().map(String::as_str)).into();
        commands.trigger(Notice::warning(Msg::PicturesStrays { names }));
    }
    if PictureSet::all_in(&pictures).is_empty() {
        return;
    }
    let pictures = pictures
        .iter()
        .map(|(path, it)| (path.replace('/', "-"), it.clone()));
    let (sets, pictures): (_, Files) = (store.my_pictures(), pictures.collect());
    let in_use = library.pictures_for(preferences.pictures.as_deref(), None);
    let kept = match in_use.filter(|_| name.is_empty()) {
        Some(set) => sets.extend(&set.name, &pictures).map(|()| set.name.clone()),
        None if name.is_empty() => sets.add(&locale.get(&Msg::UnnamedSet), &pictures, |_| false),
        None => sets.add(&name, &pictures, |_| false),
    };
    match kept {
        Ok(set) => {
            commands.trigger(Notice::news(Msg::PicturesAdded {
                count: pictures.len().into(),
                name: set.clone().into(),
            }));
            preferences.pictures = Some(set);
            platform::ask_for_lasting_storage();
        }
        Err(error) => {
            warn!("cannot save: {error}");
            commands.trigger(Notice::warning(Msg::PicturesNotKept));
        }
    }
    commands.trigger(Arrival::LevelsChanged);
}

/// As many names as a notice has room for, and the count of the rest.
pub fn some_of<'a>(mut names: impl Iterator<Item = &'a str>) -> String {
    let first = names.by_ref().take(5).collect::<Vec<_>>().join(", ");
    match names.count() {
        0 => first,
        more => format!("{first} (+{more})"),
    }
}

/// Steps through the player's sets by name. An empty name is none.
pub fn set_stepper(ui: &mut Ui, current: &str, choose: impl Fn(String) -> Action) {
    let sets = &ui.get::<Library>().pictures;
    let place = sets
        .iter()
        .position(|it| it.is_called(current))
        .map_or(0, |it| it + 1);
    let shown = if current.is_empty() {
        ui.t(Msg::NoPictures)
    } else {
        current.to_owned()
    };
    ui.stepper(Msg::OwnPictures, shown, |step| {
        let place = (place as i32 + step).rem_euclid(sets.len() as i32 + 1) as usize;
        choose(
            place
                .checked_sub(1)
                .map_or_else(String::new, |it| sets[it].name.clone()),
        )
    });
}

/// For the settings.
pub fn section(ui: &mut Ui) {
    let library = ui.get::<Library>();
    let in_use = library.pictures_for(ui.get::<Preferences>().pictures.as_deref(), None);
    if library.pictures.is_empty() {
        ui.say(Type::Small, Msg::OwnPicturesExplained);
    } else {
        set_stepper(ui, in_use.map_or("", |it| &it.name), |name| {
            Action::change(move |it: &mut Preferences| {
                it.pictures = Some(name.clone()).filter(|it| !it.is_empty())
            })
        });
    }
    if in_use.is_some() && in_use == ui.get::<OwnTiles>().wanted() {
        faces(ui);
    }
    ui.row(TIGHT, |ui| {
        let add = if in_use.is_some() {
            Msg::AddPictures
        } else {
            Msg::NewSet
        };
        ui.quiet_button(Icon::Picture, add, Action::run(handover::pick_files))
            .grow();
        if !platform::IS_WEB {
            ui.icon_button(Icon::Folder, Msg::OpenFolder, Action::run(open_folder));
        }
        if in_use.is_some() {
            ui.quiet_button(Icon::Edit, Msg::Edit, OpenMenu(Menu::Pictures));
        }
    });
}

fn faces(ui: &mut Ui) {
    let Some(faces) = ui.get::<OwnTiles>().faces() else {
        ui.say(Type::Small, Msg::PreparingPictures);
        return;
    };
    ui.row(0.0, |ui| {
        for index in 0..faces.count {
            ui.picture(face_picture(&faces.sheet, index), Vec2::splat(41.0));
        }
    })
    .style(|node| node.flex_wrap = FlexWrap::Wrap);
}

fn open_folder(folders: Res<LevelFolders>, mut commands: Commands) {
    let Some(folder) = folders.pictures() else {
        return commands.trigger(Notice::warning(Msg::CannotSave));
    };
    if let Err(error) = std::fs::create_dir_all(&folder) {
        return commands.trigger(Notice::from(error));
    }
    platform::show_folder(&folder);
    commands.trigger(Notice::news(Msg::PicturesFolder {
        detail: folder.display().to_string().into(),
    }));
}
