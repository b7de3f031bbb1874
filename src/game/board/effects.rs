//! Things that appear on the board for a moment: sparks, points, marks and pieces of covers.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, prelude::*, sprite::Text2dShadow};

use super::{
    faces::Faces,
    fleeting::{Fleeting, FleetingShape, Upcoming},
    layout::{Layout, centre_of},
    line,
};
use crate::{
    game::{
        ground::{clock::Now, viewport::Viewport},
        kit::palette,
        services::{
            active_profile::ActiveSettings,
            art::{Art, covers::CoverArt, looks::line_colors},
            sound::Sound,
            text::fonts::Fonts,
        },
    },
    rules::{self, Cover},
};

#[derive(SystemParam)]
pub struct Effects<'w, 's> {
    art: Res<'w, Art>,
    fonts: Res<'w, Fonts>,
    boards: Query<'w, 's, (&'static Layout, &'static Faces, &'static mut Upcoming)>,
    viewport: Res<'w, Viewport>,
    settings: Res<'w, ActiveSettings>,
    now: Res<'w, Now>,
}

impl Effects<'_, '_> {
    /// `None` if that board is gone.
    pub fn on(&mut self, board: Entity) -> Option<BoardEffects<'_>> {
        let (layout, faces, upcoming) = self.boards.get_mut(board).ok()?;
        Some(BoardEffects {
            layout,
            covers: faces.covers.as_ref(),
            upcoming: upcoming.into_inner(),
            art: &self.art,
            fonts: &self.fonts,
            viewport: &self.viewport,
            settings: &self.settings,
            now: *self.now,
        })
    }
}

/// Puts effects on one board.
pub struct BoardEffects<'a> {
    pub layout: &'a Layout,
    pub(super) covers: Option<&'a CoverArt>,
    upcoming: &'a mut Upcoming,
    art: &'a Art,
    fonts: &'a Fonts,
    viewport: &'a Viewport,
    pub(super) settings: &'a ActiveSettings,
    pub(super) now: Now,
}

/// A number from 0 to 1 that looks scattered without any randomness, by golden-ratio steps.
pub(super) fn scatter(index: u32, place: Vec2) -> f32 {
    ((index as f32 + place.x * 3.0 + place.y * 7.0) * 0.618).rem_euclid(1.0)
}

impl BoardEffects<'_> {
    pub(super) fn still(&self, place: Vec2, size: f32, seconds: f32) -> Fleeting {
        Fleeting {
            place,
            born: self.now,
            seconds,
            steady: 0.85,
            drift: Vec2::ZERO,
            size: (size, size),
            fall: 0.0,
            spin: 0.0,
            destination: None,
            gives_way: false,
            z: 0.0,
        }
    }

    /// Plays a sound after `delay` seconds, in step with what is seen then.
    pub fn sound(&mut self, sound: Sound, delay: f32) {
        let cue = Fleeting {
            born: self.now.plus(delay),
            ..self.still(Vec2::ZERO, 0.0, 0.0)
        };
        self.upcoming.0.push((cue, FleetingShape::Sound(sound)));
    }

    pub(super) fn sprite(&mut self, image: Handle<Image>, color: Color, fleeting: Fleeting) {
        let sprite = Sprite {
            image,
            color,
            ..Sprite::sized(Vec2::ONE)
        };
        self.upcoming
            .0
            .push((fleeting, FleetingShape::Picture(sprite)));
    }

    fn text(
        &mut self,
        text: String,
        color: Color,
        shadow: Option<Text2dShadow>,
        fleeting: Fleeting,
    ) {
        // Each size of a font costs an atlas, so there are few and the rest is scaling.
        let size = ((fleeting.size.1 * self.layout.pitch) / 8.0).ceil() * 8.0;
        let font = self.fonts.display(size.clamp(16.0, 128.0));
        let words = FleetingShape::Words(Text2d(text), font, TextColor(color), shadow);
        self.upcoming.0.push((fleeting, words));
    }

    /// A flash and a ring of sparks, `reach` cells wide, after `delay` seconds.
    pub fn burst(&mut self, place: Vec2, reach: f32, delay: f32) {
        if self.settings.reduced_motion {
            return;
        }
        let flash = Fleeting {
            born: self.now.plus(delay),
            steady: 0.0,
            size: (reach, 1.9 * reach),
            ..self.still(place, 0.0, 0.22)
        };
        let [core, glow] = line_colors(self.settings.line_style);
        self.sprite(self.art.glow.clone(), glow.mix(&core, 0.3), flash);
        let sparks = (9.0 * reach.min(2.0)) as u32;
        for index in 0..sparks {
            let scatter = scatter(index, place);
            let angle = (index as f32 + scatter) / sparks as f32 * TAU;
            let spark = Fleeting {
                seconds: (0.26 + 0.18 * scatter) * reach.sqrt(),
                steady: 0.5,
                drift: Vec2::from_angle(angle) * reach * (0.55 + 0.5 * scatter),
                size: (0.55 * reach.sqrt(), 0.15),
                z: 0.1,
                ..flash
            };
            let color = [glow.mix(&core, 0.3), Color::WHITE, glow][index as usize % 3];
            self.sprite(self.art.spark.clone(), color, spark);
        }
    }

    pub fn pop(&mut self, cell: rules::Cell, reach: f32) {
        self.burst(centre_of(cell), reach, line::RUN);
    }

    /// A ring that spreads from a cell, after `delay` seconds.
    pub fn ripple(&mut self, cell: rules::Cell, reach: f32, delay: f32) {
        if !self.settings.reduced_motion {
            let ring = Fleeting {
                born: self.now.plus(line::RUN + delay),
                steady: 0.1,
                size: (0.8, reach),
                ..self.still(centre_of(cell), 0.0, 0.45)
            };
            let [_, glow] = line_colors(self.settings.line_style);
            self.sprite(self.art.ring.clone(), glow, ring);
        }
    }

    /// Bursts that run once around the board's rim, from `delay` seconds on. They cover no cell.
    pub fn fireworks(&mut self, bursts: u8, delay: f32) {
        let half = self.layout.cells.as_vec2() / 2.0;
        for share in (0..bursts).map(|it| f32::from(it) / f32::from(bursts)) {
            let way = Vec2::from_angle(share * TAU);
            let rim = way / way.abs().max_element() * (half + self.layout.ring);
            self.burst(half - 0.5 + rim, 1.1, delay + 0.6 * share);
        }
    }

    /// A match's points rise from a cell. They take the place of any that are still rising.
    pub fn float(&mut self, cell: rules::Cell, text: String) {
        let size = (22.0 * self.viewport.scale / self.layout.pitch).max(0.44);
        let place = centre_of(cell);
        self.upcoming.0.retain(|(it, _)| !it.gives_way);
        let rise = if self.settings.reduced_motion {
            0.0
        } else {
            1.8 * size
        };
        let fleeting = Fleeting {
            born: self.now.plus(line::RUN),
            steady: 0.6,
            drift: Vec2::Y * rise,
            gives_way: true,
            z: 1.0,
            ..self.still(place, size, 0.75)
        };
        // On a dark halo, for it rises over ivory tiles.
        let halo = Fleeting {
            size: (4.2 * size, 4.2 * size),
            z: 0.9,
            ..fleeting
        };
        self.sprite(self.art.glow.clone(), palette::PANEL, halo);
        let shadow = Text2dShadow {
            offset: Vec2::new(0.0, -2.0),
            color: palette::PANEL,
        };
        self.text(text, palette::GOLD, Some(shadow), fleeting);
    }

    /// Numbers a line's turn.
    pub fn number(&mut self, cell: rules::Cell, number: usize, is_wrong: bool, seconds: f32) {
        let (fill, ink) = match is_wrong {
            true => (palette::VERMILION, Color::WHITE),
            false => (palette::IVORY, palette::INK),
        };
        let place = self.layout.line_place(cell);
        let size = (22.0 / self.layout.pitch).max(0.5);
        let [rim, disc, digit] = [(1.14, 0.1), (1.0, 0.2), (0.7, 0.3)].map(|(scale, z)| Fleeting {
            z,
            ..self.still(place, size * scale, seconds)
        });
        self.sprite(self.art.disc.clone(), palette::INK, rim);
        self.sprite(self.art.disc.clone(), fill, disc);
        self.text(number.to_string(), ink, None, digit);
    }

    /// Breaks a cover into pieces that fly apart and fall.
    pub fn shatter(&mut self, cell: rules::Cell, cover: Cover) {
        let Some(art) = self.covers.filter(|_| !self.settings.reduced_motion) else {
            return;
        };
        let place = centre_of(cell);
        // The cover is already off by the rules. It is seen to give way as the line arrives.
        let whole = Fleeting {
            steady: 0.5,
            size: (1.0, 1.12),
            ..self.still(place, 1.0, line::RUN + 0.1)
        };
        self.sprite(art.whole(cover), Color::WHITE, whole);
        const PIECES: u32 = 8;
        for index in 0..PIECES {
            let scatter = scatter(index, place);
            let outward = Vec2::from_angle((index as f32 + scatter) / PIECES as f32 * TAU);
            let piece = Fleeting {
                born: self.now.plus(line::RUN),
                steady: 0.6,
                drift: outward * (0.45 + 0.5 * scatter) + Vec2::Y * 0.25,
                fall: if cover == Cover::FaceDown { 0.3 } else { 1.0 },
                spin: (scatter - 0.5) * 9.0,
                z: 0.2,
                ..self.still(
                    place + outward * 0.15,
                    0.3 + 0.2 * scatter,
                    0.45 + 0.2 * scatter,
                )
            };
            self.sprite(art.piece(cover), Color::WHITE, piece);
        }
    }

    /// Sends a key from one cell to a lock on another.
    pub fn fly_key(&mut self, from: rules::Cell, to: rules::Cell) {
        let Some(art) = self.covers.filter(|_| !self.settings.reduced_motion) else {
            return;
        };
        let key = Fleeting {
            size: (0.95, 0.55),
            spin: TAU,
            destination: Some(centre_of(to)),
            z: 0.5,
            ..self.still(centre_of(from), 0.0, 0.5)
        };
        self.sprite(art.piece(Cover::Key), Color::WHITE, key);
    }

    /// Makes a cell glint in gold.
    pub fn glint(&mut self, cell: rules::Cell, seconds: f32) {
        let frame = Fleeting {
            steady: 0.6,
            ..self.still(centre_of(cell), 1.04, seconds)
        };
        self.sprite(self.art.frame.clone(), palette::GOLD, frame);
        if !self.settings.reduced_motion {
            let corner = centre_of(cell) + Vec2::new(0.32, -0.32);
            let spark = Fleeting {
                steady: 0.4,
                size: (0.2, 0.8),
                spin: 1.5,
                z: 0.1,
                ..self.still(corner, 0.0, seconds)
            };
            self.sprite(self.art.spark.clone(), Color::WHITE, spark);
        }
    }

    /// Frames a cell in red.
    pub fn blame(&mut self, cell: rules::Cell, seconds: f32) {
        let fleeting = self.still(centre_of(cell), 1.02, seconds);
        self.sprite(self.art.frame.clone(), palette::VERMILION, fleeting);
    }
}
