//! Shares the window out between the HUD's parts and the board.

use bevy::prelude::*;

use crate::{
    game::{
        board::layout::{Area, Grid},
        ground::{frame::FrameSet, viewport::Viewport},
        kit::{
            palette::{CONTROL, GAP},
            toast::ToastArea,
        },
        play::{reload::BrokenFile, setup::Setup},
    },
    round::Mode,
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Setup, Plan>()
        .register_required_components::<Setup, ToastArea>()
        .add_systems(Update, share_out.in_set(FrameSet::React));
}

/// Where each part goes, in interface units.
#[derive(Component, Default, PartialEq)]
pub struct Plan {
    /// Whether the figures and the buttons stand beside the board, not above and below it.
    pub beside: bool,
    pub figures: Rect,
    pub buttons: Rect,
    pub caption: Rect,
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
    fn choose(grid: &Grid, viewport: &Viewport, caption: f32) -> Self {
        let stacked = Self::above_and_below(viewport.room(), caption);
        let beside = Self::beside(viewport.room(), viewport, caption);
        let pitch = |plan: &Self| grid.fit(viewport, plan.area(viewport)).1;
        if viewport.is_tall() || pitch(&stacked) > pitch(&beside) {
            stacked
        } else {
            beside
        }
    }
}

fn share_out(
    board: Single<(
        &Setup,
        &Grid,
        Has<BrokenFile>,
        &mut Plan,
        &mut Area,
        &mut ToastArea,
    )>,
    viewport: Res<Viewport>,
) {
    let (setup, grid, is_broken, mut plan, mut area, mut toasts) = board.into_inner();
    let caption = match setup.mode {
        _ if is_broken => 190.0,
        Mode::Tutorial => 84.0,
        _ if viewport.room().x < 900.0 => 44.0,
        _ => 28.0,
    };
    plan.set_if_neq(Plan::choose(grid, &viewport, caption));
    area.set_if_neq(Area(plan.area(&viewport)));
    toasts.set_if_neq(ToastArea(plan.caption));
}
