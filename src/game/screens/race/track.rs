//! The strip above the board on which the seats' portraits run, and the count before the start.

use bevy::prelude::*;

use crate::{
    game::{
        ground::{clock::Now, frame::FrameSet, pace::Pace},
        kit::{
            builder::{Type, Ui},
            layer::{Depth, layer},
            materials::Material,
            palette::{self, GAP},
            pointer::Blocks,
        },
        play::{
            phase::{CountIn, Phase},
            racing::Racing,
            setup::Setup,
        },
        screens::hud::{fuse::clock, plan::Plan},
        services::{
            active_profile::ActiveSettings,
            art::{Decor, Icon, race::portrait},
            text::{formats::clock_face, locale::Locale, message::Msg},
        },
    },
    race::{Race, Who},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        OnEnter(Phase::CountIn),
        |now: Res<Now>, mut commands: Commands| {
            commands.spawn((
                layer(Depth::Toasts, *now, count),
                DespawnOnExit(Phase::CountIn),
            ));
        },
    )
    .add_systems(Update, (run, show_place).in_set(FrameSet::Draw));
}

/// A portrait on the track, by its seat.
#[derive(Component)]
struct Runner(usize);

#[derive(Component)]
struct PlaceText;

pub fn build(ui: &mut Ui, race: &Race, place: Rect) {
    ui.row(GAP, |ui| {
        clock(ui);
        ui.row(0.0, |ui| {
            ui.bar(0.0, palette::GOLD, ()).grow();
            // The player's is drawn last, and larger. The rivals' run above and below it in turn.
            for (index, seat) in race.seats().iter().enumerate().rev() {
                let (side, drop) = match index {
                    Race::PLAYER => (32.0, 0.0),
                    _ if index % 2 == 0 => (22.0, 9.0),
                    _ => (22.0, -9.0),
                };
                ui.picture(portrait(seat.who(), ui.get()), Vec2::splat(side))
                    .with(Runner(index))
                    .style(move |node| {
                        (node.position_type, node.left) = (PositionType::Absolute, px(-side / 2.0));
                        node.margin.top = px(2.0 * drop);
                    });
            }
        })
        .grow()
        .style(|node| node.margin = UiRect::horizontal(px(10)));
        ui.icon(Icon::Race, 22.0, palette::GOLD);
        ui.row(0.0, |ui| {
            _ = ui
                .text(Type::Figure, "")
                .heading()
                .one_line()
                .with(PlaceText)
        })
        .centred()
        .width(62.0);
    })
    .made_of(Material::Plaque)
    .padded(GAP, 0.0)
    .at(place)
    .with(Blocks);
}

/// Moves a node towards an offset, most of the way in each frame. Nothing is laid out anew for it.
pub(super) fn glide(
    transform: &mut Mut<UiTransform>,
    goal: Vec2,
    settings: &ActiveSettings,
    pace: &mut Pace,
) {
    let at = transform.translation.resolve(1.0, Vec2::ZERO, Vec2::ZERO);
    let is_near = at.distance(goal) < 1.5 || settings.reduced_motion;
    let next = if is_near { goal } else { at.lerp(goal, 0.3) };
    if transform.set_if_neq(UiTransform::from_translation(Val2::px(next.x, next.y))) {
        pace.keep_drawing();
    }
}

fn run(
    race: Single<&Racing>,
    mut runners: Query<(&Runner, &ChildOf, &mut UiTransform)>,
    tracks: Query<&ComputedNode>,
    settings: Res<ActiveSettings>,
    mut pace: ResMut<Pace>,
) -> Result {
    for (Runner(seat), track, mut transform) in &mut runners {
        let track = tracks.get(track.parent())?;
        let share = race.seats()[*seat].done() as f32 / race.goal().total() as f32;
        let along = (share * track.size.x * track.inverse_scale_factor).round();
        glide(&mut transform, Vec2::X * along, &settings, &mut pace);
    }
    Ok(())
}

fn show_place(
    race: Single<&Racing>,
    mut text: Single<&mut Text, With<PlaceText>>,
    locale: Res<Locale>,
) {
    text.set_if_neq(Text(locale.get(&Msg::Place {
        place: race.place(Race::PLAYER).into(),
    })));
}

fn count(ui: &mut Ui) {
    let (Some(count), Some(plan), Some(race)) = (
        ui.component::<CountIn, Setup>(),
        ui.component::<Plan, Setup>(),
        ui.peek::<Racing, Setup>(),
    ) else {
        return;
    };
    ui.column(GAP, |ui| {
        ui.badge(Decor::Seal, 120.0, |ui| {
            _ = ui
                .text(Type::Display, count.number.to_string())
                .color(Color::WHITE)
        });
        for seat in race.seats() {
            if let who @ Who::Challenger(_, run) = seat.who() {
                let (name, time) = (
                    ui.get::<Locale>().seat_name(who).into(),
                    (run.moves_made())
                        .map_or_else(
                            || clock_face(run.duration_ms()),
                            |it| ui.get::<Locale>().moves(it),
                        )
                        .into(),
                );
                let words = match (run.is_won(), run.help().is_assisted()) {
                    (true, false) => Msg::ChallengedBy { name, time },
                    (true, true) => Msg::ChallengedWithHelp { name, time },
                    (false, _) => Msg::ChallengedUnfinished { name, time },
                };
                ui.column(0.0, |ui| {
                    _ = ui.name(Type::Button, ui.t(words), 3).centred()
                })
                .made_of(Material::Plaque)
                .padded(18.0, 12.0)
                .style(|node| node.max_width = percent(94));
            }
        }
    })
    .centred()
    .at(plan.board);
}
