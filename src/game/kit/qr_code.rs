//! A link as a QR code, for a phone's camera.

use bevy::prelude::*;
use qrcode::{EcLevel, QrCode};

use super::{builder::Ui, ornaments::image_of, palette};

/// A reader needs a blank margin of this many modules.
const MARGIN: u32 = 3;

impl Ui<'_> {
    /// At most `side` units square. A text that is too long for a code shows nothing.
    pub fn qr_code(&mut self, text: &str, side: f32) {
        let Ok(code) = QrCode::with_error_correction_level(text, EcLevel::L) else {
            return;
        };
        let (width, density) = (code.width(), self.viewport.density * self.viewport.scale);
        let modules = width as u32 + 2 * MARGIN;
        // Whole physical pixels a module keep the edges sharp.
        let pitch = ((side * density) as u32 / modules).max(1);
        let extent = modules * pitch;
        let module = |pixel: u32| (pixel / pitch).wrapping_sub(MARGIN) as usize;
        let pixels = (0..extent * extent).map(|index| {
            let (x, y) = (module(index % extent), module(index / extent));
            let is_dark = x < width && y < width && code[(x, y)] == qrcode::Color::Dark;
            let color = if is_dark { palette::INK } else { Color::WHITE };
            color.to_srgba().to_u8_array()
        });
        let image = image_of(pixels.collect(), UVec2::splat(extent));
        self.painted(image, Vec2::splat(extent as f32 / density));
    }
}
