//! The editor's tools and fields.

use accesskit::Role;
use bevy::prelude::*;

use super::{check::Check, commands::try_out, state::Editor};
use crate::{
    game::{
        board::faces::{face_picture, load_sheet},
        ground::viewport::Viewport,
        kit::{
            action::Action,
            builder::{Type, Ui},
            controls::cycle,
            focus::OwnsArrows,
            palette::{GAP, TIGHT},
            pointer::Blocks,
        },
        screens::{cards::cover_button, form},
        services::{
            art::{Art, Icon},
            input::intent::Intent,
            notice::Notice,
            text::message::Msg,
        },
    },
    level::{Mirror, Paint},
    rules::{Cover, Symbol},
};

/// Where the board and the panel go, in interface units.
pub fn places(viewport: &Viewport) -> (Rect, Rect) {
    let room = viewport.room();
    if viewport.is_tall() {
        let split = (room.y * 0.4).round();
        (
            Rect::new(0.0, 0.0, room.x, split),
            Rect::new(TIGHT, split, room.x - TIGHT, room.y - TIGHT),
        )
    } else {
        let split = room.x - 400.0;
        (
            Rect::new(0.0, 0.0, split, room.y),
            Rect::new(split, GAP, room.x - GAP, room.y - GAP),
        )
    }
}

pub fn build(ui: &mut Ui) {
    let (canvas, panel) = places(&ui.viewport);
    let editor = ui.get::<Editor>();
    ui.sheet(TIGHT, |ui| {
        ui.row(2.0, |ui| actions(ui, editor))
            .style(|node| node.padding = UiRect::all(px(TIGHT)));

        ui.column(0.0, |ui| {
            ui.say(Type::Small, ui.get::<Check>().verdict()).accent();
        })
        .style(|node| {
            node.min_height = px(34);
            node.margin = UiRect::horizontal(px(TIGHT));
        });
        ui.scrolling(TIGHT, |ui| {
            tools(ui, editor);
            ui.field(Msg::Name, &editor.draft.name, 80, |name| {
                Action::change(move |editor: &mut Editor| {
                    editor.change(&|draft| draft.name.clone_from(&name));
                })
            });
            form::board_fields::<Editor>(ui, &editor.draft);
            form::time_fields::<Editor>(ui, &editor.draft);
            form::other_fields::<Editor>(ui, &editor.draft);
            let seed = editor
                .draft
                .seed
                .map(|it| it.to_string())
                .unwrap_or_default();
            ui.field(Msg::Seed, &seed, 20, set_seed);
        });
    })
    .padded(12.0, 12.0)
    .at(panel)
    .with(Blocks);
    let canvas_label = ui.t(Msg::Canvas);
    ui.node(default())
        .at(canvas)
        .focusable()
        .with(OwnsArrows)
        .id("canvas")
        .role(Role::Canvas, canvas_label);
}

fn set_seed(text: String) -> Action {
    match Some(text.trim())
        .filter(|it| !it.is_empty())
        .map(str::parse)
        .transpose()
    {
        Ok(seed) => Action::change(move |editor: &mut Editor| {
            editor.change(&|draft| draft.seed = seed);
        }),
        Err(_) => Notice::warning(Msg::BadSeed {
            detail: text.into(),
        })
        .into(),
    }
}

fn actions(ui: &mut Ui, editor: &Editor) {
    ui.icon_button(Icon::Back, Msg::Back, Intent::Back);
    ui.icon_button(Icon::Undo, Msg::Undo, Intent::Undo)
        .enabled(!editor.undos.is_empty());
    ui.icon_button(Icon::Redo, Msg::Redo, Intent::Redo)
        .enabled(!editor.redos.is_empty());
    ui.icon_button(Icon::Copy, Msg::CopyCode, Intent::Copy);
    ui.icon_button(Icon::Save, Msg::Save, Intent::Save);
    ui.button(Icon::Play, Msg::Play, Action::run(try_out))
        .primary()
        .grow();
}

fn tools(ui: &mut Ui, editor: &Editor) {
    let symbol = match editor.brush {
        Paint::Fixed(symbol) => Some(symbol),
        _ => Symbol::new(0),
    };
    let art = ui.get::<Art>();
    let sheet = load_sheet(editor.draft.tiles, ui.get(), ui.get());
    let brushes = [
        (
            Paint::Dealt,
            Msg::BrushTile,
            ImageNode::new(art.tile.clone()),
        ),
        (
            Paint::Wall,
            Msg::BrushWall,
            ImageNode::new(art.wall.clone()),
        ),
        (
            Paint::Gap,
            Msg::BrushGap,
            ImageNode::new(art.icon(Icon::Eraser)).with_color(ui.inks.text),
        ),
    ];
    let fixed = symbol.map(|it| (Paint::Fixed(it), Msg::BrushSymbol, face_picture(&sheet, it)));
    ui.row(TIGHT, |ui| {
        for (brush, label, picture) in brushes.into_iter().chain(fixed) {
            ui.button_of(label.clone(), take_up(brush), |ui| {
                ui.picture(picture, Vec2::splat(30.0));
                ui.say(Type::Small, label).one_line();
            })
            .chosen(editor.brush == brush)
            .grow()
            .stacked();
        }
    });
    ui.row(TIGHT, |ui| {
        for cover in Cover::ALL {
            cover_button(ui, cover, take_up(Paint::Cover(cover)))
                .chosen(editor.brush == Paint::Cover(cover));
        }
    });
    if let Paint::Fixed(symbol) = editor.brush {
        let symbols: Vec<Symbol> = Symbol::all().collect();
        ui.stepper(Msg::BrushSymbol, symbol.to_char().to_string(), |step| {
            take_up(Paint::Fixed(cycle(&symbols, symbol, step)))
        });
    }
    let mirror = match editor.mirror {
        Mirror::None => Msg::MirrorNone,
        Mirror::LeftRight => Msg::MirrorLeftRight,
        Mirror::TopBottom => Msg::MirrorTopBottom,
        Mirror::Both => Msg::MirrorBoth,
    };
    const MIRRORS: [Mirror; 4] = [
        Mirror::None,
        Mirror::LeftRight,
        Mirror::TopBottom,
        Mirror::Both,
    ];
    ui.stepper(Msg::Mirror, ui.t(mirror), |step| {
        Action::change(move |editor: &mut Editor| {
            editor.mirror = cycle(&MIRRORS, editor.mirror, step)
        })
    });
}

fn take_up(brush: Paint) -> Action {
    Action::change(move |editor: &mut Editor| editor.brush = brush)
}
