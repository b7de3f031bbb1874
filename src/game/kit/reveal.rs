//! Scrolls a list until one of its controls is in sight, and never past its end.

use bevy::{input_focus::InputFocusVisible, prelude::*, ui::UiSystems, ui_widgets::ScrollArea};

use super::{palette::GAP, style::scroll_range};
use crate::game::ground::frame::FrameSet;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(reveal)
        .add_systems(Update, reveal_when_laid_out.in_set(FrameSet::Outside))
        .add_systems(PostUpdate, stop_at_the_end.after(UiSystems::Layout));
}

/// Like Bevy's `ScrollIntoView`, but with room for the focus ring, which lies outside its control.
#[derive(EntityEvent)]
pub(super) struct Reveal(pub Entity);

/// A control to scroll to, as soon as it has been laid out.
#[derive(Component)]
pub(super) struct ToBeRevealed;

fn reveal(
    control: On<Reveal>,
    parents: Query<&ChildOf>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
    mut lists: Query<(&mut ScrollPosition, &ComputedNode), With<ScrollArea>>,
) {
    let bounds = |entity| {
        let (node, place) = nodes.get(entity).ok()?;
        let unit = node.inverse_scale_factor;
        Some(Rect::from_center_size(
            place.translation * unit,
            node.size * unit,
        ))
    };
    if let Some(list) = (parents.iter_ancestors(control.0)).find(|it| lists.contains(*it))
        && let (Some(wanted), Some(shown)) = (bounds(control.0), bounds(list))
        && let Ok((mut scroll, node)) = lists.get_mut(list)
    {
        let wanted = wanted.inflate(GAP);
        // What is larger than its list shows its beginning.
        let step = (wanted.max - shown.max)
            .max(Vec2::ZERO)
            .min(wanted.min - shown.min);
        scroll.0 = (scroll.0 + step).clamp(Vec2::ZERO, scroll_range(node));
    }
}

fn reveal_when_laid_out(
    controls: Query<Entity, With<ToBeRevealed>>,
    visible: Res<InputFocusVisible>,
    mut commands: Commands,
) {
    for entity in &controls {
        commands.entity(entity).remove::<ToBeRevealed>();
        if visible.0 {
            commands.trigger(Reveal(entity));
        }
    }
}

/// Bevy draws a list no further than its end, but leaves its position beyond, as when the list has
/// shrunk. Whatever scrolled on from there would fall short.
fn stop_at_the_end(mut lists: Query<(&mut ScrollPosition, &ComputedNode), With<ScrollArea>>) {
    for (mut scroll, list) in &mut lists {
        let end = scroll_range(list);
        if !list.is_empty() && scroll.cmpgt(end).any() {
            scroll.0 = scroll.min(end);
        }
    }
}
