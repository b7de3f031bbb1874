//! Draws the draft, and paints on it.

use bevy::{input_focus::InputFocus, prelude::*};

use super::{Editor, check::Check, panel};
use crate::{
    game::{
        Step,
        art::Art,
        board::{self, Area, Control, Cursor, Layout, Stage, tiles},
        input::{Gesture, Intent},
        menus::{Menu, Menus},
        sound::Sound,
        ui::{OwnsArrows, Unclaimed, palette},
        window::{Viewport, pace::Pace},
    },
    level::{Draft, Paint},
    rules::Cell,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Drawn>().add_systems(
        Update,
        (
            paint.in_set(Step::Match),
            (hand_over_input, redraw).in_set(Step::Build),
        )
            .distributive_run_if(super::is_on_screen),
    );
}

/// The draft on screen, and the cell that is blamed in it.
#[derive(Resource, Default)]
pub(super) struct Drawn(Option<(Draft, Option<Cell>)>);

fn hand_over_input(
    menus: Res<Menus>,
    focus: Res<InputFocus>,
    canvases: Query<(), With<OwnsArrows>>,
    viewport: Res<Viewport>,
    mut control: ResMut<Control>,
    mut area: ResMut<Area>,
) {
    let has_focus = focus.get().is_some_and(|it| canvases.contains(it));
    *control = match menus.top() {
        Some(Menu::Editor) => Control::Paints { has_focus },
        _ => Control::Nothing,
    };
    let (canvas, _) = panel::places(&viewport);
    area.0 = Rect::from_corners(canvas.min * viewport.scale, canvas.max * viewport.scale);
}

fn redraw(world: &mut World) {
    let draft = &world.resource::<Editor>().draft;
    let blamed = world.resource::<Check>().blamed();
    let drawn = world.resource::<Drawn>().0.as_ref();
    if drawn.is_some_and(|(it, at)| it == draft && *at == blamed) {
        return;
    }
    let draft = draft.clone();
    let stage = Stage {
        cells: IVec2::new(draft.columns as i32, draft.rows as i32),
        may_turn: false,
        tiles: draft.tiles,
    };
    board::clear(world);
    world.resource_mut::<Stage>().set_if_neq(stage);
    if !draft.around_edge {
        tiles::fence(world, stage.cells);
    }
    let art = world.resource::<Art>();
    let (blank, wall) = (art.tile.clone(), art.wall.clone());
    for (cell, paint) in draft.cells() {
        let tint = if blamed == Some(cell) {
            palette::FLAME
        } else {
            Color::WHITE
        };
        match paint {
            Paint::Gap => world.spawn(tiles::prop(cell, &blank, Color::WHITE.with_alpha(0.04))),
            Paint::Wall => world.spawn(tiles::prop(cell, &wall, tint)),
            Paint::Dealt => world.spawn(tiles::prop(cell, &blank, tint)),
            Paint::Fixed(symbol) => {
                let tile = world.spawn(tiles::tile(cell, symbol, None)).id();
                if blamed == Some(cell) {
                    world.resource_mut::<board::Highlights>().selected = Some(tile);
                }
                continue;
            }
        };
    }
    world.insert_resource(Drawn(Some((draft, blamed))));
    world.resource_mut::<Pace>().keep_drawing();
}

/// One press and its drag, which is undone as one.
struct Stroke {
    finger: Option<u64>,
    last: Vec2,
    has_changed: bool,
}

fn paint(
    mut pointings: MessageReader<Unclaimed>,
    mut intents: MessageReader<Intent>,
    layout: Res<Layout>,
    control: Res<Control>,
    cursor: Res<Cursor>,
    mut editor: ResMut<Editor>,
    mut sounds: MessageWriter<Sound>,
    mut stroke: Local<Option<Stroke>>,
) {
    let (brush, mirror) = (editor.brush, editor.mirror);
    let mut dab = |editor: &mut Editor, cell: Option<Cell>, paint: Paint| {
        let changed = cell.is_some_and(|cell| editor.change(&|it| it.paint(cell, paint, mirror)));
        sounds.write_batch(changed.then_some(Sound::Select));
        changed
    };
    for pointing in pointings.read() {
        let cell = layout.cell_at(pointing.at);
        match (pointing.gesture, &mut *stroke) {
            _ if *control == Control::Nothing => *stroke = None,
            // A second finger makes it a pinch, and the first was not meant to paint.
            (Gesture::Press, Some(first)) if first.finger != pointing.finger => {
                if let Some(before) = editor.undos.pop_if(|_| first.has_changed) {
                    editor.draft = before;
                }
                *stroke = None;
            }
            (Gesture::Press, _) => {
                *stroke = Some(Stroke {
                    finger: pointing.finger,
                    last: pointing.at,
                    has_changed: dab(&mut editor, cell, brush),
                });
            }
            (Gesture::RightPress, _) => drop(dab(&mut editor, cell, Paint::Gap)),
            (Gesture::Move, Some(stroke)) if stroke.finger == pointing.finger => {
                let from = std::mem::replace(&mut stroke.last, pointing.at);
                let steps =
                    (2.0 * from.distance(pointing.at) / layout.pitch).clamp(1.0, 240.0) as u32;
                for step in 1..=steps {
                    let cell = layout.cell_at(from.lerp(pointing.at, step as f32 / steps as f32));
                    if dab(&mut editor, cell, brush)
                        && std::mem::replace(&mut stroke.has_changed, true)
                    {
                        editor.undos.pop();
                    }
                }
            }
            (Gesture::Release | Gesture::Leave, _) => *stroke = None,
            _ => {}
        }
    }
    let confirms = intents.read().filter(|it| **it == Intent::Confirm).count();
    if confirms > 0 && *control == (Control::Paints { has_focus: true }) {
        dab(&mut editor, Some(cursor.0), brush);
    }
}
