//! Presses buttons and drags lists; passes on whatever misses the interface.
//!
//! Bevy's picking sends a click to the node that was hovered a frame earlier, which loses a tap or
//! a quick click that begins and ends within one frame. This hit-tests each event in order.

use bevy::{
    ecs::system::SystemParam,
    input_focus::{FocusCause, InputFocus, InputFocusVisible, tab_navigation::TabIndex},
    prelude::*,
    ui::ComputedStackIndex,
    ui_widgets::ScrollArea,
};

use super::{
    action::Activated,
    style::{Look, Touched, scroll_range},
};
use crate::game::{
    ground::{frame::FrameSet, pace::Pace, viewport::Viewport},
    services::input::{
        backlog::Backlog,
        pointing::{DRAG_DISTANCE, Gesture, Pointing},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointers>()
        .add_observer(point)
        .add_systems(Update, note_touched.in_set(FrameSet::React));
}

/// A pointer event that the interface did not use.
#[derive(Event, Clone, Copy, Deref)]
pub struct Unclaimed(Pointing);

/// Presses on this node do not reach what lies behind it.
#[derive(Component)]
pub struct Blocks;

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
    scrolled: Option<f32>,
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
    mut lists: Query<(&mut ScrollPosition, &ComputedNode)>,
    mut pointers: ResMut<Pointers>,
    mut focus: ResMut<InputFocus>,
    mut focus_visible: ResMut<InputFocusVisible>,
    mut backlog: ResMut<Backlog>,
    mut pace: ResMut<Pace>,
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
            let scrolled = hits
                .list_at(at)
                .and_then(|list| Some(lists.get(list).ok()?.0.y));
            grips.push(Grip {
                finger,
                start: at,
                control: hits.control(node),
                scrolled,
            });
        }
        (Gesture::Move, _, Some(index)) => {
            let grip = &mut grips[index];
            let pulled = grip.start.y - at.y;
            if let Some((list, before)) = hits.list_at(grip.start).zip(grip.scrolled)
                && let Ok((mut scroll, node)) = lists.get_mut(list)
                && scroll_range(node) > 1.0
                && (pulled.abs() > DRAG_DISTANCE || grip.control.is_none())
            {
                grip.control = None;
                scroll.y = (before + pulled / hits.viewport.scale).clamp(0.0, scroll_range(node));
                pace.keep_drawing();
            }
        }
        (Gesture::Release | Gesture::Leave, hit, Some(index)) => {
            let pressed = grips.remove(index).control;
            if let Some(button) = hit.filter(|_| gesture == Gesture::Release)
                && pressed.is_some()
                && hits.control(button) == pressed
            {
                commands.trigger(Activated(button));
                backlog.rest_until_next_frame();
            }
        }
        (Gesture::RightPress | Gesture::Zoom(_), Some(_), _) => {}
        _ => commands.trigger(Unclaimed(*pointing)),
    }
}

fn note_touched(pointers: Res<Pointers>, hits: Hits, mut touched: ResMut<Touched>) {
    touched.hovered = pointers.mouse.and_then(|at| hits.topmost(at));
    let pressing = pointers.grips.iter().filter(|grip| grip.control.is_some());
    touched.pressed = pressing
        .filter_map(|grip| hits.topmost(grip.start))
        .collect();
}
