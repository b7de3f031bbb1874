//! A curve with its axes.

use bevy::prelude::*;

use super::{
    builder::{Type, Ui},
    ornaments::image_of,
    palette::TIGHT,
};

/// The width of the figures beside a chart.
pub const AXIS: f32 = 34.0;

impl Ui<'_> {
    /// `range` is marked at its side, and `ends` under its first and last value.
    pub fn chart(
        &mut self,
        values: &[f32],
        range: [f32; 2],
        ends: [String; 2],
        size: Vec2,
        color: Color,
    ) {
        let spread = |node: &mut Node| node.justify_content = JustifyContent::SpaceBetween;
        self.column(0.0, |ui| {
            ui.row(0.0, |ui| {
                ui.column(0.0, |ui| {
                    for figure in range.into_iter().rev() {
                        ui.text(Type::Small, format!("{figure:.0}")).one_line();
                    }
                })
                .width(AXIS)
                .padded(TIGHT, 0.0)
                .style(spread)
                .style(|node| {
                    (node.align_self, node.align_items) = (AlignSelf::Stretch, AlignItems::End)
                });
                let ink = ui.inks.muted;
                ui.row(0.0, |ui| ui.curve(values, range, size, color))
                    .with(BorderColor::all(ink))
                    .style(|node| (node.border.left, node.border.bottom) = (px(1), px(1)));
            });
            ui.row(0.0, |ui| {
                ends.into_iter()
                    .for_each(|end| _ = ui.text(Type::Small, end).one_line())
            })
            .style(spread)
            .style(|node| node.margin.left = px(AXIS));
        });
    }

    /// A line through at least two `values`, from `low` at the foot to `high` at the top.
    pub fn curve(&mut self, values: &[f32], [low, high]: [f32; 2], size: Vec2, color: Color) {
        let density = self.viewport.density * self.viewport.scale;
        let extent = (size * density).as_uvec2().max(UVec2::ONE);

        let (thickness, span) = (1.4 * density, extent.as_vec2() - 8.0 * density);
        let point = |(index, value): (usize, &f32)| {
            let height = if high > low {
                (value - low) / (high - low)
            } else {
                0.5
            };
            Vec2::new(index as f32 / (values.len() - 1) as f32, 1.0 - height) * span + 4.0 * density
        };
        let points: Vec<Vec2> = values.iter().enumerate().map(point).collect();
        let pixels = (0..extent.x * extent.y).map(|index| {
            let at = UVec2::new(index % extent.x, index / extent.x).as_vec2() + 0.5;
            let next = points
                .partition_point(|it| it.x < at.x)
                .clamp(1, points.len() - 1);
            let near = points[next.saturating_sub(2)..(next + 2).min(points.len())].windows(2);
            let distance = near
                .map(|ends| {
                    Segment2d::new(ends[0], ends[1])
                        .closest_point(at)
                        .distance(at)
                })
                .fold(f32::MAX, f32::min);
            let (from, to) = (points[next - 1], points[next]);
            let is_under = (from.x..=to.x).contains(&at.x) && (to - from).perp_dot(at - from) > 0.0;
            let alpha = (thickness + 0.5 - distance).clamp(if is_under { 0.16 } else { 0.0 }, 1.0);
            color.with_alpha(alpha).to_srgba().to_u8_array()
        });
        self.painted(image_of(pixels.collect(), extent), size);
    }
}
