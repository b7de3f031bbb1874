//! What interrupts a round: a pause, or a board that cannot be won as it is.

use bevy::prelude::*;

use super::leaving::{LeaveRound, quit};
use crate::{
    game::{
        ground::platform,
        kit::{
            action::Action,
            builder::{Type, Ui},
            materials::Material,
            palette::{GAP, TIGHT},
            pointer::Blocks,
        },
        play::{
            hints::{AskAdvice, Rewind},
            on_board::Play,
            origin::Origin,
            relaxing::Relaxed,
            setup::Setup,
        },
        screens::{
            hud::plan::{Plan, rules_on_screen},
            learning::{lessons::end_lessons, rule_demo::show_rules},
            levels::cards::byline,
            menus::menu::{CloseAllMenus, CloseMenu, Menu, OpenMenu, confirm},
            settings::settings_page::relaxed_switch,
            sharing::codes,
        },
        services::{
            active_profile::ActiveSettings, art::Icon, input::intent::Intent, text::message::Msg,
        },
    },
    round::Mode,
};

pub fn build(ui: &mut Ui) {
    let Some(setup) = ui.component::<Setup, Setup>() else {
        return;
    };
    let title = if setup.is_live() {
        Msg::RaceGoesOn
    } else {
        Msg::Paused
    };
    ui.dialog(ui.t(title), 460.0, |ui| {
        byline(ui, setup.level.author().unwrap_or_default());
        ui.lead(Icon::Play, Msg::Resume, CloseAllMenus);
        if !setup.mode.is_race() && setup.mode != Mode::Tutorial && setup.level.moves().is_none() {
            let in_run = setup.mode.run().map(|_| Msg::RelaxedInRun);
            relaxed_switch(ui, in_run.unwrap_or(Msg::RelaxedExplained));
            let is_relaxed = ui.component::<Relaxed, Setup>().is_some();
            if is_relaxed && !ui.get::<ActiveSettings>().relaxed {
                ui.say(Type::Small, Msg::StaysRelaxed);
            }
        }
        ui.tools(|ui| {
            if setup.mode.run().is_none() && !setup.is_live() {
                ui.tool_button(Icon::Restart, Msg::Restart, Intent::Restart);
            }
            if setup.has_other_boards() {
                ui.tool_button(Icon::New, Msg::NewGame, Intent::NewGame);
            }
            if setup.mode == Mode::Tutorial {
                ui.tool_button(Icon::Next, Msg::Skip, end_lessons());
            }
            ui.tool_button(
                Icon::School,
                Msg::Rules,
                show_rules(rules_on_screen(&setup.level, &ui.viewport)),
            );
            match setup.is_live() {
                true => keeping(ui, setup),
                false => sharing(ui, setup),
            }
            ui.tool_button(Icon::Settings, Msg::Settings, OpenMenu(Menu::Settings));
            ui.tool_button(Icon::Help, Msg::Help, OpenMenu(Menu::Help));
            leave(ui, setup);
            if !platform::IS_WEB && !setup.is_live() {
                ui.tool_button(
                    Icon::Quit,
                    Msg::Quit,
                    confirm(Msg::ConfirmQuit, Action::run(quit)),
                );
            }
        });
    });
}

/// The buttons that copy the board's code, and keep a level that came from elsewhere.
pub fn sharing(ui: &mut Ui, setup: &Setup) {
    ui.tool_button(
        Icon::Copy,
        if platform::IS_WEB {
            Msg::CopyLink
        } else {
            Msg::CopyCode
        },
        Intent::Copy,
    );
    keeping(ui, setup);
}

pub fn keeping(ui: &mut Ui, setup: &Setup) {
    let is_listed = match &setup.origin {
        Origin::Stem(_) | Origin::Editor(_) => true,
        Origin::Room(level) => Origin::listing_of(level, ui.get()).is_some(),
        _ => false,
    };
    if !is_listed
        && matches!(
            setup.mode,
            Mode::Free(_) | Mode::Race(_) | Mode::PastDaily { .. }
        )
    {
        ui.tool_button(
            Icon::Keep,
            Msg::KeepLevel,
            Action::run_with(codes::keep_level, setup.level.clone()),
        );
    }
}

pub fn leave(ui: &mut Ui, setup: &Setup) {
    match setup.origin {
        Origin::Editor(_) => ui.tool_button(Icon::Edit, Msg::Editor, LeaveRound),
        _ => ui.tool_button(Icon::Back, Msg::Leave, LeaveRound),
    };
}

/// Under the board, which stays in view.
pub fn stuck(ui: &mut Ui) {
    let (Some(setup), Some(plan)) = (
        ui.component::<Setup, Setup>(),
        ui.component::<Plan, Setup>(),
    ) else {
        return;
    };
    let play = ui.peek::<Play, Setup>();
    let is_out_of_moves = play.is_some_and(|it| it.is_out_of_moves());
    let lives = play.and_then(|it| it.lives_left());
    let counts_moves = setup.level.moves().is_some();
    let width = plan.dock.width().min(520.0);
    let title = if is_out_of_moves {
        Msg::OutOfMoves
    } else {
        Msg::StuckTitle
    };
    let explanation = match setup.level.is_fixed() {
        _ if counts_moves => Msg::StuckMoves,
        _ if let Some(lives) = lives => Msg::StuckInRun {
            lives: lives.into(),
        },
        true => Msg::StuckPuzzle,
        false => Msg::StuckDealt,
    };
    ui.column(TIGHT, |ui| {
        ui.column(0.0, |ui| {
            ui.say(Type::Button, title).heading();
            ui.say(Type::Small, explanation).centred();
        })
        .centred()
        .style(|node| node.flex_grow = 1.0);
        ui.row(TIGHT, |ui| {
            if setup.level.is_reshuffled() {
                ui.button(Icon::Shuffle, Msg::Reshuffle, Intent::Reshuffle)
                    .primary()
                    .grow();
                if lives.is_none() {
                    ui.tool_button(Icon::Previous, Msg::Rewind, AskAdvice::WayBack)
                        .padded(6.0, 4.0);
                    ui.icon_button(Icon::Undo, Msg::Undo, Intent::Undo);
                }
            } else if counts_moves {
                // The way back is the answer to such a level, so it comes only with a hint.
                ui.button(Icon::Undo, Msg::Undo, Intent::Undo)
                    .primary()
                    .grow();
                ui.tool_button(Icon::Restart, Msg::Restart, Intent::Restart)
                    .padded(6.0, 4.0);
            } else {
                ui.button(Icon::Undo, Msg::Undo, Intent::Undo)
                    .primary()
                    .grow();
                ui.tool_button(Icon::Previous, Msg::Rewind, AskAdvice::WayBack)
                    .padded(6.0, 4.0);
                ui.icon_button(Icon::Restart, Msg::Restart, Intent::Restart);
            }
            ui.icon_button(Icon::Menu, Msg::Menu, Intent::Pause)
                .id("pause");
        });
    })
    .made_of(Material::Plaque)
    .padded(14.0, 12.0)
    .with(Blocks)
    .at(Rect::from_center_size(
        plan.dock.center(),
        plan.dock.size().with_x(width),
    ));
}

pub fn spoiled(ui: &mut Ui, way_back: Rewind) {
    let Some(play) = ui.component::<Play, Setup>() else {
        return;
    };
    ui.dialog(ui.t(Msg::SpoiledTitle), 460.0, |ui| {
        if play.has_way_back() {
            ui.say(Type::Body, Msg::SpoiledExplained).centred();
            ui.button(Icon::Previous, Msg::Rewind, way_back).primary();
        } else {
            ui.say(Type::Body, Msg::SpoiledInRun).centred();
        }
        ui.row(GAP, |ui| {
            match !play.level().is_reshuffled() {
                true => ui.quiet_button(Icon::Restart, Msg::Restart, Intent::Restart),
                false => ui
                    .quiet_button(Icon::Shuffle, Msg::Reshuffle, Intent::Reshuffle)
                    .enabled(play.reshuffles_left() != Some(0)),
            }
            .grow();
            ui.quiet_button(Icon::Play, Msg::PlayOn, CloseMenu).grow();
        });
    });
}
