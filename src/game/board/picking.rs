//! Pointer picking: finds the tile drawn under each press, and zooms and pans small tiles.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    layout::{Layout, Zoom},
    pose::Pose,
    selection::{Hovered, Selection},
    tiles::Cell,
};
use crate::game::{
    ground::{clock::Now, frame::FrameSet},
    kit::pointer::Unclaimed,
    services::{
        input::pointing::{DRAG_DISTANCE, Gesture, Pointing},
        sound::Sound,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(pick)
        .add_systems(Update, hover.in_set(FrameSet::React));
}

/// A tile or a crate was picked, by the pointer, the keyboard or a gamepad.
#[derive(EntityEvent)]
pub struct Picked(pub Entity);

/// The player asks for all tiles like this one.
#[derive(EntityEvent)]
pub struct KindPicked(pub Entity);

/// What input does on a board.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub enum Control {
    #[default]
    Nothing,
    Picks,
    /// The board's owner reads presses itself; the arrows reach it only while it has the focus.
    Paints {
        has_focus: bool,
    },
}

impl Control {
    pub(super) fn has_keys(self) -> bool {
        matches!(self, Self::Picks | Self::Paints { has_focus: true })
    }
}

/// By how many logical pixels two fingers must part or close before they are a pinch.
const PINCH_DISTANCE: f32 = 24.0;

/// A second press on the selected tile within so many seconds is a double click, which leaves it selected.
const DOUBLE_CLICK: f32 = 0.4;

/// The pointers on a board.
#[derive(Component, Default)]
pub struct Presses {
    pub(super) down: Vec<Touchpoint>,
    mouse: Option<Vec2>,
    last_pick: Option<(Entity, Now)>,
}

/// A finger, or the mouse button, that is down.
pub(super) struct Touchpoint {
    pub finger: Option<u64>,
    pub since: Now,
    /// The tile under the press, until the press turns out to be a drag or a long one.
    pub tile: Option<Entity>,
    pub start: Vec2,
    pub at: Vec2,
    /// Where a press may be the start of a pan or a pinch, it picks on release instead.
    picks_late: bool,
    is_dragging: bool,
}

#[derive(SystemParam)]
struct Drawn<'w, 's>(Query<'w, 's, (Entity, &'static ChildOf, &'static Pose), With<Cell>>);

impl Drawn<'_, '_> {
    /// A tile answers for one cell around where it was last drawn, however far it is lifted.
    fn tile_at(&self, point: Vec2, board: Entity, layout: &Layout) -> Option<Entity> {
        let place = layout.place(point)?;
        (self.0.iter())
            .filter(|(_, parent, _)| parent.parent() == board)
            .map(|(tile, _, pose)| (tile, place - pose.place))
            .filter(|(_, offset)| offset.min_element() >= -0.5 && offset.max_element() < 0.5)
            .min_by(|a, b| a.1.length_squared().total_cmp(&b.1.length_squared()))
            .map(|(tile, _)| tile)
    }
}

fn pick(
    pointing: On<Unclaimed>,
    mut boards: Query<(
        Entity,
        &Layout,
        &Control,
        &Selection,
        &mut Presses,
        &mut Zoom,
    )>,
    drawn: Drawn,
    now: Res<Now>,
    mut commands: Commands,
) {
    let Pointing {
        finger,
        at,
        gesture,
    } = **pointing;
    for (board, layout, control, selection, mut presses, mut zoom) in &mut boards {
        presses.mouse = (finger.is_none() && gesture != Gesture::Leave).then_some(at);
        let tile_under = || {
            drawn
                .tile_at(at, board, layout)
                .filter(|_| *control == Control::Picks)
        };
        let Presses {
            down, last_pick, ..
        } = &mut *presses;
        let mut pick = |tile: Entity, commands: &mut Commands| {
            let last = last_pick.replace((tile, *now));
            let is_double =
                last.is_some_and(|(it, then)| it == tile && now.since(then) < DOUBLE_CLICK);
            if !is_double || selection.0 != Some(tile) {
                commands.trigger(Picked(tile));
            }
        };
        match (gesture, down.iter().position(|it| it.finger == finger)) {
            _ if *control == Control::Nothing => {}
            (Gesture::Press, _) if layout.area.contains(at) => {
                let tile = tile_under();
                let picks_late = layout.is_zoomed || (finger.is_some() && layout.can_zoom());
                if let Some(tile) = tile.filter(|_| !picks_late) {
                    pick(tile, &mut commands);
                }
                down.retain(|it| it.finger != finger);
                down.push(Touchpoint {
                    finger,
                    since: *now,
                    tile,
                    start: at,
                    at,
                    picks_late,
                    is_dragging: false,
                });
            }
            (Gesture::RightPress, _) => {
                if let Some(tile) = tile_under() {
                    commands.trigger(KindPicked(tile));
                }
            }
            (Gesture::Move, Some(index)) => drag(down, index, at, &mut zoom, layout, *control),
            (Gesture::Release | Gesture::Leave, Some(index)) => {
                let press = down.remove(index);
                if let Some(tile) = press
                    .tile
                    .filter(|_| press.picks_late && gesture == Gesture::Release)
                {
                    pick(tile, &mut commands);
                }
            }
            (Gesture::Zoom(factor), _) if layout.area.contains(at) => {
                zoom.zoom_at(at, factor, layout)
            }
            _ => {}
        }
    }
}

/// A press stays a tap unless its movement pans or zooms the board.
fn drag(
    down: &mut [Touchpoint],
    index: usize,
    to: Vec2,
    zoom: &mut Zoom,
    layout: &Layout,
    control: Control,
) {
    let other = (down.len() == 2).then(|| (down[1 - index].start, down[1 - index].at));
    let press = &mut down[index];
    let pans = layout.is_zoomed && press.start.distance(to) > DRAG_DISTANCE;
    let pinches = other.is_some_and(|(start, at)| {
        layout.can_zoom() && (to.distance(at) - press.start.distance(start)).abs() > PINCH_DISTANCE
    });
    let last = std::mem::replace(&mut press.at, to);
    if !press.is_dragging && !pans && !pinches {
        return;
    }
    let from = if press.is_dragging { last } else { press.start };
    press.is_dragging = true;
    down.iter_mut().for_each(|it| it.tile = None);
    if let Some((_, other)) = other {
        let spread = to.distance(other).max(1.0) / from.distance(other).max(1.0);
        zoom.zoom_at(from.midpoint(other), spread, layout);
        zoom.pan += (to - from) / 2.0;
    } else if control == Control::Picks {
        zoom.pan += to - from;
    }
}

/// Looks again in every frame, because tiles also move under a mouse that rests.
fn hover(
    mut boards: Query<(Entity, &Layout, &Control, &mut Presses, &mut Hovered)>,
    drawn: Drawn,
    mut sounds: MessageWriter<Sound>,
) {
    for (board, layout, control, mut presses, mut hovered) in &mut boards {
        let mouse = presses.mouse.filter(|_| *control == Control::Picks);
        let under = mouse.and_then(|at| drawn.tile_at(at, board, layout));
        if hovered.set_if_neq(Hovered(under)) && under.is_some() && presses.is_changed() {
            sounds.write(Sound::Hover);
        }
        if *control == Control::Nothing && !presses.down.is_empty() {
            presses.down.clear();
        }
    }
}
