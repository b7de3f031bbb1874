//! Sliders and switches.
//!
//! Bevy's own slider listens to Bevy's picking, which this kit does not use; see `pointer.rs`.

use accesskit::Role;
use bevy::{input_focus::InputFocus, prelude::*};

use super::{
    action::Action,
    builder::{Type, Ui},
    focus::OwnsSideways,
    palette::{self, CONTROL},
    pointer::Gripped,
    spoken::SpokenValue,
    style::Look,
};
use crate::game::{
    ground::{outline::ItemValue, viewport::Viewport},
    services::{
        art::Decor,
        input::{intent::Intent, queue::InputQueue},
        sound::Sound,
        text::message::Msg,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(follow_pointer).add_observer(follow_arrows);
}

const KNOB: f32 = 28.0;

#[derive(Component)]
#[require(OwnsSideways)]
struct Slider {
    value: u8,
    most: u8,
    set: Box<dyn Fn(u8) -> Action + Send + Sync>,
}

impl Slider {
    fn slide_to(&self, value: u8, commands: &mut Commands) {
        if value != self.value && value <= self.most {
            (self.set)(value).perform(commands);
            commands.write_message(Sound::Select);
        }
    }
}

impl Ui<'_> {
    /// From 0 to `most`.
    pub fn slider(
        &mut self,
        label: Msg,
        value: u8,
        most: u8,
        set: impl Fn(u8) -> Action + Send + Sync + 'static,
    ) {
        self.labelled(label.clone(), |ui| ui.bare_slider(label, value, most, set));
    }

    /// A slider that takes the room left in its row, with its label only spoken.
    pub fn bare_slider(
        &mut self,
        label: Msg,
        value: u8,
        most: u8,
        set: impl Fn(u8) -> Action + Send + Sync + 'static,
    ) {
        let title = self.t(label.clone());
        let share = f32::from(value) / f32::from(most);
        self.row(0.0, |ui| ui.track(share, share))
            .with((
                Look::bare(),
                Slider {
                    value,
                    most,
                    set: Box::new(set),
                },
                SpokenValue(ItemValue::Number { now: value, most }),
            ))
            .id(label.key())
            .role(Role::Slider, title)
            .focusable()
            .grow()
            .style(|node| node.height = px(CONTROL));
    }

    /// A whole line that flips when it is pressed.
    pub fn switch(&mut self, label: Msg, on: bool, flip: impl Into<Action>) {
        let title = self.t(label.clone());
        self.button_of(label.clone(), flip, |ui| {
            ui.say(Type::Body, label).grow();
            ui.say(Type::Small, if on { Msg::On } else { Msg::Off });
            ui.row(0.0, |ui| ui.track(f32::from(on), f32::from(on)))
                .width(58.0);
        })
        .with((Look::bare(), SpokenValue(ItemValue::On(on))))
        .role(Role::Switch, title)
        .style(|node| (node.padding, node.border) = (UiRect::ZERO, UiRect::ZERO));
    }

    fn track(&mut self, filled: f32, knob: f32) {
        self.bar(filled, palette::JADE, ()).grow();
        self.decor(Decor::Knob, Vec2::splat(KNOB))
            .style(move |node| {
                node.position_type = PositionType::Absolute;
                (node.left, node.margin.left) = (percent(knob * 100.0), px(-knob * KNOB));
            });
    }
}

fn follow_pointer(
    gripped: On<Gripped>,
    sliders: Query<(&Slider, &ComputedNode, &UiGlobalTransform)>,
    viewport: Res<Viewport>,
    mut commands: Commands,
) {
    if let Ok((slider, node, place)) = sliders.get(gripped.node) {
        let travel = node.size.x - KNOB / node.inverse_scale_factor;
        let share = (gripped.at.x * viewport.density - place.translation.x) / travel + 0.5;
        slider.slide_to(
            (share.clamp(0.0, 1.0) * f32::from(slider.most)).round() as u8,
            &mut commands,
        );
    }
}

fn follow_arrows(
    intent: On<Intent>,
    focus: Res<InputFocus>,
    sliders: Query<&Slider>,
    mut queue: ResMut<InputQueue>,
    mut commands: Commands,
) {
    if let Intent::Move(step) = *intent
        && let Some(slider) = focus.get().and_then(|it| sliders.get(it).ok())
    {
        slider.slide_to(
            slider.value.saturating_add_signed(step.x as i8),
            &mut commands,
        );
        // The next step has to start from the new value.
        queue.rest_until_next_frame();
    }
}
