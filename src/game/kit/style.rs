//! How controls look in each of their states.

use bevy::{
    input_focus::{InputFocus, InputFocusVisible},
    prelude::*,
};

use super::{
    materials::{MadeOf, Material},
    palette,
};
use crate::game::ground::frame::FrameSet;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Touched>()
        .add_observer(add_scroll_thumb)
        .add_systems(
            Update,
            (dress, dim, place_scroll_thumbs).in_set(FrameSet::Draw),
        );
}

#[derive(Component, Clone, Copy)]
#[require(Outline::new(px(3), px(1), Color::NONE))]
pub struct Look {
    /// `None` for a control that draws itself.
    pub material: Option<Material>,
    pub enabled: bool,
}

impl Look {
    pub fn of(material: Material) -> Self {
        Self {
            material: Some(material),
            enabled: true,
        }
    }

    pub fn bare() -> Self {
        Self {
            material: None,
            enabled: true,
        }
    }
}

/// The nodes that a pointer is on.
#[derive(Resource, Default)]
pub(super) struct Touched {
    pub hovered: Option<Entity>,
    pub pressed: Vec<Entity>,
}

/// How far a button's face sinks when it is pressed.
const SINK: f32 = 3.0;

fn dress(
    mut controls: Query<(
        Entity,
        &Look,
        Option<&MadeOf>,
        Option<&Children>,
        &mut Outline,
    )>,
    mut content: Query<&mut UiTransform>,
    touched: Res<Touched>,
    focus: Res<InputFocus>,
    focus_visible: Res<InputFocusVisible>,
    mut commands: Commands,
) {
    for (entity, look, shown, children, mut outline) in &mut controls {
        // It has to show on paper, on jade and on the dark.
        let is_ringed = focus_visible.0 && focus.get() == Some(entity);
        let color = if is_ringed {
            Color::srgb_u8(0xff, 0x8a, 0x00)
        } else {
            Color::NONE
        };
        outline.set_if_neq(Outline { color, ..*outline });

        let Some(material) = look.material else {
            continue;
        };
        let is_down = look.enabled && touched.pressed.contains(&entity);
        let tint = match touched.hovered == Some(entity) {
            _ if !look.enabled && material == Material::Slip => Color::WHITE.with_alpha(0.45),
            _ if !look.enabled => Color::srgb(0.62, 0.62, 0.62),
            true if matches!(material, Material::Slip | Material::Gilt) => {
                Color::linear_rgb(1.1, 1.1, 1.1)
            }
            true => Color::linear_rgb(1.4, 1.4, 1.4),
            false => Color::WHITE,
        };
        let wanted = MadeOf {
            material,
            is_down,
            tint,
        };
        if shown != Some(&wanted) {
            commands.entity(entity).insert(wanted);
            let mut parts = content.iter_many_mut(children.into_iter().flatten());
            while let Some(mut part) = parts.fetch_next() {
                part.translation.y = px(if is_down { SINK } else { 0.0 });
            }
        }
    }
}

/// Fades what is written and drawn on a disabled button.
fn dim(
    controls: Query<(Entity, &Look), Changed<Look>>,
    children: Query<&Children>,
    mut parts: Query<AnyOf<(&mut TextColor, &mut ImageNode)>>,
) {
    for (control, look) in &controls {
        let alpha = if look.enabled { 1.0 } else { 0.3 };
        let mut parts = parts.iter_many_mut(children.iter_descendants(control));
        while let Some((text, image)) = parts.fetch_next() {
            text.into_iter().for_each(|mut it| it.0.set_alpha(alpha));
            image
                .into_iter()
                .for_each(|mut it| it.color.set_alpha(alpha));
        }
    }
}

/// How far a list can be scrolled, in interface units.
pub(super) fn scroll_range(list: &ComputedNode) -> Vec2 {
    (list.content_size - list.size).max(Vec2::ZERO) * list.inverse_scale_factor
}

/// A scrolling node that shows how much of it is out of sight.
#[derive(Component)]
pub struct ShowsScrolling;

#[derive(Component)]
struct ScrollThumb;

fn add_scroll_thumb(added: On<Add, ShowsScrolling>, mut commands: Commands) {
    commands.spawn((
        ScrollThumb,
        ChildOf(added.entity),
        IgnoreScroll(BVec2::TRUE),
        BackgroundColor(palette::VERMILION.with_alpha(0.7)),
        Node {
            position_type: PositionType::Absolute,
            right: px(0),
            width: px(3),
            ..default()
        },
    ));
}

fn place_scroll_thumbs(
    mut thumbs: Query<(&mut Node, &ChildOf), With<ScrollThumb>>,
    areas: Query<(&ComputedNode, &ScrollPosition)>,
) {
    for (mut node, parent) in &mut thumbs {
        let Ok((area, scroll)) = areas.get(parent.parent()) else {
            continue;
        };
        let whole = area.content_size.y.max(1.0);
        let overflows = whole > area.size.y + 2.0;
        let share = if overflows { area.size.y / whole } else { 0.0 };
        let above = (scroll.y / area.inverse_scale_factor / whole).clamp(0.0, 1.0 - share);
        let wanted = (percent(above * 100.0), percent(share * 100.0));
        if (node.top, node.height) != wanted {
            (node.top, node.height) = wanted;
        }
    }
}
