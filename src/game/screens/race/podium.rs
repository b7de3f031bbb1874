//! The end of a race: the podium, the new rank, and the rematch.

use bevy::prelude::*;

use super::face;
use crate::{
    game::{
        kit::{
            builder::{Type, Ui},
            inks::Inks,
            palette::{self, GAP},
            transition::Entrance,
        },
        play::{
            on_board::Play,
            racing::{Placed, Racing},
            setup::Setup,
        },
        screens::{
            menus::menu::{Menu, OpenMenu},
            result::choices,
            rounds::choice::Choose,
        },
        services::{
            active_profile::ActiveProfile,
            art::Icon,
            input::intent::Intent,
            sound::Sound,
            text::{
                formats::clock_face,
                locale::Locale,
                message::Msg,
                race::{rank_name, rival_words},
            },
        },
    },
    race::Race,
    round::{Lineup, Rival},
    rules::Goal,
};

pub fn build(ui: &mut Ui, setup: &Setup) {
    let Some(race) = ui.peek::<Racing, Setup>() else {
        return;
    };
    if let Some(placed) = ui.component::<Placed, Setup>() {
        with_choices(ui, race, |ui| choices(ui, setup, placed.promotion));
    }
}

pub fn with_choices(ui: &mut Ui, race: &Race, choices: impl FnOnce(&mut Ui)) {
    let has_raced = race.seats()[Race::PLAYER].who().is_player();
    let place = has_raced.then(|| race.place(Race::PLAYER));
    let (title, color) = match place {
        None => (Msg::RaceOver, palette::INK),
        Some(1) => (Msg::RaceWon, palette::CINNABAR),
        Some(place) => (
            Msg::RacePlaced {
                place: ui
                    .t(Msg::Place {
                        place: place.into(),
                    })
                    .into(),
            },
            palette::INK,
        ),
    };
    ui.untitled_dialog(ui.width_for_halves(820.0), |ui| {
        ui.headline(ui.t(title), color);
        ui.halves(|ui| standings(ui, race), choices);
    });
    if place == Some(1) {
        ui.confetti(50);
    }
}

fn standings(ui: &mut Ui, race: &Race) {
    let order = race.standings();
    ui.row(0.0, |ui| {
        for place in [2, 1, 3].into_iter().filter(|place| *place <= order.len()) {
            step(ui, race, order[place - 1], place);
        }
    })
    .style(|node| node.align_items = AlignItems::End);
    for (place, &seat) in (1..).zip(&order).skip(3) {
        let who = race.seats()[seat].who();
        ui.row(GAP, |ui| {
            ui.text(Type::Label, format!("{place}")).heading();
            face(ui, who, 22.0);
            ui.column(0.0, |ui| {
                _ = ui.name(Type::Label, ui.get::<Locale>().seat_name(who), 1)
            })
            .grow();
            ui.text(Type::Small, outcome(ui, race, seat));
        });
    }
}

fn step(ui: &mut Ui, race: &Race, seat: usize, place: usize) {
    let (who, is_cramped) = (race.seats()[seat].who(), ui.viewport.is_cramped());
    let (side, rise) = if is_cramped {
        (46.0, 9.0)
    } else {
        (80.0, 22.0)
    };
    let stone = [palette::CINNABAR, palette::FELT, palette::INK][place - 1];
    ui.column(0.0, |ui| {
        let moment = ui.after_opening(0.25 * (4 - place) as f32);
        let is_to_come = moment >= ui.now();
        let portrait = face(ui, who, side);
        if is_to_come {
            portrait.with(Entrance::Pop(moment, Some(Sound::Star(3 - place as u32))));
        }
        ui.name(Type::Label, ui.get::<Locale>().seat_name(who), 1);
        ui.column(0.0, |ui| {
            ui.with_inks(Inks::ON_DARK, |ui| {
                ui.text(Type::Figure, place.to_string());
                ui.text(Type::Small, outcome(ui, race, seat))
                    .color(palette::IVORY)
                    .one_line();
            });
        })
        .centred()
        .with((BackgroundColor(stone), BorderColor::all(palette::GOLD)))
        .style(move |node| {
            node.border.top = px(4);
            (node.width, node.height) = (percent(100), px(58.0 + rise * (3 - place) as f32))
        });
    })
    .centred()
    .grow();
}

fn outcome(ui: &Ui, race: &Race, seat: usize) -> String {
    let seat = &race.seats()[seat];
    let (done, total) = (seat.done(), race.goal().total());
    match (seat.moves(), seat.finished_ms(), race.goal()) {
        (Some(moves), ..) => ui.get::<Locale>().moves(moves),
        (None, Some(at_ms), _) => clock_face(at_ms),
        (None, None, Goal::Clear { .. }) => ui.t(Msg::PairsShort {
            pairs: (total - done).into(),
        }),
        (None, None, Goal::Free { .. }) => format!("{done} / {total}"),
    }
}

fn choices(ui: &mut Ui, setup: &Setup, promotion: Option<Rival>) {
    if promotion.is_some() {
        ui.row(GAP, |ui| {
            ui.seal(Icon::Medal, 44.0);
            ui.column(0.0, |ui| {
                ui.say(Type::Small, Msg::NewRank);
                ui.say(Type::Figure, rank_name(promotion)).heading();
            });
        })
        .card(6.0);
    }
    let next = ui.get::<ActiveProfile>().records().next_rival();
    let is_challenge = matches!(setup.mode.lineup(), Some(Lineup::Challenge { .. }));
    let next_race = match setup.mode.lineup() {
        Some(Lineup::Rivals { rivals, props }) if promotion.is_some_and(|it| it < next) => {
            Some(Choose::Race(
                setup.origin.clone(),
                None,
                Lineup::up_to(next, rivals.len(), *props),
            ))
        }
        _ => None,
    };
    let onward = match next_race {
        Some(start) => {
            let name = ui.t(rival_words(next).0).into();
            Some((Icon::Race, Msg::NextRival { name }, start.into()))
        }
        None => {
            (is_challenge && ui.peek::<Play, Setup>().is_some_and(|it| it.is_won())).then(|| {
                (
                    Icon::Challenge,
                    Msg::ChallengeBack,
                    OpenMenu(Menu::Challenge).into(),
                )
            })
        }
    };
    let rematch = (Icon::Restart, Msg::Rematch, Intent::NewGame.into());
    choices::buttons(ui, setup, onward.into_iter().chain([rematch]).collect());
}
