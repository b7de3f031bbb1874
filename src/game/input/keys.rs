//! The keyboard's bindings.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
};

use super::Intent;

/// The modifiers as they stood at each key, which the state at the end of a frame cannot tell.
#[derive(Default)]
pub(super) struct Keyboard {
    command: bool,
    shift: bool,
    alt: bool,
}

impl Keyboard {
    /// While `typing`, the keys that edit text mean nothing here.
    pub fn read(&mut self, input: &KeyboardInput, typing: bool) -> Option<Intent> {
        let pressed = input.state.is_pressed();
        match input.logical_key {
            Key::Control | Key::Super => self.command = pressed,
            Key::Shift => self.shift = pressed,
            Key::Alt => self.alt = pressed,
            _ => {}
        }
        if !pressed || self.alt {
            return None;
        }
        let intent = match &input.logical_key {
            Key::ArrowUp => Intent::Move(IVec2::NEG_Y),
            Key::ArrowDown => Intent::Move(IVec2::Y),
            Key::Tab if self.shift => Intent::PreviousControl,
            Key::Tab => Intent::NextControl,
            Key::Escape => Intent::Back,
            Key::Enter => Intent::Confirm,
            Key::F1 => Intent::Help,
            Key::F11 => Intent::Fullscreen,
            Key::Character(text) if self.command && text == "s" => Intent::Save,
            _ if typing => return None,
            Key::ArrowLeft => Intent::Move(IVec2::NEG_X),
            Key::ArrowRight => Intent::Move(IVec2::X),
            Key::Space => Intent::Confirm,
            Key::Character(text) => self.letter(latin(text, input.key_code)?)?,
            _ => return None,
        };
        let repeats = matches!(
            intent,
            Intent::Move(_) | Intent::NextControl | Intent::PreviousControl | Intent::Zoom(_)
        );
        (repeats || !input.repeat).then_some(intent)
    }

    fn letter(&self, letter: char) -> Option<Intent> {
        Some(match (self.command, letter) {
            (true, 'z') if self.shift => Intent::Redo,
            (true, 'z') => Intent::Undo,
            (true, 'y') => Intent::Redo,
            (true, 'c') => Intent::Copy,
            (true, 'v') => Intent::Paste,
            (true, 's') => Intent::Save,
            (false, 'h') => Intent::Hint,
            (false, 'l') => Intent::LightUp,
            (false, 'p') => Intent::Pause,
            (false, 's') => Intent::Reshuffle,
            (false, 'r') => Intent::Restart,
            (false, 'n') => Intent::NewGame,
            (false, '+' | '=') => Intent::Zoom(1.25),
            (false, '-') => Intent::Zoom(0.8),
            _ => return None,
        })
    }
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
