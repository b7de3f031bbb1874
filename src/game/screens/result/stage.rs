//! Between two stages of a run: the bonus is counted, and the next gravity is acted out.

use bevy::prelude::*;

use super::figures::{cue, record, score};
use crate::{
    game::{
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::{GAP, TIGHT},
            transition::Entrance,
        },
        screens::{
            hud::plan::rules_on_screen,
            learning::{
                lessons::{after_lessons, noting},
                rule_demo::act_out,
            },
            rounds::choice::Onward,
        },
        services::{
            active_profile::ActiveProfile,
            art::{Art, Icon, emblems::Emblem},
            level_rules::Rule,
            sound::Sound,
            text::{levels::dimensions, message::Msg},
        },
    },
    profile::{SavedRound, Summary},
    round::Round,
};

const LINE_EVERY: f32 = 0.35;

pub fn tally(ui: &mut Ui, round: &Round, summary: Option<Summary>) {
    let icon = |icon| ImageNode::new(ui.get::<Art>().icon(icon)).with_color(ui.inks.accent);
    let times = |(left, each): (u64, u64)| (format!("{left} × {each}"), left * each);
    let lines = match round.stage_bonus() {
        Some(bonus) => vec![
            (icon(Icon::Clock), Msg::Seconds, times(bonus.seconds)),
            (
                Emblem::Life.picture(ui.get()),
                Msg::Lives,
                times(bonus.lives),
            ),
            (icon(Icon::Hint), Msg::Hints, times(bonus.hints)),
        ],
        None => vec![(
            icon(Icon::Clock),
            Msg::SpeedBonus,
            (String::new(), round.speed_bonus()),
        )],
    };
    let padding = ui.by_height(10.0, TIGHT);
    let bonus: u64 = lines.iter().map(|(.., (_, points))| points).sum();
    ui.column(0.0, |ui| {
        for (index, (picture, label, (sum, points))) in (1..).zip(lines) {
            let cue = cue(ui, LINE_EVERY * index as f32);
            let line = ui.row(GAP, |ui| {
                ui.picture(picture, Vec2::splat(18.0));
                ui.say(Type::Body, label).grow();
                ui.text(Type::Small, sum).one_line();
                ui.row(0.0, |ui| {
                    _ = ui.text(Type::Label, format!("+{points}")).one_line()
                })
                .style(|node| {
                    (node.min_width, node.justify_content) = (px(56), JustifyContent::End)
                });
            });
            if let Some(start) = cue {
                line.with(Entrance::Pop(start, Some(Sound::Star(index - 1))));
            }
        }
    })
    .card(padding);
    // Until the run is over, it is too early to speak of records.
    let last = summary.filter(|it| it.next_stage.is_none());
    let counted = (round.score().saturating_sub(bonus), round.score());
    score(ui, String::new(), counted, LINE_EVERY, last);
    record(ui, round, last);
    let gift = match round
        .help_earned()
        .map(|it| (it.hints > 0, it.reshuffles > 0))
    {
        _ if last.is_some() => return,
        None => Msg::EarnedLife,
        Some((true, true)) => Msg::EarnedBoth,
        Some((true, false)) => Msg::EarnedHint,
        Some((false, true)) => Msg::EarnedReshuffle,
        Some((false, false)) => return,
    };
    ui.say(Type::Label, gift).accent().centred();
}

fn next_stage<'w>(ui: &Ui<'w>, summary: Option<Summary>) -> Option<&'w SavedRound> {
    let id = summary?.next_stage?;
    ui.get::<ActiveProfile>()
        .rounds()
        .iter()
        .find(|it| it.id == id)
}

fn gravity_of(ui: &Ui, stage: &SavedRound) -> Option<Rule> {
    let rules = rules_on_screen(&stage.round.level, &ui.viewport);
    rules.into_iter().find(|it| matches!(it, Rule::Gravity(_)))
}

/// Shows nothing unless a stage follows.
pub fn coming(ui: &mut Ui, summary: Option<Summary>) {
    let Some((stage, run)) =
        next_stage(ui, summary).and_then(|it| Some((it, it.round.mode.run()?)))
    else {
        return;
    };
    let (gravity, level) = (gravity_of(ui, stage), &stage.round.level);
    let height = ui.by_height(156.0, 104.0);
    ui.row(GAP, |ui| {
        match gravity {
            Some(rule) => _ = act_out(ui, rule, height),
            None => ui.preview(level.shape(), Vec2::splat(height)),
        }
        ui.column(0.0, |ui| {
            let number = (run.stage + 1).into();
            ui.say(Type::Button, Msg::NextStage { stage: number })
                .heading();
            ui.text(
                Type::Body,
                gravity.map_or_else(|| dimensions(level), |it| ui.t(it.message())),
            );
        })
        .grow();
    });
}

/// Starts the next stage, whose gravity the player has just been shown.
pub fn go_on(ui: &Ui, summary: Option<Summary>) -> Option<Action> {
    let stage = next_stage(ui, summary)?;
    let start = after_lessons(Onward::Saved(stage.id, stage.round.level.clone()));
    Some(
        gravity_of(ui, stage)
            .into_iter()
            .fold(start, |start, rule| noting(rule, start)),
    )
}
