//! The catalogue of levels, kept in step with the files.

use bevy::prelude::*;

use super::{
    Step,
    menus::{self, Menu},
    platform::{self, Arrival},
    play,
    store::Store,
    ui::toast,
};
use crate::{
    level::{self, Catalogue, Level, Shelf},
    profile::MyLevels,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>()
        .add_systems(Update, follow_files.in_set(Step::Outside));
}

#[derive(Resource, Deref)]
pub(super) struct Library {
    #[deref]
    catalogue: Catalogue,
    /// The names of the player's own files.
    pub mine: Vec<String>,
}

impl FromWorld for Library {
    /// The player's files override those of a checkout or a host, which override the built-in ones.
    fn from_world(world: &mut World) -> Self {
        let mut catalogue = Catalogue::built_in();
        for (path, bytes) in platform::level_files(world) {
            catalogue.insert(Shelf::of_path(&path), &path, &bytes);
        }
        let files = world.resource::<Store>().my_levels();
        let mine = files.list().unwrap_or_default();
        for name in &mine {
            match files.read(name) {
                Ok(bytes) => catalogue.insert(Shelf::Mine, name, &bytes.unwrap_or_default()),
                Err(error) => warn!("cannot read {name}: {error}"),
            }
        }
        Self { catalogue, mine }
    }
}

impl Library {
    /// The stem that comes after this one on its shelf.
    pub fn after(&self, stem: &str) -> Option<String> {
        let shelf = self.shelf(self.get(stem)?.shelf);
        let next = shelf.iter().skip_while(|entry| entry.stem != stem).nth(1);
        next.map(|entry| entry.stem.clone())
    }

    /// The chapter of a campaign level, from 0.
    pub fn chapter_of(&self, stem: &str) -> Option<usize> {
        let campaign = self.shelf(Shelf::Campaign);
        let index = campaign.iter().position(|entry| entry.stem == stem)?;
        Some(index / CHAPTER_LENGTH)
    }
}

pub(super) const CHAPTER_LENGTH: usize = 6;

fn follow_files(mut arrivals: MessageReader<Arrival>, mut commands: Commands) {
    let changes = arrivals
        .read()
        .filter(|it| matches!(it, Arrival::LevelsChanged));
    if changes.count() > 0 {
        commands.queue(reload);
    }
}

fn reload(world: &mut World) {
    let library = Library::from_world(world);
    world.insert_resource(library);
    debug!("levels read again");
    play::reload(world);
    if !matches!(world.resource::<menus::Menus>().top(), Some(Menu::Editor)) {
        menus::refresh(world);
    }
}

/// Writes a file under My Levels, and says how that went.
pub(super) fn write(world: &mut World, name: &str, bytes: &[u8]) -> bool {
    let written = world.resource::<Store>().my_levels().write(name, bytes);
    match &written {
        Ok(()) => toast::tell_about(world, "level-saved", name.to_owned()),
        Err(error) => toast::warn_about(world, "level-not-saved", error.to_string()),
    }
    reload(world);
    written.is_ok()
}

/// Keeps a received level, under a file name that hides no other level.
pub(super) fn keep(world: &mut World, level: &Level) {
    let library = world.resource::<Library>();
    let wanted = MyLevels::file_name(level.name());
    let wanted = level::stem(&wanted);
    let numbered = (2..).map(|number| format!("{wanted}-{number}"));
    let is_free = |stem: &String| {
        let is_file = |name: &String| name.eq_ignore_ascii_case(&format!("{stem}.ron"));
        match library.get(stem) {
            Some(entry) => entry.shelf == Shelf::Mine && entry.level.as_ref() == Ok(level),
            None => !library.mine.iter().any(is_file),
        }
    };
    if let Some(stem) = [wanted.to_owned()]
        .into_iter()
        .chain(numbered)
        .find(is_free)
    {
        let name = format!("{stem}.ron");
        match library.get(&stem) {
            Some(_) => toast::tell_about(world, "level-saved", name),
            None => drop(write(world, &name, level.draft().to_ron().as_bytes())),
        }
    }
}

pub(super) fn remove(world: &mut World, name: &str) {
    if let Err(error) = world.resource::<Store>().my_levels().remove(name) {
        toast::warn_about(world, "level-not-saved", error.to_string());
    }
    reload(world);
}
