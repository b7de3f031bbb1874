//! Small things that dress a screen: seals, banners, bars and curves.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{
    builder::{Type, Ui},
    inks::Inks,
    materials::{MadeOf, Material, sliced},
    widget::Widget,
};
use crate::game::services::art::{Art, Decor, Icon};

impl Ui<'_> {
    pub fn decor(&mut self, decor: Decor, size: Vec2) -> Widget<'_> {
        self.picture(self.get::<Art>().decor(decor), size)
    }

    /// A round or square picture with something in its middle.
    pub fn badge(
        &mut self,
        ground: Decor,
        size: f32,
        content: impl FnOnce(&mut Self),
    ) -> Widget<'_> {
        let image =
            ImageNode::new(self.get::<Art>().decor(ground)).with_mode(NodeImageMode::Stretch);
        self.row(0.0, |ui| ui.with_inks(Inks::ON_DARK, content))
            .centred()
            .with(image)
            .style(move |node| (node.width, node.height) = (px(size), px(size)))
    }

    /// A red seal.
    pub fn seal(&mut self, icon: Icon, size: f32) -> Widget<'_> {
        self.badge(Decor::Seal, size, |ui| {
            _ = ui.icon(icon, size * 0.58, Color::WHITE)
        })
    }

    /// A heading on a stroke of the brush.
    pub fn banner(&mut self, text: String, kind: Type, color: Color) -> Widget<'_> {
        let stroke = ImageNode::new(self.get::<Art>().decor(Decor::Brush)).with_color(color);
        let stroke = ImageNode {
            visual_box: VisualBox::BorderBox,
            ..stroke.with_mode(NodeImageMode::Stretch)
        };
        let height = kind.line_height();
        let is_short = text.chars().count() <= 7;
        let end = if self.viewport.room().x < 400.0 {
            0.75 * height
        } else {
            height
        };
        self.column(0.0, |ui| {
            ui.with_inks(Inks::ON_DARK, |ui| match is_short {
                // Chinese may break anywhere, and would be given the height of two lines.
                true => _ = ui.text(kind, text).one_line(),
                false => _ = ui.name(kind, text, 2).centred(),
            })
        })
        .centred()
        .with(stroke)
        // The stroke runs dry toward its right end.
        .style(move |node| {
            node.padding = UiRect::new(px(end), px(end * 1.9), px(height * 0.4), px(height * 0.4))
        })
    }

    /// A groove that is filled from 0 to 1. `mark` goes on the filling.
    pub fn bar(&mut self, share: f32, color: Color, mark: impl Bundle) -> Widget<'_> {
        let filling = sliced(self.get::<Art>().decor(Decor::Fill), 11.0).with_color(color);
        let is_on_dark = self.inks != Inks::ON_PAPER;
        let tint = if is_on_dark {
            Color::srgb(0.3, 0.27, 0.25)
        } else {
            Color::WHITE
        };
        self.row(0.0, |ui| {
            let width = percent(share.clamp(0.0, 1.0) * 100.0);
            ui.node(Node {
                width,
                height: percent(100),
                ..default()
            })
            .with((filling, mark));
        })
        .made_of(Material::Groove)
        .with(MadeOf {
            tint,
            ..Material::Groove.into()
        })
        .style(|node| (node.height, node.border) = (px(12), UiRect::all(px(1))))
    }

    /// A picture that is made here and now.
    pub(super) fn painted(&mut self, image: Image, size: Vec2) {
        self.picture(ImageNode::default(), size)
            .0
            .queue(move |mut node: EntityWorldMut| {
                let image = node.resource_mut::<Assets<Image>>().add(image);
                node.insert(ImageNode::new(image));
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

pub(super) fn image_of(pixels: Vec<[u8; 4]>, extent: UVec2) -> Image {
    let extent = Extent3d {
        width: extent.x,
        height: extent.y,
        depth_or_array_layers: 1,
    };
    Image::new(
        extent,
        TextureDimension::D2,
        pixels.into_flattened(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}
