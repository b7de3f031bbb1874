//! The campaign as a painted handscroll, with a way to each chapter and to the endless road.

use bevy::{prelude::*, ui_widgets::ScrollArea};

use super::{
    briefing::open_road,
    panel::{self, Panel, chapter_name, scenery_of, stop_place},
    travelling::Traveller,
};
use crate::game::{
    kit::{
        action::Action,
        builder::{Type, Ui},
        materials::{Material, sliced},
        palette::{self, CONTROL, GAP, TIGHT, WIDE},
    },
    screens::{
        collection::treasures::next_reward_button,
        menus::menu::{Menu, OpenMenu},
    },
    services::{
        active_profile::ActiveProfile,
        art::{Art, Decor, Icon, emblems::Seal, landscape::PANEL, looks::backdrop_sample},
        journey::Journey,
        text::message::Msg,
    },
};

/// All the stars of a journey, on a plaque.
pub fn star_count(ui: &mut Ui, journey: &Journey) {
    ui.row(TIGHT, |ui| {
        ui.picture(ui.get::<Art>().star(true), Vec2::splat(24.0));
        let stars = format!("{} / {}", journey.stars(), journey.most_stars());
        ui.text(Type::Button, stars).one_line();
    })
    .made_of(Material::Plaque)
    .padded(14.0, GAP);
}

pub fn build(ui: &mut Ui) {
    let journey = Journey::new(ui.get(), ui.get());
    let traveller = ui.get::<Traveller>();
    let at = traveller.at.as_ref().and_then(|it| journey.index_of(it));
    // The way leads on from where the player was.
    let is_open = |index: &usize| journey.stops[*index].stars == 0;
    let next = (at.and_then(|at| (at..journey.stops.len()).find(is_open))).or(journey.next_stop());

    let (room, is_low) = (ui.viewport.room(), ui.viewport.is_low());
    let (width, is_one_row) = (room.x - WIDE, ui.viewport.is_wide());
    let around = match is_one_row {
        true if is_low => 142.0,
        true => 190.0,
        false if ui.viewport.is_slim() => 266.0,
        false => 286.0,
    };
    ui.screen(
        Msg::Campaign,
        width,
        |ui| star_count(ui, &journey),
        |ui| {
            let shown = at.or(next).unwrap_or(journey.stops.len().saturating_sub(1));
            handscroll(
                ui,
                &journey,
                shown,
                next,
                Vec2::new(width, (room.y - around).clamp(120.0, 720.0)),
            );
            if !is_one_row {
                ui.grid(6, |ui| chapters(ui, &journey))
                    .width(width.min(420.0))
                    .style(|node| (node.column_gap, node.row_gap) = (px(TIGHT), px(TIGHT)));
            }
            ui.row(GAP, |ui| {
                if !is_one_row || width > 1000.0 {
                    ui.row(0.0, |ui| next_reward_button(ui, &journey))
                        .grow()
                        .style(|node| node.max_width = px(300));
                }
                if is_one_row {
                    ui.row(2.0, |ui| chapters(ui, &journey))
                        .style(|node| (node.flex_shrink, node.min_width) = (1.0, px(0)));
                }
                match next {
                    Some(next) => {
                        let briefing = Menu::Briefing(journey.stops[next].listing.stem.clone());
                        let label = Msg::PlayLevel {
                            number: (next + 1).into(),
                        };
                        ui.lead(Icon::Play, label, OpenMenu(briefing))
                    }
                    None => ui.lead(Icon::Road, Msg::PlayOn, along_the_road(ui)),
                }
                .style(move |node| node.min_width = px((width / 5.0).min(260.0)));
            })
            .width(width)
            .padded(0.0, if is_low { TIGHT } else { 12.0 })
            .style(|node| node.justify_content = JustifyContent::SpaceBetween);
        },
    );
}

fn along_the_road(ui: &Ui) -> Action {
    open_road(ui.get::<ActiveProfile>().records().next_on_road())
}

/// Opens with the stop `shown` in view.
fn handscroll(ui: &mut Ui, journey: &Journey, shown: usize, next: Option<usize>, size: Vec2) {
    // Panels that end within a physical pixel would show a seam.
    let pixels = ui.viewport.density * ui.viewport.scale;
    let panel = Vec2::new(
        (size.y * PANEL.x / PANEL.y * pixels).round() / pixels,
        size.y,
    );
    let along =
        (journey.stops.get(shown)).map_or(0.0, |it| it.chapter as f32 + stop_place(journey, *it).x);
    let overhang = if ui.viewport.is_low() { 10.0 } else { 16.0 };
    ui.row(0.0, |ui| {
        ui.row(0.0, |ui| {
            for (chapter, seal) in journey.seals().into_iter().enumerate() {
                panel::build(ui, journey, chapter, seal, next, panel);
            }
        })
        .grow()
        .with((
            ScrollArea,
            ScrollPosition(Vec2::X * (along * panel.x - size.x * 0.38).max(0.0)),
            BorderColor::all(palette::GOLD.darker(0.2)),
        ))
        .style(|node| {
            node.overflow = Overflow {
                x: OverflowAxis::Scroll,
                y: OverflowAxis::Clip,
            };
            (node.border, node.margin) = (UiRect::vertical(px(4)), UiRect::horizontal(px(14)));
        });
        for left in [0.0, size.x - 22.0] {
            let roller = sliced(ui.get::<Art>().decor(Decor::Roller), [0.0, 0.0, 56.0, 56.0]);
            ui.node(default())
                .with((roller, Pickable::IGNORE))
                .at(Rect::new(
                    left,
                    -overhang,
                    left + 22.0,
                    size.y + 8.0 + overhang,
                ));
        }
    })
    .width(size.x)
    .style(move |node| node.margin = UiRect::vertical(px(overhang)));
}

/// Each shows its landscape and the number of its first level, or once it is finished its seal.
fn chapters(ui: &mut Ui, journey: &Journey) {
    let filling = Rect::new(1.0, 1.0, CONTROL - 5.0, CONTROL - 8.0);
    let small = |node: &mut Node| {
        (node.padding, node.height) = (UiRect::bottom(px(3)), px(CONTROL));
        (node.width, node.min_width, node.flex_shrink) = (px(CONTROL), px(0), 1.0);
    };
    for (chapter, seal) in journey.seals().into_iter().enumerate() {
        let (id, name) = (
            format!("chapter {}", chapter + 1),
            chapter_name(ui, journey, chapter),
        );
        let scenery = scenery_of(journey, chapter);
        let first = journey
            .stops_of(chapter)
            .next()
            .map_or(0, |(index, _)| index + 1);
        ui.pressable(&id, name, Action::run_with(scroll_to, chapter), |ui| {
            if seal > 0 {
                ui.picture(Seal::Chapter(scenery).picture(ui.get()), Vec2::splat(36.0));
                return;
            }
            ui.picture(
                backdrop_sample(scenery.0 as u8, 1.0, ui.get()),
                filling.size(),
            )
            .at(filling)
            .style(|node| (node.width, node.right) = (Val::Auto, px(1)));
            ui.text(Type::Button, first.to_string()).one_line();
        })
        .style(small);
    }
    ui.icon_button(Icon::Road, Msg::Road, along_the_road(ui))
        .style(small);
}

fn scroll_to(
    In(chapter): In<usize>,
    panels: Query<(&Panel, &ChildOf, &ComputedNode)>,
    mut scrolls: Query<&mut ScrollPosition>,
) {
    if let Some((_, scroll, panel)) = panels.iter().find(|it| it.0.0 == chapter)
        && let Ok(mut scroll) = scrolls.get_mut(scroll.parent())
    {
        scroll.x = chapter as f32 * panel.size.x * panel.inverse_scale_factor;
    }
}
