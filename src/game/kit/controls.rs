//! Buttons, steppers and switches. Each has a role, a label, and as its `Name` an id that stays
//! the same when its layer is built again.

use accesskit::Role;
use bevy::{
    a11y::AccessibilityNode, input_focus::tab_navigation::TabIndex, prelude::*,
    ui::auto_directional_navigation::AutoDirectionalNavigation,
};

use super::{
    action::Action,
    builder::{Type, Ui},
    palette::{CONTROL, GAP, IVORY, RADIUS, TIGHT},
    style::Look,
    widget::Widget,
};
use crate::game::services::{art::Icon, text::message::Msg};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, report_controls);
}

/// For a stepper: the choice `step` places on, going round at the ends.
pub fn cycle<T: Copy + PartialEq>(choices: &[T], current: T, step: i32) -> T {
    let index = choices.iter().position(|it| *it == current).unwrap_or(0) as i32;
    choices[(index + step).rem_euclid(choices.len() as i32) as usize]
}

pub(super) fn control_node() -> Node {
    Node {
        min_height: px(CONTROL),
        min_width: px(CONTROL),
        padding: UiRect::axes(px(12), px(TIGHT)),
        column_gap: px(GAP),
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::all(px(RADIUS)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        flex_shrink: 0.0,
        ..default()
    }
}

impl Widget<'_> {
    /// Lets Tab, the arrows and a gamepad reach this node.
    pub fn focusable(self) -> Self {
        self.with((TabIndex(0), AutoDirectionalNavigation::default()))
    }

    /// No two controls of a layer may have the same.
    pub fn id(self, id: impl Into<String>) -> Self {
        self.with(Name::new(id.into()))
    }

    pub fn role(self, role: Role, label: String) -> Self {
        let mut node = accesskit::Node::new(role);
        node.set_label(label);
        self.with(AccessibilityNode(node))
    }
}

impl Ui<'_> {
    /// A button with any content.
    pub fn pressable(
        &mut self,
        id: &str,
        label: String,
        action: impl Into<Action>,
        content: impl FnOnce(&mut Self),
    ) -> Widget<'_> {
        let takes_focus = self.layer.takes_focus;
        let button = self
            .nest(control_node(), content)
            .with((Look::default(), action.into()));
        let button = button.id(id).role(Role::Button, label);
        if takes_focus {
            button.focusable()
        } else {
            button
        }
    }

    /// A button with any content, whose id and label are those of a message.
    pub fn button_of(
        &mut self,
        label: Msg,
        action: impl Into<Action>,
        content: impl FnOnce(&mut Self),
    ) -> Widget<'_> {
        self.pressable(label.key(), self.t(label), action, content)
    }

    pub fn button(&mut self, icon: Icon, label: Msg, action: impl Into<Action>) -> Widget<'_> {
        self.button_of(label.clone(), action, |ui| {
            ui.icon(icon, 20.0, IVORY);
            ui.say(Type::Label, label);
        })
    }

    /// A button whose label holds a name, and so may need shortening.
    pub fn name_button(&mut self, icon: Icon, label: Msg, action: impl Into<Action>) -> Widget<'_> {
        self.button_of(label.clone(), action, |ui| {
            ui.icon(icon, 20.0, IVORY);
            ui.name(Type::Label, ui.t(label), 1);
        })
    }

    pub fn icon_button(&mut self, icon: Icon, label: Msg, action: impl Into<Action>) -> Widget<'_> {
        self.button_of(label, action, |ui| {
            ui.icon(icon, 20.0, IVORY);
        })
        .style(|node| node.padding = UiRect::ZERO)
    }

    /// A line of a form: its label, then its controls.
    pub(super) fn labelled(&mut self, label: Msg, controls: impl FnOnce(&mut Self)) {
        self.row(GAP, |ui| {
            ui.say(Type::Body, label).grow();
            ui.row(TIGHT, controls).width(208.0);
        });
    }

    /// A value between two buttons, which do what `step` gives for -1 and 1.
    pub fn stepper(&mut self, label: Msg, value: String, step: impl Fn(i32) -> Action) {
        let counts = value.starts_with(|first: char| first.is_ascii_digit());
        let (less, more) = if counts {
            (Icon::Minus, Icon::Plus)
        } else {
            (Icon::Previous, Icon::Next)
        };
        let (key, setting) = (label.key(), self.t(label.clone()));
        self.labelled(label, |ui| {
            let back = Msg::StepBack {
                setting: setting.clone().into(),
            };
            ui.icon_button(less, back, step(-1)).id(format!("{key} -"));
            ui.text(Type::Label, value).centred().grow();
            ui.icon_button(
                more,
                Msg::StepOn {
                    setting: setting.into(),
                },
                step(1),
            )
            .id(format!("{key} +"));
        });
    }

    pub fn switch(&mut self, label: Msg, on: bool, flip: impl Into<Action>) {
        let mut spoken = accesskit::Node::new(Role::Switch);
        spoken.set_label(self.t(label.clone()));
        spoken.set_toggled(on.into());
        self.labelled(label.clone(), |ui| {
            let (icon, state) = if on {
                (Icon::Check, Msg::On)
            } else {
                (Icon::Close, Msg::Off)
            };
            ui.button(icon, state, flip)
                .id(label.key())
                .with(AccessibilityNode(spoken))
                .chosen(on)
                .grow();
        });
    }
}

/// Tells a script that drives a real window where to click, in physical pixels.
fn report_controls(controls: Query<(&Name, &UiGlobalTransform), Added<Look>>) {
    for (name, place) in &controls {
        let centre = place.translation.as_ivec2();
        trace!("control {},{} {name}", centre.x, centre.y);
    }
}
