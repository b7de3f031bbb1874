//! The portraits of a race's seats, and its props.

use bevy::prelude::*;

use super::loading::Loading;
use crate::{
    race::Who,
    round::{Prop, Rival},
};

pub fn portrait(who: Who, loading: &Loading) -> ImageNode {
    let index = match who {
        Who::Computer(rival) => rival as usize,
        Who::Player => Rival::LADDER.len(),
        Who::Challenger(..) | Who::Guest { .. } => Rival::LADDER.len() + 1,
    };
    cell(loading.load("art/rivals.png"), index, 192.0)
}

pub fn prop_picture(prop: Prop, loading: &Loading) -> ImageNode {
    cell(loading.load("art/props.png"), prop as usize, 128.0)
}

/// Both sheets have rows of five.
fn cell(sheet: Handle<Image>, index: usize, side: f32) -> ImageNode {
    let corner = Vec2::new((index % 5) as f32, (index / 5) as f32) * side;
    ImageNode::new(sheet).with_rect(Rect::from_corners(corner, corner + side))
}
