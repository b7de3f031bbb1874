//! The one way to run slow work beside the frames: dealing, reshuffling, hints and rating.
//!
//! A task is an entity, and despawning it cancels the work. Where there are threads, the work runs
//! on one. In a browser it gets a slice of each frame instead.

use std::time::Duration;

use bevy::{
    platform::{cell::SyncCell, time::Instant},
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready, futures_lite::future::yield_now},
    window::{CursorIcon, PrimaryWindow, SystemCursorIcon},
};

use super::{frame::FrameSet, pace::Pace, platform};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Patience>()
        .add_observer(replace_blocking)
        .add_systems(Update, hand_in.in_set(FrameSet::Tasks))
        .add_systems(Update, show_waiting.in_set(FrameSet::Draw));
}

/// How much of a frame a browser gives to a task that nobody waits for.
const SLICE: Duration = Duration::from_millis(4);

/// How long the frame that starts an urgent task waits for it.
#[derive(Resource)]
pub struct Patience(pub Duration);

impl Default for Patience {
    fn default() -> Self {
        Self(Duration::from_millis(8))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Urgency {
    /// Until it is done, the countdown stands and input is kept. There is one at most.
    Blocking,
    /// It shows in the frame that asked, if it is quick.
    Prompt,
    /// No frame waits for it.
    Idle,
}

type FollowUp = Box<dyn FnOnce(&mut Commands) + Send>;

enum Work {
    OnThread(Task<FollowUp>),
    InFrames(Box<dyn FnMut() -> Option<FollowUp> + Send>),
}

#[derive(Component)]
pub struct BackgroundTask {
    urgency: Urgency,
    work: SyncCell<Work>,
    sequel: SyncCell<Option<FollowUp>>,
}

impl BackgroundTask {
    /// Calls `step`, which should be brief, until it gives a result. The system `then` gets that.
    pub fn in_steps<T: Send + 'static, M: 'static>(
        urgency: Urgency,
        mut step: impl FnMut() -> Option<T> + Send + 'static,
        then: impl IntoSystem<In<T>, (), M> + Copy + Send + 'static,
    ) -> Self {
        let mut step = move || -> Option<FollowUp> {
            let result = step()?;
            Some(Box::new(move |commands| {
                commands.run_system_cached_with(then, result)
            }))
        };
        let work = if platform::IS_WEB {
            Work::InFrames(Box::new(step))
        } else {
            Work::OnThread(AsyncComputeTaskPool::get().spawn(async move {
                loop {
                    match step() {
                        Some(sequel) => return sequel,
                        None => yield_now().await,
                    }
                }
            }))
        };
        Self {
            urgency,
            work: SyncCell::new(work),
            sequel: SyncCell::new(None),
        }
    }

    /// Work in one piece that the player waits for.
    pub fn blocking<T: Send + 'static, M: 'static>(
        work: impl FnOnce() -> T + Send + 'static,
        then: impl IntoSystem<In<T>, (), M> + Copy + Send + 'static,
    ) -> Self {
        Self::in_one_piece(Urgency::Blocking, work, then)
    }

    pub fn in_one_piece<T: Send + 'static, M: 'static>(
        urgency: Urgency,
        work: impl FnOnce() -> T + Send + 'static,
        then: impl IntoSystem<In<T>, (), M> + Copy + Send + 'static,
    ) -> Self {
        let mut work = Some(work);
        Self::in_steps(urgency, move || work.take().map(|work| work()), then)
    }

    pub fn is_blocking(&self) -> bool {
        self.urgency == Urgency::Blocking
    }

    /// Spends up to `patience` on the work, and says whether it is done.
    pub fn wait(&mut self, patience: Duration) -> bool {
        let (began, sequel) = (Instant::now(), self.sequel.get());
        while sequel.is_none() {
            let limit;
            (*sequel, limit) = match self.work.get() {
                Work::OnThread(task) => (check_ready(task), patience),
                Work::InFrames(step) => (step(), patience.max(SLICE)),
            };
            if began.elapsed() >= limit {
                break;
            }
            std::thread::yield_now();
        }
        sequel.is_some()
    }
}

/// Whether the player is waiting for a task.
pub fn is_waiting(tasks: Query<&BackgroundTask>) -> bool {
    tasks.iter().any(BackgroundTask::is_blocking)
}

/// Only the player's latest wish is granted.
fn replace_blocking(
    added: On<Add, BackgroundTask>,
    tasks: Query<(Entity, &BackgroundTask)>,
    mut commands: Commands,
) {
    if tasks
        .get(added.entity)
        .is_ok_and(|(_, task)| task.is_blocking())
    {
        for (other, _) in tasks
            .iter()
            .filter(|(other, task)| task.is_blocking() && *other != added.entity)
        {
            commands.entity(other).despawn();
        }
    }
}

fn hand_in(
    mut tasks: Query<(Entity, &mut BackgroundTask)>,
    patience: Res<Patience>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    for (entity, mut task) in &mut tasks {
        pace.keep_drawing();
        let is_waited_for = task.is_added() && task.urgency != Urgency::Idle;
        let began = Instant::now();
        let is_done = task.wait(if is_waited_for {
            patience.0
        } else {
            Duration::ZERO
        });
        // A task that held this frame up outlives it, so that the countdown leaves that time out.
        let held_the_frame = is_waited_for && began.elapsed() >= patience.0;
        if is_done
            && !held_the_frame
            && let Some(sequel) = task.sequel.get().take()
        {
            commands.entity(entity).try_despawn();
            sequel(&mut commands);
        }
    }
}

fn show_waiting(
    tasks: Query<&BackgroundTask>,
    window: Single<(Entity, Has<CursorIcon>), With<PrimaryWindow>>,
    mut commands: Commands,
) {
    let (window, is_shown) = *window;
    let is_wanted = is_waiting(tasks);
    if is_wanted && !is_shown {
        commands
            .entity(window)
            .insert(CursorIcon::from(SystemCursorIcon::Progress));
    } else if is_shown && !is_wanted {
        commands.entity(window).remove::<CursorIcon>();
    }
}
