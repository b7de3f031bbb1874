//! The lives that a run has left.

use bevy::prelude::*;

use crate::game::{
    ground::{clock::Now, frame::FrameSet},
    kit::{
        builder::{Type, Ui},
        transition::Entrance,
    },
    play::{on_board::Play, setup::Setup},
    services::art::{emblems::Emblem, loading::Loading},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, count.in_set(FrameSet::Draw));
}

/// The number beside the heart, as it was last shown.
#[derive(Component)]
struct Lives(Option<u32>);

/// Shows nothing outside a pack's run.
pub(super) fn build(ui: &mut Ui, setup: &Setup, kind: Type) {
    if setup.mode.run().is_some_and(|it| it.course.is_some()) {
        ui.row(2.0, |ui| {
            ui.picture(
                Emblem::Life.picture(ui.get()),
                Vec2::splat(kind.line_height()),
            );
            ui.text(kind, "").with(Lives(None)).one_line();
        });
    }
}

fn count(
    number: Single<(&mut Lives, &mut Text, &ChildOf)>,
    play: Single<&Play, With<Setup>>,
    rows: Query<&Children>,
    loading: Res<Loading>,
    now: Res<Now>,
    mut commands: Commands,
) -> Result {
    let ((mut shown, mut text, row), left) = (number.into_inner(), play.lives_left());
    if shown.0 != left {
        text.0 = left.unwrap_or(0).to_string();
        let heart = if left > Some(0) {
            Emblem::Life
        } else {
            Emblem::LostLife
        };
        commands
            .entity(rows.get(row.parent())?[0])
            .insert(heart.picture(&loading));
        if std::mem::replace(&mut shown.0, left).is_some() {
            commands.entity(row.parent()).insert(Entrance::Bounce(*now));
        }
    }
    Ok(())
}
