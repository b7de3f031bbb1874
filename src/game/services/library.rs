//! The catalogue of levels, packs and sets of pictures, kept in step with the files.

use bevy::prelude::*;

use super::active_profile::ActiveProfile;
use crate::{
    game::ground::{arrival::Arrival, platform::LevelFolders},
    level::{
        Catalogue, Identity, Listing, Shelf,
        pack::{Files, Home, Pack, PictureSet},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>().add_observer(read_again);
    (app.world_mut().run_system_cached(recognise_levels)).expect("the store comes first");
}

#[derive(Resource, Deref)]
pub(crate) struct Library {
    #[deref]
    catalogue: Catalogue,
    /// The names of the player's own files.
    pub mine: Vec<String>,
    pub chapters: Vec<Pack>,
    /// The player's own sets.
    pub pictures: Vec<PictureSet>,
    /// The id of the pack that the command line names.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    pub visitor: Option<String>,
    /// Packs that were received but could not be stored, by name.
    unstored: Vec<(String, Files)>,
}

impl FromWorld for Library {
    fn from_world(world: &mut World) -> Self {
        Self::read(world.resource(), world.resource(), None)
    }
}

impl Library {
    /// The player's files override those of a checkout or a host, which override the built-in ones.
    fn read(folders: &LevelFolders, profile: &ActiveProfile, earlier: Option<&Self>) -> Self {
        let known = earlier.map(|it| it.packs.clone()).unwrap_or_default();
        let mut catalogue = Catalogue::built_in();
        catalogue.add_shipped(folders.files(), &known);
        catalogue.add_built_in_packs(&known);
        let files = profile.my_levels();
        let mine = files.list().unwrap_or_default();
        for name in &mine {
            match files.read(name) {
                Ok(bytes) => catalogue.insert(Shelf::Mine, name, &bytes.unwrap_or_default()),
                Err(error) => warn!("cannot read {name}: {error}"),
            }
        }
        let packs = &mut catalogue.packs;
        packs.add_all(
            profile.my_packs().all().unwrap_or_default(),
            Home::Mine,
            &known,
        );
        let unstored = earlier.map(|it| it.unstored.clone()).unwrap_or_default();
        for (name, files) in &unstored {
            packs.add_visitor(name, Ok(files.clone()));
        }
        Self {
            visitor: (folders.visitor()).map(|(name, files)| packs.add_visitor(&name, files)),
            chapters: catalogue.chapters(),
            pictures: PictureSet::all_in(&profile.my_pictures().all().unwrap_or_default()),
            catalogue,
            mine,
            unstored,
        }
    }

    /// Lists a pack until the game ends, and gives its id.
    pub fn hold(&mut self, name: &str, files: Files) -> String {
        self.unstored.push((name.to_owned(), files.clone()));
        self.catalogue.packs.add_visitor(name, Ok(files))
    }

    fn chapters_and_packs(&self) -> impl Iterator<Item = &Pack> {
        (self.chapters.iter()).chain(self.packs.all().iter().map(|it| &*it.pack))
    }

    /// The levels that are played for stars.
    fn starred(&self) -> impl Iterator<Item = &Listing> {
        let packs = self.chapters_and_packs();
        (packs.filter(|it| it.about.run.is_none())).flat_map(|pack| &pack.levels)
    }

    /// `None` unless the level is played for stars.
    pub fn identity_of(&self, stem: &str) -> Option<&Identity> {
        let stem = &self.get(stem)?.stem;
        Some(&self.starred().find(|it| it.stem == *stem)?.identity)
    }

    /// The level, whatever its file is called by now.
    pub fn identified(&self, level: &Identity) -> Option<&Listing> {
        self.starred().find(|it| it.identity == *level)
    }

    /// The pack or the chapter that a level belongs to.
    pub fn pack_of(&self, stem: &str) -> Option<&Pack> {
        let stem = &self.get(stem)?.stem;
        (self.chapters_and_packs()).find(|pack| pack.levels.iter().any(|it| it.stem == *stem))
    }

    /// The stems that are played in turn with this one: those of its pack, or of its shelf.
    fn series(&self, stem: &str) -> Option<Vec<&str>> {
        let listings = match self.get(stem)?.shelf {
            Shelf::Packs => self.pack_of(stem)?.levels.iter().collect(),
            shelf => self.shelf(shelf),
        };
        Some(listings.into_iter().map(|it| it.stem.as_str()).collect())
    }

    /// The next level that can be read, so that a broken one holds up no other.
    pub fn after(&self, stem: &str) -> Option<String> {
        let mut later = self
            .series(stem)?
            .into_iter()
            .skip_while(|it| *it != stem)
            .skip(1);
        let next = later.find(|it| self.get(it).is_some_and(|it| it.level.is_ok()));
        next.map(str::to_owned)
    }

    /// A level's number in the campaign or in its pack, from 1.
    pub fn number_of(&self, stem: &str) -> Option<usize> {
        Some(self.series(stem)?.iter().position(|it| *it == stem)? + 1)
    }

    /// The set that a level, or else its pack, names, if there is such a set.
    pub fn pictures_for<'a>(
        &'a self,
        name: Option<&str>,
        pack: Option<&'a Pack>,
    ) -> Option<&'a PictureSet> {
        let name = name.or_else(|| pack?.pictures())?;
        let in_pack = pack.and_then(|it| PictureSet::find(&it.picture_sets, name));
        in_pack.or_else(|| PictureSet::find(&self.pictures, name))
    }
}

fn read_again(
    arrival: On<Arrival>,
    folders: Res<LevelFolders>,
    profile: Res<ActiveProfile>,
    mut library: ResMut<Library>,
    mut commands: Commands,
) {
    if matches!(*arrival, Arrival::LevelsChanged) {
        *library = Library::read(&folders, &profile, Some(&library));
        commands.run_system_cached(recognise_levels);
        debug!("levels read again");
    }
}

fn recognise_levels(library: Res<Library>, mut profile: ResMut<ActiveProfile>) {
    profile.recognise_levels(&library.starred().collect::<Vec<_>>());
}
