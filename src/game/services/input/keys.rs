//! The keyboard's bindings, in the game and in a text field.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    input_focus::InputFocus,
    prelude::*,
    text::{EditableText, TextEdit},
};

use super::intent::Intent;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(translate)
        .add_systems(First, keep_from_fields);
}

#[derive(Event)]
pub(super) enum KeyEvent {
    Changed(KeyboardInput),
    /// The window gained or lost the focus, and hears of no key that is let go meanwhile.
    AllReleased,
}

/// An edit for the text field that has the focus.
#[derive(Event)]
pub struct Typed(pub TextEdit);

/// Bevy's text fields judge a key by the modifiers at the end of its frame, and know shortcuts in
/// Latin letters only, so they get [`Typed`] instead.
fn keep_from_fields(mut keys: ResMut<Messages<KeyboardInput>>) {
    keys.clear();
}

/// The modifiers that are down. They are let go by their place on the keyboard, because a layout
/// switch such as Alt+Shift gives a key another meaning between its press and its release.
#[derive(Default)]
struct Modifiers(Vec<(KeyCode, Key)>);

impl Modifiers {
    fn note(&mut self, input: &KeyboardInput) {
        self.0.retain(|(place, _)| *place != input.key_code);
        if input.state.is_pressed()
            && matches!(
                input.logical_key,
                Key::Control | Key::Super | Key::Shift | Key::Alt
            )
        {
            self.0.push((input.key_code, input.logical_key.clone()));
        }
    }

    fn has(&self, modifier: Key) -> bool {
        self.0.iter().any(|(_, key)| *key == modifier)
    }

    fn command(&self) -> bool {
        self.has(Key::Control) || self.has(Key::Super)
    }
}

fn translate(
    event: On<KeyEvent>,
    focus: Res<InputFocus>,
    fields: Query<(), With<EditableText>>,
    mut commands: Commands,
    mut modifiers: Local<Modifiers>,
) {
    let KeyEvent::Changed(input) = &*event else {
        return modifiers.0.clear();
    };
    modifiers.note(input);
    if !input.state.is_pressed() {
        return;
    }
    let is_typing = focus.get().is_some_and(|it| fields.contains(it));
    if is_typing && let Some(edit) = edit_of(input, &modifiers) {
        return commands.trigger(Typed(edit));
    }
    match intent_of(input, &modifiers) {
        Some(Intent::Undo | Intent::Redo) if is_typing => {}
        Some(
            intent @ (Intent::Move(_)
            | Intent::NextControl
            | Intent::PreviousControl
            | Intent::Zoom(_)
            | Intent::Undo
            | Intent::Redo),
        ) => commands.trigger(intent),
        Some(intent) if !input.repeat => commands.trigger(intent),
        _ => {}
    }
}

fn edit_of(input: &KeyboardInput, modifiers: &Modifiers) -> Option<TextEdit> {
    let selects = modifiers.has(Key::Shift);
    let by_word = modifiers.has(Key::Control) || modifiers.has(Key::Alt);
    Some(match &input.logical_key {
        Key::Character(text) if modifiers.command() => match latin(text, input.key_code)? {
            'a' => TextEdit::SelectAll,
            'c' => TextEdit::Copy,
            'v' => TextEdit::Paste,
            'x' => TextEdit::Cut,
            _ => return None,
        },
        Key::Character(_) | Key::Unidentified(_) | Key::Space => {
            TextEdit::Insert(input.text.clone()?)
        }
        Key::Backspace if by_word => TextEdit::BackspaceWord,
        Key::Backspace => TextEdit::Backspace,
        Key::Delete if by_word => TextEdit::DeleteWord,
        Key::Delete => TextEdit::Delete,
        Key::ArrowLeft if by_word => TextEdit::WordLeft(selects),
        Key::ArrowLeft => TextEdit::Left(selects),
        Key::ArrowRight if by_word => TextEdit::WordRight(selects),
        Key::ArrowRight => TextEdit::Right(selects),
        Key::Home => TextEdit::LineStart(selects),
        Key::End => TextEdit::LineEnd(selects),
        _ => return None,
    })
}

fn intent_of(input: &KeyboardInput, modifiers: &Modifiers) -> Option<Intent> {
    Some(match &input.logical_key {
        _ if modifiers.has(Key::Alt) => return None,
        Key::ArrowUp => Intent::Move(IVec2::NEG_Y),
        Key::ArrowDown => Intent::Move(IVec2::Y),
        Key::ArrowLeft => Intent::Move(IVec2::NEG_X),
        Key::ArrowRight => Intent::Move(IVec2::X),
        Key::Tab if modifiers.has(Key::Shift) => Intent::PreviousControl,
        Key::Tab => Intent::NextControl,
        Key::Escape => Intent::Back,
        Key::Enter | Key::Space => Intent::Confirm,
        Key::F1 => Intent::Help,
        Key::F11 => Intent::Fullscreen,
        Key::Character(text) => match (modifiers.command(), latin(text, input.key_code)?) {
            (true, 'z') if modifiers.has(Key::Shift) => Intent::Redo,
            (true, 'z') => Intent::Undo,
            (true, 'y') => Intent::Redo,
            (true, 'c') => Intent::Copy,
            (true, 'v') => Intent::Paste,
            (true, 's') => Intent::Save,
            (false, 'h') => Intent::Hint,
            (false, 'l') => Intent::LightUp,
            (false, 't') => Intent::NextTwin,
            (false, digit @ '1'..='3') => Intent::Prop(digit as usize - '1' as usize),
            (false, 'p') => Intent::Pause,
            (false, 's') => Intent::Reshuffle,
            (false, 'r') => Intent::Restart,
            (false, 'n') => Intent::NewGame,
            (false, '+' | '=') => Intent::Zoom(1.25),
            (false, '-') => Intent::Zoom(0.8),
            _ => return None,
        },
        _ => return None,
    })
}

/// The key's own letter or, on a layout of another script, the one that a US layout has there.
fn latin(text: &str, place: KeyCode) -> Option<char> {
    let typed = text.chars().next()?;
    if typed.is_ascii() {
        return Some(typed.to_ascii_lowercase());
    }
    let name = format!("{place:?}").to_ascii_lowercase();
    name.strip_prefix("key")?.chars().next()
}
