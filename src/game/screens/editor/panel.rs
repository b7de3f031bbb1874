//! The editor's panel: its buttons, its verdict and the level's fields.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    check::Check,
    commands::try_out,
    state::{Editor, change},
    tools,
};
use crate::game::{
    ground::viewport::Viewport,
    kit::{
        action::Action,
        builder::{Type, Ui},
        focus::OwnsArrows,
        palette::{self, GAP, TIGHT},
        pointer::Blocks,
    },
    screens::{levels::form, settings::own_pictures::set_stepper},
    services::{
        art::Icon,
        input::intent::Intent,
        notice::Notice,
        text::{locale::Locale, message::Msg},
    },
};
use crate::level::Draft;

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
            if let Some(warning) = &ui.get::<Check>().warning {
                ui.text(Type::Small, ui.get::<Locale>().cause(warning))
                    .warning();
            }
            tools::build(ui, editor);
            fields(ui, &editor.draft);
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

fn fields(ui: &mut Ui, draft: &Draft) {
    // Every field is named, in the order of the controls below, so that a new one gets its own.
    let Draft {
        name,
        author,
        rows: _,
        columns: _,
        grid: _,
        kinds: _,
        gravity: _,
        time: _,
        moves: _,
        par_moves: _,
        props: _,
        par_seconds: _,
        bonus_seconds: _,
        around_edge: _,
        tiles: _,
        reshuffle: _,
        reshuffles: _,
        hints: _,
        pictures,
        seed,
    } = draft;
    ui.field(Msg::Name, name, 80, |name| {
        change(move |it| it.name.clone_from(&name))
    });
    ui.field(Msg::Author, author, 80, |name| {
        change(move |it| it.author.clone_from(&name))
    });
    form::board_fields::<Editor>(ui, draft);
    form::time_fields::<Editor>(ui, draft);
    form::goal_fields::<Editor>(ui, draft);
    form::other_fields::<Editor>(ui, draft);
    set_stepper(ui, pictures, |name| {
        change(move |it| it.pictures.clone_from(&name))
    });
    let seed = seed.map(|it| it.to_string()).unwrap_or_default();
    ui.field(Msg::Seed, &seed, 20, set_seed);
}

fn set_seed(text: String) -> Action {
    match Some(text.trim())
        .filter(|it| !it.is_empty())
        .map(str::parse)
        .transpose()
    {
        Ok(seed) => change(move |draft| draft.seed = seed),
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
    ui.jade_button(Msg::Play, Action::run(try_out), |ui| {
        match ui.viewport.is_slim() {
            true => ui.icon(Icon::Play, 22.0, palette::IVORY),
            false => ui.say(Type::Button, Msg::Play).one_line(),
        };
    })
    .primary()
    .grow();
}
