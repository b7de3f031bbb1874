//! The portraits of a race's seats, its props, and a room's emotes.

use bevy::prelude::*;

use super::{emblems::cell, loading::Loading};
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
    cell("rivals", index, 5, Vec2::splat(192.0), loading)
}

pub fn prop_picture(prop: Prop, loading: &Loading) -> ImageNode {
    cell("props", prop as usize, 5, Vec2::splat(128.0), loading)
}

pub fn guest_portrait(look: u8, loading: &Loading) -> ImageNode {
    let index = usize::from(look) % RoomView::SEATS;
    cell("guests", index, 5, Vec2::splat(192.0), loading)
}

pub fn emote_picture(emote: Emote, loading: &Loading) -> ImageNode {
    cell("emotes", emote as usize, 5, Vec2::splat(128.0), loading)
}
