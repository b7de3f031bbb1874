//! The colours and the spacing scale.

use bevy::prelude::*;

pub const INK: Color = Color::srgb_u8(0x14, 0x20, 0x2b);
pub const NIGHT: Color = Color::srgb_u8(0x08, 0x0d, 0x14);
pub const PANEL: Color = Color::srgb_u8(0x10, 0x1a, 0x24);
pub const FELT: Color = Color::srgb_u8(0x10, 0x1c, 0x20);
pub const JADE: Color = Color::srgb_u8(0x2f, 0x90, 0x74);
pub const CINNABAR: Color = Color::srgb_u8(0xa8, 0x2c, 0x18);
pub const IVORY: Color = Color::srgb_u8(0xf6, 0xed, 0xd8);

pub const VERMILION: Color = Color::srgb_u8(0xc8, 0x3e, 0x24);
/// Vermilion that is light enough for text and thin lines on ink.
pub const FLAME: Color = Color::srgb_u8(0xff, 0x6b, 0x4a);
pub const GOLD: Color = Color::srgb_u8(0xe8, 0xb8, 0x4a);

pub const TIGHT: f32 = 4.0;
pub const GAP: f32 = 8.0;
pub const WIDE: f32 = 16.0;
pub const LOOSE: f32 = 24.0;
/// The height of a button, which is as small as a finger can hit.
pub const CONTROL: f32 = 44.0;
pub const RADIUS: f32 = 8.0;
