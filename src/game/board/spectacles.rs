//! The larger effects: a carp's leap, and a firecracker's burst.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    effects::{BoardEffects, scatter},
    fleeting::Fleeting,
    layout::centre_of,
};
use crate::rules::{self, Cover};

/// Seconds from a carp's leap to its splash.
pub const LEAP: f32 = 0.55;

impl BoardEffects<'_> {
    /// After `delay` seconds, a carp leaps from a cell on the edge to the water at `beyond`.
    pub fn leap(&mut self, from: rules::Cell, beyond: rules::Cell, delay: f32) {
        let Some(art) = self.covers else {
            return;
        };
        let place = centre_of(from);
        if self.settings.reduced_motion {
            let carp = Fleeting {
                steady: 0.5,
                ..self.still(place, 1.0, 0.6)
            };
            return self.sprite(art.piece(Cover::Carp), Color::WHITE, carp);
        }
        // The water is on the ring, and a little to the right, which is where the carp looks.
        let ring = self.layout.line_place(beyond);
        let outward = (self.layout.world(ring) - self.layout.world(place)) / self.layout.pitch;
        let way = outward + Vec2::X * if outward.x == 0.0 { 0.7 } else { 0.0 };
        const HEIGHT: f32 = 1.7;
        let carp = Fleeting {
            born: self.now.plus(delay),
            steady: 0.9,
            drift: way + Vec2::Y * HEIGHT,
            fall: HEIGHT,
            size: (1.0, 1.35),
            spin: if way.x < 0.0 { 3.6 } else { -1.7 },
            z: 0.6,
            ..self.still(place, 0.0, LEAP)
        };
        self.sprite(art.piece(Cover::Carp), Color::WHITE, carp);

        let water = place + self.layout.along_board(way);
        let splash = Fleeting {
            born: self.now.plus(delay + LEAP - 0.05),
            steady: 0.45,
            drift: Vec2::Y * 0.45,
            size: (0.6, 1.5),
            z: 0.7,
            ..self.still(water, 0.0, 0.45)
        };
        self.sprite(art.splash.clone(), Color::WHITE, splash);
        for index in 0..7 {
            let (scatter, side) = (scatter(index, place), (index as f32 - 3.0) / 3.0);
            let drop = Fleeting {
                seconds: 0.45 + 0.15 * scatter,
                drift: Vec2::new(0.9 * side, 1.0 + 0.6 * scatter),
                fall: 1.2,
                size: (0.26, 0.18),
                spin: -side,
                ..splash
            };
            self.sprite(art.drop.clone(), Color::WHITE, drop);
        }
    }

    /// A firecracker goes off on a cell, and throws its red paper about.
    pub fn explode(&mut self, cell: rules::Cell) {
        let Some(art) = self.covers else {
            return;
        };
        let place = centre_of(cell);
        let is_calm = self.settings.reduced_motion;
        let flash = Fleeting {
            steady: 0.45,
            size: if is_calm { (1.4, 1.4) } else { (1.0, 2.6) },
            spin: if is_calm { 0.0 } else { 0.3 },
            z: 0.4,
            ..self.still(place, 0.0, 0.38)
        };
        self.sprite(art.flash.clone(), Color::WHITE, flash);
        self.burst(place, 2.0, 0.0);
        const SCRAPS: u32 = 16;
        for index in (0..SCRAPS).filter(|_| !is_calm) {
            let scatter = scatter(index, place);
            let outward = Vec2::from_angle((index as f32 + scatter) / SCRAPS as f32 * TAU);
            let scrap = Fleeting {
                steady: 0.7,
                drift: outward * (0.9 + 1.3 * scatter) + Vec2::Y * 0.4,
                fall: 1.1,
                spin: (scatter - 0.5) * 14.0,
                z: 0.5,
                ..self.still(place, 0.24 + 0.16 * scatter, 0.65 + 0.3 * scatter)
            };
            self.sprite(art.red_paper.clone(), Color::WHITE, scrap);
        }
    }
}
