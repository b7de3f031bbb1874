//! The portraits of a race's seats, its props, and a room's emotes.

use bevy::prelude::*;

use super::loading::Loading;
use crate::{
    race::{
        Who,
        live::{Emote, RoomView},
    },
    round::{Prop, Rival},
};

pub fn portrait(who: Who, loading: &Loading) -> ImageNode {
    let index = match who {
        Who::Computer(rival) => rival as usize,
        Who::Player => Rival::LADDER.len(),
        Who::Challenger(..) => Rival::LADDER.len() + 1,
        Who::Guest { person, .. } => return guest_portrait(person.look, loading),
    };
    cell(loading.load("art/rivals.png"), index, 192.0)
}

pub fn prop_picture(prop: Prop, loading: &Loading) -> ImageNode {
    cell(loading.load("art/props.png"), prop as usize, 128.0)
}

pub fn guest_portrait(look: u8, loading: &Loading) -> ImageNode {
    let index = usize::from(look) % RoomView::SEATS;
    cell(loading.load("art/guests.png"), index, 192.0)
}

pub fn emote_picture(emote: Emote, loading: &Loading) -> ImageNode {
    cell(loading.load("art/emotes.png"), emote as usize, 128.0)
}

/// All the sheets have rows of five.
fn cell(sheet: Handle<Image>, index: usize, side: f32) -> ImageNode {
    let corner = Vec2::new((index % 5) as f32, (index / 5) as f32) * side;
    ImageNode::new(sheet).with_rect(Rect::from_corners(corner, corner + side))
}
