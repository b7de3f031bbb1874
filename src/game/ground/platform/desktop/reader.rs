//! Shows the outline to the system's screen reader, through AccessKit.
//!
//! Bevy's own tree has every picture in it, and no order, so the game builds the tree itself.

use std::time::Duration;

use accesskit::{Action, Live, Node, NodeId, Role, TreeId, TreeUpdate};
use bevy::{
    a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates},
    ecs::system::{NonSendMarker, SystemParam},
    prelude::*,
    window::PrimaryWindow,
    winit::accessibility::ACCESS_KIT_ADAPTERS,
};

use crate::game::ground::{
    arrival::Arrival,
    outline::{Item, ItemValue, Outline, ReaderRequest},
    pace::Pace,
};

pub(super) fn plugin(app: &mut App) {
    app.world_mut()
        .resource_mut::<ManageAccessibilityUpdates>()
        .set(false);
    app.add_message::<ActionRequest>()
        .add_systems(PreUpdate, take_requests);
}

/// A reader's requests wake nobody, so while there is one they are looked for this often.
const POLL: Duration = Duration::from_millis(200);

/// An entity's bits never have these set together, so no node has the window's id.
const ITEM: u64 = 0x7000_0000 << 32;
const SAID: u64 = 0x7100_0000 << 32;

#[derive(SystemParam)]
pub struct Reader<'w, 's> {
    requested: Res<'w, AccessibilityRequested>,
    windows: Query<'w, 's, (Entity, &'static Window), With<PrimaryWindow>>,
    _main_thread: NonSendMarker,
}

impl Reader<'_, '_> {
    pub fn is_listening(&self) -> bool {
        self.requested.get()
    }

    pub fn show(&self, outline: &Outline) {
        ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
            for (entity, window) in &self.windows {
                if let Some(adapter) = adapters.get_mut(&entity) {
                    adapter.update_if_active(|| tree(NodeId(entity.to_bits()), window, outline));
                }
            }
        });
    }
}

fn tree(root: NodeId, window: &Window, outline: &Outline) -> TreeUpdate {
    let items = (outline.items.iter()).map(|it| (NodeId(ITEM | u64::from(it.id)), node(it)));
    let said = outline.said.iter().map(|(id, words)| {
        let mut node = Node::new(Role::Status);
        // macOS announces a live node's value, and the other systems its label.
        node.set_label(words.as_str());
        node.set_value(words.as_str());
        node.set_live(Live::Polite);
        (NodeId(SAID | u64::from(*id)), node)
    });
    let mut nodes: Vec<_> = items.chain(said).collect();
    let mut frame = Node::new(Role::Window);
    frame.set_label(window.title.as_str());
    frame.set_children(nodes.iter().map(|(id, _)| *id).collect::<Vec<_>>());
    nodes.push((root, frame));
    TreeUpdate {
        nodes,
        tree: None,
        tree_id: TreeId::ROOT,
        focus: (outline.focus).map_or(root, |id| NodeId(ITEM | u64::from(id))),
    }
}

fn node(item: &Item) -> Node {
    let is_text = matches!(item.role, Role::Label | Role::Status | Role::ListItem);
    let mut node = Node::new(if is_text { Role::Label } else { item.role });
    if is_text {
        node.set_value(item.label.as_str());
        return node;
    }
    node.set_label(item.label.as_str());
    node.set_description(item.detail.as_str());
    node.add_action(Action::Focus);
    if matches!(item.role, Role::Button | Role::Switch) {
        node.add_action(Action::Click);
    }
    match &item.value {
        Some(ItemValue::On(is_on)) => node.set_toggled((*is_on).into()),
        Some(ItemValue::Text(text)) => node.set_value(text.as_str()),
        Some(ItemValue::Number { now, most }) => {
            node.set_numeric_value((*now).into());
            node.set_min_numeric_value(0.0);
            node.set_max_numeric_value((*most).into());
        }
        None => {}
    }
    if !item.is_enabled {
        node.set_disabled();
    }
    node
}

fn take_requests(
    mut requests: MessageReader<ActionRequest>,
    requested: Res<AccessibilityRequested>,
    mut arrivals: MessageWriter<Arrival>,
    mut pace: ResMut<Pace>,
) {
    if requested.get() {
        pace.wake_in(POLL);
    }
    for request in requests.read() {
        let id = request.target_node.0 as u32;
        match request.action {
            Action::Click => _ = arrivals.write(Arrival::Reader(ReaderRequest::Press(id))),
            Action::Focus => _ = arrivals.write(Arrival::Reader(ReaderRequest::Focus(id))),
            _ => {}
        }
    }
}

#[test]
fn an_announcement_is_where_each_system_looks_for_it() {
    let outline = Outline {
        said: vec![(7, "Go!".to_owned())],
        ..default()
    };
    let (_, said) = &tree(NodeId(0), &Window::default(), &outline).nodes[0];
    assert_eq!(
        (said.live(), said.label(), said.value()),
        (Some(Live::Polite), Some("Go!"), Some("Go!"))
    );
}
