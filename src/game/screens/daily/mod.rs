//! The daily board: its page, the month's picture, and passing a result on.

pub mod calendar;
pub mod page;
pub mod sharing;

use bevy::prelude::*;

use crate::{
    game::{
        ground::clock::Today,
        kit::builder::Ui,
        services::{
            active_profile::ActiveProfile,
            text::{locale::Locale, message::Msg},
        },
    },
    round::{Date, daily},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(calendar::plugin);
}

/// Its number and its name. A day before the first has its date in place of a number.
pub fn daily_name(ui: &Ui, date: Date) -> String {
    let number = daily::number(date).map_or_else(|| date.to_string(), |it| format!("#{it}"));
    format!("{number} {}", ui.get::<Locale>().name(daily::name(date)))
}

pub fn streak(ui: &Ui) -> String {
    let dailies = &ui.get::<ActiveProfile>().records().dailies;
    let days = dailies.streak(**ui.get::<Today>()).into();
    ui.t(Msg::Streak { days })
}
