//! The editor's brushes, and what acts on the whole board.

use bevy::prelude::*;

use super::{
    commands::freeze,
    shortest,
    state::{Editor, change},
};
use crate::{
    game::{
        board::faces::{face_picture, load_sheet},
        kit::{
            action::Action,
            builder::{Type, Ui},
            controls::cycle,
            palette::{CONTROL, FELT, TIGHT, VERMILION},
        },
        screens::levels::cards::cover_button,
        services::{
            art::{Art, Icon},
            text::message::Msg,
        },
    },
    level::{Draft, Mirror, Paint},
    rules::{Cover, Gravity, Symbol},
};

pub fn build(ui: &mut Ui, editor: &Editor) {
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
    let fixed = symbol.map(|it| {
        (
            Paint::Fixed(it),
            Msg::BrushSymbol,
            face_picture(&sheet, it.index()),
        )
    });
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
    for covers in Cover::ALL.chunks(4) {
        ui.row(TIGHT, |ui| {
            for &cover in covers {
                cover_button(ui, cover, take_up(Paint::Cover(cover)))
                    .chosen(editor.brush == Paint::Cover(cover));
            }
        });
    }
    shortest::build(ui, editor);
    if let Paint::Fixed(chosen) = editor.brush {
        palette(ui, &editor.draft, chosen, &sheet);
    }
    whole_board(ui, editor);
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

/// Every symbol, with how many tiles have it. An odd count stands out.
fn palette(ui: &mut Ui, draft: &Draft, chosen: Symbol, sheet: &Handle<Image>) {
    ui.row(2.0, |ui| {
        for symbol in Symbol::all() {
            let (brush, letter) = (Paint::Fixed(symbol), symbol.to_char());
            let count = draft.cells().filter(|(_, paint)| *paint == brush).count();
            ui.pressable(
                &format!("symbol {letter}"),
                letter.to_string(),
                take_up(brush),
                |ui| {
                    ui.picture(face_picture(sheet, symbol.index()), Vec2::splat(32.0));
                    if count > 0 {
                        let color = if count % 2 == 1 { VERMILION } else { FELT };
                        ui.text(Type::Small, count.to_string())
                            .color(Color::WHITE)
                            .centred()
                            .with(BackgroundColor(color))
                            .at(Rect::new(24.0, -3.0, 42.0, 14.0))
                            .style(|node| node.border_radius = BorderRadius::MAX);
                    }
                },
            )
            .chosen(symbol == chosen)
            .width(CONTROL)
            .padded(0.0, 0.0);
        }
    })
    .centred()
    .style(|node| node.flex_wrap = FlexWrap::Wrap);
}

fn whole_board(ui: &mut Ui, editor: &Editor) {
    let filling = Some(editor.brush)
        .filter(|it| *it != Paint::Gap)
        .unwrap_or(Paint::Dealt);
    ui.row(TIGHT, |ui| {
        ui.tool_button(Icon::Grid, Msg::Fill, change(move |it| it.fill(filling)))
            .grow();
        ui.tool_button(Icon::Trash, Msg::ClearBoard, change(Draft::clear))
            .grow();
        ui.tool_button(Icon::Keep, Msg::Freeze, Action::run(freeze))
            .enabled(!editor.draft.has_fixed_tiles())
            .grow();
    });
    ui.labelled(Msg::Shift, |ui| {
        for (icon, label, down, right) in [
            (Icon::Previous, Msg::ShiftLeft, 0, -1),
            (Icon::Up, Msg::ShiftUp, -1, 0),
            (Icon::Down, Msg::ShiftDown, 1, 0),
            (Icon::Next, Msg::ShiftRight, 0, 1),
        ] {
            ui.icon_button(icon, label, change(move |it| it.shift(down, right)))
                .grow();
        }
    });
    if editor.draft.gravity != Gravity::Off {
        ui.switch(
            Msg::ShowStart,
            editor.shows_start,
            Action::change(|it: &mut Editor| it.shows_start ^= true),
        );
    }
}

fn take_up(brush: Paint) -> Action {
    Action::change(move |editor: &mut Editor| editor.brush = brush)
}
