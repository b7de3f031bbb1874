//! What things are made of: nine-sliced pictures or, in high contrast, plain black and white.

use bevy::prelude::*;

use super::palette;
use crate::game::services::{
    active_profile::ActiveSettings,
    art::{Art, Decor},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply);
}

#[derive(Clone, Copy, PartialEq)]
pub enum Material {
    /// The one main button of a screen.
    Lacquer,
    Jade,
    /// A quiet button on paper.
    Slip,
    /// A quiet button on the dark.
    Ebony,
    /// A slip that is chosen.
    Gilt,
    Sheet,
    Plaque,
    Well,
    Groove,
}

/// A node's material, and the state that it is drawn in.
#[derive(Component, Clone, Copy, PartialEq)]
#[component(immutable)]
pub struct MadeOf {
    pub material: Material,
    pub is_down: bool,
    pub tint: Color,
}

impl From<Material> for MadeOf {
    fn from(material: Material) -> Self {
        Self {
            material,
            is_down: false,
            tint: Color::WHITE,
        }
    }
}

/// The pictures have two pixels to a unit of the interface. `border` is in those pixels.
pub fn sliced(image: Handle<Image>, border: impl Into<BorderRect>) -> ImageNode {
    let slicer = TextureSlicer {
        border: border.into(),
        max_corner_scale: 0.5,
        ..default()
    };
    ImageNode {
        visual_box: VisualBox::BorderBox,
        ..ImageNode::new(image).with_mode(NodeImageMode::Sliced(slicer))
    }
}

pub fn tiled(image: Handle<Image>, tile_y: bool) -> ImageNode {
    ImageNode::new(image).with_mode(NodeImageMode::Tiled {
        tile_x: true,
        tile_y,
        stretch_value: 0.5,
    })
}

fn apply(
    inserted: On<Insert, MadeOf>,
    nodes: Query<&MadeOf>,
    art: Res<Art>,
    settings: Res<ActiveSettings>,
    mut commands: Commands,
) -> Result {
    let MadeOf {
        material,
        is_down,
        tint,
    } = *nodes.get(inserted.entity)?;
    let mut node = commands.entity(inserted.entity);
    if settings.high_contrast {
        let (fill, edge) = match material {
            Material::Lacquer => (palette::CINNABAR, Color::WHITE),
            Material::Gilt => (Color::srgb(0.25, 0.18, 0.0), palette::GOLD),
            _ => (Color::BLACK, Color::WHITE),
        };
        let edge = if is_down || tint.luminance() > 1.01 {
            palette::GOLD
        } else {
            edge
        };
        node.insert((
            BackgroundColor(fill),
            BorderColor::all(edge.with_alpha(tint.alpha())),
        ));
        return Ok(());
    }
    let ([up, down], border) = match material {
        Material::Lacquer => ([Decor::Lacquer, Decor::LacquerDown], 28.0),
        Material::Jade => ([Decor::Jade, Decor::JadeDown], 28.0),
        Material::Slip => ([Decor::Slip, Decor::SlipDown], 28.0),
        Material::Ebony => ([Decor::Ebony, Decor::EbonyDown], 28.0),
        Material::Gilt => ([Decor::Gilt, Decor::GiltDown], 28.0),
        Material::Sheet => ([Decor::Sheet; 2], 72.0),
        Material::Plaque => ([Decor::Plaque; 2], 40.0),
        Material::Well => ([Decor::Well; 2], 24.0),
        Material::Groove => ([Decor::Groove; 2], 11.0),
    };
    node.insert(sliced(art.decor(if is_down { down } else { up }), border).with_color(tint));
    Ok(())
}
