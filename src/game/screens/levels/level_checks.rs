//! Tells an author what is wrong with a level: on its card, and when it is played.

use bevy::prelude::*;

use crate::{
    game::{
        ground::{
            background_task::{BackgroundTask, Urgency},
            frame::FrameSet,
        },
        kit::builder::Ui,
        play::setup::Setup,
        services::{library::Library, notice::Notice},
    },
    level::{Inspection, Level, LevelError, Listing, Shelf, pack::missing_set},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Refusals>()
        .add_observer(warn_author)
        .add_systems(Update, check_next.in_set(FrameSet::React));
}

/// Changes when a level on a card turns out to have no deal.
#[derive(Resource, Default)]
struct Refusals;

/// On a card. Only dealing shows whether a level that reads well can be cleared.
#[derive(Component)]
pub struct ToCheck(Option<Level>);

impl ToCheck {
    pub fn of(listing: &Listing, level: &Level) -> Self {
        Self(matches!(listing.shelf, Shelf::Mine | Shelf::Packs).then(|| level.clone()))
    }
}

/// Marks the task that is at it.
#[derive(Component)]
struct Checking;

/// The level, unless it is known that it cannot be played.
pub fn playable<'a>(ui: &Ui, listing: &'a Listing) -> Result<&'a Level, &'a LevelError> {
    ui.get::<Refusals>();
    let level = listing.level.as_ref()?;
    level.checked().unwrap_or(Ok(())).map(|()| level)
}

fn check_next(cards: Query<&ToCheck>, tasks: Query<(), With<Checking>>, mut commands: Commands) {
    let mut levels = cards.iter().filter_map(|card| card.0.as_ref());
    if tasks.is_empty()
        && let Some(level) = levels.find(|it| it.checked().is_none())
    {
        let mut inspection = Inspection::new(level.clone(), 1);
        let step = move || inspection.advance().map(|it| it.is_err());
        commands.spawn((
            Checking,
            BackgroundTask::in_steps(Urgency::Idle, step, note),
        ));
    }
}

fn note(In(is_refused): In<bool>, mut refusals: ResMut<Refusals>) {
    if is_refused {
        refusals.set_changed();
    }
}

/// Once for each level, however often it is played again.
fn warn_author(
    shown: On<Add, Setup>,
    boards: Query<&Setup>,
    library: Res<Library>,
    mut last: Local<Option<Level>>,
    mut commands: Commands,
) -> Result {
    let setup = boards.get(shown.entity)?;
    let (level, pack) = (&setup.level, setup.pack(&library));
    if last.replace(level.clone()).as_ref() == Some(level) {
        return Ok(());
    }
    let set = level.pictures().or_else(|| pack?.pictures());
    let missing = set.and_then(|it| missing_set(level.name(), it, pack, &library.pictures));
    let others = (level.warnings().into_iter()).filter(|_| !level.is_made_by_game());
    if let Some(warning) = others.chain(missing).next() {
        commands.trigger(Notice::about_file(warning.details()));
    }
    Ok(())
}
