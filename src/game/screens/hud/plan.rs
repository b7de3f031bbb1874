//! Shares the window out between the HUD's parts and the board.

use bevy::prelude::*;

use crate::{
    game::{
        board::layout::{Area, Fit, Grid},
        ground::{frame::FrameSet, viewport::Viewport},
        kit::{
            palette::{GAP, TIGHT},
            toast::ToastArea,
        },
        play::{
            on_board::{Play, grid_of},
            reload::BrokenFile,
            setup::Setup,
        },
        services::level_rules::Rule,
    },
    level::Level,
    round::{Attempt, Mode},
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
    pub fuse: Rect,
    pub figures: Rect,
    pub buttons: Rect,
    /// The props that the level's own combos earn, if they do.
    pub props: Option<Rect>,
    pub caption: Rect,
    /// Where a stuck board's question goes, so that the board stays in view.
    pub dock: Rect,
    pub board: Rect,
    /// Where a combo is praised, clear of the tiles.
    pub praise: Rect,
}

/// The heights that a round needs above and below its board.
#[derive(Clone, Copy)]
struct HudNeeds {
    /// The moves that are left take the fuse's place.
    has_fuse: bool,
    has_props: bool,
    /// When they stand in a line above the board.
    figures: f32,
    caption: f32,
    is_stuck: bool,
}

const DOCK: f32 = 128.0;
/// The props stand at the end of a fuse that is long enough to spare this, and else above the buttons.
const PROPS: Vec2 = Vec2::new(174.0, 48.0);
const SHORTEST_FUSE: f32 = 230.0;

impl HudNeeds {
    fn of(mode: &Mode, level: &Level, viewport: &Viewport) -> Self {
        let caption = match mode {
            Mode::Tutorial => 96.0,
            _ if viewport.room().x < 900.0 => 40.0,
            _ => 28.0,
        };
        Self {
            has_fuse: mode.keeps_score() || level.moves().is_some(),
            has_props: mode.keeps_score() && level.has_props(),
            figures: if mode.is_race() && level.moves().is_none() {
                50.0
            } else {
                40.0
            },
            caption,
            is_stuck: false,
        }
    }
}

/// Splits the band above the board into the fuse and, if they are wanted and fit, the props.
fn share_with_props(band: Rect, needs: HudNeeds) -> (Rect, Option<Rect>) {
    if !needs.has_props || band.width() < SHORTEST_FUSE + PROPS.x {
        return (band, None);
    }
    let split = band.max.x - PROPS.x;
    let fuse = Rect::from_corners(band.min, band.max.with_x(split - TIGHT));
    (
        fuse,
        Some(Rect::from_corners(band.min.with_x(split), band.max)),
    )
}

impl Plan {
    fn beside(viewport: &Viewport, needs: HudNeeds) -> Self {
        let room = viewport.room();
        let (left, right, fuse) = if viewport.is_low() {
            (112.0, 92.0, 42.0)
        } else {
            (148.0, 140.0, 54.0)
        };
        let (from, to) = (left + GAP + 6.0, room.x - right - GAP - 6.0);
        let top = TIGHT + if needs.has_fuse { fuse + 2.0 } else { 0.0 };
        let foot = if needs.is_stuck {
            needs.caption.max(DOCK)
        } else {
            needs.caption
        };
        let (fuse, props) = share_with_props(Rect::new(from, TIGHT, to, TIGHT + fuse), needs);
        Self {
            beside: true,
            fuse,
            props,
            figures: Rect::new(GAP, TIGHT, GAP + left, room.y - GAP),
            buttons: Rect::new(room.x - GAP - right, TIGHT, room.x - GAP, room.y - GAP),
            caption: Rect::new(from, room.y - needs.caption, to, room.y),
            dock: Rect::new(from, room.y - DOCK, to, room.y - 2.0),
            board: Rect::new(from, top, to, room.y - foot),
            praise: Rect::new(0.0, room.y - left - 72.0, from, room.y - GAP),
        }
    }

    fn above_and_below(viewport: &Viewport, needs: HudNeeds) -> Self {
        let room = viewport.room();
        let margin = ((room.x - 900.0) / 2.0).max(6.0);
        let band = |top: f32, bottom: f32| Rect::new(margin, top, room.x - margin, bottom);
        let figures = TIGHT + if needs.has_fuse { 46.0 } else { 0.0 };
        let buttons = room.y - 6.0 - 54.0;
        let (fuse, props) = share_with_props(band(TIGHT, figures), needs);
        let is_below = needs.has_props && props.is_none();
        // A row of props takes some of the caption's room, so that the tiles stay large enough.
        let (foot, caption) = match is_below {
            true => (buttons - PROPS.y - 2.0, needs.caption - 22.0),
            false => (buttons, needs.caption),
        };
        Self {
            beside: false,
            fuse,
            props: props.or(is_below.then(|| band(foot, foot + PROPS.y))),
            figures: band(figures + 2.0, figures + needs.figures - 2.0),
            buttons: band(buttons, room.y - 6.0),
            caption: band(foot - needs.caption, foot),
            dock: band(room.y - DOCK, room.y - 2.0),
            praise: band(0.0, figures + needs.figures),
            board: Rect::new(
                0.0,
                figures + needs.figures,
                room.x,
                (foot - caption).min(if needs.is_stuck {
                    room.y - DOCK
                } else {
                    room.y
                }),
            ),
        }
    }

    /// Whether the board leaves the caption only one small line.
    pub fn has_short_caption(&self) -> bool {
        self.props.is_some_and(|it| it.min.y > self.board.max.y)
    }

    fn area(&self, viewport: &Viewport) -> Rect {
        Rect::from_corners(
            self.board.min * viewport.scale,
            self.board.max * viewport.scale,
        )
    }

    /// Moves the caption up to a board that is too small to reach down to it.
    fn lift_caption(&mut self, grid: &Grid, viewport: &Viewport) {
        let Fit { ring, pitch, .. } = grid.fit(viewport, self.area(viewport));
        let foot =
            self.board.center().y + (grid.cells.y as f32 / 2.0 + ring) * pitch / viewport.scale;
        let lift = Vec2::Y * (self.caption.min.y - foot - GAP).max(0.0);
        self.caption = Rect::from_corners(self.caption.min - lift, self.caption.max - lift);
    }

    /// It depends on the window alone, so that the controls keep their places from level to level.
    fn choose(viewport: &Viewport, needs: HudNeeds) -> Self {
        match viewport.size.x > 1.2 * viewport.size.y {
            true => Self::beside(viewport, needs),
            false => Self::above_and_below(viewport, needs),
        }
    }
}

/// Whether this window will show a level's board turned.
pub fn will_be_turned(level: &Level, viewport: &Viewport) -> bool {
    let mode = Mode::Free(Attempt::Fresh);
    let grid = grid_of(level, &mode);
    let plan = Plan::choose(viewport, HudNeeds::of(&mode, level, viewport));
    grid.fit(viewport, plan.area(viewport)).is_turned
}

/// A level's rules as they will look in this window.
pub fn rules_on_screen(level: &Level, viewport: &Viewport) -> Vec<Rule> {
    Rule::of(level, will_be_turned(level, viewport))
}

fn share_out(
    board: Single<
        (
            &Play,
            &Grid,
            Has<BrokenFile>,
            &mut Plan,
            &mut Area,
            &mut ToastArea,
        ),
        With<Setup>,
    >,
    viewport: Res<Viewport>,
) {
    let (play, grid, is_broken, mut plan, mut area, mut toasts) = board.into_inner();
    let mut needs = HudNeeds {
        is_stuck: play.is_stuck() && !play.is_out_of_lives(),
        ..HudNeeds::of(play.mode(), play.level(), &viewport)
    };
    // A relaxed round earns no props, but keeps any that it has.
    needs.has_props &= !play.is_relaxed() || play.hand().oldest_first().next().is_some();
    if is_broken {
        needs.caption = 190.0;
    }
    let mut wanted = Plan::choose(&viewport, needs);
    if *play.mode() == Mode::Tutorial {
        wanted.lift_caption(grid, &viewport);
    }
    plan.set_if_neq(wanted);
    area.set_if_neq(Area(plan.area(&viewport)));
    toasts.set_if_neq(ToastArea(plan.caption));
}
