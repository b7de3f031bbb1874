//! One chapter of the handscroll: its painting, its name, its seal and its stops.

use bevy::prelude::*;

use super::travelling::{COLOUR_WAITS, Traveller};
use crate::{
    game::{
        ground::{clock::Now, frame::FrameSet},
        kit::{
            builder::{Type, Ui},
            ink_wash::Painting,
            inks::Inks,
            palette::{self, CONTROL, TIGHT},
            style::Look,
            transition::Entrance,
        },
        screens::menus::menu::{Menu, OpenMenu},
        services::{
            art::{
                Decor, Icon,
                backdrop::Scenery,
                emblems::{Emblem, Seal},
                landscape::{panel_path, site},
            },
            journey::{Journey, Stop},
            sound::Sound,
            text::{locale::Locale, message::Msg},
        },
    },
    level::CHAPTER_LENGTH,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_names_in_view.in_set(FrameSet::Draw));
}

const NAME_MARGIN: f32 = 20.0;

/// The index of its chapter.
#[derive(Component)]
pub struct Panel(pub usize);

/// The name of the chapter whose panel it is on.
#[derive(Component)]
struct ChapterName;

pub fn scenery_of(journey: &Journey, chapter: usize) -> Scenery {
    Scenery::nth(
        journey
            .chapters
            .get(chapter)
            .map_or(0, |it| it.about.backdrop),
    )
}

pub fn chapter_name(ui: &Ui, journey: &Journey, chapter: usize) -> String {
    let chapter = journey.chapters.get(chapter);
    chapter.map_or_else(String::new, |it| ui.get::<Locale>().name(&it.about.name))
}

/// As a fraction of its panel.
pub fn stop_place(journey: &Journey, stop: Stop) -> Vec2 {
    site(scenery_of(journey, stop.chapter), stop.place)
        .stop
        .into()
}

/// The whole panel, with the parts of the levels that are won in colour.
pub fn painting(journey: &Journey, chapter: usize) -> Painting {
    let scenery = scenery_of(journey, chapter);
    let part = |(_, stop): (usize, Stop)| {
        let since = (stop.stars > 0).then(Now::default);
        (site(scenery, stop.place).subject.into(), since)
    };
    Painting {
        path: panel_path(scenery),
        view: Rect::new(0.0, 0.0, 1.0, 1.0),
        parts: journey.stops_of(chapter).map(part).collect(),
    }
}

/// `seal` is the fewest stars on any of the chapter's levels, and `next` the stop with the marker.
pub fn build(
    ui: &mut Ui,
    journey: &Journey,
    chapter: usize,
    seal: u8,
    next: Option<usize>,
    size: Vec2,
) {
    let (mut painting, colouring) = (painting(journey, chapter), &ui.get::<Traveller>().colouring);
    let is_new = |stop: &Stop| colouring.as_ref() == Some(&stop.listing.stem);
    for (_, stop) in journey.stops_of(chapter).filter(|(_, it)| is_new(it)) {
        painting.parts[stop.place].1 = Some(ui.after_opening(COLOUR_WAITS));
    }
    let is_small = size.y < 400.0 || ui.viewport.is_narrow();
    ui.painting(painting, size, |ui| {
        ui.row(TIGHT, |ui| {
            let kind = if is_small { Type::Button } else { Type::Title };
            ui.banner(chapter_name(ui, journey, chapter), kind, palette::INK);
            // The seals that a collector presses on a painting.
            let side = if is_small { 40.0 } else { 60.0 };
            if seal >= 1 {
                let seal = Seal::Chapter(scenery_of(journey, chapter));
                ui.picture(seal.picture(ui.get()), Vec2::splat(side));
            }
            if seal >= 3 {
                ui.seal(Icon::Trophy, side * 0.7);
            }
        })
        .with(ChapterName)
        .style(move |node| {
            (node.position_type, node.left, node.top) =
                (PositionType::Absolute, px(NAME_MARGIN), percent(3))
        });
        for (index, it) in journey.stops_of(chapter) {
            let centre = stop_place(journey, it) * size;
            let is_next = next == Some(index);
            let share = if is_next || is_finale(it) {
                0.125
            } else {
                0.105
            };
            let disc =
                Rect::from_center_size(centre, Vec2::splat((size.y * share).max(CONTROL).round()));
            stop(ui, index, it, is_next, disc);
            marks(ui, it, is_next, is_new(&it), disc);
        }
    })
    .with(Panel(chapter));
}

fn is_finale(stop: Stop) -> bool {
    stop.place + 1 == CHAPTER_LENGTH
}

fn stop(ui: &mut Ui, index: usize, stop: Stop, is_next: bool, place: Rect) {
    let (stem, size) = (&stop.listing.stem, place.width());
    if is_finale(stop) {
        let frame = place.inflate(size / 4.0);
        ui.decor(Decor::StopFinale, frame.size())
            .at(frame)
            .with(Pickable::IGNORE);
    }
    let label = ui.t(Msg::LevelAndName {
        number: (index + 1).into(),
        name: ui.get::<Locale>().listing_name(stop.listing).into(),
    });
    ui.pressable(stem, label, OpenMenu(Menu::Briefing(stem.clone())), |ui| {
        let (disc, ink) = match stop.stars {
            _ if is_next => (Decor::StopNext, palette::IVORY),
            0 => (Decor::StopNew, Inks::ON_PAPER.text),
            _ => (Decor::Stop, palette::IVORY),
        };
        let kind = if size > 52.0 {
            Type::Figure
        } else {
            Type::Button
        };
        ui.badge(disc, size, |ui| {
            _ = ui.text(kind, (index + 1).to_string()).color(ink).one_line()
        });
        if let Ok(level) = &stop.listing.level {
            let emblem =
                Rect::from_center_size(Vec2::new(0.96, 0.14) * size, Vec2::splat(0.6 * size));
            (ui.picture(Emblem::of_task(level).picture(ui.get()), emblem.size())).at(emblem);
        }
    })
    .with(Look::bare())
    .at(place)
    .style(|node| {
        (node.padding, node.border, node.border_radius) =
            (UiRect::ZERO, UiRect::ZERO, BorderRadius::MAX)
    });
}

/// The lantern over the next stop, and the stars under one that is won.
fn marks(ui: &mut Ui, stop: Stop, is_next: bool, is_new: bool, disc: Rect) {
    let size = disc.width();
    if is_next {
        let lantern = Vec2::new(0.75, 1.0) * size * 0.95;
        let centre = disc.center() - Vec2::Y * (size + lantern.y - 6.0) / 2.0;
        ui.decor(Decor::Marker, lantern)
            .at(Rect::from_center_size(centre, lantern));
    }
    if stop.stars > 0 {
        let (star, moment) = (size * 0.4, ui.after_opening(COLOUR_WAITS));
        let pops = is_new && moment > ui.now();
        let row = Rect::from_center_size(
            disc.center() + Vec2::Y * size * 0.62,
            Vec2::new(3.0, 1.0) * star,
        );
        let stars = ui.stars(stop.stars, star).at(row);
        if pops {
            stars.with(Entrance::Pop(moment, Some(Sound::Stamp)));
        }
    }
}

/// Slides a chapter's name along its panel, as far as the panel has been scrolled out of sight.
fn keep_names_in_view(
    mut names: Query<(&ChildOf, &ComputedNode, &mut UiTransform), With<ChapterName>>,
    panels: Query<(&Panel, &ChildOf, &ComputedNode)>,
    scrolls: Query<&ScrollPosition>,
) -> Result {
    for (panel, name, mut transform) in &mut names {
        let (Panel(index), scroll, panel) = panels.get(panel.parent())?;
        let [panel, name] = [panel, name].map(|it| it.size.x * it.inverse_scale_factor);
        let hidden = scrolls.get(scroll.parent())?.x - *index as f32 * panel;
        let slide = hidden.min(panel - name - 2.0 * NAME_MARGIN).max(0.0);
        transform.set_if_neq(UiTransform::from_translation(Val2::px(slide, 0.0)));
    }
    Ok(())
}
