//! The interface kit. A layer is built whole by a plain function that reads the world, and built
//! again when what it shows has changed; only `Live` texts follow the game frame by frame.

mod builder;
mod controls;
mod focus;
mod frames;
pub(super) mod palette;
mod pointer;
mod preview;
mod style;
pub(super) mod toast;
mod transition;

use std::sync::Arc;

use bevy::{
    ecs::world::CommandQueue,
    input_focus::{FocusCause, InputFocus, tab_navigation::TabIndex},
    prelude::*,
};

pub(super) use builder::{Type, Ui, Widget};
pub(super) use controls::{Act, cycle, has_unread_letters};
pub(super) use focus::OwnsArrows;
pub(super) use pointer::{Hits, Unclaimed};
pub(super) use transition::{Entrance, fade_in};

use super::{Step, clock::Now, sound::Sound, store::Preferences, text::Locale, window::Viewport};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        focus::plugin,
        pointer::plugin,
        style::plugin,
        toast::plugin,
        transition::plugin,
    ))
    .init_resource::<DeafUntil>()
    .add_systems(Update, follow_live.in_set(Step::Draw))
    .add_systems(Last, report_controls);
}

/// The root of one part of the interface. Later ones are drawn over earlier ones.
#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub(super) enum Layer {
    Hud,
    Menu,
    Toasts,
}

/// What a button does.
#[derive(Component, Clone)]
struct Action(Arc<dyn Fn(&mut World) + Send + Sync>);

/// Presses on this node do not reach what lies behind it.
#[derive(Component)]
pub(super) struct Blocks;

/// No button answers before this moment.
#[derive(Resource, Default)]
pub(super) struct DeafUntil(pub Now);

/// The control that has the focus when its layer opens.
#[derive(Component)]
struct FirstFocus;

/// Keeps a text up to date.
#[derive(Component)]
struct Live(Box<dyn Fn(&World) -> String + Send + Sync>);

/// Keeps a button's enabled state up to date.
#[derive(Component)]
struct LiveEnabled(fn(&World) -> bool);

/// Where a layer's focus and scrolling stood, to put them back after it is built again.
#[derive(Clone, Copy, Default)]
pub(super) struct Bookmark {
    focus: Option<usize>,
    scroll: Vec2,
}

/// Whether something has changed that every layer depends on.
pub(super) fn restyled(
    viewport: Res<Viewport>,
    locale: Res<Locale>,
    preferences: Res<Preferences>,
) -> bool {
    viewport.is_changed() || locale.is_changed() || preferences.is_changed()
}

/// How far a list can be scrolled, in interface units.
fn scroll_range(list: &ComputedNode) -> f32 {
    (list.content_size.y - list.size.y).max(0.0) * list.inverse_scale_factor
}

fn nodes_of(world: &mut World, layer: Layer) -> Vec<Entity> {
    let mut layers = world.query::<(Entity, &Layer)>();
    let root = layers.iter(world).find(|(_, it)| **it == layer);
    let mut waiting: Vec<Entity> = root.map(|(root, _)| root).into_iter().collect();
    let mut nodes = Vec::new();
    while let Some(node) = waiting.pop() {
        nodes.push(node);
        waiting.extend(world.get::<Children>(node).into_iter().flatten().rev());
    }
    nodes
}

fn having<C: Component>(world: &World, nodes: &[Entity]) -> Vec<Entity> {
    let has = |node: &Entity| world.get::<C>(*node).is_some();
    nodes.iter().copied().filter(has).collect()
}

/// Removes a layer.
pub(super) fn clear(world: &mut World, layer: Layer) -> Bookmark {
    let nodes = nodes_of(world, layer);
    let focused = world.resource::<InputFocus>().get();
    let controls = having::<TabIndex>(world, &nodes);
    let scrolled = having::<bevy::ui_widgets::ScrollArea>(world, &nodes);
    let bookmark = Bookmark {
        focus: controls.iter().position(|node| Some(*node) == focused),
        scroll: (scrolled.first())
            .and_then(|area| world.get::<ScrollPosition>(*area))
            .map_or(Vec2::ZERO, |position| position.0),
    };
    if bookmark.focus.is_some() {
        world.resource_mut::<InputFocus>().clear();
    }
    if let Some(root) = nodes.first() {
        world.despawn(*root);
    }
    bookmark
}

/// Builds a layer that is not there, and returns its root.
pub(super) fn build(
    world: &mut World,
    layer: Layer,
    bookmark: Bookmark,
    content: &dyn Fn(&mut Ui),
) -> Entity {
    let root = world.spawn(frames::layer_root(layer)).id();
    let mut queue = CommandQueue::default();
    content(&mut Ui::new(world, &mut queue, root, layer));
    queue.apply(world);

    let nodes = nodes_of(world, layer);
    let controls = having::<TabIndex>(world, &nodes);
    let remembered = bookmark.focus.and_then(|index| controls.get(index));
    let first = having::<FirstFocus>(world, &nodes);
    if let Some(control) = remembered.or(first.first()).or(controls.first()) {
        let mut focus = world.resource_mut::<InputFocus>();
        focus.set(*control, FocusCause::Navigated);
    }
    if let Some(area) = having::<bevy::ui_widgets::ScrollArea>(world, &nodes).first() {
        let position = ScrollPosition(bookmark.scroll);
        world.entity_mut(*area).insert(position);
    }
    world
        .resource_mut::<super::window::pace::Pace>()
        .keep_drawing();
    root
}

/// Does what a button does, unless it is disabled or gone.
fn activate(world: &mut World, button: Entity) {
    let enabled = world
        .get::<style::Look>(button)
        .is_some_and(|it| it.enabled);
    if let Some(Action(action)) = world.get::<Action>(button).cloned()
        && enabled
        && *world.resource::<Now>() >= world.resource::<DeafUntil>().0
    {
        world.write_message(Sound::Button);
        action(world);
    }
}

fn follow_live(
    world: &mut World,
    texts: &mut QueryState<(Entity, &Live, &Text)>,
    buttons: &mut QueryState<(Entity, &LiveEnabled, &style::Look)>,
) {
    let rewritten: Vec<(Entity, String)> = (texts.iter(world))
        .filter_map(|(entity, live, text)| {
            let fresh = (live.0)(world);
            (fresh != text.0).then_some((entity, fresh))
        })
        .collect();
    for (entity, text) in rewritten {
        world.entity_mut(entity).insert(Text(text));
    }
    let flipped: Vec<Entity> = (buttons.iter(world))
        .filter(|(_, live, look)| (live.0)(world) != look.enabled)
        .map(|(entity, ..)| entity)
        .collect();
    for entity in flipped {
        if let Some(mut look) = world.get_mut::<style::Look>(entity) {
            look.enabled ^= true;
        }
    }
}

/// Tells a script that drives a real window where to click, in physical pixels.
fn report_controls(controls: Query<(&Name, &UiGlobalTransform), Added<style::Look>>) {
    for (name, place) in &controls {
        let centre = place.translation.as_ivec2();
        trace!("control {},{} {name}", centre.x, centre.y);
    }
}
