//! Draws the draft on a board, and paints on it.

use bevy::{ecs::system::SystemParam, input_focus::InputFocus, prelude::*};

use super::{check::Check, panel, state::Editor};
use crate::{
    game::{
        board::{
            cursor::Cursor,
            layout::{Area, Grid, Layout, Turning},
            picking::Control,
            pose::Pose,
            selection::Selection,
            tiles::{self, Covered, FenceBand},
        },
        ground::{
            frame::{FrameSet, Screen},
            pace::Pace,
            viewport::Viewport,
        },
        kit::{focus::OwnsArrows, palette, pointer::Unclaimed, toast::ToastArea},
        screens::menus::menu::{Menu, Menus},
        services::{
            art::Art,
            input::{
                intent::Intent,
                pointing::{Gesture, Pointing},
            },
            sound::Sound,
        },
    },
    level::{Draft, Paint},
    rules::{Cell, Gravity},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(paint)
        .add_observer(paint_at_cursor)
        .add_systems(OnEnter(Screen::Editor), spawn)
        .add_systems(
            Update,
            (hand_over_input, redraw)
                .run_if(in_state(Screen::Editor))
                .in_set(FrameSet::Build),
        );
}

/// Marks the editor's board.
#[derive(Component, Default)]
#[require(crate::game::board::entity::BoardView)]
struct Canvas {
    /// The draft on screen, the cell that is blamed in it, and whether it is shown settled.
    drawn: Option<(Draft, Option<Cell>, bool)>,
    stroke: Option<BrushStroke>,
}

/// One press and its drag, which is undone as one.
struct BrushStroke {
    finger: Option<u64>,
    last: Vec2,
    has_changed: bool,
}

fn spawn(mut commands: Commands) {
    commands.spawn((Canvas::default(), DespawnOnExit(Screen::Editor)));
}

fn hand_over_input(
    board: Single<(Entity, &mut Control, &mut Area, Option<&ToastArea>), With<Canvas>>,
    menus: Res<Menus>,
    focus: Res<InputFocus>,
    canvases: Query<(), With<OwnsArrows>>,
    viewport: Res<Viewport>,
    mut commands: Commands,
) {
    let (board, mut control, mut area, toasts) = board.into_inner();
    let has_focus = focus.get().is_some_and(|it| canvases.contains(it));
    *control = match menus.top() {
        Some(Menu::Editor) => Control::Paints { has_focus },
        _ => Control::Nothing,
    };
    let (canvas, _) = panel::places(&viewport);
    area.0 = Rect::from_corners(canvas.min * viewport.scale, canvas.max * viewport.scale);
    if toasts != Some(&ToastArea(canvas)) {
        commands.entity(board).insert(ToastArea(canvas));
    }
}

fn redraw(
    board: Single<(
        Entity,
        &mut Canvas,
        &mut Grid,
        &mut Selection,
        &Control,
        &Children,
    )>,
    pieces: Query<Entity, Or<(With<Pose>, With<FenceBand>)>>,
    editor: Res<Editor>,
    check: Res<Check>,
    art: Res<Art>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let (board, mut canvas, mut grid, mut selection, control, children) = board.into_inner();
    let (painted, blamed) = (&editor.draft, check.blamed());
    // While it is being painted, each tile is where the brush finds it.
    let is_painting = canvas.stroke.is_some() || *control == Control::Paints { has_focus: true };
    let is_settled =
        editor.shows_start && painted.gravity != Gravity::Off && blamed.is_none() && !is_painting;
    if (canvas.drawn.as_ref())
        .is_some_and(|it| (&it.0, it.1, it.2) == (painted, blamed, is_settled))
    {
        return;
    }
    canvas.drawn = Some((painted.clone(), blamed, is_settled));
    let draft = if is_settled {
        &painted.settled()
    } else {
        painted
    };
    let cells = IVec2::new(draft.columns as i32, draft.rows as i32);
    grid.set_if_neq(Grid {
        cells,
        turns: Turning::Never,
        gravity: draft.gravity,
        tiles: draft.tiles,
        has_covers: true,
        ..default()
    });
    pace.keep_drawing();
    pieces
        .iter_many(children)
        .for_each(|old| commands.entity(old).despawn());
    selection.0 = None;
    commands.entity(board).with_children(|pieces| {
        if !draft.around_edge {
            tiles::fence(pieces, cells);
        }
        for (cell, paint) in draft.cells() {
            let is_blamed = blamed == Some(cell);
            let tint = if is_blamed {
                palette::FLAME
            } else {
                Color::WHITE
            };
            let mut piece = match (paint, draft.cover(cell)) {
                (_, Some(cover)) if cover.lies_on_wall() => {
                    pieces.spawn(tiles::cover_alone(cell, cover, None))
                }
                (Paint::Gap, _) => {
                    let alpha = if painted.get(cell).is_tile() {
                        0.16
                    } else {
                        0.04
                    };
                    pieces.spawn(tiles::prop(cell, &art.tile, Color::WHITE.with_alpha(alpha)))
                }
                (Paint::Wall, _) => pieces.spawn(tiles::prop(cell, &art.wall, tint)),
                (Paint::Fixed(symbol), _) => pieces.spawn(tiles::tile(cell, symbol, None)),
                (Paint::Dealt | Paint::Cover(_), _) => {
                    pieces.spawn(tiles::prop(cell, &art.tile, tint))
                }
            };
            if let Some(cover) = draft.cover(cell) {
                piece.insert(Covered(cover));
            }
            // A symbol or a cover would hide the tint, so that tile is raised instead.
            if is_blamed && (matches!(paint, Paint::Fixed(_)) || draft.cover(cell).is_some()) {
                selection.0 = Some(piece.id());
            }
        }
    });
}

#[derive(SystemParam)]
struct Painter<'w> {
    editor: ResMut<'w, Editor>,
    sounds: MessageWriter<'w, Sound>,
}

impl Painter<'_> {
    /// Says whether that changed anything. Only then is the panel built again.
    fn dab(&mut self, cell: Option<Cell>, paint: Paint) -> bool {
        let (editor, Some(cell)) = (self.editor.bypass_change_detection(), cell) else {
            return false;
        };
        let mirror = editor.mirror;
        let changed = editor.change(&|draft| draft.paint(cell, paint, mirror));
        if changed {
            self.editor.set_changed();
            self.sounds.write(Sound::Select);
        }
        changed
    }
}

fn paint(
    pointing: On<Unclaimed>,
    board: Single<(&mut Canvas, &Layout, &Control)>,
    mut painter: If<Painter>,
) {
    let (mut canvas, layout, control) = board.into_inner();
    let Pointing {
        finger,
        at,
        gesture,
    } = **pointing;
    let (cell, brush) = (layout.cell_at(at), painter.editor.brush);
    match (gesture, &mut canvas.stroke) {
        _ if *control == Control::Nothing => canvas.stroke = None,
        // A second finger makes it a pinch, and the first was not meant to paint.
        (Gesture::Press, Some(first)) if first.finger != finger => {
            if let Some(before) = painter.editor.undos.pop_if(|_| first.has_changed) {
                painter.editor.draft = before;
            }
            canvas.stroke = None;
        }
        (Gesture::Press, _) => {
            canvas.stroke = Some(BrushStroke {
                finger,
                last: at,
                has_changed: painter.dab(cell, brush),
            });
        }
        (Gesture::RightPress, _) => drop(painter.dab(cell, Paint::Gap)),
        (Gesture::Move, Some(stroke)) if stroke.finger == finger => {
            let from = std::mem::replace(&mut stroke.last, at);
            let steps = (2.0 * from.distance(at) / layout.pitch).clamp(1.0, 240.0) as u32;
            for step in 1..=steps {
                let cell = layout.cell_at(from.lerp(at, step as f32 / steps as f32));
                if painter.dab(cell, brush) && std::mem::replace(&mut stroke.has_changed, true) {
                    painter.editor.undos.pop();
                }
            }
        }
        (Gesture::Release | Gesture::Leave, _) => canvas.stroke = None,
        _ => {}
    }
}

fn paint_at_cursor(
    intent: On<Intent>,
    board: Single<(&Cursor, &Control), With<Canvas>>,
    mut painter: If<Painter>,
) {
    let (cursor, control) = *board;
    if *intent == Intent::Confirm && *control == (Control::Paints { has_focus: true }) {
        let brush = painter.editor.brush;
        painter.dab(Some(cursor.0), brush);
    }
}
