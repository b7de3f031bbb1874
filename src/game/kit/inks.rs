//! The colours of text and icons, which depend on what they are written on.

use bevy::prelude::*;

use super::palette;

#[derive(Clone, Copy, PartialEq)]
pub struct Inks {
    pub text: Color,
    pub muted: Color,
    pub heading: Color,
    /// For good news, and for what is chosen.
    pub accent: Color,
    pub warning: Color,
}

impl Inks {
    pub const ON_DARK: Self = Self {
        text: palette::IVORY,
        muted: Color::srgb_u8(0xdd, 0xd0, 0xb2),
        heading: Color::srgb_u8(0xf2, 0xcd, 0x6b),
        accent: Color::srgb_u8(0xf2, 0xcd, 0x6b),
        warning: palette::FLAME,
    };

    pub const ON_PAPER: Self = Self {
        text: Color::srgb_u8(0x1c, 0x13, 0x0c),
        muted: Color::srgb_u8(0x42, 0x30, 0x1a),
        heading: palette::CINNABAR,
        accent: Color::srgb_u8(0x17, 0x60, 0x4c),
        warning: palette::CINNABAR,
    };

    /// Everything is written on black then.
    pub const HIGH_CONTRAST: Self = Self {
        text: Color::WHITE,
        muted: Color::WHITE,
        ..Self::ON_DARK
    };
}
