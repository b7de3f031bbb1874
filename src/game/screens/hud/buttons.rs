//! The buttons of a round. Each sends what its key sends, and has the same place on every level.

use bevy::prelude::*;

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
        screens::learning::lessons::end_lessons,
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

/// Says when a button is there at all.
#[derive(Component)]
struct ShownWhen(fn(&Round) -> bool);

/// A text that shows what is left of an allowance.
#[derive(Component)]
struct Allowance(fn(&Round) -> Option<u32>);

/// Where each button goes, whether or not the level has it.
pub struct Slots {
    pub menu: Rect,
    hint: Rect,
    reshuffle: Rect,
    undo: Rect,
    redo: Rect,
}

impl Slots {
    pub fn new(place: Rect, is_beside: bool) -> Self {
        if is_beside {
            let (small, large) = if place.height() < 520.0 {
                (48.0, 62.0)
            } else {
                (54.0, 90.0)
            };
            let band =
                |top: f32, height: f32| Rect::new(place.min.x, top, place.max.x, top + height);
            let top = (place.center().y - large - small / 2.0).max(place.min.y + small + 2.0 * GAP);
            let below = top + 2.0 * (large + GAP);
            return Self {
                menu: band(place.min.y, small),
                hint: band(top, large),
                reshuffle: band(top + large + GAP, large),
                undo: band(below, small),
                redo: band(below + small + TIGHT, small),
            };
        }
        let width = place.width().min(640.0);
        let small = (width * 0.155).clamp(46.0, 90.0).floor();
        let large = ((width - 3.0 * small - 4.0 * 2.0) / 2.0).floor();
        let mut left = place.center().x - width / 2.0;
        let mut next = |width: f32| {
            left += width + 2.0;
            Rect::new(left - width - 2.0, place.min.y, left - 2.0, place.max.y)
        };
        Self {
            menu: next(small),
            hint: next(large),
            reshuffle: next(large),
            undo: next(small),
            redo: next(small),
        }
    }
}

pub fn menu_button<'a>(ui: &'a mut Ui) -> Widget<'a> {
    ui.tool_button(Icon::Menu, Msg::Menu, Intent::Pause)
        .id("pause")
}

pub fn build(ui: &mut Ui, setup: &Setup, place: Rect, is_beside: bool) {
    let (slots, is_lesson) = (Slots::new(place, is_beside), setup.mode == Mode::Tutorial);
    menu_button(ui).at(slots.menu);
    leading(
        ui,
        Icon::Hint,
        Msg::Hint,
        Intent::Hint,
        Round::hints_left,
        slots.hint,
    )
    .with(EnabledWhen(|round| round.hints_left() != Some(0)));
    if is_lesson {
        ui.tool_button(Icon::Next, Msg::Skip, end_lessons())
            .at(slots.reshuffle);
    } else if setup.level.is_reshuffled() {
        leading(
            ui,
            Icon::Shuffle,
            Msg::Reshuffle,
            Intent::Reshuffle,
            Round::reshuffles_left,
            slots.reshuffle,
        )
        .with(EnabledWhen(|round| round.reshuffles_left() != Some(0)));
    }
    let has_way_back = ui.peek::<Play, Setup>().is_some_and(|it| it.has_way_back());
    if has_way_back && (!is_lesson || setup.level.moves().is_some()) {
        (ui.tool_button(Icon::Undo, Msg::Undo, Intent::Undo)
            .at(slots.undo))
        .with((Repeats, EnabledWhen(Round::can_undo)));
        (ui.tool_button(Icon::Redo, Msg::Redo, Intent::Redo)
            .at(slots.redo))
        .with((
            Repeats,
            EnabledWhen(Round::can_redo),
            ShownWhen(Round::can_redo),
        ));
    }
}

/// A large jade button, with what is left of its allowance on a seal.
fn leading<'a>(
    ui: &'a mut Ui,
    icon: Icon,
    label: Msg,
    intent: Intent,
    left: fn(&Round) -> Option<u32>,
    place: Rect,
) -> Widget<'a> {
    let kind = if place.width() > 130.0 {
        Type::Button
    } else {
        Type::Small
    };
    ui.jade_button(label.clone(), intent, |ui| {
        ui.icon(
            icon,
            if place.height() > 80.0 { 34.0 } else { 22.0 },
            ui.inks.accent,
        );
        ui.say(kind, label).color(palette::IVORY).one_line();
        ui.badge(Decor::StopNext, 28.0, |ui| {
            _ = ui.text(Type::Label, "").with(Allowance(left))
        })
        .style(|node| {
            (node.position_type, node.top, node.right) = (PositionType::Absolute, px(-8), px(-4));
        });
    })
    .stacked()
    .at(place)
    .style(|node| node.row_gap = px(0))
}

fn follow_round(
    play: Single<&Play, With<Setup>>,
    mut buttons: Query<(&EnabledWhen, &mut Look)>,
    mut passing: Query<(&ShownWhen, &mut Node)>,
    mut texts: Query<(&Allowance, &ChildOf, &mut Text)>,
    mut seals: Query<&mut Visibility>,
) {
    for (EnabledWhen(condition), look) in &mut buttons {
        look.map_unchanged(|it| &mut it.enabled)
            .set_if_neq(condition(&play));
    }
    for (ShownWhen(condition), node) in &mut passing {
        let display = if condition(&play) {
            Display::Flex
        } else {
            Display::None
        };
        node.map_unchanged(|it| &mut it.display).set_if_neq(display);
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
