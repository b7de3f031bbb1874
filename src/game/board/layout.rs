//! The one mapping between cells and the screen, for picking, tiles and lines alike.
//!
//! A *spot* is a place on the board in cells: x is the column and y the row, with whole numbers at
//! the cells' centres. A *point* is in logical pixels from the window's top left.

use bevy::prelude::*;

use super::Drawing;
use crate::{
    game::window::{Viewport, pace::Pace},
    level::TileSet,
    rules::Cell,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stage>()
        .init_resource::<Area>()
        .init_resource::<View>()
        .init_resource::<Layout>()
        .add_systems(Update, lay_out.in_set(Drawing::Layout));
}

/// How wide the ring is drawn, in cells. It only ever holds a line.
pub(super) const RING: f32 = 0.6;
/// Tiles smaller than this many logical pixels can be zoomed.
const SMALLEST_TILE: f32 = 36.0;
const LARGEST_ZOOMED_TILE: f32 = 72.0;
/// In interface units: a tiny board need not fill the window.
const LARGEST_TILE: f32 = 116.0;

/// The board that is shown.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::game) struct Stage {
    /// Columns and rows.
    pub cells: IVec2,
    /// Whether a tall window may show it turned a quarter.
    pub may_turn: bool,
    /// `None` leaves the choice to the player.
    pub tiles: Option<TileSet>,
}

impl Stage {
    /// Whether it is turned in this area, and how large a cell then is.
    pub fn fit(&self, viewport: &Viewport, area: Rect) -> (bool, f32) {
        let pitch = |cells: IVec2| (area.size() / (cells.as_vec2() + 2.0 * RING)).min_element();
        let (upright, turned) = (pitch(self.cells), pitch(self.cells.yx()));
        let turns = self.may_turn && viewport.is_tall() && turned > upright;
        let pitch = if turns { turned } else { upright };
        (turns, pitch.clamp(0.1, LARGEST_TILE * viewport.scale))
    }
}

/// The part of the window, in logical pixels, that the interface leaves to the board and its ring.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(in crate::game) struct Area(pub Rect);

/// How far the player has zoomed in, and where to.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(super) struct View {
    zoom: f32,
    /// From the area's centre to the board's.
    pub pan: Vec2,
}

impl Default for View {
    fn default() -> Self {
        Self {
            zoom: 1.0,
            pan: Vec2::ZERO,
        }
    }
}

impl View {
    /// Zooms so that what lies under `point` stays there.
    pub fn zoom_at(&mut self, point: Vec2, factor: f32, layout: &Layout) {
        let zoom = (self.zoom * factor).clamp(1.0, layout.most_zoom);
        let anchor = point - layout.area.center();
        self.pan = anchor + (self.pan - anchor) * zoom / self.zoom;
        self.zoom = zoom;
    }
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(in crate::game) struct Layout {
    /// The side of a cell, in logical pixels.
    pub pitch: f32,
    pub area: Rect,
    pub cells: IVec2,
    pub is_zoomed: bool,
    most_zoom: f32,
    top_left: Vec2,
    turned: bool,
    viewport: Viewport,
}

impl FromWorld for Layout {
    fn from_world(world: &mut World) -> Self {
        Self::new(default(), *world.resource(), default(), &mut default())
    }
}

impl Layout {
    /// Also brings `view` back to where the board is in sight.
    fn new(stage: Stage, viewport: Viewport, area: Rect, view: &mut View) -> Self {
        let (turned, fitting) = stage.fit(&viewport, area);
        let most_zoom = match fitting < SMALLEST_TILE {
            true => LARGEST_ZOOMED_TILE / fitting,
            false => 1.0,
        };
        view.zoom = view.zoom.clamp(1.0, most_zoom);
        let is_zoomed = view.zoom > 1.0;
        // Whole physical pixels make all tiles look alike, unless that would waste much room.
        let physical = fitting * view.zoom * viewport.density;
        let snaps = !is_zoomed && physical >= 12.0;
        let pitch = if snaps { physical.floor() } else { physical } / viewport.density;

        let size = pitch
            * if turned {
                stage.cells.yx()
            } else {
                stage.cells
            }
            .as_vec2();
        let slack = ((size - area.size()) / 2.0 + RING * pitch).max(Vec2::ZERO);
        view.pan = view.pan.clamp(-slack, slack);
        let top_left = area.center() + view.pan - size / 2.0;
        Self {
            pitch,
            area,
            cells: stage.cells,
            is_zoomed,
            most_zoom,
            top_left: (top_left * viewport.density).round() / viewport.density,
            turned,
            viewport,
        }
    }

    pub fn can_zoom(&self) -> bool {
        self.most_zoom > 1.0
    }

    pub fn point(&self, spot: Vec2) -> Vec2 {
        let shown = match self.turned {
            true => Vec2::new(self.cells.y as f32 - 1.0 - spot.y, spot.x),
            false => spot,
        };
        self.top_left + (shown + 0.5) * self.pitch
    }

    /// `None` outside the board's area.
    pub fn spot(&self, point: Vec2) -> Option<Vec2> {
        let shown = (point - self.top_left) / self.pitch - 0.5;
        self.area.contains(point).then_some(match self.turned {
            true => Vec2::new(shown.y, self.cells.y as f32 - 1.0 - shown.x),
            false => shown,
        })
    }

    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let cell = (self.spot(point)? + 0.5).floor().as_ivec2();
        let inside = cell.min_element() >= 0 && cell.cmplt(self.cells).all();
        inside.then(|| Cell::new(cell.y, cell.x))
    }

    /// In the camera's coordinates.
    pub fn world(&self, spot: Vec2) -> Vec2 {
        self.viewport.to_world(self.point(spot))
    }

    /// The columns and rows that a step on screen crosses.
    pub fn step(&self, on_screen: IVec2) -> IVec2 {
        match self.turned {
            true => IVec2::new(on_screen.y, -on_screen.x),
            false => on_screen,
        }
    }

    /// Where a line passes through a cell of the board or of its ring.
    pub fn line_spot(&self, cell: Cell) -> Vec2 {
        let reach = 0.5 + RING / 2.0;
        spot_of(cell).clamp(Vec2::splat(-reach), self.cells.as_vec2() - 1.0 + reach)
    }

    /// The cells' rectangle in physical pixels, as the log reports it.
    pub fn describe(&self) -> String {
        let far = self.point(self.cells.as_vec2() - 0.5);
        let rect = Rect::from_corners(self.point(Vec2::splat(-0.5)), far);
        let [corner, size] = [rect.min, rect.size()].map(|it| (it * self.viewport.density).round());
        let (corner, size) = (corner.as_ivec2(), size.as_ivec2());
        format!(
            "x={} y={} width={} height={}",
            corner.x, corner.y, size.x, size.y
        )
    }
}

pub(super) fn spot_of(cell: Cell) -> Vec2 {
    Vec2::new(cell.column as f32, cell.row as f32)
}

fn lay_out(
    stage: Res<Stage>,
    area: Res<Area>,
    viewport: Res<Viewport>,
    mut view: ResMut<View>,
    mut layout: ResMut<Layout>,
    mut pace: ResMut<Pace>,
) {
    if stage.is_changed() {
        *view = default();
    }
    if layout.set_if_neq(Layout::new(*stage, *viewport, area.0, &mut view)) {
        pace.keep_drawing();
    }
}
