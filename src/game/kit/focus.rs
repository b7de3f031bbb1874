//! Moves the focus with keys or a gamepad, and presses the focused button.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{
        FocusCause, InputFocus, InputFocusVisible,
        directional_navigation::{
            AutoNavigationConfig, DirectionalNavigationPlugin, FocusableArea,
        },
        navigator::find_best_candidate,
        tab_navigation::{NavAction, TabNavigation},
    },
    prelude::*,
    ui::auto_directional_navigation::{AutoDirectionalNavigation, AutoDirectionalNavigator},
    ui_widgets::ScrollArea,
};

use super::{action::Activated, reveal::Reveal, style::scroll_range};
use crate::game::services::{input::intent::Intent, sound::Sound};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(DirectionalNavigationPlugin)
        .add_observer(show_focus)
        .add_observer(move_by_direction)
        .add_observer(move_in_order);
}

/// The control that has the focus when its layer opens.
#[derive(Component)]
pub struct FirstFocus;

/// While this node has the focus, the arrows are its own business.
#[derive(Component)]
pub struct OwnsArrows;

/// While this node has the focus, left and right are its own business.
#[derive(Component, Default)]
pub(super) struct OwnsSideways;

const SCROLL_STEP: f32 = 90.0;

fn show_focus(intent: On<Intent>, mut visible: ResMut<InputFocusVisible>) {
    visible.0 |= matches!(
        *intent,
        Intent::Move(_) | Intent::NextControl | Intent::PreviousControl | Intent::Confirm
    );
}

#[derive(SystemParam)]
struct Listed<'w, 's> {
    lists: Query<'w, 's, &'static Node, With<ScrollArea>>,
    controls: Query<
        'w,
        's,
        (
            &'static ComputedNode,
            &'static UiGlobalTransform,
            &'static InheritedVisibility,
        ),
        With<AutoDirectionalNavigation>,
    >,
    parents: Query<'w, 's, &'static ChildOf>,
    children: Query<'w, 's, &'static Children>,
}

impl Listed<'_, '_> {
    /// The next control along the list that `from` is in, or across it in the same line. Bevy takes
    /// the nearest of all, which may be a button that the list's hidden part lies behind.
    fn neighbour(&self, from: Entity, direction: Dir2) -> Option<Entity> {
        let (list, node) = (self.parents.iter_ancestors(from))
            .find_map(|it| Some((it, self.lists.get(it).ok()?)))?;
        let is_across = (node.overflow.x == OverflowAxis::Scroll) == (direction.x == 0.0);
        let config = AutoNavigationConfig {
            min_alignment_factor: if is_across { 0.5 } else { 0.0 },
            ..default()
        };
        let others: Vec<_> = (self.children.iter_descendants(list))
            .filter_map(|it| self.area(it))
            .collect();
        find_best_candidate(&self.area(from)?, direction.into(), &others, &config)
    }

    fn area(&self, entity: Entity) -> Option<FocusableArea> {
        let (node, place, visible) = self.controls.get(entity).ok()?;
        (visible.get() && !node.is_empty()).then_some(FocusableArea {
            entity,
            position: place.translation,
            size: node.size,
        })
    }
}

fn move_by_direction(
    intent: On<Intent>,
    listed: Listed,
    mut navigator: AutoDirectionalNavigator,
    owners: Query<(Has<OwnsArrows>, Has<OwnsSideways>)>,
    mut lists: Query<(&mut ScrollPosition, &ComputedNode), With<ScrollArea>>,
    mut commands: Commands,
) {
    let Intent::Move(step) = *intent else { return };
    let Ok(direction) = Dir2::from_xy(step.x as f32, -step.y as f32) else {
        return;
    };
    let owner = navigator.input_focus().and_then(|it| owners.get(it).ok());
    if owner.is_some_and(|(all, sideways)| all || (sideways && step.x != 0)) {
        return;
    }
    let in_list = (navigator.input_focus()).and_then(|it| listed.neighbour(it, direction));
    if let Some(entity) = in_list.or_else(|| navigator.navigate(direction.into()).ok()) {
        (navigator.manual_directional_navigation.focus).set(entity, FocusCause::Navigated);
        commands.trigger(Reveal(entity));
        commands.write_message(Sound::Hover);
    } else {
        // Beyond the last control there may still be text to read.
        for (mut scroll, node) in &mut lists {
            scroll.y = (scroll.y + step.y as f32 * SCROLL_STEP).clamp(0.0, scroll_range(node).y);
        }
    }
}

fn move_in_order(
    intent: On<Intent>,
    navigation: TabNavigation,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    let action = match (*intent, focus.get()) {
        (Intent::NextControl, _) => NavAction::Next,
        (Intent::PreviousControl, _) => NavAction::Previous,
        (Intent::Confirm, Some(button)) => return commands.trigger(Activated(button)),
        _ => return,
    };
    if let Ok(entity) = navigation.navigate(&focus, action) {
        focus.set(entity, FocusCause::Navigated);
        commands.trigger(Reveal(entity));
    }
}
