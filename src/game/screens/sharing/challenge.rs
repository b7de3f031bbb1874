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
        play::{
            on_board::Play, origin::Origin, records::Recorded, setup::Setup, start::CannotStart,
        },
        screens::{
            menus::menu::CloseMenu,
            rounds::choice::{ArrivedBy, Choose},
        },
        services::{
            active_profile::{ActiveProfile, ActiveSettings},
            art::Icon,
            input::intent::Intent,
            notice::Notice,
            text::message::Msg,
        },
    },
    level::LevelError,
    race::Challenge,
    round::{BadRun, Date, Lineup, Mode, Nickname, Recording, Round, Undealt},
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
        ui.button(Icon::Challenge, Msg::CopyChallenge, Action::run(copy_own))
            .primary()
            .style(|node| node.height = px(56));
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

/// Copies a daily's `result`, with the first attempt as a challenge, or else the best one kept.
pub fn copy_daily(
    In((date, result)): In<(Date, String)>,
    ended: Query<(&Play, &Recorded)>,
    profile: Res<ActiveProfile>,
    settings: Res<ActiveSettings>,
    mut commands: Commands,
) {
    let first = ended
        .iter()
        .find(|(play, it)| it.0.is_first_daily && *play.mode() == Mode::Daily { date });
    // Dealt at once, since a browser lets a page copy only in answer to the press.
    let daily = Undealt::daily(date).and_then(Undealt::deal);
    let challenge = daily.ok().and_then(|daily| {
        let best = || {
            profile
                .records()
                .best_on_board(daily.level(), daily.seed())?
                .replay
                .clone()
        };
        shareable(
            &daily,
            first.map_or_else(best, |(play, _)| Recording::of(play)),
            &settings,
        )
    });
    let lines: Vec<String> = [result].into_iter().chain(challenge).collect();
    commands.run_system_cached_with(handover::copy, (lines.join("\n"), Msg::ResultCopied));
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
