//! Says and sounds what happens in a race, as far as it concerns the player.

use bevy::prelude::*;

use crate::{
    game::{
        ground::clock::Now,
        play::racing::{Raced, Racing},
        screens::hud::caption::Remark,
        services::{
            sound::Sound,
            speech::Say,
            text::{
                locale::Locale,
                message::{Argument, Msg},
                race::prop_words,
            },
        },
    },
    race::{LAST_STRETCH_MS, Race, RaceEvent},
    round::Prop,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(remark);
}

fn remark(
    raced: On<Raced>,
    races: Query<&Racing>,
    locale: Res<Locale>,
    now: Res<Now>,
    mut sayings: MessageWriter<Say>,
    mut commands: Commands,
) -> Result {
    const YOU: usize = Race::PLAYER;
    let race = races.get(raced.board)?;
    // Who is ahead in time means nothing where the fewest moves win.
    if race.counts_moves() {
        return Ok(());
    }
    let name = |seat: usize| Argument::from(locale.seat_name(race.seats()[seat].who()));
    let named = |prop: Prop| Argument::from(locale.get(&prop_words(prop).0));
    let (message, sound) = match raced.event {
        RaceEvent::Overtook { seat: YOU, passed } => (
            Msg::YouOvertake { name: name(passed) },
            Some(Sound::Overtake),
        ),
        RaceEvent::Overtook { seat, passed: YOU } => (Msg::OvertakesYou { name: name(seat) }, None),
        RaceEvent::Finished { seat, place: 1 } if seat != YOU => (
            Msg::HasFinished {
                name: name(seat),
                seconds: (LAST_STRETCH_MS / 1000).into(),
            },
            Some(Sound::Stuck),
        ),
        RaceEvent::Earned { seat: YOU, prop } => (prop_words(prop).1, Some(Sound::PropEarned)),
        RaceEvent::Used {
            seat: YOU,
            prop,
            target: Some(target),
            is_blocked: false,
        } => (
            Msg::YouSend {
                prop: named(prop),
                name: name(target),
            },
            Some(Sound::Mist),
        ),
        RaceEvent::Used {
            seat: YOU,
            prop: Prop::Shield,
            ..
        } => (Msg::ShieldUp, Some(Sound::Shield)),
        RaceEvent::Used {
            is_blocked: true, ..
        } => return Ok(()),
        RaceEvent::Used {
            seat,
            prop: Prop::Mist,
            target: Some(YOU),
            ..
        } => (Msg::MistFrom { name: name(seat) }, Some(Sound::Mist)),
        RaceEvent::Used {
            seat,
            target: Some(YOU),
            ..
        } => (Msg::MirrorFrom { name: name(seat) }, Some(Sound::Mist)),
        RaceEvent::Blocked {
            seat: YOU,
            prop,
            by,
        } => (
            Msg::YouBlock {
                prop: named(prop),
                name: name(by),
            },
            Some(Sound::Shield),
        ),
        RaceEvent::Blocked {
            seat,
            prop,
            by: YOU,
        } => (
            Msg::BlocksYou {
                prop: named(prop),
                name: name(seat),
            },
            Some(Sound::Shield),
        ),
        _ => return Ok(()),
    };
    // The caption has only the last of a frame's remarks, so each is spoken from here. Places change
    // too often to speak every time, and the commentator sums them up.
    if !matches!(raced.event, RaceEvent::Overtook { .. }) {
        sayings.write(Say(locale.get(&message)));
    }
    let remark = Remark::passing(message, *now).unspoken();
    commands.entity(raced.board).insert(remark);
    sound
        .into_iter()
        .for_each(|it| _ = commands.write_message(it));
    Ok(())
}
