//! Presses buttons and drags lists; passes on whatever misses the interface.
//!
//! Bevy's picking sends a click to the node that was hovered a frame earlier, which loses a tap or
//! a quick click that begins and ends within one frame. This hit-tests each event in order.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam,
    input_focus::{FocusCause, InputFocus, InputFocusVisible, tab_navigation::TabIndex},
    picking::PickingSystems,
    prelude::*,
    text::EditableText,
    ui::{ComputedStackIndex, UiSystems},
    ui_widgets::ScrollArea,
};

use super::{
    action::Activated,
    style::{Look, Touched, scroll_range},
};
use crate::game::{
    ground::{clock::Now, frame::FrameSet, pace::Pace, viewport::Viewport},
    services::input::{
        pointing::{DRAG_DISTANCE, Gesture, Pointing},
        queue::InputQueue,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointers>()
        .add_observer(point)
        .configure_sets(
            PreUpdate,
            (
                UiSystems::Focus,
                PickingSystems::Backend,
                PickingSystems::Hover,
            )
                .run_if(needs_bevys_picking),
        )
        .add_systems(
            Update,
            (
                repeat.in_set(FrameSet::Outside),
                note_touched.in_set(FrameSet::React),
            ),
        );
}

/// It turns a list's wheel and places a field's caret, and nothing else.
fn needs_bevys_picking(users: Query<(), Or<(With<ScrollArea>, With<EditableText>)>>) -> bool {
    !users.is_empty()
}

/// A pointer event that the interface did not use.
#[derive(Event, Clone, Copy, Deref)]
pub struct Unclaimed(Pointing);

/// Presses on this node do not reach what lies behind it.
#[derive(Component)]
pub struct Blocks;

/// A pointer that went down on a control, and means it, is now at this point.
#[derive(EntityEvent)]
pub(super) struct Gripped {
    #[event_target]
    pub node: Entity,
    pub at: Vec2,
}

/// A button that acts again and again while it is held.
#[derive(Component)]
pub struct Repeats;

/// Seconds until a held button first repeats, and between its repeats.
const FIRST_REPEAT: f32 = 0.4;
const REPEAT: f32 = 0.14;
/// Makes a notch of the wheel about 110 units.
const WHEEL_TRAVEL: f32 = 600.0;

#[derive(Resource, Default)]
struct Pointers {
    mouse: Option<Vec2>,
    /// The presses that began on the interface, one for each finger.
    grips: Vec<Grip>,
}

struct Grip {
    finger: Option<u64>,
    start: Vec2,
    /// The layer and id of the pressed control, which outlast its node when that is built again.
    control: Option<(Entity, Name)>,
    /// How far the list under it was scrolled.
    scrolled: Option<Vec2>,
    /// Whether it is known to mean the control. A finger in a list may have come to scroll it.
    is_meant: bool,
    repeats_at: Now,
    has_repeated: bool,
}

#[derive(SystemParam)]
pub struct Hits<'w, 's> {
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
    ids: Query<'w, 's, &'static Name>,
    parents: Query<'w, 's, &'static ChildOf>,
    lists: Query<'w, 's, (), With<ScrollArea>>,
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

    fn control(&self, node: Entity) -> Option<(Entity, Name)> {
        Some((
            self.parents.root_ancestor(node),
            self.ids.get(node).ok()?.clone(),
        ))
    }

    fn list_at(&self, at: Vec2) -> Option<Entity> {
        let node = self.topmost(at)?;
        [node]
            .into_iter()
            .chain(self.parents.iter_ancestors(node))
            .find(|it| self.lists.contains(*it))
    }
}

fn point(
    pointing: On<Pointing>,
    hits: Hits,
    focusable: Query<(), With<TabIndex>>,
    mut lists: Query<(&mut ScrollPosition, &ComputedNode, &Node)>,
    mut pointers: ResMut<Pointers>,
    mut focus: ResMut<InputFocus>,
    mut focus_visible: ResMut<InputFocusVisible>,
    mut queue: ResMut<InputQueue>,
    mut pace: ResMut<Pace>,
    now: Res<Now>,
    mut commands: Commands,
) {
    let Pointing {
        finger,
        at,
        gesture,
    } = *pointing;
    pointers.mouse = (finger.is_none() && gesture != Gesture::Leave).then_some(at);
    let grips = &mut pointers.grips;
    if gesture == Gesture::Press {
        focus_visible.0 = false;
        grips.retain(|grip| grip.finger != finger);
    }
    match (
        gesture,
        hits.topmost(at),
        grips.iter().position(|grip| grip.finger == finger),
    ) {
        (Gesture::Press, Some(node), _) => {
            if focusable.contains(node) {
                focus.set(node, FocusCause::Pressed);
            }
            let list = hits.list_at(at).and_then(|list| lists.get(list).ok());
            let is_meant =
                finger.is_none() || list.is_none_or(|it| scroll_axis(it.1, it.2).is_none());
            grips.push(Grip {
                finger,
                start: at,
                control: hits.control(node),
                scrolled: list.map(|it| it.0.0),
                is_meant,
                repeats_at: now.plus(FIRST_REPEAT),
                has_repeated: false,
            });
            if is_meant {
                commands.trigger(Gripped { node, at });
            }
        }
        (Gesture::Move, _, Some(index)) => {
            let grip = &mut grips[index];
            let pulled = grip.start - at;
            if let Some((list, before)) = hits.list_at(grip.start).zip(grip.scrolled)
                && let Ok((mut scroll, node, style)) = lists.get_mut(list)
                && let Some(axis) = scroll_axis(node, style)
                && (pulled.dot(axis).abs() > DRAG_DISTANCE.max(pulled.perp_dot(axis).abs())
                    || grip.control.is_none())
            {
                grip.control = None;
                scroll.0 = (before + pulled * axis / hits.viewport.scale)
                    .clamp(Vec2::ZERO, scroll_range(node));
            } else if let Some(node) = hits.topmost(grip.start).filter(|_| grip.control.is_some()) {
                // A thumb that scrolls often sets off a little sideways.
                let pulled = pulled.abs();
                grip.is_meant |=
                    pulled.max_element() > DRAG_DISTANCE.max(2.0 * pulled.min_element());
                if grip.is_meant {
                    commands.trigger(Gripped { node, at });
                }
            }
            pace.keep_drawing();
        }
        (Gesture::Release | Gesture::Leave, hit, Some(index)) => {
            let grip = grips.remove(index);
            let pressed = grip.control.filter(|_| !grip.has_repeated);
            if let Some(button) = hit.filter(|_| gesture == Gesture::Release)
                && pressed.is_some()
                && hits.control(button) == pressed
            {
                commands.trigger(Gripped { node: button, at });
                commands.trigger(Activated(button));
                queue.rest_until_next_frame();
            }
        }
        // Bevy turns the wheel only along a list's own axis, and most mice have just the upright one.
        (Gesture::Zoom(factor), Some(_), _) => {
            if let Some((mut scroll, node, style)) =
                hits.list_at(at).and_then(|list| lists.get_mut(list).ok())
                && style.overflow.x == OverflowAxis::Scroll
            {
                scroll.x = (scroll.x - factor.ln() * WHEEL_TRAVEL).clamp(0.0, scroll_range(node).x);
            }
        }
        (Gesture::RightPress, Some(_), _) => {}
        _ => commands.trigger(Unclaimed(*pointing)),
    }
}

/// `None` for a list that shows all it has.
fn scroll_axis(node: &ComputedNode, style: &Node) -> Option<Vec2> {
    let axis = match style.overflow.x {
        OverflowAxis::Scroll => Vec2::X,
        _ => Vec2::Y,
    };
    (scroll_range(node).dot(axis) > 1.0).then_some(axis)
}

fn repeat(
    mut pointers: ResMut<Pointers>,
    hits: Hits,
    buttons: Query<(), With<Repeats>>,
    now: Res<Now>,
    mut queue: ResMut<InputQueue>,
    mut pace: ResMut<Pace>,
) {
    for grip in pointers
        .grips
        .iter_mut()
        .filter(|grip| grip.control.is_some())
    {
        // Another screen may have come to lie under the press.
        let is_held = |it: &Entity| buttons.contains(*it) && hits.control(*it) == grip.control;
        let Some(button) = hits.topmost(grip.start).filter(is_held) else {
            continue;
        };
        if *now >= grip.repeats_at {
            (grip.repeats_at, grip.has_repeated) = (now.plus(REPEAT), true);
            queue.push(Activated(button));
        }
        pace.wake_in(Duration::from_secs_f32(grip.repeats_at.since(*now)));
    }
}

fn note_touched(pointers: Res<Pointers>, hits: Hits, mut touched: ResMut<Touched>) {
    touched.hovered = pointers.mouse.and_then(|at| hits.topmost(at));
    let pressing = pointers.grips.iter().filter(|grip| grip.control.is_some());
    touched.pressed = pressing
        .filter_map(|grip| hits.topmost(grip.start))
        .collect();
}
