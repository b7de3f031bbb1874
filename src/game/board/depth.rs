//! What is drawn over what.

pub const FELT: f32 = -1.0;
pub const PICTURE: f32 = -0.6;
pub const VEIL: f32 = -0.5;
pub const FRAME: f32 = -0.4;
pub const FENCE: f32 = 0.0;
pub const CHECKS: f32 = 0.5;
pub const ARROW: f32 = 0.6;
pub const TILE: f32 = 1.0;
pub const CURSOR: f32 = 4.0;
pub const LINE: f32 = 5.0;
pub const EFFECT: f32 = 6.0;
pub const MAT: f32 = 9.0;
