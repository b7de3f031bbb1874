//! Where the player can go from a result: three ways at most, and More.

use bevy::prelude::*;

use super::{figures::bonuses, stage};
use crate::{
    game::{
        kit::{action::Action, builder::Ui, palette::TIGHT},
        play::{on_board::Play, relaxing::FinishWithoutClock, setup::Setup},
        screens::{
            campaign::{briefing::open_road, travelling::walk_on},
            daily::sharing::share_card,
            menus::menu::{CloseAllMenus, CloseMenu, Menu, OpenMenu},
            replay::watch_own,
            rounds::pause,
        },
        services::{
            active_profile::ActiveProfile, art::Icon, input::intent::Intent, library::Library,
            text::message::Msg,
        },
    },
    profile::{DailyCard, Summary},
    round::{Mode, Round},
};

pub type Choice = (Icon, Msg, Action);

/// What follows a won level of the campaign, of a pack or of the road, or a won stage.
fn next(ui: &Ui, setup: &Setup, summary: Option<Summary>) -> Option<Action> {
    let library = ui.get::<Library>();
    let briefing = match &setup.mode {
        Mode::Road { number } => open_road(number.saturating_add(1)),
        Mode::Campaign { level } => match library.after(setup.stem(library)?) {
            Some(stem) => OpenMenu(Menu::Briefing(stem)).into(),
            None if level.pack().is_some() => return None,
            None => open_road(ui.get::<ActiveProfile>().records().next_on_road()),
        },
        _ => return stage::go_on(ui, summary),
    };
    Some(Action::run_with(walk_on, briefing))
}

/// The first attempt is the one that counts, so it is the one that is passed on.
fn share(ui: &Ui, round: &Round) -> Option<Choice> {
    let played = DailyCard::of(round)?;
    let records = ui.get::<ActiveProfile>().records();
    let card = match records.dailies.first_attempt(played.date) {
        Some(_) => records.keepsakes.own(played.date)?,
        None => &played,
    };
    Some((Icon::Share, Msg::Share, share_card(ui, card)))
}

/// The most wanted is first.
fn choices(ui: &Ui, round: &Round, setup: &Setup, summary: Option<Summary>) -> Vec<Choice> {
    let next = next(ui, setup, summary).filter(|_| round.is_won());
    let is_run = setup.mode.run().is_some();
    let new_game = (setup.has_other_boards() && !(is_run && next.is_some()))
        .then(|| (Icon::New, Msg::NewGame, Intent::NewGame.into()));
    let retry = (!is_run).then(|| (Icon::Restart, Msg::Retry, Intent::Restart.into()));
    let play_on = round.can_relax().then(|| {
        let finish = Action::from(CloseAllMenus).then(FinishWithoutClock);
        (Icon::Tea, Msg::FinishWithoutClock, finish)
    });
    let next = next.map(|it| (Icon::Next, Msg::Next, it));
    let in_order = match round.is_won() {
        true => [next, share(ui, round), new_game, retry],
        false => [play_on, share(ui, round), retry, new_game],
    };
    in_order.into_iter().flatten().collect()
}

pub fn build(ui: &mut Ui, round: &Round, setup: &Setup, summary: Option<Summary>) {
    buttons(ui, setup, choices(ui, round, setup, summary));
}

/// The first of the choices leads. The second stands beside the way out and More.
pub fn buttons(ui: &mut Ui, setup: &Setup, choices: Vec<Choice>) {
    let mut choices = choices.into_iter();
    if let Some((icon, label, action)) = choices.next() {
        ui.lead(icon, label, action);
    }
    ui.tools(|ui| {
        if let Some((icon, label, action)) = choices.next() {
            ui.tool_button(icon, label, action);
        }
        pause::leave(ui, setup);
        ui.tool_button(Icon::More, Msg::More, OpenMenu(Menu::More));
    });
}

pub fn more(ui: &mut Ui) {
    let (Some(round), Some(setup)) = (ui.peek::<Play, Setup>(), ui.peek::<Setup, Setup>()) else {
        return;
    };
    let mut all = Vec::new();
    if !setup.mode.is_race() {
        all.extend(choices(ui, round, setup, None).into_iter().skip(2));
    }
    all.push((Icon::Replay, Msg::Replay, Action::run(watch_own)));
    if round.is_won() {
        all.push((
            Icon::Challenge,
            Msg::Challenge,
            OpenMenu(Menu::Challenge).into(),
        ));
    }
    let top_ten = match setup.mode.run() {
        Some(run) => Some(Menu::TopRuns(run.pack().map(str::to_owned))),
        None => (!ui
            .get::<ActiveProfile>()
            .records()
            .top_ten(&setup.level)
            .is_empty())
        .then(|| Menu::TopTen(setup.level.clone())),
    };
    all.extend(top_ten.map(|it| (Icon::Trophy, Msg::TopTen, OpenMenu(it).into())));
    ui.dialog(ui.t(Msg::More), 420.0, |ui| {
        if !setup.mode.is_race() {
            ui.column(0.0, |ui| bonuses(ui, round));
        }
        ui.column(TIGHT, |ui| {
            ui.tools(|ui| {
                for (icon, label, action) in all {
                    ui.tool_button(icon, label, action);
                }
                pause::sharing(ui, setup);
            });
            ui.button(Icon::Back, Msg::Back, CloseMenu).primary();
        });
    });
}
