//! Tells a screen reader how the race stands. `remarks.rs` tells it of props and of a finish.

use bevy::prelude::*;

use crate::{
    game::{
        ground::frame::FrameSet,
        play::{countdown::Countdown, phase::Phase, racing::Racing, setup::Setup},
        services::{
            speech::Say,
            text::{locale::Locale, message::Msg},
        },
    },
    race::{Comment, Commentary},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Setup, Commentator>()
        .add_systems(
            Update,
            comment
                .run_if(in_state(Phase::Running))
                .in_set(FrameSet::React),
        );
}

#[derive(Component, Default)]
struct Commentator(Commentary);

fn comment(
    board: Single<(&Racing, &mut Commentator)>,
    countdown: Res<Countdown>,
    locale: Res<Locale>,
    mut sayings: MessageWriter<Say>,
) {
    let (race, mut commentator) = board.into_inner();
    let Some(comment) = commentator.0.next(race, countdown.played_ms()) else {
        return;
    };
    sayings.write(Say(locale.get(&match comment {
        Comment::Place(place) => Msg::SpokenRacePlace {
            place: place.into(),
            seats: race.seats().len().into(),
        },
        Comment::Closing { seat, pairs_left } => Msg::SpokenRivalLeft {
            name: locale.seat_name(race.seats()[seat].who()).into(),
            pairs: pairs_left.into(),
        },
        Comment::MirrorLifted => Msg::SpokenMirrorLifted,
    })));
}
