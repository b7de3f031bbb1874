//! Short notices that go away by themselves.

use std::time::Duration;

use bevy::prelude::*;

use super::{Layer, Type, Ui, palette};
use crate::game::{Screen, Step, clock::Now, text::Locale, window::pace::Pace};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toasts>().add_systems(
        Update,
        (expire, redraw.run_if(is_stale.or_eager(super::restyled)))
            .chain()
            .in_set(Step::Build)
            .run_if(not(in_state(Screen::Loading))),
    );
}

const MOST: usize = 3;

#[derive(Resource, Default)]
struct Toasts {
    list: Vec<Toast>,
    /// Change detection would miss a notice that came while the game was loading.
    is_stale: bool,
}

fn is_stale(toasts: Res<Toasts>) -> bool {
    toasts.is_stale
}

struct Toast {
    key: &'static str,
    detail: String,
    is_warning: bool,
    shown: Option<Now>,
}

pub(in crate::game) fn tell(world: &mut World, key: &'static str) {
    show(world, key, String::new(), false);
}

pub(in crate::game) fn warn(world: &mut World, key: &'static str) {
    show(world, key, String::new(), true);
}

/// A notice whose message names a `$detail`, such as a file or a cause.
pub(in crate::game) fn tell_about(world: &mut World, key: &'static str, detail: String) {
    show(world, key, detail, false);
}

pub(in crate::game) fn warn_about(world: &mut World, key: &'static str, detail: String) {
    show(world, key, detail, true);
}

fn show(world: &mut World, key: &'static str, detail: String, is_warning: bool) {
    let text = world
        .resource::<Locale>()
        .with(key, &[("detail", detail.as_str().into())]);
    if is_warning {
        warn!("{text}");
    } else {
        debug!("notice {text}");
    }
    world.resource_mut::<Toasts>().is_stale = true;
    let toasts = &mut world.resource_mut::<Toasts>().list;
    toasts.retain(|toast| toast.key != key);
    toasts.drain(..toasts.len().saturating_sub(MOST - 1));
    toasts.push(Toast {
        key,
        detail,
        is_warning,
        shown: None,
    });
}

fn expire(mut toasts: ResMut<Toasts>, now: Res<Now>, mut pace: ResMut<Pace>) {
    let before = toasts.list.len();
    toasts.list.retain_mut(|toast| {
        let lasts = if toast.is_warning { 8.0 } else { 3.0 };
        let left = lasts - now.since(*toast.shown.get_or_insert(*now));
        pace.wake_in(Duration::from_secs_f32(left.max(0.0)));
        left > 0.0
    });
    toasts.is_stale |= toasts.list.len() != before;
}

fn redraw(world: &mut World) {
    world.resource_mut::<Toasts>().is_stale = false;
    let bookmark = super::clear(world, Layer::Toasts);
    super::build(world, Layer::Toasts, bookmark, &|ui: &mut Ui| {
        let widest = ui.page_width(560.0);
        for toast in &ui.get::<Toasts>().list {
            let (icon, accent) = match toast.is_warning {
                true => ("warning", palette::FLAME),
                false => ("check", palette::GOLD),
            };
            ui.row(palette::GAP, |ui| {
                ui.icon(icon, 20.0, accent);
                ui.text(
                    Type::Body,
                    ui.t_with(toast.key, &[("detail", toast.detail.as_str().into())]),
                );
            })
            .card(12.0)
            .with((BackgroundColor(palette::PANEL), BorderColor::all(accent)))
            .style(move |node| {
                node.max_width = px(widest);
                node.margin.top = px(palette::GAP);
            });
        }
    });
}
