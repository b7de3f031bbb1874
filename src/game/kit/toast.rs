//! Shows notices, which go away by themselves.

use std::time::Duration;

use accesskit::Role;
use bevy::prelude::*;

use super::{
    builder::{Type, Ui},
    layer::{Depth, layer},
    materials::Material,
    palette::{self, GAP},
};
use crate::game::{
    ground::{
        clock::Now,
        frame::{FrameSet, Screen},
        pace::Pace,
    },
    services::{art::Icon, notice::Notice, speech::Say, text::locale::Locale},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toasts>()
        .add_observer(receive)
        .add_systems(OnExit(Screen::Loading), spawn_layer)
        .add_systems(
            Update,
            expire
                .run_if(not(in_state(Screen::Loading)))
                .in_set(FrameSet::React),
        );
}

const MOST: usize = 3;

/// While an entity has this, toasts show one at a time at the foot of this rectangle, in interface
/// units, and not at the top of the window, where that screen has things that must stay in view.
#[derive(Component, Default, PartialEq)]
pub struct ToastArea(pub Rect);

#[derive(Resource, Default)]
struct Toasts(Vec<Toast>);

struct Toast {
    notice: Notice,
    shown: Option<Now>,
}

fn receive(
    notice: On<Notice>,
    locale: Res<Locale>,
    mut toasts: ResMut<Toasts>,
    mut sayings: MessageWriter<Say>,
) {
    let (key, text) = (notice.message.key(), locale.get(&notice.message));
    match notice.is_warning {
        true => warn!("notice {key}: {text}"),
        false => debug!("notice {key}: {text}"),
    }
    sayings.write(Say(text));
    toasts.0.retain(|toast| toast.notice.message.key() != key);
    if toasts.0.len() == MOST {
        toasts.0.remove(0);
    }
    toasts.0.push(Toast {
        notice: notice.clone(),
        shown: None,
    });
}

fn expire(
    mut toasts: ResMut<Toasts>,
    areas: Query<(), With<ToastArea>>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
) {
    let list = &mut toasts.bypass_change_detection().0;
    // A toast that waits behind a later one gets its whole time afterwards.
    let waiting = if areas.is_empty() {
        0
    } else {
        list.len().saturating_sub(1)
    };
    list[..waiting]
        .iter_mut()
        .for_each(|toast| toast.shown = None);
    let over = list.extract_if(waiting.., |toast| {
        let lasts = if toast.notice.is_warning { 8.0 } else { 3.0 };
        let left = lasts - now.since(*toast.shown.get_or_insert(*now));
        pace.wake_in(Duration::from_secs_f32(left.max(0.0)));
        left <= 0.0
    });
    if over.count() > 0 {
        toasts.set_changed();
    }
}

fn spawn_layer(now: Res<Now>, mut commands: Commands) {
    commands.spawn(layer(Depth::Toasts, *now, build));
}

fn build(ui: &mut Ui) {
    let toasts = &ui.get::<Toasts>().0;
    let Some(latest) = toasts.last() else { return };
    if let Some(ToastArea(area)) = ui.component::<ToastArea, ToastArea>() {
        ui.column(0.0, |ui| card(ui, &latest.notice, area.width() - GAP, 6.0))
            .centred()
            .at(*area)
            .style(|node| node.justify_content = JustifyContent::End);
    } else {
        for toast in toasts {
            card(ui, &toast.notice, ui.page_width(560.0), 12.0);
        }
    }
}

fn card(ui: &mut Ui, notice: &Notice, widest: f32, padding: f32) {
    let (icon, accent) = match notice.is_warning {
        true => (Icon::Warning, palette::FLAME),
        false => (Icon::Check, palette::GOLD),
    };
    let text = ui.t(notice.message.clone());
    ui.row(GAP, |ui| {
        ui.icon(icon, 20.0, accent);
        ui.name(Type::Body, &text, 6);
    })
    .made_of(Material::Plaque)
    .padded(14.0, padding)
    .role(Role::Alert, text)
    .style(move |node| {
        (node.max_width, node.margin.top) = (px(widest), px(GAP));
    });
}
