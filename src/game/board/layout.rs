//! The one mapping between cells and the screen, for picking, tiles and lines alike.
//!
//! A *place* is a place on the board in cells: x is the column and y the row, with whole numbers at
//! the cells' centres. A *point* is in logical pixels from the window's top left.

use bevy::prelude::*;

use crate::{
    game::ground::{frame::FrameSet, pace::Pace, viewport::Viewport},
    level::TileSet,
    rules::{self, Gravity},
};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (Drawing::Layout, Drawing::Pieces, Drawing::Fixtures)
            .chain()
            .in_set(FrameSet::Draw),
    )
    .add_systems(Update, lay_out.in_set(Drawing::Layout));
}

/// Boards are laid out before anything is placed on them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Drawing {
    Layout,
    Pieces,
    /// Last, so that one which has just been laid is not missing for a frame.
    Fixtures,
}

/// How wide the ring is drawn, in cells. It only ever holds a line.
const RING: f32 = 0.6;
/// Where tiles would be smaller than this many logical pixels, room is made for them: the ring
/// narrows, and a tall window turns any board.
const CRAMPED_TILE: f32 = 32.0;
const NARROW_RING: f32 = 0.36;
/// Tiles smaller than this many logical pixels can be zoomed.
const SMALLEST_TILE: f32 = 36.0;
const LARGEST_ZOOMED_TILE: f32 = 72.0;
/// In interface units: a tiny board need not fill the window.
const LARGEST_TILE: f32 = 116.0;

/// What a board has to show.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Grid {
    /// Columns and rows.
    pub cells: IVec2,
    pub turns: Turning,
    pub gravity: Gravity,
    /// `None` leaves the choice to the player.
    pub tiles: Option<TileSet>,
    /// The faces that it has if neither the level nor the player chooses.
    pub suited_tiles: Option<TileSet>,
    /// From this the symbols draw their faces out of the whole set. `None` keeps the set's order.
    pub draw: Option<u64>,
    /// For a fixed puzzle, a bit for each symbol that it lacks. No picture of the player's goes to those.
    pub unused_symbols: u64,
    pub has_covers: bool,
    /// Whether left and right are swapped on screen.
    pub is_mirrored: bool,
}

/// When a tall window shows a board turned a quarter clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Turning {
    #[default]
    Never,
    /// For a picture or a gravity, which are better seen upright.
    IfCramped,
    IfLarger,
}

/// How a board fits into an area.
pub struct Fit {
    pub is_turned: bool,
    /// In cells.
    pub ring: f32,
    /// The side of a cell, in logical pixels.
    pub pitch: f32,
}

impl Grid {
    pub fn fit(&self, viewport: &Viewport, area: Rect) -> Fit {
        let fit = |is_turned: bool| {
            let cells = if is_turned {
                self.cells.yx()
            } else {
                self.cells
            };
            let pitch = |ring: f32| (area.size() / (cells.as_vec2() + 2.0 * ring)).min_element();
            let ring = if pitch(RING) < CRAMPED_TILE {
                NARROW_RING
            } else {
                RING
            };
            Fit {
                is_turned,
                ring,
                pitch: pitch(ring).clamp(0.1, LARGEST_TILE * viewport.scale),
            }
        };
        let (upright, turned) = (fit(false), fit(true));
        let may_turn = match self.turns {
            Turning::Never => false,
            Turning::IfCramped => upright.pitch < CRAMPED_TILE,
            Turning::IfLarger => true,
        };
        if may_turn && viewport.is_tall() && turned.pitch > upright.pitch {
            turned
        } else {
            upright
        }
    }
}

/// The part of the window, in logical pixels, that the interface leaves to the board and its ring.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct Area(pub Rect);

/// How far the player has zoomed in, and where to.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Zoom {
    factor: f32,
    /// From the area's centre to the board's.
    pub pan: Vec2,
}

impl Default for Zoom {
    fn default() -> Self {
        Self {
            factor: 1.0,
            pan: Vec2::ZERO,
        }
    }
}

impl Zoom {
    /// Zooms so that what lies under `point` stays there.
    pub fn zoom_at(&mut self, point: Vec2, factor: f32, layout: &Layout) {
        let zoom = (self.factor * factor).clamp(1.0, layout.most_zoom);
        let anchor = point - layout.area.center();
        self.pan = anchor + (self.pan - anchor) * zoom / self.factor;
        self.factor = zoom;
    }

    /// Pans as little as will bring both cells into view, and zooms out if they are too far apart.
    pub fn reveal(&mut self, cells: [rules::Cell; 2], layout: &Layout) {
        if !layout.is_zoomed {
            return;
        }
        let [from, to] = cells.map(|cell| layout.point(centre_of(cell)));
        let wanted = Rect::from_corners(from, to).inflate(layout.pitch);
        let shrunk = (layout.area.size() / wanted.size()).min_element().min(1.0);
        self.zoom_at(wanted.center(), shrunk, layout);
        let wanted = Rect::from_center_size(wanted.center(), wanted.size() * shrunk);
        self.pan += (layout.area.min - wanted.min).max(Vec2::ZERO)
            + (layout.area.max - wanted.max).min(Vec2::ZERO);
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The side of a cell, in logical pixels.
    pub pitch: f32,
    pub area: Rect,
    pub cells: IVec2,
    pub is_zoomed: bool,
    most_zoom: f32,
    top_left: Vec2,
    pub is_turned: bool,
    is_mirrored: bool,
    /// Its width, in cells.
    pub ring: f32,
    viewport: Viewport,
}

impl Default for Layout {
    fn default() -> Self {
        Self::new(
            default(),
            Viewport::new(Vec2::ONE, 1.0),
            default(),
            &mut default(),
        )
    }
}

impl Layout {
    /// Also brings `zoom` back to where the board is in sight.
    fn new(grid: Grid, viewport: Viewport, area: Rect, zoom: &mut Zoom) -> Self {
        let Fit {
            is_turned,
            ring,
            pitch: fitting,
        } = grid.fit(&viewport, area);
        let most_zoom = match fitting < SMALLEST_TILE {
            true => LARGEST_ZOOMED_TILE / fitting,
            false => 1.0,
        };
        zoom.factor = zoom.factor.clamp(1.0, most_zoom);
        let is_zoomed = zoom.factor > 1.0;
        // Whole physical pixels make all tiles look alike, unless that would waste much room.
        let physical = fitting * zoom.factor * viewport.density;
        let snaps = !is_zoomed && physical >= 12.0;
        let pitch = if snaps { physical.floor() } else { physical } / viewport.density;

        let size = pitch
            * if is_turned {
                grid.cells.yx()
            } else {
                grid.cells
            }
            .as_vec2();
        let slack = ((size - area.size()) / 2.0 + ring * pitch).max(Vec2::ZERO);
        zoom.pan = zoom.pan.clamp(-slack, slack);
        let top_left = area.center() + zoom.pan - size / 2.0;
        Self {
            pitch,
            area,
            cells: grid.cells,
            is_zoomed,
            most_zoom,
            top_left: (top_left * viewport.density).round() / viewport.density,
            is_turned,
            is_mirrored: grid.is_mirrored,
            ring,
            viewport,
        }
    }

    pub fn can_zoom(&self) -> bool {
        self.most_zoom > 1.0
    }

    pub fn point(&self, place: Vec2) -> Vec2 {
        let shown = match self.is_turned {
            true => Vec2::new(self.cells.y as f32 - 1.0 - place.y, place.x),
            false => place,
        };
        self.top_left + (self.mirrored(shown) + 0.5) * self.pitch
    }

    fn mirrored(&self, shown: Vec2) -> Vec2 {
        let across = if self.is_turned {
            self.cells.y
        } else {
            self.cells.x
        };
        match self.is_mirrored {
            true => shown.with_x(across as f32 - 1.0 - shown.x),
            false => shown,
        }
    }

    /// `None` outside the board's area.
    pub fn place(&self, point: Vec2) -> Option<Vec2> {
        let shown = self.mirrored((point - self.top_left) / self.pitch - 0.5);
        self.area.contains(point).then_some(match self.is_turned {
            true => Vec2::new(shown.y, self.cells.y as f32 - 1.0 - shown.x),
            false => shown,
        })
    }

    /// A cell's column and row as they are seen, from the top left.
    pub fn on_screen(&self, cell: rules::Cell) -> UVec2 {
        let corner = (self.point(Vec2::ZERO)).min(self.point(self.cells.as_vec2() - 1.0));
        ((self.point(centre_of(cell)) - corner) / self.pitch)
            .round()
            .as_uvec2()
    }

    pub fn cell_at(&self, point: Vec2) -> Option<rules::Cell> {
        let cell = (self.place(point)? + 0.5).floor().as_ivec2();
        let inside = cell.min_element() >= 0 && cell.cmplt(self.cells).all();
        inside.then(|| rules::Cell::new(cell.y, cell.x))
    }

    /// In the camera's coordinates.
    pub fn world(&self, place: Vec2) -> Vec2 {
        self.viewport.to_world(self.point(place))
    }

    /// The columns and rows that a step on screen crosses.
    pub fn step(&self, on_screen: IVec2) -> IVec2 {
        let on_screen = on_screen * IVec2::new(if self.is_mirrored { -1 } else { 1 }, 1);
        match self.is_turned {
            true => IVec2::new(on_screen.y, -on_screen.x),
            false => on_screen,
        }
    }

    /// The columns and rows that a way on screen crosses, which is given with y up.
    pub fn along_board(&self, way: Vec2) -> Vec2 {
        way.x * self.step(IVec2::X).as_vec2() - way.y * self.step(IVec2::Y).as_vec2()
    }

    /// Where a line passes through a cell of the board or of its ring.
    pub fn line_place(&self, cell: rules::Cell) -> Vec2 {
        let reach = 0.5 + self.ring / 2.0;
        centre_of(cell).clamp(Vec2::splat(-reach), self.cells.as_vec2() - 1.0 + reach)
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

pub fn centre_of(cell: rules::Cell) -> Vec2 {
    Vec2::new(cell.column as f32, cell.row as f32)
}

fn lay_out(
    mut boards: Query<(&Grid, &Area, &mut Zoom, &mut Layout)>,
    viewport: Res<Viewport>,
    mut pace: ResMut<Pace>,
) {
    for (grid, area, mut zoom, mut layout) in &mut boards {
        if grid.cells != layout.cells {
            *zoom = default();
        }
        if layout.set_if_neq(Layout::new(*grid, *viewport, area.0, &mut zoom)) {
            pace.keep_drawing();
        }
    }
}
