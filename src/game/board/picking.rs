//! Finds the tile drawn under each press, and zooms and pans a board of small tiles.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Control, Layout, Pose, Symbol, highlights::Hovered, layout::View};
use crate::game::{
    Step,
    clock::Now,
    input::{DRAG_DISTANCE, Gesture, Pointing},
    sound::Sound,
    ui::Unclaimed,
    window::pace::Pace,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Picked>()
        .init_resource::<Holds>()
        .add_systems(Update, (pick, long_press).chain().in_set(Step::Pick));
}

/// Sent in the order in which they happened, by the pointer, the keyboard and the gamepad alike.
#[derive(Message, Clone, Copy, Debug)]
pub(in crate::game) enum Picked {
    Tile(Entity),
    /// The player asks for all tiles like this one.
    KindOf(Entity),
}

const LONG_PRESS: f32 = 0.6;

/// The fingers, or the mouse button, that are down on the board.
#[derive(Resource, Default)]
struct Holds(Vec<Hold>);

struct Hold {
    finger: Option<u64>,
    start: Vec2,
    at: Vec2,
    since: Now,
    /// The tile under the press, until the press turns out to be a drag or a long one.
    tile: Option<Entity>,
    /// Where a press may be the start of a pan or a pinch, it picks on release instead.
    picks_late: bool,
    dragging: bool,
}

#[derive(SystemParam)]
struct Seen<'w, 's> {
    tiles: Query<'w, 's, (Entity, &'static Pose), With<Symbol>>,
    layout: Res<'w, Layout>,
    control: Res<'w, Control>,
}

impl Seen<'_, '_> {
    /// A tile answers for one cell around where it was last drawn, however far it is lifted.
    fn tile_at(&self, point: Vec2) -> Option<Entity> {
        let spot = (self.layout.spot(point)).filter(|_| *self.control == Control::Picks)?;
        (self.tiles.iter())
            .map(|(tile, pose)| (tile, spot - pose.spot))
            .filter(|(_, offset)| offset.min_element() >= -0.5 && offset.max_element() < 0.5)
            .min_by(|a, b| a.1.length_squared().total_cmp(&b.1.length_squared()))
            .map(|(tile, _)| tile)
    }
}

fn pick(
    mut pointings: MessageReader<Unclaimed>,
    seen: Seen,
    now: Res<Now>,
    mut holds: ResMut<Holds>,
    mut view: ResMut<View>,
    mut hovered: ResMut<Hovered>,
    mut picks: MessageWriter<Picked>,
    mut sounds: MessageWriter<Sound>,
    mut mouse: Local<Option<Vec2>>,
) {
    let layout = &*seen.layout;
    let mut mouse_moved = false;
    for pointing in pointings.read() {
        let Pointing {
            finger,
            at,
            gesture,
        } = **pointing;
        *mouse = (finger.is_none() && gesture != Gesture::Leave).then_some(at);
        mouse_moved |= gesture == Gesture::Move;
        let held = holds.0.iter().position(|hold| hold.finger == finger);
        match (gesture, held) {
            _ if *seen.control == Control::Nothing => {}
            (Gesture::Press, _) => {
                let tile = seen.tile_at(at);
                let picks_late = layout.is_zoomed || (finger.is_some() && layout.can_zoom());
                picks.write_batch(tile.filter(|_| !picks_late).map(Picked::Tile));
                holds.0.retain(|hold| hold.finger != finger);
                holds.0.push(Hold {
                    finger,
                    start: at,
                    at,
                    since: *now,
                    tile,
                    picks_late,
                    dragging: false,
                });
            }
            (Gesture::RightPress, _) => {
                picks.write_batch(seen.tile_at(at).map(Picked::KindOf));
            }
            (Gesture::Move, Some(index)) => drag(&mut holds.0, index, at, &mut view, &seen),
            (Gesture::Release | Gesture::Leave, Some(index)) => {
                let hold = holds.0.remove(index);
                let picks_now = hold.picks_late && gesture == Gesture::Release;
                picks.write_batch(hold.tile.filter(|_| picks_now).map(Picked::Tile));
            }
            (Gesture::Zoom(factor), _) => view.zoom_at(at, factor, layout),
            _ => {}
        }
    }
    if *seen.control == Control::Nothing {
        holds.0.clear();
    }
    let under_mouse = mouse.and_then(|at| seen.tile_at(at));
    if hovered.0 != under_mouse {
        hovered.0 = under_mouse;
        sounds.write_batch(under_mouse.filter(|_| mouse_moved).map(|_| Sound::Hover));
    }
}

fn drag(holds: &mut [Hold], index: usize, to: Vec2, view: &mut View, seen: &Seen) {
    let other = (holds.len() == 2).then(|| holds[1 - index].at);
    // Two thumbs that only tap are two picks, however they overlap.
    if !holds[index].dragging && holds[index].start.distance(to) <= DRAG_DISTANCE {
        return;
    }
    for hold in holds.iter_mut() {
        (hold.dragging, hold.tile) = (true, None);
    }
    let from = std::mem::replace(&mut holds[index].at, to);
    if let Some(other) = other {
        let spread = to.distance(other).max(1.0) / from.distance(other).max(1.0);
        view.zoom_at(from.midpoint(other), spread, &seen.layout);
        view.pan += (to - from) / 2.0;
    } else if *seen.control == Control::Picks {
        view.pan += to - from;
    }
}

fn long_press(
    mut holds: ResMut<Holds>,
    now: Res<Now>,
    mut picks: MessageWriter<Picked>,
    mut pace: ResMut<Pace>,
) {
    for hold in holds.0.iter_mut().filter(|hold| hold.tile.is_some()) {
        let left = LONG_PRESS - now.since(hold.since);
        if left > 0.0 {
            pace.wake_in(Duration::from_secs_f32(left));
        } else {
            picks.write_batch(hold.tile.take().map(Picked::KindOf));
        }
    }
}
