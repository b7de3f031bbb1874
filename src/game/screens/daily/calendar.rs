//! The calendar, in which each day that is won shows its piece of the month's picture.

use bevy::prelude::*;
use chrono::{Datelike, Months};

use crate::{
    game::{
        ground::clock::{Today, days_of_month},
        kit::{
            action::Action,
            builder::{Type, Ui},
            inks::Inks,
            palette::{self, CONTROL, GAP},
        },
        screens::{
            menus::menu::{Menu, OpenMenu},
            rounds::choice::Choose,
        },
        services::{
            active_profile::ActiveProfile,
            art::{
                Decor, Icon,
                emblems::{MONTH_PICTURE, month_picture},
            },
            text::message::Msg,
        },
    },
    round::Date,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MonthsBack>().add_observer(
        |opened: On<OpenMenu>, mut back: ResMut<MonthsBack>| {
            if matches!(opened.0, Menu::Daily) {
                back.0 = 0;
            }
        },
    );
}

/// How many months before this one the calendar is open at.
#[derive(Resource, Default)]
struct MonthsBack(u32);

/// Opens the Daily page at the month of this date.
pub fn open_at(ui: &Ui, date: Date) -> Action {
    let months = |date: Date| date.year() * 12 + date.month() as i32;
    let back = (months(**ui.get::<Today>()) - months(date)).max(0) as u32;
    Action::from(OpenMenu(Menu::Daily)).then(Action::change(move |it: &mut MonthsBack| it.0 = back))
}

pub fn month_name(ui: &Ui, date: Date) -> String {
    ui.t(Msg::MonthOf {
        month: date.month().into(),
        year: date.year().to_string().into(),
    })
}

pub fn build(ui: &mut Ui, width: f32) {
    let (today, back) = (**ui.get::<Today>(), ui.get::<MonthsBack>().0);
    let shown = today.checked_sub_months(Months::new(back)).unwrap_or(today);
    let turn =
        |by| Action::change(move |it: &mut MonthsBack| it.0 = it.0.saturating_add_signed(by));
    ui.row(GAP, |ui| {
        ui.icon_button(Icon::Previous, Msg::EarlierMonth, turn(1));
        ui.text(Type::Button, month_name(ui, shown))
            .heading()
            .centred()
            .grow();
        ui.icon_button(Icon::Next, Msg::LaterMonth, turn(-1))
            .enabled(back > 0);
    });
    let height = match ui.viewport.is_wide() && !ui.viewport.is_cramped() {
        true => 56.0,
        false => CONTROL - 4.0,
    };
    let cell = Vec2::new((width / 7.0).floor(), height);
    ui.column(0.0, |ui| {
        ui.row(0.0, |ui| {
            for day in 0..7_u32 {
                (ui.say(Type::Small, Msg::Weekday { day: day.into() })
                    .centred())
                .width(cell.x);
            }
        });
        month(ui, shown, cell);
    })
    .centred();
    let dailies = &ui.get::<ActiveProfile>().records().dailies;
    let mut notes = vec![ui.t(Msg::PastDaysExplained), ui.t(Msg::StreakExplained)];
    let (in_hand, best) = (dailies.days_in_hand(today), dailies.best_streak());
    notes.extend((in_hand > 0).then(|| {
        ui.t(Msg::DaysInHand {
            days: in_hand.into(),
        })
    }));
    notes.extend((best > 1).then(|| ui.t(Msg::BestStreak { days: best.into() })));
    ui.text(Type::Small, notes.join(" "));
}

fn month(ui: &mut Ui, shown: Date, cell: Vec2) {
    let days: Vec<Date> = days_of_month(shown).collect();
    let blanks = days[0].weekday().num_days_from_monday() as usize;
    let weeks = (blanks + days.len()).div_ceil(7);
    let size = cell * Vec2::new(7.0, weeks as f32);
    // The picture covers the grid, and loses a little at two of its edges.
    let scale = (MONTH_PICTURE / size).min_element();
    let corner = (MONTH_PICTURE - size * scale) / 2.0;
    let (records, picture) = (
        ui.get::<ActiveProfile>().records(),
        month_picture(shown.month(), ui.get()),
    );
    let is_whole = days.iter().all(|it| records.has_piece(*it));
    let is_plain = ui.inks == Inks::HIGH_CONTRAST;
    ui.row(0.0, |ui| {
        for index in 0..7 * weeks {
            let at = Vec2::new((index % 7) as f32, (index / 7) as f32) * cell;
            let place = Rect::from_corners(at, at + cell);
            // The cells before the first day and after the last come with those days.
            let date = days[index.saturating_sub(blanks).min(days.len() - 1)];
            let is_won = records.has_piece(date);
            if is_won || !is_plain {
                let crop =
                    Rect::from_corners(corner + place.min * scale, corner + place.max * scale);
                let tint = Color::WHITE.with_alpha(if is_won { 1.0 } else { 0.1 });
                ui.picture(picture.clone().with_rect(crop).with_color(tint), cell)
                    .at(place);
            }
            if (blanks..blanks + days.len()).contains(&index) {
                day(ui, date, is_won, is_whole, place);
            }
        }
    })
    .style(move |node| (node.width, node.height) = (px(size.x), px(size.y)));
}

/// A picture that is whole has no numbers on it.
fn day(ui: &mut Ui, date: Date, is_won: bool, is_whole: bool, place: Rect) {
    let (today, number, id) = (
        **ui.get::<Today>(),
        date.day().to_string(),
        date.to_string(),
    );
    let face = |ui: &mut Ui| match is_won {
        true if is_whole => {}
        true => {
            let figure = |ui: &mut Ui| {
                _ = ui
                    .text(Type::Small, &number)
                    .color(palette::IVORY)
                    .one_line()
            };
            ui.badge(Decor::Seal, 20.0, figure)
                .at(Rect::new(1.0, 1.0, 21.0, 21.0));
        }
        false => {
            _ = ui
                .text(
                    if date > today {
                        Type::Small
                    } else {
                        Type::Button
                    },
                    &number,
                )
                .one_line()
        }
    };
    match (date > today, is_won) {
        (true, _) => ui.row(0.0, face).centred(),
        (false, true) => ui
            .pressable(&id, id.clone(), Choose::Daily(date), face)
            .bare(),
        (false, false) => {
            (ui.pressable(&id, id.clone(), Choose::Daily(date), face)).chosen(date == today)
        }
    }
    .at(place)
    .style(|node| {
        (node.min_width, node.min_height, node.padding) = (px(0), px(0), UiRect::bottom(px(3)))
    });
}
