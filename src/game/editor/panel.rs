//! The editor's tools and fields.

use bevy::prelude::*;

use super::{Editor, check::Check, form};
use crate::{
    game::{
        art::Art,
        board::Faces,
        menus,
        ui::{
            Blocks, OwnsArrows, Type, Ui, cycle,
            palette::{self, GAP, TIGHT},
            toast,
        },
        window::Viewport,
    },
    level::{Mirror, Paint},
    rules::Symbol,
};

/// Where the board and the panel go, in interface units.
pub(super) fn places(viewport: &Viewport) -> (Rect, Rect) {
    let room = viewport.room();
    if viewport.is_tall() {
        let split = (room.y * 0.4).round();
        (
            Rect::new(0.0, 0.0, room.x, split),
            Rect::new(TIGHT, split, room.x - TIGHT, room.y - TIGHT),
        )
    } else {
        let split = room.x - 380.0;
        (
            Rect::new(0.0, 0.0, split, room.y),
            Rect::new(split, GAP, room.x - GAP, room.y - GAP),
        )
    }
}

pub(in crate::game) fn build(ui: &mut Ui) {
    let (canvas, panel) = places(&ui.viewport);
    let editor = ui.get::<Editor>();
    ui.column(TIGHT, |ui| {
        ui.row(TIGHT, actions)
            .style(|node| node.padding = UiRect::all(px(TIGHT)));
        let verdict = |world: &World| world.resource::<Check>().describe(world.resource());
        ui.column(0.0, |ui| {
            ui.live(Type::Small, verdict).color(palette::GOLD);
        })
        .style(|node| {
            node.min_height = px(34);
            node.margin = UiRect::horizontal(px(TIGHT));
        });
        ui.scrolling(TIGHT, |ui| {
            tools(ui, editor);
            ui.field("name", &editor.draft.name, 80, |world, name| {
                if let Some(mut editor) = world.get_resource_mut::<Editor>() {
                    editor.change(&|draft| draft.name.clone_from(&name));
                }
            });
            form::board_fields(ui, &editor.draft, super::edit);
            form::time_fields(ui, &editor.draft, super::edit);
            form::other_fields(ui, &editor.draft, super::edit);
            let seed = editor
                .draft
                .seed
                .map(|it| it.to_string())
                .unwrap_or_default();
            ui.field("seed", &seed, 20, set_seed);
        });
    })
    .card(GAP)
    .at(panel)
    .with(Blocks);
    ui.node(default())
        .at(canvas)
        .focusable()
        .with((OwnsArrows, Name::new("canvas")));
}

fn set_seed(world: &mut World, text: String) {
    let seed = Some(text.trim())
        .filter(|it| !it.is_empty())
        .map(str::parse);
    match (seed.transpose(), world.get_resource_mut::<Editor>()) {
        (Ok(seed), Some(mut editor)) => drop(editor.change(&|draft| draft.seed = seed)),
        (Err(_), _) => toast::warn_about(world, "bad-seed", text),
        (_, None) => {}
    }
}

fn actions(ui: &mut Ui) {
    ui.icon_button("back", super::back);
    ui.icon_button("undo", super::undo)
        .enabled_when(|world| !world.resource::<Editor>().undos.is_empty());
    ui.icon_button("redo", super::redo)
        .enabled_when(|world| !world.resource::<Editor>().redos.is_empty());
    ui.icon_button("copy", super::copy_code);
    ui.icon_button("save", super::save);
    ui.button("play", "play", super::try_out).primary().grow();
}

fn tools(ui: &mut Ui, editor: &Editor) {
    let symbol = match editor.brush {
        Paint::Fixed(symbol) => Some(symbol),
        _ => Symbol::new(0),
    };
    let art = ui.get::<Art>();
    let faces = Faces::load(editor.draft.tiles, ui.get(), ui.get());
    let brushes = [
        (Paint::Dealt, "brush-tile", ImageNode::new(art.tile.clone())),
        (Paint::Wall, "brush-wall", ImageNode::new(art.wall.clone())),
        (Paint::Gap, "brush-gap", ImageNode::new(art.icon("eraser"))),
    ];
    let fixed = symbol.map(|it| (Paint::Fixed(it), "brush-symbol", faces.picture(it)));
    ui.row(TIGHT, |ui| {
        for (brush, key, picture) in brushes.into_iter().chain(fixed) {
            ui.pressable(
                move |world: &mut World| take_up(world, brush),
                |ui| {
                    ui.picture(picture, Vec2::splat(30.0));
                    ui.say(Type::Small, key).one_line();
                },
            )
            .with(Name::new(key))
            .chosen(editor.brush == brush)
            .grow()
            .style(|node| node.flex_direction = FlexDirection::Column);
        }
    });
    if let Paint::Fixed(symbol) = editor.brush {
        ui.stepper(
            "brush-symbol",
            symbol.to_char().to_string(),
            move |world, step| {
                let symbols: Vec<Symbol> = Symbol::all().collect();
                take_up(world, Paint::Fixed(cycle(&symbols, symbol, step)));
            },
        );
    }
    const MIRRORS: [Mirror; 4] = [
        Mirror::None,
        Mirror::LeftRight,
        Mirror::TopBottom,
        Mirror::Both,
    ];
    ui.stepper(
        "mirror",
        ui.t(&format!("mirror-{:?}", editor.mirror)),
        |world, step| {
            let mut editor = world.resource_mut::<Editor>();
            editor.mirror = cycle(&MIRRORS, editor.mirror, step);
            menus::refresh(world);
        },
    );
}

fn take_up(world: &mut World, brush: Paint) {
    world.resource_mut::<Editor>().brush = brush;
    menus::refresh(world);
}
