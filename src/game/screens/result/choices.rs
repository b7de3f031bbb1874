//! Where the player can go from a result.

use bevy::prelude::*;

use crate::{
    game::{
        kit::{action::Action, builder::Ui},
        play::setup::Setup,
        screens::{
            daily,
            learning::lessons::{after_lessons, end_lessons, is_tutorial, start_lesson},
            menus::menu::{Menu, OpenMenu},
            replay::watch_own,
            rounds::{choice::Onward, pause},
        },
        services::{
            active_profile::ActiveProfile, art::Icon, input::intent::Intent, library::Library,
            text::message::Msg,
        },
    },
    profile::Summary,
    round::{Mode, Round},
};

pub fn is_last_lesson(ui: &Ui, setup: &Setup) -> bool {
    is_tutorial(setup, ui.get()) && next_lesson(ui, setup).is_none()
}

fn next_lesson(ui: &Ui, setup: &Setup) -> Option<String> {
    let library = ui.get::<Library>();
    library.after(setup.lesson().filter(|_| is_tutorial(setup, library))?)
}

/// What follows a won campaign level or arcade stage.
fn next_level(ui: &Ui, setup: &Setup, summary: Option<Summary>) -> Option<Action> {
    if setup.mode.identity().is_some() {
        let library = ui.get::<Library>();
        return Some(OpenMenu(Menu::Briefing(library.after(setup.stem(library)?)?)).into());
    }
    let id = summary?.next_stage?;
    let stage = ui
        .get::<ActiveProfile>()
        .rounds()
        .iter()
        .find(|it| it.id == id)?;
    Some(after_lessons(Onward::Saved(id, stage.round.level.clone())))
}

/// The buttons that show the round again, and pass it on.
pub fn sharing(ui: &mut Ui, setup: &Setup) {
    ui.tool_button(Icon::Replay, Msg::Replay, Action::run(watch_own));
    ui.tool_button(Icon::Challenge, Msg::Challenge, OpenMenu(Menu::Challenge));
    pause::keeping(ui, setup);
}

pub fn build(ui: &mut Ui, round: &Round, setup: &Setup, summary: Option<Summary>) {
    if setup.mode == Mode::Tutorial {
        match next_lesson(ui, setup) {
            Some(stem) => {
                ui.button(Icon::Next, Msg::Next, start_lesson(&stem))
                    .primary();
                ui.quiet_button(Icon::Close, Msg::Skip, end_lessons());
            }
            None => drop(ui.button(Icon::Play, Msg::Play, end_lessons()).primary()),
        }
        return;
    }
    let next = next_level(ui, setup, summary).filter(|_| round.is_won());
    let can_retry = setup.mode.run().is_none();
    let can_deal = setup.has_other_boards() && next.is_none();
    let retry_leads = next.is_none() && can_retry && !(round.is_won() && can_deal);
    match next {
        Some(next) => ui.button(Icon::Next, Msg::Next, next),
        None if retry_leads => ui.button(Icon::Restart, Msg::SameBoard, Intent::Restart),
        None => ui.button(Icon::New, Msg::NewGame, Intent::NewGame),
    }
    .primary()
    .style(|node| node.height = px(54));
    ui.tools(|ui| {
        if retry_leads && can_deal {
            ui.tool_button(Icon::New, Msg::NewGame, Intent::NewGame);
        } else if !retry_leads && can_retry {
            ui.tool_button(Icon::Restart, Msg::Retry, Intent::Restart);
        }
        sharing(ui, setup);
        match setup.mode {
            Mode::Daily { date } => daily::copy_button(ui, date),
            Mode::Arcade(_) => {
                ui.tool_button(Icon::Trophy, Msg::Records, OpenMenu(Menu::Records));
            }
            _ if summary.is_some_and(|it| it.rank.is_some()) => {
                ui.tool_button(
                    Icon::Trophy,
                    Msg::TopTen,
                    OpenMenu(Menu::TopTen(setup.level.clone())),
                );
            }
            _ => {}
        }
        pause::leave(ui, setup);
    });
}
