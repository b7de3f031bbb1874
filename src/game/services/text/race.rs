//! What is said about the seats and the props of a race.

use super::{emoji::without_emoji, locale::Locale, message::Msg};
use crate::{
    race::{Who, live::Emote},
    round::{Nickname, Prop, Rival},
};

impl Locale {
    pub fn seat_name(&self, who: Who) -> String {
        match who {
            Who::Player | Who::Guest { is_own: true, .. } => self.get(&Msg::You),
            Who::Guest { person, .. } => self.drawable(&person.name).unwrap_or_else(|| {
                let number = (usize::from(person.look) + 1).into();
                self.get(&Msg::PlayerNumber { number })
            }),
            Who::Computer(rival) => self.get(&rival_words(rival).0),
            Who::Challenger(nickname, _) => {
                (self.drawable(nickname)).unwrap_or_else(|| self.get(&Msg::Challenger))
            }
        }
    }

    /// `None` if nothing of the name can be shown.
    fn drawable(&self, name: &Nickname) -> Option<String> {
        let name = match self.lacks_emoji {
            true => without_emoji(name.get()?),
            false => name.get()?.to_owned(),
        };
        Some(name).filter(|it| !it.is_empty())
    }
}

/// A rival's name, and its manner.
pub fn rival_words(rival: Rival) -> (Msg, Msg) {
    match rival {
        Rival::Tortoise => (Msg::RivalTortoise, Msg::MannerTortoise),
        Rival::Panda => (Msg::RivalPanda, Msg::MannerPanda),
        Rival::Rabbit => (Msg::RivalRabbit, Msg::MannerRabbit),
        Rival::Carp => (Msg::RivalCarp, Msg::MannerCarp),
        Rival::Monkey => (Msg::RivalMonkey, Msg::MannerMonkey),
        Rival::Crane => (Msg::RivalCrane, Msg::MannerCrane),
        Rival::Tiger => (Msg::RivalTiger, Msg::MannerTiger),
        Rival::Dragon => (Msg::RivalDragon, Msg::MannerDragon),
    }
}

/// The rank of a player who has beaten no stronger rival than this.
pub fn rank_name(beaten: Option<Rival>) -> Msg {
    Msg::RaceRank {
        rung: beaten.map_or(0, |it| it as usize + 1).into(),
    }
}

/// A prop's name, and what it does.
pub fn prop_words(prop: Prop) -> (Msg, Msg) {
    match prop {
        Prop::Compass => (Msg::PropCompass, Msg::PropCompassDoes),
        Prop::Firecracker => (Msg::PropFirecracker, Msg::PropFirecrackerDoes),
        Prop::Mist => (Msg::PropMist, Msg::PropMistDoes),
        Prop::Mirror => (Msg::PropMirror, Msg::PropMirrorDoes),
        Prop::Shield => (Msg::PropShield, Msg::PropShieldDoes),
    }
}

pub fn emote_words(emote: Emote) -> Msg {
    match emote {
        Emote::Hello => Msg::EmoteHello,
        Emote::GoodLuck => Msg::EmoteGoodLuck,
        Emote::Wow => Msg::EmoteWow,
        Emote::Oops => Msg::EmoteOops,
        Emote::WellPlayed => Msg::EmoteWellPlayed,
        Emote::Again => Msg::EmoteAgain,
    }
}
