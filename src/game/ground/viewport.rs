//! How much room the window offers, and how large the interface is drawn in it.

use bevy::{prelude::*, window::PrimaryWindow};

use super::frame::FrameSet;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Viewport::new(Vec2::new(1280.0, 720.0), 1.0))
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
}

/// What every screen can count on, in interface units, in a window of this shape.
fn least_room(size: Vec2) -> Vec2 {
    if size.y > size.x {
        Vec2::new(360.0, 600.0)
    } else {
        Vec2::new(740.0, 420.0)
    }
}

impl Viewport {
    pub fn new(size: Vec2, density: f32) -> Self {
        let shrunk = (size / least_room(size)).min_element().min(1.0);
        let grown = (size.max_element() / 1280.0).min(size.min_element() / 720.0);
        // In steps, because every font size costs an atlas.
        let scale = ((shrunk.max(grown) * 20.0 + 0.01).floor() / 20.0).max(0.3);
        Self {
            size,
            density,
            scale,
        }
    }

    /// The size in interface units. A window too small even for the smallest scale cuts the
    /// interface off, so that no screen has to lay itself out in nothing.
    pub fn room(&self) -> Vec2 {
        (self.size / self.scale).max(least_room(self.size))
    }

    pub fn is_tall(&self) -> bool {
        self.size.y > self.size.x
    }

    /// Whether height is scarce, as on a phone held sideways.
    pub fn is_low(&self) -> bool {
        self.room().y < 560.0
    }

    /// From logical pixels, counted from the top left, to the camera's coordinates.
    pub fn to_world(self, point: Vec2) -> Vec2 {
        Vec2::new(point.x - self.size.x / 2.0, self.size.y / 2.0 - point.y)
    }
}

fn measure(
    window: Single<&Window, With<PrimaryWindow>>,
    mut viewport: ResMut<Viewport>,
    mut ui_scale: ResMut<UiScale>,
) {
    // A minimised window may report no size at all.
    if window.size().min_element() >= 1.0
        && viewport.set_if_neq(Viewport::new(window.size(), window.scale_factor()))
    {
        ui_scale.0 = viewport.scale;
    }
}
