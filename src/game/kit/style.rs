//! How controls look in each of their states.

use bevy::{
    input_focus::{InputFocus, InputFocusVisible},
    prelude::*,
};

use super::palette;
use crate::game::{ground::frame::FrameSet, services::store::Preferences};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Touched>()
        .add_observer(add_scroll_thumb)
        .add_systems(
            Update,
            (dress, dim, place_scroll_thumbs).in_set(FrameSet::Draw),
        );
}

#[derive(Component, Clone, Copy)]
#[require(Outline::new(px(2), px(1), Color::NONE))]
pub struct Look {
    pub primary: bool,
    pub chosen: bool,
    pub enabled: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            primary: false,
            chosen: false,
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

fn dress(
    mut controls: Query<(
        Entity,
        &Look,
        &mut BackgroundColor,
        &mut BorderColor,
        &mut Outline,
    )>,
    touched: Res<Touched>,
    focus: Res<InputFocus>,
    focus_visible: Res<InputFocusVisible>,
    preferences: Res<Preferences>,
) {
    for (entity, look, mut background, mut border, mut outline) in &mut controls {
        let (fill, edge) = match look {
            Look { primary: true, .. } => (palette::VERMILION, palette::FLAME),
            Look { chosen: true, .. } => (palette::RAISED.mix(&palette::GOLD, 0.18), palette::GOLD),
            _ if preferences.high_contrast => (Color::BLACK, Color::WHITE),
            _ => (palette::RAISED, palette::EDGE),
        };
        let (fill, edge) = if !look.enabled {
            (fill.with_alpha(0.6), edge.with_alpha(0.4))
        } else if touched.pressed.contains(&entity) {
            (fill.mix(&Color::BLACK, 0.25), palette::GOLD)
        } else if touched.hovered == Some(entity) {
            (
                fill.mix(&palette::IVORY, 0.1),
                edge.mix(&palette::GOLD, 0.6),
            )
        } else {
            (fill, edge)
        };
        background.set_if_neq(BackgroundColor(fill));
        // Lit from above by its border: a gradient would be one more shader to compile at launch.
        border.set_if_neq(BorderColor {
            top: edge.lighter(0.04),
            bottom: edge.darker(0.03),
            ..BorderColor::all(edge)
        });
        let ringed = focus_visible.0 && focus.get() == Some(entity);
        let color = if ringed { palette::GOLD } else { Color::NONE };
        outline.set_if_neq(Outline { color, ..*outline });
    }
}

/// Fades what is written and drawn on a disabled button.
fn dim(
    controls: Query<(Entity, &Look), Changed<Look>>,
    children: Query<&Children>,
    mut parts: Query<AnyOf<(&mut TextColor, &mut ImageNode)>>,
) {
    for (control, look) in &controls {
        let alpha = if look.enabled { 1.0 } else { 0.2 };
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
pub(super) fn scroll_range(list: &ComputedNode) -> f32 {
    (list.content_size.y - list.size.y).max(0.0) * list.inverse_scale_factor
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
        BackgroundColor(palette::GOLD.with_alpha(0.5)),
        Node {
            position_type: PositionType::Absolute,
            right: px(0),
            width: px(2),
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
