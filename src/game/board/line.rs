//! The line effect: draws a path out of sprites, with rounded corners.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::{
    depth,
    layout::{Drawing, Layout},
};
use crate::{
    game::{
        ground::{clock::Now, pace::Pace},
        kit::palette,
        services::{active_profile::ActiveSettings, art::looks},
    },
    profile::LineStyle,
    rules,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Brushes>()
        .add_systems(Update, animate.in_set(Drawing::Pieces));
}

/// Seconds that a line takes to run from one tile to the other.
pub const RUN: f32 = 0.11;
const FADE: f32 = 0.14;
/// With its glow, in cells. A corner is a square of this side.
const WIDTH: f32 = 0.6;

#[derive(Clone, Copy)]
pub enum Ink {
    /// The style that the player has chosen.
    Chosen,
    Red,
}

/// A straight piece, a corner and a round end in each line style, and last in red.
#[derive(Resource)]
struct Brushes(Vec<[Handle<Image>; 3]>);

impl FromWorld for Brushes {
    fn from_world(world: &mut World) -> Self {
        let mut images = world.resource_mut::<Assets<Image>>();
        let end = |at: Vec2| 0.5 + Vec2::new(at.x / 2.0, at.y - 0.5).length();
        let shapes: [fn(Vec2) -> f32; 3] = [|at| at.y, Vec2::length, end];
        let red = [palette::FLAME, Color::srgb(0.75, 0.08, 0.04)];
        let inks = LineStyle::ALL
            .map(looks::line_colors)
            .into_iter()
            .chain([red]);
        Self(
            inks.map(|[core, glow]| shapes.map(|shape| images.add(brush(shape, core, glow))))
                .collect(),
        )
    }
}

/// `across` takes a place in the unit square, from its bottom left, to how far across the line
/// that lies, from 0 to 1. All pieces share one profile, so they meet without a seam.
fn brush(across: fn(Vec2) -> f32, core: Color, glow: Color) -> Image {
    const SIDE: u32 = 64;
    let falls = |from: f32, to: f32, at: f32| ((to - at) / (to - from)).clamp(0.0, 1.0);
    let pixels = (0..SIDE * SIDE).flat_map(|index| {
        let at = (UVec2::new(index % SIDE, SIDE - 1 - index / SIDE).as_vec2() + 0.5) / SIDE as f32;
        let off = (across(at) - 0.5).abs() * 2.0;
        let alpha = falls(0.27, 0.34, off).max(0.6 * falls(0.25, 1.0, off).powi(2));
        let color = glow.mix(&core, falls(0.1, 0.24, off)).with_alpha(alpha);
        color.to_srgba().to_u8_array()
    });
    let size = Extent3d {
        width: SIDE,
        height: SIDE,
        depth_or_array_layers: 1,
    };
    Image::new(
        size,
        TextureDimension::D2,
        pixels.collect(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

/// One sprite of a line.
#[derive(Component)]
pub struct Stroke {
    shape: Shape,
    /// In cells.
    width: f32,
    /// The part of the line's run, in seconds from `start`, in which this piece is drawn.
    drawn: (f32, f32),
    start: Now,
    fades: Now,
}

enum Shape {
    Straight([Vec2; 2]),
    /// The places before the corner, of the corner, and after it.
    Corner([Vec2; 3]),
    /// The round end that runs ahead on a straight piece, and whether it stays when it gets there.
    Head([Vec2; 2], bool),
}

#[derive(SystemParam)]
pub struct Pen<'w, 's> {
    brushes: Res<'w, Brushes>,
    boards: Query<'w, 's, &'static Layout>,
    settings: Res<'w, ActiveSettings>,
    now: Res<'w, Now>,
    commands: Commands<'w, 's>,
}

impl Pen<'_, '_> {
    /// Draws a line through the ends and corners in `path`, which stays for `seconds` and is
    /// `weight` times as wide as usual. `ink` gets the number of turns made so far.
    pub fn draw(
        &mut self,
        board: Entity,
        path: &[rules::Cell],
        seconds: f32,
        weight: f32,
        ink: impl Fn(usize) -> Ink,
    ) {
        let Ok(layout) = self.boards.get(board) else {
            return;
        };
        let places: Vec<Vec2> = path.iter().map(|it| layout.line_place(*it)).collect();
        let length: f32 = places
            .windows(2)
            .map(|ends| ends[0].distance(ends[1]))
            .sum();
        let (width, mut reached) = (WIDTH * weight, 0.0);
        for (turns, ends) in places.windows(2).enumerate() {
            let brush = match ink(turns) {
                Ink::Chosen => self.settings.line_style as usize,
                Ink::Red => LineStyle::ALL.len(),
            };
            let [straight, corner, end] = self.brushes.0[brush].clone();
            let begins = reached;
            reached += RUN * ends[0].distance(ends[1]) / length;
            let inset = (ends[1] - ends[0]).normalize_or_zero() * width / 2.0;
            let from = if turns > 0 { ends[0] + inset } else { ends[0] };
            let to = if turns + 2 < places.len() {
                ends[1] - inset
            } else {
                ends[1]
            };
            let mut spawn = |shape: Shape, image: Handle<Image>, drawn: (f32, f32)| {
                let stroke = Stroke {
                    shape,
                    width,
                    drawn,
                    start: *self.now,
                    fades: self.now.plus(seconds - FADE),
                };
                let size = Sprite::sized(Vec2::ONE);
                self.commands
                    .spawn((ChildOf(board), stroke, Sprite { image, ..size }));
            };
            spawn(Shape::Straight([from, to]), straight, (begins, reached));
            let is_last = turns + 2 == places.len();
            spawn(
                Shape::Head([from, to], is_last),
                end.clone(),
                (begins, reached),
            );
            if turns == 0 {
                spawn(Shape::Head([to, from], true), end, (-1.0, 0.0));
            } else {
                let shape = Shape::Corner([places[turns - 1], ends[0], ends[1]]);
                spawn(shape, corner, (begins - 1e-4, begins));
            }
        }
    }
}

fn animate(
    mut strokes: Query<(Entity, &ChildOf, &Stroke, &mut Transform, &mut Sprite)>,
    boards: Query<&Layout>,
    settings: Res<ActiveSettings>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    for (entity, board, stroke, mut transform, mut sprite) in &mut strokes {
        let Ok(layout) = boards.get(board.parent()) else {
            continue;
        };
        pace.keep_drawing();
        // A head start, so that the frame of the click already shows some of the line.
        let elapsed = match settings.reduced_motion {
            true => RUN,
            false => now.since(stroke.start) + 0.025,
        };
        let drawn = f32::inverse_lerp(stroke.drawn.0, stroke.drawn.1, elapsed).clamp(0.0, 1.0);
        let width = stroke.width * layout.pitch;
        let (centre, angle, length) = match stroke.shape {
            Shape::Straight(ends) => {
                let [from, to] = ends.map(|place| layout.world(place));
                let way = (to - from) * drawn;
                (from + way / 2.0, way.to_angle(), way.length())
            }
            Shape::Head(ends, stays) => {
                let [from, to] = ends.map(|place| layout.world(place));
                let way = (to - from).normalize_or_zero();
                let is_here = drawn > 0.0 && (stays || drawn < 1.0);
                let centre = from.lerp(to, drawn) + way * width / 4.0;
                (centre, way.to_angle(), width / 2.0 * f32::from(is_here))
            }
            Shape::Corner(places) => {
                let [before, at, after] = places.map(|place| layout.world(place));
                let inside = (before - at).normalize_or_zero() + (after - at).normalize_or_zero();
                (at, Vec2::NEG_ONE.angle_to(inside), width * drawn.floor())
            }
        };
        *transform = Transform::from_translation(centre.extend(depth::LINE))
            .with_rotation(Quat::from_rotation_z(angle))
            .with_scale(Vec3::new(length, width, 1.0));
        let faded = now.progress(stroke.fades, FADE);
        sprite.color.set_alpha(1.0 - faded);
        if faded >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
