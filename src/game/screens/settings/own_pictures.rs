//! The player's own pictures: choosing a set, and which set each board shows.

use bevy::prelude::*;

use crate::{
    game::{
        board::faces::face_picture,
        ground::{
            frame::FrameSet,
            platform::{self, LevelFolders},
        },
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::TIGHT,
        },
        play::{setup::Setup, watching::Playback},
        screens::{
            editor::state::Editor,
            menus::menu::{Menu, Menus, OpenMenu},
            sharing::handover,
        },
        services::{
            active_profile::ActiveSettings,
            art::{
                Icon,
                own_tiles::{OwnTiles, UsePictures},
            },
            library::Library,
            notice::Notice,
            text::message::Msg,
        },
    },
    level::Level,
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
    settings: Res<ActiveSettings>,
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
    let players = || library.pictures_for(settings.pictures.as_deref(), None);
    let set = match menus.0.iter().any(|it| matches!(it.0, Menu::Pictures)) {
        true => players(),
        false => (library.pictures_for(name, pack))
            .or_else(|| players().filter(|_| name.is_some() || !has_built_in)),
    };
    if set != tiles.wanted() {
        commands.trigger(UsePictures(set.cloned()));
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
    let in_use = library.pictures_for(ui.get::<ActiveSettings>().pictures.as_deref(), None);
    if library.pictures.is_empty() {
        ui.say(Type::Small, Msg::OwnPicturesExplained);
    } else {
        set_stepper(ui, in_use.map_or("", |it| &it.name), |name| {
            Action::change(move |it: &mut ActiveSettings| {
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
