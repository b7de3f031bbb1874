//! The achievements: their names, and their medals.

use bevy::prelude::*;

use crate::{
    game::{
        kit::{
            builder::{Type, Ui},
            inks::Inks,
            palette::GAP,
        },
        services::{
            art::{Decor, Icon},
            journey::Journey,
            text::message::Msg,
        },
    },
    profile::Achievement,
};

/// Its name, how it is earned, and the icon on its medal.
pub fn describe_achievement(achievement: Achievement) -> (Msg, Msg, Icon) {
    match achievement {
        Achievement::FirstWin => (Msg::FeatFirstWin, Msg::FeatFirstWinHow, Icon::Check),
        Achievement::HundredWins => (Msg::FeatHundredWins, Msg::FeatHundredWinsHow, Icon::Trophy),
        Achievement::Pairs5000 => (Msg::FeatPairs5000, Msg::FeatPairs5000How, Icon::Grid),
        Achievement::Combo10 => (Msg::FeatCombo10, Msg::FeatCombo10How, Icon::Flame),
        Achievement::Combo20 => (Msg::FeatCombo20, Msg::FeatCombo20How, Icon::Flame),
        Achievement::WholeBoardCombo => (
            Msg::FeatWholeBoardCombo,
            Msg::FeatWholeBoardComboHow,
            Icon::Flame,
        ),
        Achievement::Swift => (Msg::FeatSwift, Msg::FeatSwiftHow, Icon::Clock),
        Achievement::PhotoFinish => (Msg::FeatPhotoFinish, Msg::FeatPhotoFinishHow, Icon::Clock),
        Achievement::Unaided25 => (Msg::FeatUnaided25, Msg::FeatUnaided25How, Icon::Hint),
        Achievement::BigBoard => (Msg::FeatBigBoard, Msg::FeatBigBoardHow, Icon::Grid),
        Achievement::AllGravities => (
            Msg::FeatAllGravities,
            Msg::FeatAllGravitiesHow,
            Icon::Shuffle,
        ),
        Achievement::AllCovers => (Msg::FeatAllCovers, Msg::FeatAllCoversHow, Icon::Lock),
        Achievement::Puzzler => (Msg::FeatPuzzler, Msg::FeatPuzzlerHow, Icon::School),
        Achievement::GhostBeaten => (Msg::FeatGhostBeaten, Msg::FeatGhostBeatenHow, Icon::Ghost),
        Achievement::Streak7 => (Msg::FeatStreak7, Msg::FeatStreak7How, Icon::Calendar),
        Achievement::Dailies30 => (Msg::FeatDailies30, Msg::FeatDailies30How, Icon::Calendar),
        Achievement::Arcade5 => (Msg::FeatArcade5, Msg::FeatArcade5How, Icon::Arcade),
        Achievement::Arcade10 => (Msg::FeatArcade10, Msg::FeatArcade10How, Icon::Arcade),
        Achievement::PerfectChapter => (
            Msg::FeatPerfectChapter,
            Msg::FeatPerfectChapterHow,
            Icon::Medal,
        ),
        Achievement::JourneysEnd => (Msg::FeatJourneysEnd, Msg::FeatJourneysEndHow, Icon::Map),
    }
}

pub fn medal(ui: &mut Ui, achievement: Achievement, is_earned: bool, size: f32) {
    let (ground, ink) = match is_earned {
        true => (Decor::Medal, Color::srgb_u8(0x6e, 0x44, 0x10)),
        false => (Decor::MedalEmpty, Inks::ON_PAPER.muted),
    };
    ui.badge(ground, size, |ui| {
        _ = ui.icon(describe_achievement(achievement).2, size * 0.42, ink)
    });
}

pub fn list(ui: &mut Ui, columns: u16) {
    let journey = Journey::new(ui.get(), ui.get());
    let heading = Msg::Achievements {
        earned: journey.achievements().len().into(),
        all: Achievement::ALL.len().into(),
    };
    ui.section(ui.t(heading), |ui| {
        ui.grid(columns, |ui| {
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
