//! Noto Sans and Libertinus Serif. `writing.rs` has what stands behind them.

use bevy::{prelude::*, text::FontWeight};

use crate::game::services::art::loading::Loading;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fonts>();
}

#[derive(Resource)]
pub struct Fonts {
    regular: Handle<Font>,
    bold: Handle<Font>,
    display: Handle<Font>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let loading = world.resource::<Loading>();
        Self {
            regular: loading.load("fonts/regular.ttf"),
            bold: loading.load("fonts/bold.ttf"),
            display: loading.load("fonts/display.otf"),
        }
    }
}

impl Fonts {
    pub fn regular(&self, size: f32) -> TextFont {
        TextFont {
            font: self.regular.clone().into(),
            ..TextFont::from_font_size(size)
        }
    }

    /// The face with character, for titles and numbers.
    pub fn display(&self, size: f32) -> TextFont {
        TextFont {
            font: self.display.clone().into(),
            ..self.bold(size)
        }
    }

    pub fn bold(&self, size: f32) -> TextFont {
        TextFont {
            font: self.bold.clone().into(),
            // The handle decides for Latin letters; the weight is for the fallback font.
            weight: FontWeight::BOLD,
            ..TextFont::from_font_size(size)
        }
    }
}
