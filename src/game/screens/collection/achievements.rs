//! The achievements: their names, and their medals.

use bevy::prelude::*;

use crate::{
    game::{
        kit::{
            builder::{Type, Ui},
            inks::Inks,
            palette::GAP,
        },
        screens::levels::cards::PAGE,
        services::{
            art::{Decor, Icon},
            journey::Journey,
            text::message::Msg,
        },
    },
    profile::Achievement,
};

/// What is struck on a medal. No two have the same.
#[derive(PartialEq)]
pub enum Device {
    Sign(Icon),
    Figure(&'static str),
}

/// Its name, how it is earned, and what its medal shows.
#[rustfmt::skip]
pub fn describe_achievement(achievement: Achievement) -> (Msg, Msg, Device) {
    use {Achievement::*, Device::*};
    match achievement {
        FirstWin => (Msg::FeatFirstWin, Msg::FeatFirstWinHow, Sign(Icon::Link)),
        HundredWins => (Msg::FeatHundredWins, Msg::FeatHundredWinsHow, Figure("100")),
        Pairs5000 => (Msg::FeatPairs5000, Msg::FeatPairs5000How, Figure("5000")),
        Combo10 => (Msg::FeatCombo10, Msg::FeatCombo10How, Figure("×10")),
        Combo20 => (Msg::FeatCombo20, Msg::FeatCombo20How, Figure("×20")),
        WholeBoardCombo => (Msg::FeatWholeBoardCombo, Msg::FeatWholeBoardComboHow, Sign(Icon::Flame)),
        Swift => (Msg::FeatSwift, Msg::FeatSwiftHow, Sign(Icon::FastForward)),
        PhotoFinish => (Msg::FeatPhotoFinish, Msg::FeatPhotoFinishHow, Sign(Icon::Clock)),
        Unaided25 => (Msg::FeatUnaided25, Msg::FeatUnaided25How, Sign(Icon::Zen)),
        BigBoard => (Msg::FeatBigBoard, Msg::FeatBigBoardHow, Sign(Icon::Grid)),
        AllGravities => (Msg::FeatAllGravities, Msg::FeatAllGravitiesHow, Sign(Icon::Shuffle)),
        AllCovers => (Msg::FeatAllCovers, Msg::FeatAllCoversHow, Sign(Icon::Lock)),
        Puzzler => (Msg::FeatPuzzler, Msg::FeatPuzzlerHow, Sign(Icon::Hint)),
        GhostBeaten => (Msg::FeatGhostBeaten, Msg::FeatGhostBeatenHow, Sign(Icon::Ghost)),
        Streak7 => (Msg::FeatStreak7, Msg::FeatStreak7How, Figure("7")),
        Dailies30 => (Msg::FeatDailies30, Msg::FeatDailies30How, Sign(Icon::Calendar)),
        Arcade5 => (Msg::FeatArcade5, Msg::FeatArcade5How, Sign(Icon::Race)),
        Arcade10 => (Msg::FeatArcade10, Msg::FeatArcade10How, Sign(Icon::Arcade)),
        PerfectChapter => (Msg::FeatPerfectChapter, Msg::FeatPerfectChapterHow, Sign(Icon::Medal)),
        JourneysEnd => (Msg::FeatJourneysEnd, Msg::FeatJourneysEndHow, Sign(Icon::Map)),
    }
}

pub fn medal(ui: &mut Ui, achievement: Achievement, is_earned: bool, size: f32) {
    let (ground, ink) = match is_earned {
        true => (Decor::Medal, Color::srgb_u8(0x4a, 0x2a, 0x06)),
        false => (Decor::MedalEmpty, Inks::ON_PAPER.muted),
    };
    ui.badge(ground, size, |ui| {
        match describe_achievement(achievement).2 {
            Device::Sign(icon) => ui.icon(icon, size * 0.42, ink),
            Device::Figure(figure) if figure.len() == 1 => ui.text(Type::Figure, figure).color(ink),
            Device::Figure(figure) if size > 48.0 && figure.chars().count() < 4 => {
                ui.text(Type::Label, figure).color(ink).one_line()
            }
            Device::Figure(figure) => ui.text(Type::Small, figure).color(ink).one_line(),
        };
    });
}

pub fn list(ui: &mut Ui, journey: &Journey) {
    let heading = Msg::Achievements {
        earned: journey.achievements().len().into(),
        all: Achievement::ALL.len().into(),
    };
    ui.section(ui.t(heading), |ui| {
        ui.grid(ui.cards_across(PAGE, 280.0), |ui| {
            for achievement in Achievement::ALL {
                let ((name, how, _), (done, goal)) = (
                    describe_achievement(achievement),
                    journey.progress(achievement),
                );
                ui.row(GAP, |ui| {
                    medal(ui, achievement, done == goal, 52.0);
                    ui.column(1.0, |ui| {
                        ui.row(GAP, |ui| {
                            ui.say(Type::Label, name).grow();
                            if goal > 1 && done < goal {
                                ui.text(Type::Small, format!("{done}/{goal}"));
                            }
                        });
                        ui.say(Type::Small, how);
                    })
                    .grow();
                })
                .card(6.0);
            }
        });
    });
}
