//! A painting that is ink alone until its parts are coloured, one by one.

use bevy::{
    asset::{AssetPath, embedded_asset, embedded_path},
    prelude::*,
    render::render_resource::{AsBindGroup, ShaderType},
    shader::ShaderRef,
};

use super::{builder::Ui, inks::Inks, palette, widget::Widget};
use crate::{
    game::{
        ground::{clock::Now, frame::FrameSet, pace::Pace, viewport::Viewport},
        services::{active_profile::ActiveSettings, art::loading::Loading},
    },
    level::CHAPTER_LENGTH,
};

/// It has to come after the engine's `UiRenderPlugin`, and so is not among the kit's own.
pub fn plugin(app: &mut App) {
    embedded_asset!(app, "ink_wash.wgsl");
    app.add_plugins(UiMaterialPlugin::<InkWash>::default())
        .add_systems(Update, paint.in_set(FrameSet::Draw));
}

/// Seconds that colour takes to spread over a part.
pub const SPREADING: f32 = 1.1;

#[derive(Component)]
pub struct Painting {
    pub path: String,
    /// What is shown of the picture, as fractions of it.
    pub view: Rect,
    /// The middle of each part as fractions of the picture, and since when it has been coloured.
    pub parts: Vec<(Vec2, Option<Now>)>,
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct InkWash {
    #[uniform(0)]
    wash: Wash,
    #[texture(1)]
    #[sampler(2)]
    picture: Handle<Image>,
}

/// As `ink_wash.wgsl` reads it.
#[derive(ShaderType, Clone, PartialEq)]
struct Wash {
    view: Vec4,
    tint: Vec4,
    /// Each part's middle, how far it is coloured, and 1 if there is such a part.
    parts: [Vec4; CHAPTER_LENGTH],
}

impl UiMaterial for InkWash {
    fn fragment_shader() -> ShaderRef {
        let path = AssetPath::from_path_buf(embedded_path!("ink_wash.wgsl"));
        path.with_source("embedded").into()
    }
}

impl Ui<'_> {
    pub fn painting(
        &mut self,
        painting: Painting,
        size: Vec2,
        content: impl FnOnce(&mut Self),
    ) -> Widget<'_> {
        let is_plain = self.inks == Inks::HIGH_CONTRAST;
        let paper = if is_plain {
            palette::NIGHT
        } else {
            palette::IVORY
        };
        self.row(0.0, content)
            .with((painting, BackgroundColor(paper)))
            .style(move |node| (node.width, node.height) = (px(size.x), px(size.y)))
    }
}

/// Only a painting that is in or near the window has its picture, since each takes 15 MB.
fn paint(
    paintings: Query<(
        Entity,
        &Painting,
        &ComputedNode,
        &UiGlobalTransform,
        Option<&MaterialNode<InkWash>>,
    )>,
    mut materials: ResMut<Assets<InkWash>>,
    settings: Res<ActiveSettings>,
    viewport: Res<Viewport>,
    loading: Res<Loading>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let middle = viewport.size.x * viewport.density / 2.0;
    for (entity, painting, node, place, shown) in paintings.iter().filter(|it| !it.2.is_empty()) {
        if (place.translation.x - middle).abs() > 2.0 * middle + node.size.x / 2.0 {
            if shown.is_some() {
                commands.entity(entity).remove::<MaterialNode<InkWash>>();
            }
            continue;
        }
        let mut wash = Wash {
            view: Vec4::from((painting.view.min, painting.view.size())),
            tint: Vec4::splat(if settings.high_contrast { 0.08 } else { 1.0 }).with_w(1.0),
            parts: default(),
        };
        for (part, (centre, since)) in wash.parts.iter_mut().zip(&painting.parts) {
            let spread = since.map_or(0.0, |since| match settings.reduced_motion {
                _ if since == Now::default() => 1.0,
                true => 1.0,
                false => now.progress(since, SPREADING),
            });
            if since.is_some() && spread < 1.0 {
                pace.keep_drawing();
            }
            *part = Vec4::new(centre.x, centre.y, spread, 1.0);
        }
        let Some(shown) = shown else {
            let picture = loading.load(&painting.path);
            let material = materials.add(InkWash { wash, picture });
            commands.entity(entity).try_insert(MaterialNode(material));
            continue;
        };
        if let Some(mut material) = materials.get_mut(shown).filter(|it| it.wash != wash) {
            material.wash = wash;
        }
    }
}
