//! The cell that the keyboard or a gamepad is on.

use bevy::{input_focus::InputFocusVisible, prelude::*};

use super::{
    depth,
    layout::{Drawing, Layout, Zoom, centre_of},
    picking::{Control, KindPicked, Picked},
    selection::Selection,
    tiles::{Cell, Covered, Symbol},
};
use crate::{
    game::{
        kit::palette,
        services::{art::Art, input::intent::Intent, sound::Sound},
    },
    rules::{self, Cover},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_markers)
        .add_observer(steer)
        .add_observer(go_to_twin)
        .add_systems(Update, show.in_set(Drawing::Pieces));
}

#[derive(Component)]
pub struct Cursor(pub rules::Cell);

impl Default for Cursor {
    fn default() -> Self {
        Self(rules::Cell::new(0, 0))
    }
}

/// One of the cursor's frames, and its size in cells.
#[derive(Component)]
pub struct CursorMarker(f32);

fn spawn_markers(board: On<Add, Cursor>, art: Res<Art>, mut commands: Commands) {
    // Light outside and dark inside, so that it shows on tiles and on gaps.
    for (size, color) in [(1.24, Color::WHITE), (1.13, palette::INK)] {
        let sprite = Sprite {
            image: art.frame.clone(),
            color,
            ..Sprite::sized(Vec2::ONE)
        };
        commands.spawn((
            ChildOf(board.entity),
            CursorMarker(size),
            sprite,
            Visibility::Hidden,
        ));
    }
}

fn steer(
    intent: On<Intent>,
    mut boards: Query<(&mut Cursor, &mut Zoom, &Layout, &Control, &Children)>,
    pieces: Query<(Entity, &Cell)>,
    mut commands: Commands,
) {
    for (mut cursor, mut zoom, layout, control, children) in &mut boards {
        let under = pieces
            .iter_many(children)
            .find(|(_, cell)| cell.0 == cursor.0);
        match (*intent, under.filter(|_| *control == Control::Picks)) {
            _ if !control.has_keys() => {}
            (Intent::Move(step), _) => {
                let (from, step) = (centre_of(cursor.0).as_ivec2(), layout.step(step));
                let tiles = pieces
                    .iter_many(children)
                    .map(|(_, cell)| centre_of(cell.0).as_ivec2());
                let jump = next_tile(from, step, layout.cells, tiles)
                    .filter(|_| *control == Control::Picks);
                let to = jump.unwrap_or((from + step).rem_euclid(layout.cells.max(IVec2::ONE)));
                cursor.0 = rules::Cell::new(to.y, to.x);
                zoom.reveal([cursor.0; 2], layout);
                commands.write_message(Sound::Hover);
            }
            (Intent::Confirm, Some((tile, _))) => commands.trigger(Picked(tile)),
            (Intent::LightUp, Some((tile, _))) => commands.trigger(KindPicked(tile)),
            (Intent::Zoom(factor), _) => {
                zoom.zoom_at(layout.point(centre_of(cursor.0)), factor, layout)
            }
            _ => {}
        }
    }
}

/// No other tile shows the symbol that a twin was sought for.
#[derive(Event)]
pub struct NoTwin;

/// Steps through the twins of the selected tile, or else of the one under the cursor.
fn go_to_twin(
    intent: On<Intent>,
    mut boards: Query<(
        &mut Cursor,
        &mut Zoom,
        &Layout,
        &Control,
        &Selection,
        &Children,
    )>,
    tiles: Query<(Entity, &Cell, &Symbol, Option<&Covered>)>,
    mut keys_in_use: ResMut<InputFocusVisible>,
    mut commands: Commands,
) {
    for (mut cursor, mut zoom, layout, control, selection, children) in &mut boards {
        if *intent != Intent::NextTwin || *control != Control::Picks {
            continue;
        }
        keys_in_use.0 = true;
        let shows =
            |tile, cover| selection.0 == Some(tile) || cover != Some(&Covered(Cover::FaceDown));
        let shown = || tiles.iter_many(children).filter(|it| shows(it.0, it.3));
        let sought = shown().find(|it| selection.0.map_or(it.1.0 == cursor.0, |tile| tile == it.0));
        let twins = shown().filter(|it| sought.is_some_and(|of| of.0 != it.0 && of.2 == it.2));
        match twins
            .map(|it| it.1.0)
            .min_by_key(|cell| (*cell <= cursor.0, *cell))
        {
            Some(cell) => {
                cursor.0 = cell;
                zoom.reveal([cell; 2], layout);
                commands.write_message(Sound::Hover);
            }
            None => commands.trigger(NoTwin),
        }
    }
}

/// The next tile straight ahead, across any gap. With none there, the nearest one on the next row
/// or column that has any, going round at the edge. So every tile can be reached.
fn next_tile(
    from: IVec2,
    step: IVec2,
    cells: IVec2,
    tiles: impl Iterator<Item = IVec2>,
) -> Option<IVec2> {
    let length = cells.dot(step.abs());
    tiles.filter(|tile| *tile != from).min_by_key(|tile| {
        let (ahead, aside) = (
            (*tile - from).dot(step),
            (*tile - from).perp_dot(step).abs(),
        );
        let is_straight_ahead = ahead > 0 && aside == 0;
        (!is_straight_ahead, (ahead - 1).rem_euclid(length), aside)
    })
}

/// Puts the cursor of a new board on its first tile.
pub fn first_tile(grid: &rules::Board) -> Cursor {
    grid.tiles()
        .next()
        .map_or_else(default, |(cell, _)| Cursor(cell))
}

fn show(
    mut markers: Query<(&CursorMarker, &ChildOf, &mut Transform, &mut Visibility)>,
    mut boards: Query<(&mut Cursor, &Control, &Layout)>,
    keys_in_use: Res<InputFocusVisible>,
) {
    for (CursorMarker(size), board, mut transform, mut visibility) in &mut markers {
        let Ok((mut cursor, control, layout)) = boards.get_mut(board.parent()) else {
            continue;
        };
        if cursor.0.row >= layout.cells.y || cursor.0.column >= layout.cells.x {
            *cursor = default();
        }
        visibility.set_if_neq(match keys_in_use.0 && control.has_keys() {
            true => Visibility::Inherited,
            false => Visibility::Hidden,
        });
        let at = layout
            .world(centre_of(cursor.0))
            .extend(depth::CURSOR + size / 10.0);
        let scale = Vec2::splat(size * layout.pitch).extend(1.0);
        transform.set_if_neq(Transform::from_translation(at).with_scale(scale));
    }
}
