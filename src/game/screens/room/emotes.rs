//! The few things that the people in a room can say to each other.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    game::{
        ground::{clock::Now, frame::FrameSet, pace::Pace},
        kit::{builder::Ui, palette::TIGHT, transition::Entrance},
        play::{
            room::{Emoted, Room, connection::Tell},
            setup::Setup,
        },
        screens::hud::caption::Remark,
        services::{
            art::race::emote_picture,
            sound::Sound,
            text::{locale::Locale, message::Msg, race::emote_words},
        },
    },
    race::{
        Who,
        live::{Emote, MemberId, ToServer},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Room, Stickers>()
        .add_observer(stick_on)
        .add_systems(Update, peel_off.in_set(FrameSet::React));
}

/// For how many seconds an emote shows.
const SHOWN: f32 = 3.0;

/// On the room: each member's latest emote, and when it came.
#[derive(Component, Default)]
struct Stickers(Vec<(MemberId, Emote, Now)>);

pub fn buttons(ui: &mut Ui) {
    ui.row(TIGHT, |ui| {
        for emote in Emote::ALL {
            ui.button_of(emote_words(emote), Tell(ToServer::Emote(emote)), |ui| {
                ui.picture(emote_picture(emote, ui.get()), Vec2::splat(32.0));
            })
            .stacked()
            .grow();
        }
    });
}

/// A member's emote, if there is one, at this place of the current node.
pub fn sticker(ui: &mut Ui, member: MemberId, place: Rect) {
    let stickers = ui.component::<Stickers, Room>();
    if let Some(&(_, emote, since)) = stickers.and_then(|it| it.0.iter().find(|it| it.0 == member))
    {
        let is_new = since == ui.now();
        let picture = ui.picture(emote_picture(emote, ui.get()), place.size());
        let mut picture = picture.at(place);
        picture.0.insert_if(Entrance::Pop(since, None), || is_new);
    }
}

fn stick_on(
    emoted: On<Emoted>,
    room: Single<(&Room, &mut Stickers)>,
    boards: Query<Entity, With<Setup>>,
    locale: Res<Locale>,
    now: Res<Now>,
    mut commands: Commands,
) {
    let (room, mut stickers) = room.into_inner();
    let Some(member) = room.view.member(emoted.from) else {
        return;
    };
    debug!("emote {:?}", emoted.emote);
    stickers.0.retain(|it| it.0 != member.id);
    stickers.0.push((member.id, emoted.emote, *now));
    commands.write_message(Sound::Hint);
    let who = Who::of(&member.entrant, room.you == Some(member.id));
    let words = Msg::Says {
        name: locale.seat_name(who).into(),
        words: locale.get(&emote_words(emoted.emote)).into(),
    };
    for board in &boards {
        commands
            .entity(board)
            .insert(Remark::passing(words.clone(), *now));
    }
}

fn peel_off(mut stickers: Single<&mut Stickers>, now: Res<Now>, mut pace: ResMut<Pace>) {
    // They are in the order of their coming.
    match stickers.0.first().map(|it| SHOWN - now.since(it.2)) {
        Some(..=0.0) => {
            stickers.0.remove(0);
        }
        Some(left) => pace.wake_in(Duration::from_secs_f32(left)),
        None => {}
    }
}
