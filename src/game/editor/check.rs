//! Finds out, without holding up a frame, whether the draft can be dealt and how hard it is.

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use super::Editor;
use crate::{
    game::{
        Step,
        clock::work_briefly,
        text::{Locale, requoted},
        window::pace::Pace,
    },
    level::{Draft, LevelError},
    rules::{Cell, Rater, Rating},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Check>().add_systems(
        Update,
        advance.in_set(Step::React).run_if(super::is_on_screen),
    );
}

#[derive(Resource, Default)]
pub(super) struct Check {
    of: Option<Draft>,
    progress: Progress,
}

#[derive(Default)]
enum Progress {
    #[default]
    Idle,
    Dealing(Task<Result<Rater, LevelError>>),
    /// A slice at a time, so that a changed draft is not kept waiting.
    Rating(Task<(Rater, Option<Rating>)>),
    Rated(Rating),
    Refused(LevelError),
}

impl Check {
    pub fn blamed(&self) -> Option<Cell> {
        match &self.progress {
            Progress::Refused(error) => error.cell,
            _ => None,
        }
    }

    pub fn describe(&self, locale: &Locale) -> String {
        let cells = self.of.iter().flat_map(Draft::cells);
        let tiles = cells.filter(|(_, paint)| paint.is_tile()).count();
        match &self.progress {
            // Every other stroke brings this one about, so it is worth a translation.
            Progress::Refused(_) if tiles % 2 == 1 => {
                locale.with("check-odd", &[("tiles", tiles.into())])
            }
            Progress::Idle | Progress::Dealing(_) => locale.get("checking"),
            Progress::Rating(_) => locale.get("check-dealt"),
            Progress::Refused(error) => {
                locale.with("mend-first", &[("detail", requoted(&error.cause).into())])
            }
            Progress::Rated(rating) => locale.with(
                "check-rated",
                &[
                    ("difficulty", format!("{:.1}", rating.difficulty).into()),
                    ("moves", rating.opening_moves.round().into()),
                    ("dead", (rating.dead_end_rate * 100.0).round().into()),
                ],
            ),
        }
    }
}

fn advance(editor: Res<Editor>, check: ResMut<Check>, mut pace: ResMut<Pace>) {
    let check = check.into_inner();
    // One search at a time: a stroke changes the draft faster than a hard shape is refused.
    if check.of.as_ref() != Some(&editor.draft) && !matches!(check.progress, Progress::Dealing(_)) {
        let draft = check.of.insert(editor.draft.clone()).clone();
        let games = (8000 / (draft.rows * draft.columns).max(1)).clamp(2, 60) as u32;
        let deal = async move { draft.build()?.rater(games) };
        check.progress = Progress::Dealing(AsyncComputeTaskPool::get().spawn(deal));
    }
    let next = match &mut check.progress {
        Progress::Dealing(task) => check_ready(task).map(|dealt| match dealt {
            Ok(rater) => rate_on(rater),
            Err(error) => Progress::Refused(error),
        }),
        Progress::Rating(task) => check_ready(task)
            .map(|(rater, rating)| rating.map_or_else(|| rate_on(rater), Progress::Rated)),
        _ => return,
    };
    pace.keep_drawing();
    if let Some(next) = next {
        check.progress = next;
    }
}

/// Not on the frame, because each simulated game begins with a deal.
fn rate_on(mut rater: Rater) -> Progress {
    Progress::Rating(AsyncComputeTaskPool::get().spawn(async move {
        let rating = work_briefly(|steps| rater.advance(steps));
        (rater, rating)
    }))
}
