//! Puts the layer in front into words for a screen reader, and does what the reader asks.

use std::hash::BuildHasher;

use accesskit::Role;
use bevy::{
    ecs::system::SystemParam,
    input_focus::{FocusCause, InputFocus, tab_navigation::TabIndex},
    platform::hash::FixedHasher,
    prelude::*,
    text::EditableText,
};

use super::{
    action::Activated,
    layer::{Buried, Depth, Layer},
    materials::Material,
    reveal::Reveal,
    style::Look,
    widget::Widget,
};
use crate::game::{
    ground::{
        arrival::Arrival,
        outline::{Item, ItemValue, Outline, ReaderRequest},
        platform::Reader,
    },
    services::speech::{Say, SpokenCursor},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Told>()
        .add_observer(serve_reader)
        .add_systems(Last, tell.run_if(has_news));
}

/// So many announcements stay in the outline, for a reader that is behind.
const KEPT_SAID: usize = 4;

/// What a node is to a screen reader. It stands for all that is within the node.
#[derive(Component)]
pub struct Spoken {
    pub role: Role,
    pub label: String,
}

/// What a switch or a slider is set to.
#[derive(Component)]
pub(super) struct SpokenValue(pub ItemValue);

impl Widget<'_> {
    /// A node with the role `Status` is spoken whenever its label changes.
    pub fn role(self, role: Role, label: String) -> Self {
        self.with(Spoken { role, label })
    }
}

/// The outline as the reader has it.
#[derive(Resource, Default)]
pub struct Told {
    pub outline: Outline,
    layer: Option<Entity>,
    /// One for each of the outline's items, as far as they are nodes.
    nodes: Vec<Entity>,
}

#[derive(SystemParam)]
struct Nodes<'w, 's> {
    children: Query<'w, 's, &'static Children>,
    texts: Query<'w, 's, &'static Text>,
    visible: Query<'w, 's, &'static InheritedVisibility>,
    spoken: Query<
        'w,
        's,
        (
            &'static Spoken,
            Option<&'static Name>,
            Option<&'static Look>,
            Option<&'static SpokenValue>,
            Option<&'static EditableText>,
        ),
    >,
}

impl Nodes<'_, '_> {
    /// Adds what is in `node` in reading order, each item with the hash of what identifies it.
    fn describe(&self, node: Entity, found: &mut Vec<(Entity, Item)>) {
        if self.visible.get(node).is_ok_and(|it| !it.get()) {
            return;
        }
        if let Some(item) = self.control(node).or_else(|| self.text(node, found.len())) {
            return found.push((node, item));
        }
        for &child in self.children.get(node).into_iter().flatten() {
            self.describe(child, found);
        }
    }

    fn control(&self, node: Entity) -> Option<Item> {
        let (Spoken { role, label }, name, look, value, field) = self.spoken.get(node).ok()?;
        let more = self
            .children
            .iter_descendants_depth_first(node)
            .filter_map(|it| {
                let spoken = self.spoken.get(it).map(|it| it.0.label.as_str());
                spoken.or(self.texts.get(it).map(|it| it.as_str())).ok()
            });
        let more =
            more.filter(|it| *role == Role::Button && !label.contains(it.trim_end_matches('…')));
        let is_chosen = look.is_some_and(|it| it.material == Some(Material::Gilt));
        Some(Item {
            id: FixedHasher.hash_one(name.map_or(label.as_str(), Name::as_str)) as u32,
            role: *role,
            label: label.clone(),
            detail: more.collect::<Vec<_>>().join(", "),
            value: (value.map(|it| it.0.clone()))
                .or(field.map(|it| ItemValue::Text(it.value().to_string())))
                .or(is_chosen.then_some(ItemValue::On(true))),
            is_enabled: look.is_none_or(|it| it.enabled),
        })
    }

    fn text(&self, node: Entity, place: usize) -> Option<Item> {
        let text = self.texts.get(node).ok().filter(|it| !it.is_empty())?;
        Some(plain(place as u32, Role::Label, text.0.clone()))
    }
}

fn plain(id: u32, role: Role, label: String) -> Item {
    Item {
        id,
        role,
        label,
        detail: String::new(),
        value: None,
        is_enabled: true,
    }
}

fn has_news(
    reader: Reader,
    told: Res<Told>,
    changed: Query<(), Or<(Changed<Text>, Changed<Look>, Changed<EditableText>)>>,
    mut gone: RemovedComponents<Layer>,
    focus: Res<InputFocus>,
    cursor: Res<SpokenCursor>,
    mut sayings: MessageReader<Say>,
) -> bool {
    let events = gone.read().count() + sayings.read().count();
    reader.is_listening()
        && (told.layer.is_none()
            || events > 0
            || focus.is_changed()
            || cursor.is_changed()
            || !changed.is_empty())
}

fn tell(
    layers: Query<(Entity, &Layer), Without<Buried>>,
    nodes: Nodes,
    focus: Res<InputFocus>,
    cursor: Res<SpokenCursor>,
    mut sayings: MessageReader<Say>,
    reader: Reader,
    mut told: ResMut<Told>,
) {
    let in_front = (layers.iter().filter(|(_, it)| it.depth != Depth::Toasts))
        .max_by_key(|(_, it)| it.depth as u8);
    let Some((layer, &Layer { depth, .. })) = in_front else {
        return;
    };
    let mut found = Vec::new();
    nodes.describe(layer, &mut found);
    let (entities, mut items): (Vec<Entity>, Vec<Item>) = found.into_iter().unzip();
    let mut focused = entities.iter().position(|it| Some(*it) == focus.get());
    if let Some(words) = cursor.0.clone().filter(|_| depth == Depth::Hud) {
        // A reader speaks the focus when that moves, so other words make it another item.
        focused = Some(items.len());
        items.push(plain(
            FixedHasher.hash_one(&words) as u32,
            Role::Image,
            words,
        ));
    }
    make_ids_unique(&mut items, layer);

    let mut words: Vec<&str> = sayings.read().map(|it| it.0.as_str()).collect();
    if told.layer == Some(layer) {
        let is_new = |item: &&Item| told.outline.items.iter().all(|it| it.label != item.label);
        let statuses = items.iter().filter(|it| it.role == Role::Status);
        words.extend(statuses.filter(is_new).map(|it| it.label.as_str()));
    } else if depth == Depth::Menu {
        words.extend(opening_words(&items));
    }
    let mut said = told.outline.said.clone();
    if !words.is_empty() {
        said.push((said.last().map_or(0, |it| it.0 + 1), words.join(" ")));
        said.drain(..said.len().saturating_sub(KEPT_SAID));
    }
    let outline = Outline {
        focus: focused.map(|it| items[it].id),
        items,
        said,
    };
    if outline != told.outline {
        reader.show(&outline);
    }
    *told = Told {
        outline,
        layer: Some(layer),
        nodes: entities,
    };
}

/// The same control on another layer is another item, so that the reader speaks it.
fn make_ids_unique(items: &mut [Item], layer: Entity) {
    let mut taken = bevy::platform::collections::HashSet::new();
    for item in items {
        item.id = FixedHasher.hash_one((item.id, layer)) as u32;
        while !taken.insert(item.id) {
            item.id = item.id.wrapping_add(1);
        }
    }
}

/// A dialog's words up to its first control, or a page's title.
fn opening_words(items: &[Item]) -> Vec<&str> {
    let is_text = |item: &&Item| matches!(item.role, Role::Label | Role::Status | Role::ListItem);
    let leading = items.iter().take_while(is_text).count();
    let texts = items.iter().filter(is_text).take(leading.max(1));
    texts.map(|it| it.label.as_str()).collect()
}

fn serve_reader(
    arrival: On<Arrival>,
    told: Res<Told>,
    controls: Query<Has<TabIndex>, With<Spoken>>,
    mut focus: ResMut<InputFocus>,
    mut commands: Commands,
) {
    let Arrival::Reader(request @ (ReaderRequest::Press(id) | ReaderRequest::Focus(id))) = *arrival
    else {
        return;
    };
    let mut known = told.outline.items.iter().zip(&told.nodes);
    let Some((_, &entity)) = known.find(|(item, _)| item.id == id) else {
        return;
    };
    let Ok(takes_focus) = controls.get(entity) else {
        return;
    };
    if takes_focus {
        focus.set(entity, FocusCause::Navigated);
        commands.trigger(Reveal(entity));
    }
    if matches!(request, ReaderRequest::Press(_)) {
        commands.trigger(Activated(entity));
    }
}
