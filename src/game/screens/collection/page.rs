//! The one page behind which all that is earned lies.

use bevy::prelude::*;

use super::{achievements, records, treasures};
use crate::game::{
    kit::{action::Action, builder::Ui, palette::GAP},
    screens::{campaign::map::star_count, levels::cards::PAGE},
    services::{art::Icon, journey::Journey, text::message::Msg},
};

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum CollectionTab {
    #[default]
    Treasures,
    Achievements,
    Records,
}

pub fn build(ui: &mut Ui) {
    use CollectionTab::{Achievements, Records, Treasures};
    let (shown, width) = (*ui.get::<CollectionTab>(), ui.page_width(PAGE + 56.0));
    let journey = Journey::new(ui.get(), ui.get());
    let tabs = [
        (Treasures, Icon::Gift, Msg::Treasures),
        (Achievements, Icon::Medal, Msg::AchievementsTab),
        (Records, Icon::Chart, Msg::Records),
    ];
    ui.screen(
        Msg::Collection,
        width,
        |ui| star_count(ui, &journey),
        |ui| {
            ui.sheet(GAP, |ui| {
                ui.tabs(&tabs, shown, |tab| {
                    Action::change(move |it: &mut CollectionTab| *it = tab)
                })
                .padded(6.0, 0.0);
                ui.scrolling(16.0, |ui| match shown {
                    Treasures => treasures::shelves(ui, &journey),
                    Achievements => achievements::list(ui, &journey),
                    Records => records::build(ui),
                });
            })
            .width(width)
            // The tabs stay where they are, however long each one's content is.
            .style(|node| (node.flex_grow, node.margin.bottom) = (1.0, px(GAP)));
        },
    );
}
