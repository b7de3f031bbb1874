//! Small things that dress a screen: seals, banners and bars.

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

/// In the pixels of `brush.png`.
const BRUSH_HEIGHT: f32 = 96.0;
const BRUSH_ENDS: [f32; 2] = [40.0, 130.0];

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
        let height = kind.line_height() * 1.8;
        // Only the wet middle is stretched, so that no word reaches the end that runs dry.
        let [start, end] = BRUSH_ENDS.map(|it| it * height / BRUSH_HEIGHT);
        let slicer = TextureSlicer {
            border: [BRUSH_ENDS[0], BRUSH_ENDS[1], 0.0, 0.0].into(),
            max_corner_scale: height / BRUSH_HEIGHT,
            ..default()
        };
        let stroke = ImageNode {
            visual_box: VisualBox::BorderBox,
            image_mode: NodeImageMode::Sliced(slicer),
            ..ImageNode::new(self.get::<Art>().decor(Decor::Brush)).with_color(color)
        };
        let is_short = text.chars().count() <= 7;
        self.column(0.0, |ui| {
            ui.with_inks(Inks::ON_DARK, |ui| match is_short {
                // Chinese may break anywhere, and would be given the height of two lines.
                true => _ = ui.text(kind, text).one_line(),
                false => _ = ui.name(kind, text, 2).centred(),
            })
        })
        .centred()
        .with(stroke)
        .style(move |node| {
            let upright = px(kind.line_height() * 0.4);
            (node.padding, node.flex_shrink) =
                (UiRect::new(px(start), px(end), upright, upright), 1.0)
        })
    }

    /// The heading of a dialog, on a stroke of the brush.
    pub fn headline(&mut self, text: String, color: Color) {
        let is_small = self.viewport.is_narrow() || self.viewport.is_low();
        let kind = if is_small { Type::Figure } else { Type::Title };
        self.row(0.0, |ui| _ = ui.banner(text, kind, color))
            .centred();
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
