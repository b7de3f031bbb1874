//! Gives each round's board its picture and its faces, and unveils the picture on a win.

use bevy::prelude::*;

use super::{announcements::Played, cascade, on_board::Play, phase::Phase};
use crate::{
    game::{
        board::{
            layout::Grid,
            picture::{Picture, Unveiled},
            pose::Pose,
            tiles::{Covered, Symbol},
        },
        ground::{clock::Now, frame::FrameSet},
        services::{
            active_profile::ActiveSettings, art::loading::Loading, library::Library,
            staging::Staging,
        },
    },
    round::{Mode, Outcome, Round},
    rules::Cover,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(stage).add_observer(unveil).add_systems(
        Update,
        load_late
            .run_if(not(in_state(Phase::Dealing)))
            .in_set(FrameSet::React),
    );
}

/// Seconds from a win until its picture begins to come out.
pub fn unveiling_delay(round: &Round, settings: &ActiveSettings) -> f32 {
    0.3 + 0.8 * cascade::duration(round, settings)
}

fn stage(
    dealt: On<Add, Play>,
    mut boards: Query<(&Play, &mut Grid)>,
    library: Res<Library>,
    loading: Res<Loading>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) -> Result {
    let (play, mut grid) = boards.get_mut(dealt.entity)?;
    let (level, mode) = (play.level(), play.mode());
    let staging = Staging::of(mode, level, &library);
    commands.entity(dealt.entity).insert(staging);
    if *mode == Mode::Tutorial {
        return Ok(());
    }
    grid.suited_tiles = staging.tiles;
    // The author of a puzzle of their own has painted the very faces that they want.
    let is_painted = level.is_fixed() && staging.tiles.is_none();
    grid.draw = (!is_painted).then(|| level.fingerprint() ^ play.seed());
    let mut picture = Picture::new(staging.piece(play.seed()), level.shape(), &mut images);
    // Play waits for a level's own picture. Free play, where links lead, starts without one.
    if staging.place.is_some() {
        picture.load(&loading);
    }
    commands.entity(dealt.entity).insert(picture);
    Ok(())
}

fn load_late(mut pictures: Query<&mut Picture>, loading: Res<Loading>) {
    for mut picture in pictures.iter_mut().filter(|it| !it.is_asked_for()) {
        picture.load(&loading);
    }
}

/// Walls and crates make way too.
fn unveil(
    played: On<Played>,
    boards: Query<(&Play, &Children), With<Picture>>,
    mut pieces: Query<(&mut Pose, Option<&Covered>), Without<Symbol>>,
    settings: Res<ActiveSettings>,
    now: Res<Now>,
    mut commands: Commands,
) {
    if played.outcomes.contains(&Outcome::Won)
        && let Ok((play, children)) = boards.get(played.board)
    {
        let start = now.plus(unveiling_delay(play, &settings));
        commands.entity(played.board).insert(Unveiled(start));
        let mut pieces = pieces.iter_many_mut(children);
        while let Some((mut pose, cover)) = pieces.fetch_next() {
            if !pose.is_vanishing() && cover != Some(&Covered(Cover::Carp)) {
                pose.vanish(start);
            }
        }
    }
}
