//! Draws each cover as a sprite over what it lies on.

use bevy::prelude::*;

use super::{
    faces::Faces,
    highlights::Emphasis,
    layout::Drawing,
    tiles::{Covered, Symbol},
};
use crate::rules::Cover;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(put_on)
        .add_observer(take_off)
        .add_systems(Update, show.in_set(Drawing::Pieces));
}

/// The sprite of its parent's cover.
#[derive(Component)]
#[require(Sprite::sized(Vec2::ONE), Transform::from_xyz(0.0, 0.0, 0.05))]
pub struct CoverSprite;

fn put_on(covered: On<Add, Covered>, mut commands: Commands) {
    commands.entity(covered.entity).with_child(CoverSprite);
}

fn take_off(
    uncovered: On<Remove, Covered>,
    children: Query<&Children>,
    sprites: Query<Entity, With<CoverSprite>>,
    mut commands: Commands,
) {
    for sprite in sprites.iter_many(children.iter_descendants(uncovered.entity)) {
        commands.entity(sprite).try_despawn();
    }
}

fn show(
    mut sprites: Query<(&ChildOf, &mut Sprite, &mut Visibility), With<CoverSprite>>,
    pieces: Query<(Entity, &ChildOf, &Covered, Option<&Symbol>)>,
    boards: Query<(&Faces, Emphasis)>,
) {
    for (piece, mut sprite, mut visibility) in &mut sprites {
        let Ok((piece, board, covered, symbol)) = pieces.get(piece.parent()) else {
            continue;
        };
        let Ok((
            Faces {
                covers: Some(art), ..
            },
            emphasis,
        )) = boards.get(board.parent())
        else {
            continue;
        };
        let is_peeked_at = covered.0 == Cover::FaceDown && emphasis.is_selected(piece);
        let is_hidden = is_peeked_at || (symbol.is_some() && emphasis.is_concealed());
        visibility.set_if_neq(if is_hidden {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        });
        let image = art.whole(covered.0);
        let color = symbol.map_or(Color::WHITE, |it| emphasis.tint(piece, it, Some(covered)));
        if (&sprite.image, sprite.color) != (&image, color) {
            (sprite.image, sprite.color) = (image, color);
        }
    }
}
