//! The campaign as a painted handscroll, with a path through each chapter's landscape.

use std::sync::LazyLock;

use bevy::{prelude::*, ui_widgets::ScrollArea};

use crate::{
    game::{
        ground::{frame::FrameSet, viewport::Viewport},
        kit::{
            builder::{Type, Ui},
            inks::Inks,
            materials::{Material, sliced},
            palette::{self, CONTROL, GAP, TIGHT, WIDE},
            style::Look,
        },
        screens::{
            collection::treasures::next_reward_button,
            menus::menu::{Menu, OpenMenu},
        },
        services::{
            art::{Art, Decor, Icon, loading::Loading},
            journey::Journey,
            library::Library,
            text::{locale::Locale, message::Msg},
        },
    },
    level::CHAPTER_LENGTH,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (load_panels_in_view, keep_names_in_view).in_set(FrameSet::Draw),
    );
}

const NAME_MARGIN: f32 = 20.0;

/// A panel's width over its height.
pub const PANEL_SHAPE: f32 = 1200.0 / 720.0;

/// Where the painted path has its stops, as fractions of each panel.
static STOPS: LazyLock<Vec<Vec<(f32, f32)>>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../../assets/map/stops.ron"))
        .expect("the map's stops are valid RON")
});

/// A chapter's landscape.
#[derive(Component)]
struct Panel {
    index: usize,
    path: String,
}

/// The name of the chapter whose panel it is on.
#[derive(Component)]
struct ChapterName;

fn backdrop_of(ui: &Ui, chapter: usize) -> usize {
    let chapters = &ui.get::<Library>().chapters;
    chapters.get(chapter).map_or(0, |it| it.about.backdrop)
}

pub fn panel_path(ui: &Ui, chapter: usize) -> String {
    format!("map/{}.jpg", backdrop_of(ui, chapter))
}

pub fn chapter_name(ui: &Ui, chapter: usize) -> String {
    let chapters = &ui.get::<Library>().chapters;
    chapters
        .get(chapter)
        .map_or_else(String::new, |it| ui.get::<Locale>().name(&it.about.name))
}

/// All the stars of a journey, on a plaque.
pub fn star_count(ui: &mut Ui, journey: &Journey) {
    ui.row(TIGHT, |ui| {
        ui.picture(ui.get::<Art>().star(true), Vec2::splat(24.0));
        ui.text(
            Type::Button,
            format!("{} / {}", journey.stars(), journey.most_stars()),
        );
    })
    .made_of(Material::Plaque)
    .padded(14.0, GAP);
}

pub fn build(ui: &mut Ui) {
    let journey = Journey::new(ui.get(), ui.get());
    let (room, is_low) = (ui.viewport.room(), ui.viewport.is_low());
    let width = room.x - WIDE;
    let height = (room.y - if is_low { 150.0 } else { 190.0 }).clamp(120.0, 720.0);
    // Panels that end within a physical pixel would show a seam.
    let pixels = ui.viewport.density * ui.viewport.scale;
    let panel = Vec2::new((height * PANEL_SHAPE * pixels).round() / pixels, height);
    let next = journey
        .next_stop()
        .unwrap_or(journey.stops.len().saturating_sub(1));
    let total = |ui: &mut Ui| star_count(ui, &journey);
    ui.screen(Msg::Campaign, width, total, |ui| {
        ui.row(0.0, |ui| {
            let scrolled = (next / CHAPTER_LENGTH) as f32 * panel.x
                + stop_place(ui, next).x * panel.x
                - width * 0.4;
            ui.row(0.0, |ui| {
                for (index, stars) in journey.fewest_stars_by_chapter().into_iter().enumerate() {
                    chapter(ui, &journey, index, stars, panel);
                }
            })
            .grow()
            .with((
                ScrollArea,
                ScrollPosition(Vec2::X * scrolled.max(0.0)),
                BorderColor::all(palette::GOLD.darker(0.2)),
            ))
            .style(|node| {
                node.overflow = Overflow {
                    x: OverflowAxis::Scroll,
                    y: OverflowAxis::Clip,
                };
                (node.border, node.margin) = (UiRect::vertical(px(4)), UiRect::horizontal(px(14)));
            });
            for left in [0.0, width - 22.0] {
                let roller = sliced(ui.get::<Art>().decor(Decor::Roller), [0.0, 0.0, 56.0, 56.0]);
                let overhang = if is_low { 10.0 } else { 18.0 };
                ui.node(default())
                    .with((roller, Pickable::IGNORE))
                    .at(Rect::new(
                        left,
                        -overhang,
                        left + 22.0,
                        height + 8.0 + overhang,
                    ));
            }
        })
        .width(width)
        .style(move |node| node.margin = UiRect::vertical(px(if is_low { 11 } else { 15 })));
        ui.row(GAP, |ui| {
            ui.row(0.0, |ui| next_reward_button(ui, &journey))
                .grow()
                .style(|node| node.max_width = px(340));
            if let Some((listing, _)) = journey.stops.get(next) {
                let label = Msg::PlayLevel {
                    number: (next + 1).into(),
                };
                ui.button(
                    Icon::Play,
                    label,
                    OpenMenu(Menu::Briefing(listing.stem.clone())),
                )
                .primary()
                .style(move |node| {
                    (node.height, node.min_width) = (px(60), px((width / 5.0).min(260.0)))
                });
            }
        })
        .width(width)
        .padded(0.0, if is_low { TIGHT } else { 12.0 })
        .style(|node| node.justify_content = JustifyContent::SpaceBetween);
    });
}

fn stop_place(ui: &Ui, index: usize) -> Vec2 {
    STOPS[backdrop_of(ui, index / CHAPTER_LENGTH)][index % CHAPTER_LENGTH].into()
}

fn chapter(ui: &mut Ui, journey: &Journey, index: usize, fewest_stars: u8, panel: Vec2) {
    let tint = if ui.inks == Inks::HIGH_CONTRAST {
        Color::srgb(0.3, 0.3, 0.3)
    } else {
        Color::WHITE
    };
    let path = panel_path(ui, index);
    let is_small = panel.y < 400.0 || ui.viewport.room().x < 500.0;
    ui.row(0.0, |ui| {
        ui.row(TIGHT, |ui| {
            let name = chapter_name(ui, index);
            ui.banner(
                name,
                if is_small { Type::Button } else { Type::Title },
                palette::INK,
            );
            // The seals that a collector presses on a painting.
            for (needed, icon) in [(1, Icon::Check), (3, Icon::Trophy)] {
                if fewest_stars >= needed {
                    ui.seal(icon, if is_small { 34.0 } else { 50.0 });
                }
            }
        })
        .with(ChapterName)
        .style(move |node| {
            (node.position_type, node.left, node.top) =
                (PositionType::Absolute, px(NAME_MARGIN), percent(4))
        });
        for number in (index * CHAPTER_LENGTH..journey.stops.len()).take(CHAPTER_LENGTH) {
            stop(ui, journey, number, panel);
        }
    })
    .with((
        Panel { index, path },
        BackgroundColor(palette::IVORY.mix(&Color::BLACK, 1.0 - tint.luminance())),
    ))
    .with(
        ImageNode::default()
            .with_color(tint)
            .with_mode(NodeImageMode::Stretch),
    )
    .style(move |node| (node.width, node.height) = (px(panel.x), px(panel.y)));
}

fn stop(ui: &mut Ui, journey: &Journey, index: usize, panel: Vec2) {
    let ((listing, stars), is_next) = (journey.stops[index], journey.next_stop() == Some(index));
    let size = (panel.y * if is_next { 0.14 } else { 0.115 })
        .max(CONTROL)
        .round();
    let centre = stop_place(ui, index) * panel;
    let name = ui.get::<Locale>().listing_name(listing);
    let label = ui.t(Msg::LevelAndName {
        number: (index + 1).into(),
        name: name.into(),
    });
    ui.pressable(
        &listing.stem,
        label,
        OpenMenu(Menu::Briefing(listing.stem.clone())),
        |ui| {
            let (disc, ink) = match stars {
                _ if is_next => (Decor::StopNext, palette::IVORY),
                0 => (Decor::StopNew, Inks::ON_PAPER.text),
                _ => (Decor::Stop, palette::IVORY),
            };
            ui.badge(disc, size, |ui| {
                ui.text(
                    if size > 56.0 {
                        Type::Title
                    } else {
                        Type::Figure
                    },
                    (index + 1).to_string(),
                )
                .color(ink);
            });
        },
    )
    .with(Look::bare())
    .at(Rect::from_center_size(centre, Vec2::splat(size)))
    .style(|node| {
        (node.padding, node.border, node.border_radius) =
            (UiRect::ZERO, UiRect::ZERO, BorderRadius::MAX)
    });
    if is_next {
        let lantern = Vec2::new(0.75, 1.0) * size * 0.95;
        let place =
            Rect::from_center_size(centre - Vec2::Y * (size + lantern.y - 6.0) / 2.0, lantern);
        ui.decor(Decor::Marker, lantern).at(place);
    } else if stars > 0 {
        let star = size * 0.4;
        ui.stars(stars, star).at(Rect::from_center_size(
            centre + Vec2::Y * size * 0.62,
            Vec2::new(3.0 * star, star),
        ));
    }
}

/// Slides a chapter's name along its panel, as far as the panel has been scrolled out of sight.
fn keep_names_in_view(
    mut names: Query<(&ChildOf, &ComputedNode, &mut UiTransform), With<ChapterName>>,
    panels: Query<(&Panel, &ChildOf, &ComputedNode)>,
    scrolls: Query<&ScrollPosition>,
) -> Result {
    for (panel, name, mut transform) in &mut names {
        let (Panel { index, .. }, scroll, panel) = panels.get(panel.parent())?;
        let [panel, name] = [panel, name].map(|it| it.size.x * it.inverse_scale_factor);
        let hidden = scrolls.get(scroll.parent())?.x - *index as f32 * panel;
        let slide = hidden.min(panel - name - 2.0 * NAME_MARGIN).max(0.0);
        transform.set_if_neq(UiTransform::from_translation(Val2::px(slide, 0.0)));
    }
    Ok(())
}

/// All ten would take 35 MB, and on the web a megabyte to fetch.
fn load_panels_in_view(
    mut panels: Query<(&Panel, &ComputedNode, &UiGlobalTransform, &mut ImageNode)>,
    viewport: Res<Viewport>,
    loading: Res<Loading>,
) {
    let middle = viewport.size.x * viewport.density / 2.0;
    for (Panel { path, .. }, node, place, mut picture) in
        panels.iter_mut().filter(|it| !it.1.is_empty())
    {
        let is_near = (place.translation.x - middle).abs() < middle + node.size.x;
        if is_near != picture.image.path().is_some() {
            picture.image = if is_near {
                loading.load(path)
            } else {
                ImageNode::default().image
            };
        }
    }
}
