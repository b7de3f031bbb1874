//! How much room the window offers, and how large the interface is drawn in it.

use bevy::{prelude::*, window::PrimaryWindow};

use super::frame::FrameSet;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Viewport::new(Vec2::new(1280.0, 720.0), 1.0))
        .init_resource::<LargeText>()
        .add_systems(Update, measure.in_set(FrameSet::Outside));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In logical pixels.
    pub size: Vec2,
    /// Physical pixels in a logical one.
    pub density: f32,
    /// Logical pixels in one unit of the interface.
    pub scale: f32,
    /// What every screen can count on, in interface units.
    least_room: Vec2,
}

/// Whether the player wants larger text and controls.
#[derive(Resource, Default, PartialEq)]
pub struct LargeText(pub bool);

/// By how much larger text enlarges the interface, where the window has room for that.
const ENLARGEMENT: f32 = 1.25;

impl Viewport {
    pub fn new(size: Vec2, density: f32) -> Self {
        Self::with_text(size, density, false)
    }

    fn with_text(size: Vec2, density: f32, is_large: bool) -> Self {
        let least_room = match (size.y > size.x, is_large) {
            (true, false) => Vec2::new(360.0, 600.0),
            (true, true) => Vec2::new(312.0, 520.0),
            (false, false) => Vec2::new(740.0, 420.0),
            (false, true) => Vec2::new(704.0, 360.0),
        };
        let usual = (size.max_element() / 1280.0).min(size.min_element() / 720.0);
        let wanted = usual.max(1.0) * if is_large { ENLARGEMENT } else { 1.0 };
        let fitting = wanted.min((size / least_room).min_element());
        Self {
            size,
            density,
            // In steps, because every font size costs an atlas.
            scale: ((fitting * 20.0 + 0.01).floor() / 20.0).max(0.3),
            least_room,
        }
    }

    /// The size in interface units. A window too small even for the smallest scale cuts the
    /// interface off, so that no screen has to lay itself out in nothing.
    pub fn room(&self) -> Vec2 {
        (self.size / self.scale).max(self.least_room)
    }

    pub fn is_tall(&self) -> bool {
        self.size.y > self.size.x
    }

    /// Whether two columns fit side by side.
    pub fn is_wide(&self) -> bool {
        self.room().x > 700.0
    }

    /// Whether width is scarce, as on an upright phone.
    pub fn is_narrow(&self) -> bool {
        self.room().x < 500.0
    }

    /// Whether every unit of width counts, as on a small phone with larger text.
    pub fn is_slim(&self) -> bool {
        self.room().x < 350.0
    }

    /// Whether a dialog has to be sparing with its height.
    pub fn is_cramped(&self) -> bool {
        self.room().y < 700.0
    }

    /// Whether height is scarce, as on a phone held sideways.
    pub fn is_low(&self) -> bool {
        self.room().y < 560.0 && !self.is_tall()
    }

    /// From logical pixels, counted from the top left, to the camera's coordinates.
    pub fn to_world(self, point: Vec2) -> Vec2 {
        Vec2::new(point.x - self.size.x / 2.0, self.size.y / 2.0 - point.y)
    }
}

fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    is_large: Res<LargeText>,
    mut viewport: ResMut<Viewport>,
    mut ui_scale: ResMut<UiScale>,
) {
    // A minimised window may report no size at all.
    if window.size().min_element() >= 1.0
        && viewport.set_if_neq(Viewport::with_text(
            window.size(),
            window.scale_factor(),
            is_large.0,
        ))
    {
        ui_scale.0 = viewport.scale;
    }
}
