//! Moves the focus with keys or a gamepad, and presses the focused button.

use bevy::{
    input_focus::{
        FocusCause, InputFocus,
        directional_navigation::DirectionalNavigationPlugin,
        tab_navigation::{NavAction, TabNavigation},
    },
    math::CompassOctant,
    prelude::*,
    ui::auto_directional_navigation::AutoDirectionalNavigator,
    ui_widgets::{ScrollArea, ScrollIntoView},
};

use crate::game::{Step, input::Intent, sound::Sound};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(DirectionalNavigationPlugin).add_systems(
        Update,
        (reveal_first, move_by_direction, move_in_order)
            .chain()
            .in_set(Step::Interface),
    );
}

/// While this node has the focus, the arrows are its own business.
#[derive(Component)]
pub(in crate::game) struct OwnsArrows;

const SCROLL_STEP: f32 = 90.0;

/// Scrolls to the first focus of a new layer, as soon as that has been laid out.
fn reveal_first(
    fresh: Query<Entity, Added<super::FirstFocus>>,
    focus: Res<InputFocus>,
    visible: Res<bevy::input_focus::InputFocusVisible>,
    mut commands: Commands,
) {
    if let Some(entity) = focus.get().filter(|it| visible.0 && fresh.contains(*it)) {
        commands.trigger(ScrollIntoView { entity });
    }
}

fn move_by_direction(
    mut intents: MessageReader<Intent>,
    mut navigator: AutoDirectionalNavigator,
    owners: Query<(), With<OwnsArrows>>,
    mut lists: Query<(&mut ScrollPosition, &ComputedNode), With<ScrollArea>>,
    mut sounds: MessageWriter<Sound>,
    mut commands: Commands,
) {
    for intent in intents.read() {
        let Intent::Move(step) = *intent else {
            continue;
        };
        let Ok(direction) = Dir2::from_xy(step.x as f32, -step.y as f32) else {
            continue;
        };
        if navigator
            .input_focus()
            .is_some_and(|it| owners.contains(it))
        {
            continue;
        }
        if let Ok(entity) = navigator.navigate(CompassOctant::from(direction)) {
            commands.trigger(ScrollIntoView { entity });
            sounds.write(Sound::Hover);
        } else {
            // Beyond the last control there may still be text to read.
            for (mut scroll, node) in &mut lists {
                let hidden = super::scroll_range(node);
                scroll.y = (scroll.y + step.y as f32 * SCROLL_STEP).clamp(0.0, hidden);
            }
        }
    }
}

fn move_in_order(
    mut intents: MessageReader<Intent>,
    navigation: TabNavigation,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    for intent in intents.read() {
        let action = match (intent, focus.get()) {
            (Intent::NextControl, _) => NavAction::Next,
            (Intent::PreviousControl, _) => NavAction::Previous,
            (Intent::Confirm, Some(button)) => {
                commands.queue(move |world: &mut World| super::activate(world, button));
                continue;
            }
            _ => continue,
        };
        if let Ok(entity) = navigation.navigate(&focus, action) {
            focus.set(entity, FocusCause::Navigated);
            commands.trigger(ScrollIntoView { entity });
        }
    }
}
