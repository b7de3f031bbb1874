//! The tiles that stand out: hovered, selected, pointed at by a hint, or lit up.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    layout::Drawing,
    selection::Selection,
    tiles::{Covered, Symbol},
};
use crate::{
    game::{
        ground::{clock::Now, pace::Pace},
        kit::palette,
        services::{active_profile::ActiveSettings, art::Art},
    },
    rules::{self, Cover},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (frame, pulse).chain().in_set(Drawing::Pieces));
}

#[derive(Component, Clone, Default, PartialEq)]
pub struct Highlights {
    pub pointed: Option<([Entity; 2], Reason)>,
    /// Tiles that had a move when a replay stands still.
    pub open: Vec<Entity>,
    /// All other kinds are dimmed.
    pub lit: Option<rules::Symbol>,
}

/// Whether a board hides all its symbols, as during a pause.
#[derive(Component, Default, PartialEq)]
pub struct Concealed(pub bool);

/// Why a pair is pointed at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    Safe,
    Unsure,
    Spoiler,
}

/// All that decides how a board's tiles stand out.
#[derive(bevy::ecs::query::QueryData)]
pub struct Emphasis {
    selection: Ref<'static, Selection>,
    highlights: Ref<'static, Highlights>,
    concealed: Ref<'static, Concealed>,
}

impl EmphasisItem<'_, '_> {
    pub fn has_changed(&self) -> bool {
        self.selection.is_changed() || self.highlights.is_changed() || self.concealed.is_changed()
    }

    pub fn is_concealed(&self) -> bool {
        self.concealed.0
    }

    pub fn is_selected(&self, tile: Entity) -> bool {
        self.selection.0 == Some(tile)
    }

    fn points_at(&self, tile: Entity) -> Option<Reason> {
        let pointed = self
            .highlights
            .pointed
            .filter(|(pair, _)| pair.contains(&tile));
        let open = self
            .highlights
            .open
            .contains(&tile)
            .then_some(Reason::Unsure);
        pointed.map(|(_, why)| why).or(open)
    }

    /// A face-down tile never is, for that would give it away.
    fn is_lit(&self, symbol: &Symbol, cover: Option<&Covered>) -> bool {
        self.highlights.lit == Some(symbol.0) && cover != Some(&Covered(Cover::FaceDown))
    }

    pub fn tint(&self, tile: Entity, symbol: &Symbol, cover: Option<&Covered>) -> Color {
        if self.is_selected(tile) {
            Color::srgb(1.0, 0.94, 0.72)
        } else if self.points_at(tile).is_some() || self.is_lit(symbol, cover) {
            Color::WHITE
        } else if self.highlights.lit.is_some() {
            Color::srgb(0.42, 0.44, 0.48)
        } else if self.highlights.pointed.is_some() || !self.highlights.open.is_empty() {
            Color::srgb(0.56, 0.57, 0.61)
        } else {
            Color::WHITE
        }
    }

    fn frame_color(&self, tile: Entity, symbol: &Symbol, cover: Option<&Covered>) -> Option<Color> {
        match self.points_at(tile) {
            _ if self.is_concealed() => None,
            _ if self.is_selected(tile) => Some(palette::VERMILION),
            Some(Reason::Safe) => Some(palette::GOLD),
            Some(Reason::Unsure) => Some(Color::WHITE),
            Some(Reason::Spoiler) => Some(palette::FLAME),
            None => self.is_lit(symbol, cover).then_some(palette::GOLD),
        }
    }
}

/// A frame around its parent tile.
#[derive(Component)]
pub struct TileFrame {
    board: Entity,
    pulses_from: Option<Now>,
}

fn frame(
    boards: Query<(Entity, Emphasis, &Children)>,
    frames: Query<(Entity, &TileFrame)>,
    tiles: Query<(Entity, &Symbol, Option<&Covered>)>,
    art: Res<Art>,
    now: Res<Now>,
    mut commands: Commands,
) {
    for (board, emphasis, children) in boards.iter().filter(|(_, it, _)| it.has_changed()) {
        for (old, _) in frames.iter().filter(|(_, frame)| frame.board == board) {
            commands.entity(old).try_despawn();
        }
        for (tile, symbol, cover) in tiles.iter_many(children) {
            if let Some(color) = emphasis.frame_color(tile, symbol, cover) {
                commands.spawn((
                    ChildOf(tile),
                    TileFrame {
                        board,
                        pulses_from: emphasis.points_at(tile).map(|_| *now),
                    },
                    Transform::from_xyz(0.0, 0.0, 0.1),
                    Sprite {
                        image: art.frame.clone(),
                        color,
                        ..Sprite::sized(Vec2::splat(1.04))
                    },
                ));
            }
        }
    }
}

fn pulse(
    mut frames: Query<(&mut TileFrame, &mut Transform)>,
    settings: Res<ActiveSettings>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
) {
    for (mut frame, mut transform) in &mut frames {
        if let Some(start) = frame.pulses_from.filter(|_| !settings.reduced_motion) {
            let progress = now.progress(start, 2.1);
            let swell = 0.08 * (1.0 - (progress * 3.0 * TAU).cos());
            transform.scale = Vec2::splat(1.0 + swell).extend(1.0);
            frame.pulses_from.take_if(|_| progress >= 1.0);
            pace.keep_drawing();
        }
    }
}
