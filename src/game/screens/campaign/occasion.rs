//! The end of a chapter, and of the whole campaign.

use bevy::prelude::*;

use super::map::{PANEL_SHAPE, chapter_name, panel_path};
use crate::{
    game::{
        kit::{
            builder::{Type, Ui},
            palette::{self, TIGHT, WIDE},
            transition::Entrance,
        },
        play::records::Milestone,
        screens::menus::menu::CloseMenu,
        services::{
            art::{Art, Icon, loading::Loading},
            journey::Journey,
            sound::Sound,
            text::message::Msg,
        },
    },
    level::CHAPTER_LENGTH,
};

pub fn build(ui: &mut Ui, milestone: Milestone) {
    let journey = Journey::new(ui.get(), ui.get());
    let (index, title, icon) = match milestone {
        Milestone::Chapter(index) => (index, Msg::ChapterComplete, Icon::Check),
        Milestone::PerfectChapter(index) => (index, Msg::ChapterPerfect, Icon::Trophy),
        Milestone::Campaign => (
            journey.fewest_stars_by_chapter().len() - 1,
            Msg::JourneyComplete,
            Icon::Medal,
        ),
    };
    let stops = journey
        .stops
        .chunks(CHAPTER_LENGTH)
        .nth(index)
        .unwrap_or_default();
    let (stars, most, words) = match milestone {
        Milestone::Campaign => (
            journey.stars(),
            journey.most_stars(),
            Msg::JourneyCompleteExplained,
        ),
        _ => {
            let name = chapter_name(ui, index).into();
            (
                stops.iter().map(|it| u32::from(it.1)).sum(),
                3 * stops.len(),
                Msg::ChapterSealed { name },
            )
        }
    };
    let height = (ui.viewport.room().y - 250.0)
        .min((ui.page_width(680.0) - 60.0) / PANEL_SHAPE)
        .max(60.0);
    ui.untitled_dialog(680.0, |ui| {
        ui.banner(ui.t(title), Type::Title, palette::CINNABAR);
        ui.row(0.0, |ui| {
            ui.row(0.0, |ui| {
                ui.picture(
                    ui.get::<Loading>().load::<Image>(&panel_path(ui, index)),
                    Vec2::new(PANEL_SHAPE, 1.0) * height,
                );
                let (pressed, side) = (ui.after_opening(0.9), height * 0.34);
                let is_to_come = pressed > ui.now();
                let seal = ui.seal(icon, side).at(Rect::from_center_size(
                    Vec2::new(PANEL_SHAPE - 0.24, 0.24) * height,
                    Vec2::splat(side),
                ));
                if is_to_come {
                    seal.with(Entrance::Pop(pressed, Some(Sound::Stamp)));
                }
            });
        })
        .centred();
        ui.say(Type::Body, words).centred();
        ui.row(WIDE, |ui| {
            ui.row(TIGHT, |ui| {
                ui.picture(ui.get::<Art>().star(true), Vec2::splat(36.0));
                ui.text(Type::Title, format!("{stars} / {most}"));
            });
            ui.button(Icon::Next, Msg::Continue, CloseMenu)
                .primary()
                .grow()
                .style(|node| node.height = px(52));
        });
    });
    ui.confetti(if milestone == Milestone::Campaign {
        140
    } else {
        70
    });
}
