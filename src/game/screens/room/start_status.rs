//! The line that says what the room's next race is waiting for.

use std::time::Duration;

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    game::{
        ground::{clock::Now, frame::FrameSet, pace::Pace},
        kit::builder::{Type, Ui},
        play::room::Room,
        services::text::{locale::Locale, message::Msg},
    },
    race::Who,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, count_down.in_set(FrameSet::Draw));
}

/// A text that counts the seconds to this wall time.
#[derive(Component)]
struct StartCount(i64);

impl StartCount {
    fn words(&self, now: Now) -> Msg {
        let left_ms = (self.0 - now.wall_ms()).max(1).cast_unsigned();
        let seconds = left_ms.div_ceil(1000).into();
        Msg::RaceStartsWithin { seconds }
    }
}

fn has_company(room: &Room) -> bool {
    let members = room.view.members.iter();
    members.filter(|it| it.is_ready || !it.is_away).count() > 1
}

/// Whether the race starts as soon as the player is ready.
pub fn awaits_only_player(room: &Room) -> bool {
    let is_alone = room.view.awaited().all(|it| Some(it.id) == room.you);
    is_alone && has_company(room) && !room.view.is_racing
}

pub fn build(ui: &mut Ui, room: &Room) {
    if count(ui, room) {
        return;
    }
    let others = room.view.awaited().filter(|it| Some(it.id) != room.you);
    let names = others.map(|it| ui.get::<Locale>().seat_name(Who::of(&it.entrant, false)));
    let names = Vec::from_iter(names).join(&ui.t(Msg::ListComma)).into();
    let words = ui.t(match () {
        () if !room.is_connected => Msg::Reconnecting,
        () if room.view.is_racing => Msg::JoinNextRace,
        () if !has_company(room) => Msg::RoomNeedsCompany,
        () if awaits_only_player(room) => Msg::EverybodyReady,
        () => Msg::WaitingFor { names },
    });
    ui.name(Type::Small, &words, 2)
        .centred()
        .role(Role::Status, words);
}

/// Shows the count to the next race, and tells whether there is one. A screen reader hears it when
/// the room changes, and not every second.
pub fn count(ui: &mut Ui, room: &Room) -> bool {
    let Some(count) = (room.starts_at_ms.filter(|_| room.is_connected)).map(StartCount) else {
        return false;
    };
    let words = ui.t(count.words(ui.now()));
    ui.text(Type::Label, &words)
        .accent()
        .centred()
        .with(count)
        .role(Role::Status, words);
    true
}

fn count_down(
    mut texts: Query<(&StartCount, &mut Text)>,
    locale: Res<Locale>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
) {
    for (count, mut text) in &mut texts {
        text.set_if_neq(Text(locale.get(&count.words(*now))));
        let to_next_second = (count.0 - now.wall_ms() - 1).rem_euclid(1000) + 1;
        pace.wake_in(Duration::from_millis(to_next_second.cast_unsigned()));
    }
}
