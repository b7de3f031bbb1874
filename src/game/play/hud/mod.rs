//! The figures, the buttons and the caption around the board, and the room that they leave it.

mod buttons;
mod figures;
mod meters;

use bevy::prelude::*;

use super::Play;
use crate::{
    game::{
        Step,
        board::{Area, Layout, Stage},
        menus,
        text::Locale,
        ui::{
            self, Layer, Type, Ui,
            palette::{self, CONTROL, GAP},
        },
        window::Viewport,
    },
    round::Mode,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(meters::plugin).add_systems(
        Update,
        refresh
            .in_set(Step::Build)
            .run_if(ui::restyled.or_eager(resource_added::<Play>)),
    );
}

/// Where each part goes, in interface units.
struct Plan {
    /// Whether the figures and the buttons stand beside the board, not above and below it.
    beside: bool,
    figures: Rect,
    buttons: Rect,
    caption: Rect,
    board: Rect,
}

impl Plan {
    fn beside(room: Vec2, viewport: &Viewport, caption: f32) -> Self {
        let (left, right) = if viewport.is_low() {
            (124.0, CONTROL)
        } else {
            (148.0, 148.0)
        };
        let (from, to) = (left + GAP + 4.0, room.x - right - GAP - 4.0);
        Self {
            beside: true,
            figures: Rect::new(GAP, GAP, GAP + left, room.y - GAP),
            buttons: Rect::new(room.x - GAP - right, GAP, room.x - GAP, room.y - GAP),
            caption: Rect::new(from, room.y - caption, to, room.y),
            board: Rect::new(from, 0.0, to, room.y - caption),
        }
    }

    fn above_and_below(room: Vec2, caption: f32) -> Self {
        let margin = ((room.x - 900.0) / 2.0).max(GAP);
        let band = |top: f32, bottom: f32| Rect::new(margin, top, room.x - margin, bottom);
        let buttons = room.y - GAP - CONTROL;
        Self {
            beside: false,
            figures: band(GAP, 76.0),
            buttons: band(buttons, room.y - GAP),
            caption: band(buttons - caption, buttons),
            board: Rect::new(0.0, 76.0, room.x, buttons - caption),
        }
    }

    fn area(&self, viewport: &Viewport) -> Rect {
        Rect::from_corners(
            self.board.min * viewport.scale,
            self.board.max * viewport.scale,
        )
    }

    /// The one that makes the tiles larger.
    fn choose(world: &World, play: &Play) -> Self {
        let viewport = world.resource::<Viewport>();
        let room = viewport.room();
        let caption = match play.round.mode() {
            _ if play.broken.is_some() => 190.0,
            Mode::Tutorial => 84.0,
            _ if room.x < 900.0 => 44.0,
            _ => 28.0,
        };
        let stacked = Self::above_and_below(room, caption);
        if viewport.is_tall() {
            return stacked;
        }
        let beside = Self::beside(room, viewport, caption);
        let pitch = |plan: &Self| {
            world
                .resource::<Stage>()
                .fit(viewport, plan.area(viewport))
                .1
        };
        if pitch(&stacked) > pitch(&beside) {
            stacked
        } else {
            beside
        }
    }
}

pub(super) fn refresh(world: &mut World) {
    let Some(play) = world.get_resource::<Play>() else {
        return;
    };
    let plan = Plan::choose(world, play);
    world.insert_resource(Area(plan.area(world.resource())));
    let bookmark = ui::clear(world, Layer::Hud);
    ui::build(world, Layer::Hud, bookmark, &|ui: &mut Ui| {
        let play = ui.get::<Play>();
        figures::build(ui, plan.figures, plan.beside);
        buttons::build(ui, plan.buttons, plan.beside);
        ui.column(0.0, |ui| match &play.broken {
            Some(error) => {
                let card = ui.scrolling(GAP, |ui| menus::report(ui, error)).card(GAP);
                card.with(BorderColor::all(palette::FLAME))
                    .style(|node| node.width = percent(100));
            }
            None => {
                let is_lesson = *play.round.mode() == Mode::Tutorial;
                let kind = if is_lesson && ui.viewport.room().x > 900.0 {
                    Type::Figure
                } else {
                    Type::Body
                };
                ui.live(kind, caption).centred().with(TextShadow {
                    offset: Vec2::ONE,
                    color: Color::BLACK,
                });
            }
        })
        .centred()
        .at(plan.caption);
    });
}

fn caption(world: &World) -> String {
    let (locale, play) = (world.resource::<Locale>(), world.resource::<Play>());
    let lesson = play
        .origin
        .stem()
        .filter(|_| *play.round.mode() == Mode::Tutorial);
    let lesson = lesson.map(|stem| format!("lesson-{stem}"));
    if let Some(key) = play
        .caption
        .or(lesson.as_deref().filter(|it| locale.has(it)))
    {
        return locale.get(key);
    }
    let mut notes = locale.rules_of(play.round.level());
    if world.resource::<Layout>().can_zoom() && play.round.revision() == 0 {
        notes.push(locale.get("zoom-tip"));
    }
    notes.truncate(2);
    notes.join("  ·  ")
}
