//! Buttons, steppers, switches and text fields.

use std::sync::Arc;

use bevy::{
    input_focus::tab_navigation::TabIndex,
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEditChange},
    ui::auto_directional_navigation::AutoDirectionalNavigation,
};

use super::{
    Action, Layer, Type, Ui, Widget,
    palette::{self, CONTROL, GAP, IVORY, RADIUS, TIGHT},
    style::Look,
};
use crate::game::platform;

/// What a button does, as a closure or a function.
pub(in crate::game) trait Act: Fn(&mut World) + Send + Sync + 'static {}
impl<F: Fn(&mut World) + Send + Sync + 'static> Act for F {}

/// For a stepper: the choice `step` places on, going round at the ends.
pub(in crate::game) fn cycle<T: Copy + PartialEq>(choices: &[T], current: T, step: i32) -> T {
    let index = choices.iter().position(|it| *it == current).unwrap_or(0) as i32;
    choices[(index + step).rem_euclid(choices.len() as i32) as usize]
}

pub(in crate::game) fn has_unread_letters(world: &mut World) -> bool {
    let mut fields = world.query::<&EditableText>();
    fields
        .iter(world)
        .any(|field| !field.pending_edits.is_empty())
}

fn control_node() -> Node {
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
}

impl Ui<'_> {
    /// A button with any content.
    pub fn pressable(&mut self, act: impl Act, content: impl FnOnce(&mut Self)) -> Widget<'_> {
        // During play the arrows belong to the board, and each of the HUD's buttons has a key.
        let focusable = self.layer == Layer::Menu;
        let button =
            (self.nest(control_node(), content)).with((Look::default(), Action(Arc::new(act))));
        if focusable {
            button.focusable()
        } else {
            button
        }
    }

    pub fn button(&mut self, icon: &str, key: &str, act: impl Act) -> Widget<'_> {
        self.pressable(act, |ui| {
            ui.icon(icon, 20.0, IVORY);
            ui.say(Type::Label, key);
        })
        .with(Name::new(key.to_owned()))
    }

    pub fn icon_button(&mut self, icon: &str, act: impl Act) -> Widget<'_> {
        self.pressable(act, |ui| {
            ui.icon(icon, 20.0, IVORY);
        })
        .with(Name::new(icon.to_owned()))
        .style(|node| node.padding = UiRect::ZERO)
    }

    /// A line of a form: the label of `key`, then the controls.
    fn labelled(&mut self, key: &str, controls: impl FnOnce(&mut Self)) {
        self.row(GAP, |ui| {
            ui.say(Type::Body, key).grow();
            ui.row(TIGHT, controls).width(208.0);
        });
    }

    /// A value between two buttons, which call `step` with -1 and 1.
    pub fn stepper(
        &mut self,
        key: &str,
        value: String,
        step: impl Fn(&mut World, i32) + Clone + Send + Sync + 'static,
    ) {
        let counts = value.starts_with(|first: char| first.is_ascii_digit());
        let (less, more) = if counts {
            ("minus", "plus")
        } else {
            ("previous", "next")
        };
        self.labelled(key, |ui| {
            let back = step.clone();
            ui.icon_button(less, move |world: &mut World| back(world, -1))
                .with(Name::new(format!("{key} -")));
            ui.text(Type::Label, value).centred().grow();
            ui.icon_button(more, move |world: &mut World| step(world, 1))
                .with(Name::new(format!("{key} +")));
        });
    }

    pub fn switch(&mut self, key: &str, on: bool, flip: impl Act) {
        self.labelled(key, |ui| {
            let (icon, state) = if on {
                ("check", "on")
            } else {
                ("close", "off")
            };
            let button = ui.button(icon, state, flip).chosen(on).grow();
            button.with(Name::new(key.to_owned()));
        });
    }

    /// A line of text to edit. `changed` is called with each new value.
    pub fn field(&mut self, key: &str, value: &str, limit: usize, changed: fn(&mut World, String)) {
        let label = self.t(key);
        let font = self.font(Type::Body);
        let value = value.to_owned();
        self.labelled(key, |ui| {
            if let Some(ask) = platform::ASK_TEXT {
                let shown = value.clone();
                let act = move |world: &mut World| {
                    if let Some(text) = ask(&label, &value) {
                        changed(world, text.chars().take(limit).collect());
                        crate::game::menus::refresh(world);
                    }
                };
                let content = |ui: &mut Ui| {
                    ui.text(Type::Body, shown).one_line();
                };
                ui.pressable(act, content).grow().clipped();
                return;
            }
            let editable = EditableText {
                max_characters: Some(limit),
                // No blinking, which would need frames at rest.
                cursor_blink_period: std::time::Duration::from_secs(1 << 30),
                ..EditableText::new(&value)
            };
            let cursor = TextCursorStyle {
                color: palette::GOLD,
                selection_color: palette::VERMILION,
                unfocused_selection_color: Color::NONE,
                ..default()
            };
            let mut field = (ui.node(control_node()).grow().focusable().clipped())
                .style(|node| (node.min_height, node.padding) = (Val::Auto, UiRect::all(px(12))))
                .with((editable, font, cursor, TextLayout::no_wrap()))
                .with((Look::default(), Name::new(key.to_owned())));
            field.0.observe(
                move |edit: On<TextEditChange>,
                      fields: Query<&EditableText>,
                      mut commands: Commands| {
                    if let Ok(field) = fields.get(edit.event_target()) {
                        let text = field.value().to_string();
                        commands.queue(move |world: &mut World| changed(world, text));
                    }
                },
            );
        });
    }
}
