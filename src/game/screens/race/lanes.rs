//! A card for each seat, with a live miniature of its board. They stand in the order of the race.

use bevy::prelude::*;

use super::{face, track::glide};
use crate::{
    game::{
        ground::{frame::FrameSet, pace::Pace},
        kit::{
            builder::{Type, Ui},
            inks::Inks,
            palette::{self, RADIUS},
            pointer::Blocks,
            preview,
        },
        play::{countdown::Countdown, on_board::Play, racing::Racing},
        services::{
            active_profile::ActiveSettings,
            art::race::prop_picture,
            text::{formats::clock_face, locale::Locale, message::Msg},
        },
    },
    level::Level,
    race::{Race, Seat},
    round::Prop,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (keep_order, paint, show_figures, show_finishes).in_set(FrameSet::Draw),
    );
}

const BETWEEN: f32 = 3.0;
const HEADING: f32 = 19.0;

/// A seat's card, and where it stands for each place of the standings.
#[derive(Component)]
pub struct Lane {
    seat: usize,
    places: Vec<Vec2>,
}

#[derive(Component)]
struct Miniature {
    seat: usize,
    pitch: u32,
    /// Of the round that it shows.
    revision: Option<u64>,
}

#[derive(Component)]
struct PairsLeft(usize);

/// A seat's place and time, which stand on its empty board once it has finished.
#[derive(Component)]
struct Finish(usize);

/// Shows while the seat is shielded.
#[derive(Component)]
struct Shield(usize);

pub fn build(ui: &mut Ui, race: &Race, level: &Level, place: Rect, beside: bool) {
    let seats = race.seats().len() as f32;
    let step = match beside {
        true => Vec2::Y * ((place.height() + BETWEEN) / seats).min(140.0).floor(),
        false => Vec2::X * ((place.width() + BETWEEN) / seats).min(170.0).floor(),
    };
    let size = if beside {
        place.size().with_y(step.y - BETWEEN)
    } else {
        place.size().with_x(step.x - BETWEEN)
    };
    cards(
        ui,
        race,
        level,
        Rect::from_corners(place.min, place.min + size),
        |at| step * at as f32,
    );
}

/// The cards in rows, for somebody who has no board of their own to look at.
pub fn gallery(ui: &mut Ui, race: &Race, level: &Level, width: f32) {
    let seats = race.seats().len();
    let across = if width < 400.0 || seats <= 4 { 2 } else { 3 };
    let rows = seats.div_ceil(across) as f32;
    let height = if ui.viewport.room().y < 700.0 {
        210.0
    } else {
        260.0
    };
    let step = Vec2::new(
        (width + BETWEEN) / across as f32,
        (height / rows).max(104.0),
    )
    .floor();
    let corner = |at: usize| step * Vec2::new((at % across) as f32, (at / across) as f32);
    let first = Rect::from_corners(Vec2::ZERO, step - BETWEEN);
    ui.row(0.0, |ui| {
        ui.with_inks(Inks::ON_DARK, |ui| cards(ui, race, level, first, corner))
    })
    .style(move |node| node.height = px(step.y * rows));
}

/// `first` is the leader's place, and `way_to` gives the way from there to each place, from 0.
fn cards(ui: &mut Ui, race: &Race, level: &Level, first: Rect, way_to: impl Fn(usize) -> Vec2) {
    let places: Vec<Vec2> = (0..race.seats().len()).map(way_to).collect();
    for (index, seat) in race.seats().iter().enumerate() {
        let rim = if seat.who().is_player() {
            palette::GOLD
        } else {
            palette::JADE.darker(0.08)
        };
        ui.row(0.0, |ui| card(ui, index, seat, level, first.size()))
            .at(first)
            .with((
                Lane {
                    seat: index,
                    places: places.clone(),
                },
                // The others pass under the player's own when the order changes.
                ZIndex(seat.who().is_player().into()),
                Blocks,
                BackgroundColor(palette::FELT),
                Outline::new(px(1.5), px(-1.5), rim),
            ))
            .with(UiTransform::from_translation(offset(
                places[race.place(index) - 1],
            )))
            .style(|node| node.border_radius = BorderRadius::all(px(RADIUS)));
    }
}

fn offset(by: Vec2) -> Val2 {
    Val2::px(by.x, by.y)
}

/// The portrait and the figure stand beside the miniature. Where there is room, the name has the
/// whole width above them.
fn card(ui: &mut Ui, index: usize, seat: &Seat, level: &Level, size: Vec2) {
    let has_heading = size.y >= 64.0;
    let top = if has_heading { HEADING } else { 0.0 };
    let side = ((size.y - top) * 0.5).min(30.0);
    let room = Rect::new(side - 2.0, top - 2.0, size.x + 2.0, size.y + 2.0);
    let (pitch, extent) = preview::fit(level.shape(), room.size(), &ui.viewport);
    // Too small to snap to whole pixels, it is drawn larger and scaled to fit.
    let (pitch, extent) = match pitch {
        ..3 => (
            3,
            extent * ((room.size() - 2.0 * preview::RIM) / extent).min_element(),
        ),
        _ => (pitch, extent),
    };
    ui.node(default())
        .with((
            Miniature {
                seat: index,
                pitch,
                revision: None,
            },
            ImageNode::default().with_mode(NodeImageMode::Stretch),
        ))
        .at(Rect::from_center_size(room.center(), extent));
    let corner = Vec2::new(2.0, top + 2.0);
    face(ui, seat.who(), side).at(Rect::from_corners(corner, corner + side));
    ui.row(0.0, |ui| {
        _ = ui.text(Type::Label, "").one_line().with(PairsLeft(index))
    })
    .centred()
    .at(Rect::new(
        0.0,
        top + side + 2.0,
        side + 4.0,
        size.y.min(top + 2.0 * side),
    ));
    if has_heading {
        let name = ui.get::<Locale>().seat_name(seat.who());
        ui.row(0.0, |ui| _ = ui.name(Type::Label, name, 1))
            .at(Rect::new(6.0, 2.0, size.x - 4.0, HEADING + 2.0));
        ui.row(0.0, |ui| {
            _ = ui
                .text(
                    if size.y < 100.0 {
                        Type::Label
                    } else {
                        Type::Figure
                    },
                    "",
                )
                .heading()
                .centred()
                .with(Finish(index))
        })
        .centred()
        .at(room);
    }
    ui.picture(prop_picture(Prop::Shield, ui.get()), Vec2::ONE)
        .with((Shield(index), Visibility::Hidden))
        .at(Rect::from_corners(size - 22.0, size));
}

fn keep_order(
    race: Single<&Racing>,
    mut lanes: Query<(&Lane, &mut UiTransform)>,
    settings: Res<ActiveSettings>,
    mut pace: ResMut<Pace>,
) {
    for (lane, mut transform) in &mut lanes {
        glide(
            &mut transform,
            lane.places[race.place(lane.seat) - 1],
            &settings,
            &mut pace,
        );
    }
}

fn paint(
    board: Single<(Option<&Play>, &Racing)>,
    mut miniatures: Query<(&mut Miniature, &mut ImageNode)>,
    countdown: Res<Countdown>,
    mut images: ResMut<Assets<Image>>,
    mut pace: ResMut<Pace>,
) {
    let (own, race) = *board;
    for (mut miniature, mut picture) in &mut miniatures {
        let seat = &race.seats()[miniature.seat];
        // The player's own round is ahead of what a server has heard of it.
        let own = own.map(|it| &**it).filter(|_| seat.who().is_player());
        let Some(round) = own.or(seat.round()) else {
            continue;
        };
        if miniature.revision != Some(round.revision()) {
            miniature.revision = Some(round.revision());
            picture.image = images.add(preview::paint(round.board(), miniature.pitch));
            pace.keep_drawing();
        }
        picture
            .map_unchanged(|it| &mut it.flip_x)
            .set_if_neq(seat.is_mirrored(countdown.played_ms()));
    }
}

fn show_figures(
    race: Single<&Racing>,
    mut figures: Query<(&PairsLeft, &mut Text)>,
    mut shields: Query<(&Shield, &mut Visibility)>,
) {
    for (PairsLeft(seat), mut text) in &mut figures {
        text.set_if_neq(Text(
            (race.goal().total() - race.seats()[*seat].done()).to_string(),
        ));
    }
    for (Shield(seat), mut visibility) in &mut shields {
        visibility.set_if_neq(if race.seats()[*seat].is_shielded() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
    }
}

fn show_finishes(
    race: Single<&Racing>,
    mut texts: Query<(&Finish, &mut Text)>,
    locale: Res<Locale>,
) {
    for (Finish(seat), mut text) in &mut texts {
        if let Some(at_ms) = race.seats()[*seat]
            .finished_ms()
            .filter(|_| text.is_empty())
        {
            let place = locale.get(&Msg::Place {
                place: race.place(*seat).into(),
            });
            text.0 = format!("{place}\n{}", clock_face(at_ms));
        }
    }
}
