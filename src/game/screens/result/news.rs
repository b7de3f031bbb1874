//! What a result has earned, and what it leaves to be earned.

use bevy::prelude::*;

use crate::{
    game::{
        kit::{
            builder::{Type, Ui},
            palette::{GAP, TIGHT},
        },
        play::{
            records::{Gains, Recorded},
            setup::Setup,
        },
        screens::{
            collection::{
                achievements::{describe_achievement, medal},
                treasures::{progress_toward, reward_name, reward_picture},
            },
            daily,
            levels::cards::criteria,
            menus::menu::{Menu, OpenMenu},
        },
        services::{art::Icon, journey::Journey, text::message::Msg},
    },
    profile::Achievement,
    round::{Mode, Round},
};

pub fn build(ui: &mut Ui, round: &Round) {
    let nothing = Gains::default();
    let gains = ui.component::<Gains, Setup>().unwrap_or(&nothing);
    for reward in &gains.rewards {
        ui.pressable(
            &format!("{reward:?}"),
            reward_name(ui, *reward),
            OpenMenu(Menu::Treasures),
            |ui| {
                reward_picture(ui, *reward, 40.0);
                news(ui, ui.t(Msg::NewTreasure), reward_name(ui, *reward));
                ui.icon(Icon::Next, 18.0, ui.inks.text);
            },
        )
        .chosen(true);
    }
    achievements(ui, &gains.achievements);
    match round.mode() {
        Mode::Daily { date } | Mode::PastDaily { date } => {
            let counts = (ui.component::<Recorded, Setup>()).is_some_and(|it| it.0.is_first_daily);
            ui.text(Type::Label, daily::daily_name(ui, *date, counts))
                .centred();
            match counts {
                true => ui.text(Type::Label, daily::streak(ui, *date)),
                false => ui.say(Type::Small, Msg::DailyPractice),
            }
            .centred();
        }
        Mode::Campaign { .. } if round.is_won() => {
            if round.stars() < 3 {
                criteria(ui, round.level(), round.stars());
            }
            let journey = Journey::new(ui.get(), ui.get());
            if let Some(reward) = journey
                .next_reward()
                .filter(|_| gains.rewards.is_empty() && round.mode().pack().is_none())
            {
                ui.row(GAP, |ui| progress_toward(ui, reward, journey.stars()));
            }
        }
        Mode::Arcade(_) => {
            let message = match round
                .help_earned()
                .map(|it| (it.hints > 0, it.reshuffles > 0))
            {
                Some((true, true)) => Msg::EarnedBoth,
                Some((true, false)) => Msg::EarnedHint,
                Some((false, true)) => Msg::EarnedReshuffle,
                Some((false, false)) | None => return,
            };
            ui.say(Type::Label, message).accent().centred();
        }
        _ => {}
    }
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
        for achievement in earned.iter().take(3) {
            medal(ui, *achievement, true, 40.0);
        }
        news(ui, detail, name);
    })
    .card(TIGHT);
}

fn news(ui: &mut Ui, detail: String, name: String) {
    ui.column(0.0, |ui| {
        ui.text(Type::Button, name);
        ui.text(Type::Small, detail);
    })
    .grow();
}
