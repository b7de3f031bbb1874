//! Layers: the roots of the interface, each built by a function and kept in step with its data.

use bevy::{
    input_focus::{
        FocusCause, InputFocus,
        tab_navigation::{TabGroup, TabIndex},
    },
    prelude::*,
    text::EditableText,
    ui_widgets::ScrollArea,
};

use super::{
    builder::{LayerContext, Ui},
    focus::FirstFocus,
    frames::whole_window,
    long_grid::RowsInView,
    reveal::ToBeRevealed,
    sources::Sources,
};
use crate::game::ground::{clock::Now, frame::FrameSet, pace::Pace};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (take_down, build, restore).chain().in_set(FrameSet::Build),
    );
}

/// Later ones are drawn over earlier ones.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    Hud,
    Menu,
    Toasts,
}

#[derive(Component)]
#[require(KeptView, RowsInView)]
pub struct Layer {
    content: Box<dyn Fn(&mut Ui) + Send + Sync>,
    pub(super) depth: Depth,
    opened: Now,
}

pub fn layer(
    depth: Depth,
    opened: Now,
    content: impl Fn(&mut Ui) + Send + Sync + 'static,
) -> impl Bundle {
    let content = Box::new(content);
    (
        Layer {
            content,
            depth,
            opened,
        },
        whole_window(),
        GlobalZIndex(depth as i32),
        TabGroup::new(0),
        Pickable::IGNORE,
    )
}

/// A layer with this shows nothing, and comes back as it was once this is removed.
#[derive(Component)]
pub struct Buried;

/// Where a layer's focus and scrolling stood when it was last taken down.
#[derive(Component, Default)]
struct KeptView {
    focus: Option<Name>,
    scroll: Option<Vec2>,
    /// A text field that is being typed in is moved to the new nodes, caret and all.
    field: Option<Entity>,
}

/// Clears the layers that are buried or out of date. It reads the whole world, since a layer may
/// have been built from any of it.
fn take_down(
    world: &World,
    layers: Query<(Entity, &Sources, Has<Buried>, Ref<RowsInView>)>,
    children: Query<&Children>,
    controls: Query<(&Name, Has<EditableText>)>,
    lists: Query<&ScrollPosition, With<ScrollArea>>,
    focus: Res<InputFocus>,
    mut commands: Commands,
) {
    for (layer, sources, is_buried, rows) in &layers {
        if !is_buried && !sources.have_changed(world) && (rows.is_added() || !rows.is_changed()) {
            continue;
        }
        let focused = children
            .iter_descendants(layer)
            .find(|it| Some(*it) == focus.get());
        let control = focused.and_then(|it| controls.get(it).ok());
        let view = KeptView {
            focus: control.map(|(id, _)| id.clone()),
            scroll: lists
                .iter_many(children.iter_descendants(layer))
                .next()
                .map(|it| it.0),
            field: focused.filter(|_| !is_buried && control.is_some_and(|(_, is_field)| is_field)),
        };
        if let Some(field) = view.field {
            commands.entity(field).remove::<ChildOf>();
        }
        commands
            .entity(layer)
            .despawn_children()
            .remove::<Sources>()
            .insert(view);
    }
}

fn build(
    world: &World,
    layers: Query<(Entity, &Layer, &KeptView, &RowsInView), (Without<Sources>, Without<Buried>)>,
    mut commands: Commands,
) {
    for (root, layer, view, rows) in &layers {
        let context = LayerContext {
            opened: layer.opened,
            // During play the arrows belong to the board, and each of the HUD's buttons has a key.
            takes_focus: layer.depth == Depth::Menu,
            kept_field: view.focus.clone().zip(view.field),
            rows_in_view: rows.0.clone(),
        };
        let mut ui = Ui::new(world, commands.reborrow(), root, context);
        (layer.content)(&mut ui);
        let sources = ui.finish();
        commands.entity(root).insert(sources);
    }
}

fn restore(
    layers: Query<(Entity, &KeptView), Added<Sources>>,
    children: Query<&Children>,
    controls: Query<(Entity, &Name, Has<FirstFocus>), With<TabIndex>>,
    mut lists: Query<&mut ScrollPosition, With<ScrollArea>>,
    mut focus: ResMut<InputFocus>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    for (layer, view) in &layers {
        pace.keep_drawing();
        let nodes = || children.iter_descendants_depth_first(layer);
        let in_order = || controls.iter_many(nodes());
        let remembered = in_order().find(|(_, id, _)| Some(*id) == view.focus.as_ref());
        let first = in_order().find(|(.., is_first)| *is_first);
        if let Some((control, ..)) = remembered.or(first).or(in_order().next()) {
            if focus.get() != Some(control) {
                focus.set(control, FocusCause::Navigated);
            }
            if view.focus.is_none() {
                commands.entity(control).insert(ToBeRevealed);
            }
        }
        if let Some((mut scroll, kept)) = lists.iter_many_mut(nodes()).fetch_next().zip(view.scroll)
        {
            scroll.0 = kept;
        }
    }
}
