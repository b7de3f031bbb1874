//! Presses buttons and drags lists; passes on whatever misses the interface.
//!
//! Bevy's picking sends a click to the node that was hovered a frame earlier, which loses a tap or
//! a quick click that begins and ends within one frame. This hit-tests each event in order.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{FocusCause, InputFocus, tab_navigation::TabIndex},
    prelude::*,
    ui::ComputedStackIndex,
    ui_widgets::ScrollArea,
};

use super::{Blocks, style::Look};
use crate::game::{
    Step,
    input::{DRAG_DISTANCE, Gesture, Pointing},
    window::{Viewport, pace::Pace},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Unclaimed>()
        .init_resource::<Touched>()
        .add_systems(Update, point.in_set(Step::Interface));
}

/// A pointer event that the interface did not use.
#[derive(Message, Clone, Copy, Deref)]
pub(in crate::game) struct Unclaimed(Pointing);

#[derive(Resource, Default)]
pub(super) struct Touched {
    pub hovered: Option<Entity>,
    pub pressed: Option<Entity>,
}

/// A press that began on the interface.
struct Hold {
    finger: Option<u64>,
    start: Vec2,
    /// The list under it, and how far that was scrolled.
    list: Option<(Entity, f32)>,
}

#[derive(SystemParam)]
pub(in crate::game) struct Hits<'w, 's> {
    nodes: Query<
        'w,
        's,
        (
            Entity,
            &'static ComputedNode,
            &'static UiGlobalTransform,
            &'static ComputedStackIndex,
            Option<&'static CalculatedClip>,
        ),
        Or<(With<Look>, With<Blocks>, With<ScrollArea>)>,
    >,
    viewport: Res<'w, Viewport>,
}

impl Hits<'_, '_> {
    pub fn topmost(&self, at: Vec2) -> Option<Entity> {
        let at = at * self.viewport.density;
        (self.nodes.iter())
            .filter(|(_, node, transform, _, clip)| {
                node.contains_point(**transform, at) && clip.is_none_or(|it| it.clip.contains(at))
            })
            .max_by_key(|(.., depth, _)| depth.0)
            .map(|(entity, ..)| entity)
    }
}

fn point(
    mut pointings: MessageReader<Pointing>,
    hits: Hits,
    focusable: Query<(), With<TabIndex>>,
    parents: Query<&ChildOf>,
    mut lists: Query<(&mut ScrollPosition, &ComputedNode), With<ScrollArea>>,
    mut touched: ResMut<Touched>,
    mut focus: ResMut<InputFocus>,
    mut unclaimed: MessageWriter<Unclaimed>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
    mut hold: Local<Option<Hold>>,
) {
    for pointing in pointings.read() {
        let hit = hits.topmost(pointing.at);
        if pointing.finger.is_none() {
            touched.hovered = hit.filter(|_| pointing.gesture != Gesture::Leave);
        }
        let held = hold.as_ref().filter(|it| it.finger == pointing.finger);
        match (pointing.gesture, hit, held) {
            (Gesture::Press, Some(node), _) => {
                touched.pressed = Some(node);
                if focusable.contains(node) {
                    focus.set(node, FocusCause::Pressed);
                }
                let mut upwards = [node].into_iter().chain(parents.iter_ancestors(node));
                *hold = Some(Hold {
                    finger: pointing.finger,
                    start: pointing.at,
                    list: upwards.find_map(|it| Some((it, lists.get(it).ok()?.0.y))),
                });
            }
            (Gesture::Move, _, Some(held)) => {
                let pulled = held.start.y - pointing.at.y;
                if let Some((list, before)) = held.list
                    && let Ok((mut scroll, node)) = lists.get_mut(list)
                    && let hidden = super::scroll_range(node)
                    && hidden > 1.0
                    && (pulled.abs() > DRAG_DISTANCE || touched.pressed.is_none())
                {
                    touched.pressed = None;
                    scroll.y = (before + pulled / hits.viewport.scale).clamp(0.0, hidden);
                    pace.keep_drawing();
                }
            }
            (Gesture::Release | Gesture::Leave, _, Some(_)) => {
                *hold = None;
                if let Some(button) = touched.pressed.take()
                    && hit == Some(button)
                    && pointing.gesture == Gesture::Release
                {
                    commands.queue(move |world: &mut World| super::activate(world, button));
                }
            }
            (Gesture::RightPress | Gesture::Zoom(_), Some(_), _) => {}
            _ => {
                unclaimed.write(Unclaimed(*pointing));
            }
        }
    }
}
