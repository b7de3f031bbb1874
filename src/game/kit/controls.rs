//! Buttons, steppers and switches. Each has a role, a label, and as its `Name` an id that stays
//! the same when its layer is built again.

use accesskit::Role;
use bevy::{
    input_focus::{InputFocus, tab_navigation::TabIndex},
    prelude::*,
    ui::auto_directional_navigation::AutoDirectionalNavigation,
};

use super::{
    action::Action,
    builder::{Type, Ui},
    inks::Inks,
    materials::Material,
    palette::{CONTROL, GAP, RADIUS, TIGHT},
    style::Look,
    widget::Widget,
};
use crate::game::services::{art::Icon, text::message::Msg};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Last,
        (
            report_controls,
            report_focus.run_if(resource_changed::<InputFocus>),
        ),
    );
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
        // Its lower edge is its thickness.
        padding: UiRect::new(px(10), px(10), px(3), px(7)),
        column_gap: px(GAP),
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(RADIUS)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        flex_shrink: 0.0,
        ..default()
    }
}

impl Widget<'_> {
    /// Lets Tab, the arrows and a gamepad reach this node. The focus ring takes its corners.
    pub fn focusable(self) -> Self {
        self.with((TabIndex(0), AutoDirectionalNavigation::default()))
            .style(|node| node.border_radius = BorderRadius::all(px(RADIUS)))
    }

    /// No two controls of a layer may have the same.
    pub fn id(self, id: impl Into<String>) -> Self {
        self.with(Name::new(id.into()))
    }
}

impl Ui<'_> {
    /// A quiet button with any content.
    pub fn pressable(
        &mut self,
        id: &str,
        label: String,
        action: impl Into<Action>,
        content: impl FnOnce(&mut Self),
    ) -> Widget<'_> {
        let takes_focus = self.layer.takes_focus;
        let quiet = if self.inks == Inks::ON_PAPER {
            Material::Slip
        } else {
            Material::Ebony
        };
        let button = self
            .nest(control_node(), content)
            .with((Look::of(quiet), action.into()));
        let button = button.id(id).role(Role::Button, label);
        if takes_focus {
            button.focusable()
        } else {
            button
        }
    }

    /// A quiet button with any content, whose id and label are those of a message.
    pub fn button_of(
        &mut self,
        label: Msg,
        action: impl Into<Action>,
        content: impl FnOnce(&mut Self),
    ) -> Widget<'_> {
        self.pressable(label.key(), self.t(label), action, content)
    }

    /// A jade button with any content.
    pub fn jade_button(
        &mut self,
        label: Msg,
        action: impl Into<Action>,
        content: impl FnOnce(&mut Self),
    ) -> Widget<'_> {
        self.button_of(label, action, |ui| ui.with_inks(Inks::ON_DARK, content))
            .with(Look::of(Material::Jade))
    }

    pub fn button(&mut self, icon: Icon, label: Msg, action: impl Into<Action>) -> Widget<'_> {
        self.jade_button(label.clone(), action, |ui| {
            ui.icon(icon, 20.0, ui.inks.text);
            ui.say(Type::Button, label);
        })
    }

    pub fn quiet_button(
        &mut self,
        icon: Icon,
        label: Msg,
        action: impl Into<Action>,
    ) -> Widget<'_> {
        self.button_of(label.clone(), action, |ui| {
            ui.icon(icon, 18.0, ui.inks.text);
            ui.name(Type::Label, ui.t(label), 2);
        })
    }

    /// A small quiet button with its label under its icon, for [`Ui::tools`].
    pub fn tool_button(&mut self, icon: Icon, label: Msg, action: impl Into<Action>) -> Widget<'_> {
        self.button_of(label.clone(), action, |ui| {
            ui.icon(icon, 18.0, ui.inks.text);
            ui.name(Type::Small, ui.t(label), 2).centred();
        })
        .stacked()
        .style(|node| (node.align_self, node.padding.top) = (AlignSelf::Stretch, px(6)))
    }

    pub fn icon_button(&mut self, icon: Icon, label: Msg, action: impl Into<Action>) -> Widget<'_> {
        self.button_of(label, action, |ui| {
            ui.icon(icon, 20.0, ui.inks.text);
        })
        .style(|node| (node.padding.left, node.padding.right) = (px(0), px(0)))
    }

    /// A line of a form: its label, then its controls.
    pub fn labelled(&mut self, label: Msg, controls: impl FnOnce(&mut Self)) {
        self.row(GAP, |ui| {
            ui.say(Type::Body, label).grow();
            (ui.row(TIGHT, controls).width(200.0)).style(|node| node.max_width = percent(66));
        });
    }

    /// A value between two buttons, which do what `step` gives for -1 and 1.
    pub fn stepper(&mut self, label: Msg, value: String, step: impl Fn(i32) -> Action) {
        self.pictured_stepper(label, value, |_| {}, step);
    }

    /// A stepper with a picture before its value.
    pub fn pictured_stepper(
        &mut self,
        label: Msg,
        value: String,
        picture: impl FnOnce(&mut Self),
        step: impl Fn(i32) -> Action,
    ) {
        let counts = value.starts_with(|first: char| first.is_ascii_digit());
        let (less, more) = if counts {
            (Icon::Minus, Icon::Plus)
        } else {
            (Icon::Previous, Icon::Next)
        };
        let narrowed = self.viewport.is_slim().then_some(px(CONTROL - 6.0));
        let arrow = move |node: &mut Node| node.min_width = narrowed.unwrap_or(node.min_width);
        let (key, setting) = (label.key(), self.t(label.clone()));
        self.labelled(label, |ui| {
            let back = Msg::StepBack {
                setting: setting.clone().into(),
            };
            ui.icon_button(less, back, step(-1))
                .id(format!("{key} -"))
                .style(arrow);
            picture(ui);
            ui.column(0.0, |ui| _ = ui.name(Type::Label, &value, 2).centred())
                .role(Role::Status, format!("{setting}: {value}"))
                .grow();
            ui.icon_button(
                more,
                Msg::StepOn {
                    setting: setting.into(),
                },
                step(1),
            )
            .id(format!("{key} +"))
            .style(arrow);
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

fn report_focus(focus: Res<InputFocus>, names: Query<&Name>) {
    if let Some(name) = focus.get().and_then(|it| names.get(it).ok()) {
        trace!("focus {name}");
    }
}
