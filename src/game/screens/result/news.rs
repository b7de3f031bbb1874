//! What a result has earned, and what it leaves to be earned.

use bevy::prelude::*;

use super::figures::cue;
use crate::{
    game::{
        kit::{
            builder::{Type, Ui},
            materials::Material,
            palette::{GAP, TIGHT},
            transition::Entrance,
        },
        play::{
            records::{Gains, Recorded, ToBeat},
            setup::Setup,
        },
        screens::{
            collection::{
                achievements::{describe_achievement, medal},
                rewards::{progress_toward, reward_name, reward_picture},
            },
            daily,
        },
        services::{
            art::emblems::Seal,
            journey::Journey,
            sound::Sound,
            text::{locale::Locale, message::Msg},
        },
    },
    profile::{Achievement, Reward},
    round::{Date, Round},
};

pub fn build(ui: &mut Ui, round: &Round) {
    let nothing = Gains::default();
    let gains = ui.component::<Gains, Setup>().unwrap_or(&nothing);
    if let Some(date) = round.mode().date() {
        of_daily(ui, round, date, gains.has_piece);
    }
    treasures(ui, &gains.rewards);
    // A small window has room for one piece of news beside a day's or a stage's.
    let is_crowded = round.mode().date().is_some() || round.mode().run().is_some();
    if !(ui.viewport.is_cramped() && is_crowded && !gains.rewards.is_empty()) {
        achievements(ui, &gains.achievements);
    }
    let journey = Journey::new(ui.get(), ui.get());
    let is_in_campaign = round
        .mode()
        .identity()
        .is_some_and(|it| it.pack().is_none());
    if let Some(reward) = journey.next_reward()
        && is_in_campaign
        && round.is_won()
        && gains.rewards.is_empty()
    {
        ui.row(GAP, |ui| progress_toward(ui, reward, journey.standing()));
    }
}

fn of_daily(ui: &mut Ui, round: &Round, date: Date, has_piece: bool) {
    let counts = (ui.component::<Recorded, Setup>()).is_some_and(|it| it.0.is_first_daily);
    let friend = ui.peek::<ToBeat, Setup>().and_then(|it| it.friend.as_ref());
    let mut lines = vec![match (counts, has_piece) {
        (true, _) => daily::streak(ui),
        (false, true) => ui.t(Msg::PieceWon),
        (false, false) => ui.t(Msg::DailyIsPractice),
    }];
    lines.extend(friend.map(|it| ui.t(ui.get::<Locale>().friends_result(it))));
    ui.row(GAP, |ui| {
        if round.is_won() {
            let pressed = cue(ui, 1.2).filter(|_| has_piece);
            let seal = ui.picture(Seal::Day.picture(ui.get()), Vec2::splat(44.0));
            if let Some(start) = pressed {
                seal.with(Entrance::Pop(start, Some(Sound::Stamp)));
            }
        }
        news(ui, lines.join(" · "), daily::daily_name(ui, date));
    })
    .card(TIGHT);
}

fn treasures(ui: &mut Ui, earned: &[Reward]) {
    let detail = match earned {
        [] => return,
        [Reward::Back(_) | Reward::Line(_)] => Msg::TreasureInUse,
        _ => Msg::TreasureInCollection,
    };
    let names: Vec<String> = earned.iter().map(|it| reward_name(ui, *it)).collect();
    ui.row(GAP, |ui| {
        for reward in earned.iter().take(2) {
            reward_picture(ui, *reward, 40.0);
        }
        news(ui, ui.t(detail), names.join(" · "));
    })
    .made_of(Material::Gilt)
    .padded(GAP, 6.0);
}

/// Several at once share a line, so that the buttons below stay in view.
fn achievements(ui: &mut Ui, earned: &[Achievement]) {
    let names: Vec<String> = earned
        .iter()
        .map(|it| ui.t(describe_achievement(*it).0))
        .collect();
    let (name, detail) = match earned {
        [] => return,
        [one] => (names.concat(), ui.t(describe_achievement(*one).1)),
        _ => (
            ui.t(Msg::NewAchievements {
                count: earned.len().into(),
            }),
            names.join(" · "),
        ),
    };
    ui.row(TIGHT, |ui| {
        for achievement in earned.iter().take(2) {
            medal(ui, *achievement, true, 40.0);
        }
        news(ui, detail, name);
    })
    .card(TIGHT);
}

fn news(ui: &mut Ui, detail: String, name: String) {
    ui.column(0.0, |ui| {
        ui.name(Type::Button, name, 1);
        ui.name(Type::Small, detail, 2);
    })
    .grow();
}
