//! What is on screen, in words and in reading order. Each platform hands it to a screen reader.

use accesskit::Role;
use serde::Serialize;

#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Outline {
    pub items: Vec<Item>,
    /// The id of one of the items.
    pub focus: Option<u32>,
    /// The latest announcements, the oldest first. One with a new id is to be spoken.
    pub said: Vec<(u32, String)>,
}

#[derive(Clone, PartialEq, Serialize)]
pub struct Item {
    /// Unique in its outline, and the same for as long as the item is on screen.
    pub id: u32,
    #[serde(serialize_with = "as_aria")]
    pub role: Role,
    pub label: String,
    /// What else is written on a control.
    pub detail: String,
    pub value: Option<ItemValue>,
    pub is_enabled: bool,
}

#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ItemValue {
    On(bool),
    Number { now: u8, most: u8 },
    Text(String),
}

/// What a screen reader asks of an item, by its id.
#[derive(Clone, Copy)]
pub enum ReaderRequest {
    Press(u32),
    #[cfg_attr(target_arch = "wasm32", allow(dead_code))]
    Focus(u32),
}

fn as_aria<S: serde::Serializer>(role: &Role, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(match role {
        Role::Button => "button",
        Role::Switch => "switch",
        Role::Slider => "slider",
        Role::TextInput => "textbox",
        Role::Canvas | Role::Image => "img",
        _ => "paragraph",
    })
}
