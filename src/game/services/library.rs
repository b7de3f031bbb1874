//! The catalogue of levels, kept in step with the files.

use bevy::prelude::*;

use super::store::Store;
use crate::{
    game::ground::{arrival::Arrival, platform::LevelFolders},
    level::{Catalogue, Shelf},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>().add_observer(read_again);
}

pub const CHAPTER_LENGTH: usize = 6;

#[derive(Resource, Deref)]
pub(crate) struct Library {
    #[deref]
    catalogue: Catalogue,
    /// The names of the player's own files.
    pub mine: Vec<String>,
}

impl FromWorld for Library {
    fn from_world(world: &mut World) -> Self {
        Self::read(world.resource(), world.resource())
    }
}

impl Library {
    /// The player's files override those of a checkout or a host, which override the built-in ones.
    fn read(folders: &LevelFolders, store: &Store) -> Self {
        let mut catalogue = Catalogue::built_in();
        for (path, bytes) in folders.files() {
            catalogue.insert(Shelf::of_path(&path), &path, &bytes);
        }
        let files = store.my_levels();
        let mine = files.list().unwrap_or_default();
        for name in &mine {
            match files.read(name) {
                Ok(bytes) => catalogue.insert(Shelf::Mine, name, &bytes.unwrap_or_default()),
                Err(error) => warn!("cannot read {name}: {error}"),
            }
        }
        Self { catalogue, mine }
    }

    /// The stem that comes after this one on its shelf.
    pub fn after(&self, stem: &str) -> Option<String> {
        let shelf = self.shelf(self.get(stem)?.shelf);
        let next = shelf.iter().skip_while(|it| it.stem != stem).nth(1);
        next.map(|it| it.stem.clone())
    }

    /// The number of a campaign level, from 1.
    pub fn number_of(&self, stem: &str) -> Option<usize> {
        Some(
            self.shelf(Shelf::Campaign)
                .iter()
                .position(|it| it.stem == stem)?
                + 1,
        )
    }

    /// The chapter of a campaign level, from 0.
    pub fn chapter_of(&self, stem: &str) -> Option<usize> {
        Some((self.number_of(stem)? - 1) / CHAPTER_LENGTH)
    }

    /// Whether a file of this stem under My Levels would hide a shipped or hosted level.
    pub fn would_hide(&self, stem: &str) -> bool {
        self.get(stem).is_some_and(|it| it.shelf != Shelf::Mine)
    }
}

fn read_again(
    arrival: On<Arrival>,
    folders: Res<LevelFolders>,
    store: Res<Store>,
    mut library: ResMut<Library>,
) {
    if matches!(*arrival, Arrival::LevelsChanged) {
        *library = Library::read(&folders, &store);
        debug!("levels read again");
    }
}
