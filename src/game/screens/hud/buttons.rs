//! The buttons of a round. Each sends what its key sends.

use bevy::prelude::*;

use crate::{
    game::{
        ground::{frame::FrameSet, platform},
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::{self, GAP, TIGHT},
            style::Look,
            widget::Widget,
        },
        play::{on_board::Play, setup::Setup},
        screens::{leaving::LeaveRound, lessons::end_lessons},
        services::{art::Icon, input::intent::Intent, text::message::Msg},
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

#[derive(Clone, Copy)]
struct Style {
    beside: bool,
    labelled: bool,
}

pub fn build(ui: &mut Ui, setup: &Setup, place: Rect, beside: bool) {
    let is_lesson = setup.mode == Mode::Tutorial;
    let labelled = match beside {
        true => place.width() > 100.0,
        false => place.width() > 860.0 || is_lesson,
    };
    let style = Style { beside, labelled };
    let content = |ui: &mut Ui| {
        style.button(ui, Icon::Pause, Msg::Pause, Intent::Pause, None);
        (style.button(
            ui,
            Icon::Hint,
            Msg::Hint,
            Intent::Hint,
            Some(Allowance(Round::hints_left)),
        ))
        .with(EnabledWhen(|round| round.hints_left() != Some(0)));
        if is_lesson {
            style.button(ui, Icon::Next, Msg::Skip, end_lessons(), None);
        } else {
            beyond_a_lesson(ui, setup, style);
        }
    };
    let buttons = match beside {
        true => ui.column(GAP, content),
        false => ui.row(if labelled { GAP } else { TIGHT }, content),
    };
    buttons
        .at(place)
        .style(|node| node.justify_content = JustifyContent::Center);
}

fn beyond_a_lesson(ui: &mut Ui, setup: &Setup, style: Style) {
    if !setup.level.is_fixed() {
        let left = Some(Allowance(Round::reshuffles_left));
        (style.button(ui, Icon::Shuffle, Msg::Reshuffle, Intent::Reshuffle, left))
            .with(EnabledWhen(|round| round.reshuffles_left() != Some(0)));
    }
    style
        .button(ui, Icon::Undo, Msg::Undo, Intent::Undo, None)
        .with(EnabledWhen(Round::can_undo));
    style
        .button(ui, Icon::Redo, Msg::Redo, Intent::Redo, None)
        .with(EnabledWhen(Round::can_redo));
    match setup.has_other_boards() {
        true => style.button(ui, Icon::New, Msg::NewGame, Intent::NewGame, None),
        false => style.button(ui, Icon::Restart, Msg::Restart, Intent::Restart, None),
    };
    if !platform::IS_WEB {
        style.button(ui, Icon::Quit, Msg::Leave, LeaveRound, None);
    }
}

impl Style {
    fn button<'a>(
        self,
        ui: &'a mut Ui,
        icon: Icon,
        label: Msg,
        action: impl Into<Action>,
        allowance: Option<Allowance>,
    ) -> Widget<'a> {
        let button = ui.button_of(label.clone(), action, |ui| {
            ui.icon(icon, 20.0, palette::IVORY);
            if self.labelled {
                ui.say(Type::Label, label).one_line();
            }
            if let Some(allowance) = allowance {
                ui.text(Type::Small, "")
                    .with(allowance)
                    .color(palette::GOLD)
                    .style(|node| {
                        node.position_type = PositionType::Absolute;
                        (node.top, node.right) = (px(1), px(5));
                    });
            }
        });
        button.clipped().style(move |node| {
            if !self.labelled {
                node.padding = UiRect::ZERO;
            }
            if !self.beside {
                (node.flex_grow, node.max_width) = (1.0, px(160));
            } else if self.labelled {
                node.justify_content = JustifyContent::Start;
            }
        })
    }
}

fn follow_round(
    play: Single<&Play, With<Setup>>,
    mut buttons: Query<(&EnabledWhen, &mut Look)>,
    mut texts: Query<(&Allowance, &mut Text)>,
) {
    for (EnabledWhen(condition), look) in &mut buttons {
        look.map_unchanged(|it| &mut it.enabled)
            .set_if_neq(condition(&play));
    }
    for (Allowance(left), mut text) in &mut texts {
        text.set_if_neq(Text(
            left(&play).map(|it| it.to_string()).unwrap_or_default(),
        ));
    }
}
