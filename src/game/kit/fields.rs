//! Text fields.

use std::time::Duration;

use accesskit::Role;
use bevy::{
    input_focus::InputFocus,
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEditChange},
};

use super::{
    action::Action,
    builder::{Type, Ui},
    materials::Material,
    palette,
    style::Look,
    widget::Widget,
};
use crate::game::{
    ground::{pace::Pace, platform},
    services::{
        input::{keys::Typed, queue::InputQueue},
        text::message::Msg,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_letters).add_observer(report_change);
}

#[derive(Component)]
struct Field {
    /// What was last reported. A mere move of the caret is no change.
    value: String,
    changed: fn(String) -> Action,
}

impl Ui<'_> {
    /// A line of text to edit. Each new value is given to `changed`, and its action performed.
    pub fn field(&mut self, label: Msg, value: &str, limit: usize, changed: fn(String) -> Action) {
        let (key, title, value) = (label.key(), self.t(label.clone()), value.to_owned());
        self.labelled(label, |ui| {
            if let Some(ask) = platform::ASK_TEXT {
                let (question, current) = (title.clone(), value.clone());
                let action = Action::new(move |commands| {
                    if let Some(text) = ask(&question, &current) {
                        changed(text.chars().take(limit).collect()).perform(commands);
                    }
                });
                ui.pressable(key, title, action, |ui| {
                    ui.name(Type::Body, value, 1);
                })
                .grow();
            } else {
                ui.row(0.0, |ui| {
                    match ui.layer.kept_field.take_if(|(id, _)| id.as_str() == key) {
                        Some((_, field)) => ui.adopt(field),
                        None => {
                            _ = ui
                                .editable(value, limit, changed)
                                .id(key)
                                .role(Role::TextInput, title)
                        }
                    }
                })
                .made_of(Material::Well)
                .grow();
            }
        });
    }

    fn editable(
        &mut self,
        value: String,
        limit: usize,
        changed: fn(String) -> Action,
    ) -> Widget<'_> {
        let editable = EditableText {
            max_characters: Some(limit),
            // No blinking, which would need frames at rest.
            cursor_blink_period: Duration::from_secs(1 << 30),
            ..EditableText::new(&value)
        };
        let cursor = TextCursorStyle {
            color: self.inks.heading,
            selection_color: palette::GOLD.with_alpha(0.6),
            unfocused_selection_color: Color::NONE,
            ..default()
        };
        let font = self.font(Type::Body);
        (self
            .node(default())
            .padded(10.0, 11.0)
            .grow()
            .focusable()
            .clipped())
        .with((editable, font, cursor, TextLayout::no_wrap()))
        .with((Look::bare(), Field { value, changed }))
    }
}

fn take_letters(
    typed: On<Typed>,
    focus: Res<InputFocus>,
    mut fields: Query<&mut EditableText>,
    mut queue: ResMut<InputQueue>,
    mut pace: ResMut<Pace>,
) {
    if let Some(mut field) = focus
        .get()
        .and_then(|it| fields.get_mut(it).ok())
        .filter(|it| !it.is_composing())
    {
        field.queue_edit(typed.0.clone());
        // The field takes the edit in at the end of the frame, and a Save that follows must see it.
        queue.rest_until_next_frame();
        pace.keep_drawing();
    }
}

fn report_change(
    edit: On<TextEditChange>,
    mut fields: Query<(&EditableText, &mut Field)>,
    mut commands: Commands,
) {
    if let Ok((text, mut field)) = fields.get_mut(edit.event_target())
        && let value = text.value().to_string()
        && value != field.value
    {
        field.value.clone_from(&value);
        (field.changed)(value).perform(&mut commands);
    }
}
