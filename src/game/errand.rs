//! Work that the player waits for, such as dealing a large board among walls.
//!
//! Most of it is done within the frame that asks. Otherwise frames go on being drawn, while the
//! countdown stands and all input and arrivals are kept until the work has had its effect.

use std::{
    sync::{
        Mutex,
        mpsc::{self, Receiver, TryRecvError},
    },
    time::Duration,
};

use bevy::{
    platform::time::Instant,
    prelude::*,
    tasks::AsyncComputeTaskPool,
    window::{CursorIcon, PrimaryWindow, SystemCursorIcon},
};

use super::{
    Step,
    platform::{self, Arrival},
    window::pace::Pace,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Patience>().add_systems(
        Update,
        (
            hold_arrivals.before(Step::Outside),
            // After the input, so that what was kept meets the result as it is drawn.
            finish.after(Step::Act).before(Step::Settle),
            show_waiting.in_set(Step::Draw),
        ),
    );
}

/// How long a frame waits for an errand.
#[derive(Resource)]
pub(super) struct Patience(pub Duration);

impl Default for Patience {
    fn default() -> Self {
        Self(Duration::from_millis(8))
    }
}

type Sequel = Box<dyn FnOnce(&mut World) + Send>;

/// Exists while the player waits.
#[derive(Resource)]
pub(super) struct Errand {
    done: Mutex<Receiver<Sequel>>,
    /// It never ends in the frame that gave up on it, which has to stop the countdown first.
    is_new: bool,
}

impl Errand {
    fn sequel(&mut self) -> Option<Sequel> {
        match self.done.get_mut().ok()?.try_recv() {
            Ok(sequel) => Some(sequel),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => panic!("an errand's work panicked"),
        }
    }
}

/// Does `work`, and `then` with its result, unless another errand or [`cancel`] comes between.
pub(super) fn run<T: Send + 'static>(
    world: &mut World,
    work: impl FnOnce() -> T + Send + 'static,
    then: impl FnOnce(&mut World, T) + Send + 'static,
) {
    cancel(world);
    let began = Instant::now();
    let (sender, receiver) = mpsc::channel::<Sequel>();
    let job = move || {
        let result = work();
        // Nobody listens to an errand that was cancelled.
        let _ = sender.send(Box::new(move |world| then(world, result)));
    };
    if platform::IS_WEB {
        // With no other thread the frame is held, but slow work still costs no time of play.
        job();
    } else {
        AsyncComputeTaskPool::get().spawn(async { job() }).detach();
    }
    let mut errand = Errand {
        done: Mutex::new(receiver),
        is_new: true,
    };
    while began.elapsed() < world.resource::<Patience>().0 {
        match errand.sequel() {
            Some(sequel) => return sequel(world),
            None => std::thread::yield_now(),
        }
    }
    world.insert_resource(errand);
}

pub(super) fn cancel(world: &mut World) {
    world.remove_resource::<Errand>();
}

fn finish(world: &mut World) {
    let Some(mut errand) = world.get_resource_mut::<Errand>() else {
        return;
    };
    if !std::mem::take(&mut errand.is_new)
        && let Some(sequel) = errand.sequel()
    {
        cancel(world);
        sequel(world);
    }
    world.resource_mut::<Pace>().keep_drawing();
}

/// Waits until the work is done, so that its effect comes in a frame that a test can name.
#[cfg(test)]
pub(super) fn wait(world: &mut World) {
    if let Some(mut errand) = world.get_resource_mut::<Errand>() {
        let done = errand.done.get_mut().unwrap();
        let (sender, receiver) = mpsc::channel();
        sender.send(done.recv().unwrap()).unwrap();
        *done = receiver;
    }
}

fn hold_arrivals(
    errand: Option<Res<Errand>>,
    mut arrivals: ResMut<Messages<Arrival>>,
    mut cursor: Local<bevy::ecs::message::MessageCursor<Arrival>>,
    mut held: Local<Vec<Arrival>>,
) {
    if errand.is_some() || !held.is_empty() {
        held.extend(cursor.read(&arrivals).cloned());
        arrivals.clear();
    }
    if errand.is_none() {
        arrivals.write_batch(held.drain(..));
    }
    cursor.clear(&arrivals);
}

fn show_waiting(
    errand: Option<Res<Errand>>,
    window: Single<(Entity, Has<CursorIcon>), With<PrimaryWindow>>,
    mut commands: Commands,
) {
    let (window, is_shown) = *window;
    if errand.is_some() && !is_shown {
        (commands.entity(window)).insert(CursorIcon::from(SystemCursorIcon::Progress));
    } else if errand.is_none() && is_shown {
        commands.entity(window).remove::<CursorIcon>();
    }
}
