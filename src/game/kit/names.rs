//! Texts that a player or an author chose, and that may be of any length.

use bevy::{prelude::*, text::TextLayoutInfo};

use super::{
    builder::{Type, Ui},
    widget::Widget,
};
use crate::game::ground::pace::Pace;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, shorten);
}

/// The most lines that a text may take.
#[derive(Component)]
pub struct MostLines(pub usize);

impl Ui<'_> {
    /// A text that wraps, within a word if it must, and ends in an ellipsis after `lines` lines.
    pub fn name(&mut self, kind: Type, text: impl Into<String>, lines: usize) -> Widget<'_> {
        let linebreak = if lines == 1 {
            LineBreak::AnyCharacter
        } else {
            LineBreak::WordOrCharacter
        };
        let mut name = Entity::PLACEHOLDER;
        let height = kind.line_height() * lines as f32;
        // The frame hides the lines that are too many until they are cut.
        self.column(0.0, |ui| {
            name = ui
                .text(kind, text)
                .with((
                    MostLines(lines),
                    TextLayout {
                        linebreak,
                        ..default()
                    },
                ))
                .0
                .id();
        })
        .style(move |node| {
            (node.flex_shrink, node.overflow) = (1.0, Overflow::clip());
            (node.min_width, node.max_width, node.max_height) = (px(0), percent(100), px(height));
        });
        self.widget(name)
    }
}

fn shorten(
    mut names: Query<(&mut Text, &TextLayoutInfo, &MostLines), Changed<TextLayoutInfo>>,
    mut pace: ResMut<Pace>,
) {
    for (mut text, layout, MostLines(lines)) in &mut names {
        let fitting = layout
            .glyphs
            .iter()
            .filter(|glyph| glyph.line_index < *lines)
            .count();
        let length = text.chars().count();
        if fitting < layout.glyphs.len() && length > 1 {
            // Glyphs are not quite letters, so this may take another turn.
            let kept: String = text
                .chars()
                .take(fitting.min(length - 1).saturating_sub(1))
                .collect();
            text.0 = format!("{}…", kept.trim_end());
            pace.keep_drawing();
        }
    }
}
