//! Finds out, without holding up a frame, whether the draft can be dealt and how hard it is.

use bevy::prelude::*;

use super::state::{Editor, not_playable};
use crate::{
    game::{
        ground::{
            background_task::{BackgroundTask, Urgency},
            frame::{FrameSet, Screen},
        },
        services::text::message::Msg,
    },
    level::{Draft, Inspection, LevelError},
    rules::{Cell, Rater, Rating},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Check>().add_systems(
        Update,
        start
            .run_if(in_state(Screen::Editor))
            .in_set(FrameSet::React),
    );
}

/// About a fifth of a millisecond of work.
const STEPS: u32 = 200;

#[derive(Resource, Default)]
pub struct Check {
    of: Option<Draft>,
    finding: DraftFinding,
    pub warning: Option<LevelError>,
}

#[derive(Default)]
enum DraftFinding {
    #[default]
    None,
    Dealable,
    Rated(Rating),
    Refused(LevelError),
}

/// Marks the task that is at it.
#[derive(Component)]
struct DraftCheck;

impl Check {
    pub fn blamed(&self) -> Option<Cell> {
        match &self.finding {
            DraftFinding::Refused(error) => error.cell,
            _ => None,
        }
    }

    pub fn verdict(&self) -> Msg {
        let cells = self.of.iter().flat_map(Draft::cells);
        let tiles = cells.filter(|(_, paint)| paint.is_tile()).count();
        match &self.finding {
            // Every other stroke brings this one about, so it has the plainest words.
            DraftFinding::Refused(_) if tiles % 2 == 1 => Msg::CheckOdd {
                tiles: tiles.into(),
            },
            DraftFinding::Refused(error) => not_playable(error),
            DraftFinding::None => Msg::Checking,
            DraftFinding::Dealable => Msg::CheckDealt,
            DraftFinding::Rated(rating) => Msg::CheckRated {
                difficulty: format!("{:.1}", rating.difficulty).into(),
                moves: rating.opening_moves.round().into(),
                dead: (rating.dead_end_rate * 100.0).round().into(),
            },
        }
    }
}

fn checking(task: BackgroundTask) -> impl Bundle {
    (DraftCheck, task, DespawnOnExit(Screen::Editor))
}

fn start(
    editor: Res<Editor>,
    mut check: ResMut<Check>,
    tasks: Query<Entity, With<DraftCheck>>,
    mut commands: Commands,
) {
    // Trying the level out ends a check that was under way.
    let was_cut_short =
        tasks.is_empty() && matches!(check.finding, DraftFinding::None | DraftFinding::Dealable);
    if check.of.as_ref() == Some(&editor.draft) && !was_cut_short {
        return;
    }
    tasks.iter().for_each(|old| commands.entity(old).despawn());
    let draft = editor.draft.clone();
    *check = Check {
        of: Some(draft.clone()),
        ..default()
    };
    let games = (8000 / (draft.rows * draft.columns).max(1)).clamp(2, 60) as u32;
    match draft.build() {
        Err(error) => check.finding = DraftFinding::Refused(error),
        Ok(level) => {
            check.warning = level.warnings().first().map(|it| it.details().clone());
            let mut inspection = Inspection::new(level, games);
            commands.spawn(checking(BackgroundTask::in_steps(
                Urgency::Idle,
                move || inspection.advance(),
                rate,
            )));
        }
    }
}

fn rate(
    In(dealt): In<Result<Rater, LevelError>>,
    mut check: ResMut<Check>,
    mut commands: Commands,
) {
    check.finding = match dealt {
        Err(error) => DraftFinding::Refused(error),
        Ok(mut rater) => {
            commands.spawn(checking(BackgroundTask::in_steps(
                Urgency::Idle,
                move || rater.advance(STEPS),
                conclude,
            )));
            DraftFinding::Dealable
        }
    };
}

fn conclude(In(rating): In<Rating>, mut check: ResMut<Check>) {
    check.finding = DraftFinding::Rated(rating);
}
