//! The buttons of a round. Each sends what its key sends.

use bevy::prelude::*;

use super::plan::rules_on_screen;
use crate::{
    game::{
        ground::frame::FrameSet,
        kit::{
            builder::{Type, Ui},
            palette::{self, GAP, TIGHT},
            pointer::Repeats,
            style::Look,
            widget::Widget,
        },
        play::{on_board::Play, setup::Setup},
        screens::{
            learning::{lessons::end_lessons, rule_demo::show_rules},
            rounds::leaving::LeaveRound,
        },
        services::{
            art::{Decor, Icon},
            input::intent::Intent,
            text::message::Msg,
        },
    },
    round::{Mode, Round},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_round.after(FrameSet::Build).before(FrameSet::Draw),
    );
}

/// Says when a button can be pressed.
#[derive(Component)]
struct EnabledWhen(fn(&Round) -> bool);

/// A text that shows what is left of an allowance.
#[derive(Component)]
struct Allowance(fn(&Round) -> Option<u32>);

pub fn build(ui: &mut Ui, setup: &Setup, place: Rect, beside: bool) {
    let is_lesson = setup.mode == Mode::Tutorial;
    let rules = show_rules(rules_on_screen(&setup.level, &ui.viewport));
    // On the narrowest screens these two are in the pause menu only.
    let has_room = beside || place.width() > 470.0;
    let menus = |ui: &mut Ui| {
        if has_room && !is_lesson {
            ui.icon_button(Icon::School, Msg::Rules, rules);
        }
        ui.icon_button(Icon::Pause, Msg::Pause, Intent::Pause);
    };
    let history = |ui: &mut Ui| {
        if !is_lesson || setup.level.moves().is_some() {
            ui.icon_button(Icon::Undo, Msg::Undo, Intent::Undo)
                .with((Repeats, EnabledWhen(Round::can_undo)));
            ui.icon_button(Icon::Redo, Msg::Redo, Intent::Redo)
                .with((Repeats, EnabledWhen(Round::can_redo)));
        }
    };
    let endings = |ui: &mut Ui| {
        if is_lesson {
            ui.quiet_button(Icon::Next, Msg::Skip, end_lessons());
            return;
        }
        match setup.has_other_boards() {
            true => ui.icon_button(Icon::New, Msg::NewGame, Intent::NewGame),
            false => ui.icon_button(Icon::Restart, Msg::Restart, Intent::Restart),
        };
        if has_room {
            ui.icon_button(Icon::Back, Msg::Leave, LeaveRound);
        }
    };
    let help = |ui: &mut Ui| {
        leading(
            ui,
            Icon::Hint,
            Msg::Hint,
            Intent::Hint,
            Round::hints_left,
            beside,
        )
        .with(EnabledWhen(|round| round.hints_left() != Some(0)));
        if !is_lesson && setup.level.is_reshuffled() {
            leading(
                ui,
                Icon::Shuffle,
                Msg::Reshuffle,
                Intent::Reshuffle,
                Round::reshuffles_left,
                beside,
            )
            .with(EnabledWhen(|round| round.reshuffles_left() != Some(0)));
        }
    };
    if beside {
        ui.column(GAP, |ui| {
            ui.row(TIGHT, menus)
                .style(|node| node.justify_content = JustifyContent::End);
            ui.column(GAP, |ui| {
                help(ui);
                ui.grid(2, history)
                    .style(|node| node.column_gap = px(TIGHT));
            });
            ui.row(TIGHT, endings)
                .style(|node| node.justify_content = JustifyContent::End);
        })
        .at(place)
        .style(|node| node.justify_content = JustifyContent::SpaceBetween);
    } else {
        ui.row(2.0, |ui| {
            menus(ui);
            history(ui);
            help(ui);
            endings(ui);
        })
        .centred()
        .at(place);
    }
}

/// A large jade button, with what is left of its allowance on a seal.
fn leading<'a>(
    ui: &'a mut Ui,
    icon: Icon,
    label: Msg,
    intent: Intent,
    left: fn(&Round) -> Option<u32>,
    beside: bool,
) -> Widget<'a> {
    let is_large = beside && !ui.viewport.is_low();
    let is_roomy = is_large || (!beside && ui.viewport.room().x > 640.0);
    ui.jade_button(label.clone(), intent, |ui| {
        ui.icon(icon, if is_large { 34.0 } else { 22.0 }, ui.inks.accent);
        ui.say(if is_roomy { Type::Button } else { Type::Small }, label)
            .color(palette::IVORY)
            .one_line();
        ui.badge(Decor::StopNext, 28.0, |ui| {
            _ = ui.text(Type::Label, "").with(Allowance(left))
        })
        .style(|node| {
            (node.position_type, node.top, node.right) = (PositionType::Absolute, px(-8), px(-6));
        });
    })
    .stacked()
    .style(move |node| {
        node.row_gap = px(0);
        match beside {
            true => node.height = px(if is_large { 90.0 } else { 62.0 }),
            false => {
                (node.height, node.flex_grow, node.flex_basis, node.max_width) =
                    (px(54), 1.0, px(0), px(190))
            }
        }
    })
}

fn follow_round(
    play: Single<&Play, With<Setup>>,
    mut buttons: Query<(&EnabledWhen, &mut Look)>,
    mut texts: Query<(&Allowance, &ChildOf, &mut Text)>,
    mut seals: Query<&mut Visibility>,
) {
    for (EnabledWhen(condition), look) in &mut buttons {
        look.map_unchanged(|it| &mut it.enabled)
            .set_if_neq(condition(&play));
    }
    for (Allowance(left), seal, mut text) in &mut texts {
        let left = left(&play);
        text.set_if_neq(Text(left.map(|it| it.to_string()).unwrap_or_default()));
        if let Ok(mut seal) = seals.get_mut(seal.parent()) {
            seal.set_if_neq(if left.is_some() {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            });
        }
    }
}
