//! Passing a run on for somebody else to race, and taking up theirs.

use bevy::prelude::*;

use super::handover;
use crate::{
    game::{
        ground::{background_task::BackgroundTask, platform},
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::GAP,
        },
        play::{on_board::Play, origin::Origin, setup::Setup, start::CannotStart},
        screens::{
            menus::menu::CloseMenu,
            rounds::choice::{ArrivedBy, Choose},
        },
        services::{
            active_profile::ActiveSettings, art::Icon, input::intent::Intent, notice::Notice,
            text::message::Msg,
        },
    },
    level::LevelError,
    race::Challenge,
    round::{BadRun, Lineup, Nickname, Recording, Round},
};

pub fn nickname_field(ui: &mut Ui) {
    let nickname = ui
        .get::<ActiveSettings>()
        .nickname
        .get()
        .unwrap_or_default();
    ui.field(Msg::Nickname, nickname, Nickname::MOST_CHARS, |name| {
        Action::change(move |it: &mut ActiveSettings| it.nickname = Nickname::new(&name))
    });
}

pub fn build(ui: &mut Ui) {
    ui.dialog(ui.t(Msg::ChallengeTitle), 460.0, |ui| {
        ui.say(Type::Body, Msg::ChallengeExplained).centred();
        nickname_field(ui);
        ui.lead(Icon::Challenge, Msg::CopyChallenge, Action::run(copy_own));
        ui.row(GAP, |ui| {
            ui.quiet_button(Icon::Back, Msg::Back, CloseMenu).grow();
            ui.quiet_button(Icon::Copy, Msg::CopyBoardOnly, Intent::Copy)
                .grow();
        });
    });
}

/// What is handed to someone else for a run on this round's board.
fn shareable(round: &Round, run: Option<Recording>, settings: &ActiveSettings) -> Option<String> {
    let (level, seed, nickname) = (
        round.level().clone(),
        round.seed(),
        settings.nickname.clone(),
    );
    Challenge {
        level,
        seed,
        nickname,
        run: run?,
    }
    .encode()
    .map(platform::shareable)
}

fn copy_own(
    play: Single<&Play, With<Setup>>,
    settings: Res<ActiveSettings>,
    mut commands: Commands,
) {
    match shareable(&play, Recording::of(&play), &settings) {
        Some(text) => commands.run_system_cached_with(handover::copy, (text, Msg::ChallengeCopied)),
        None => commands.trigger(Notice::warning(Msg::RunTooLong)),
    }
}

/// Replays the run first, so that only a legal one is raced.
pub fn accept(challenge: Challenge, way: ArrivedBy, commands: &mut Commands) {
    let check = move || {
        (
            challenge.level.check().map(|()| challenge.lineup()),
            challenge,
            way,
        )
    };
    commands.spawn(BackgroundTask::blocking(check, start));
}

type Checked = Result<Result<Lineup, BadRun>, LevelError>;

fn start(
    In((checked, challenge, way)): In<(Checked, Challenge, ArrivedBy)>,
    mut commands: Commands,
) {
    match checked {
        Err(error) => commands.trigger(CannotStart(error)),
        Ok(Err(fault)) => commands.trigger(refusal(fault)),
        Ok(Ok(lineup)) => way.start(
            Choose::Race(Origin::Given(challenge.level), Some(challenge.seed), lineup),
            &mut commands,
        ),
    }
}

pub fn refusal(fault: BadRun) -> Notice {
    warn!("{fault}");
    Notice::warning(match fault {
        BadRun::Damaged => Msg::RunDamaged,
        BadRun::IllegalMove => Msg::RunIllegal,
        BadRun::TooLong => Msg::RunTooLong,
    })
}
